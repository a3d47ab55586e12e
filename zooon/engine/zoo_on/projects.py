"""How far a zoo has come with a project, and what the project would pay."""

from collections import Counter
from collections.abc import Iterable

from .cards import ENCHANTED_ANIMAL, Card, Need, Project, listed
from .exhibit import Zoo


def against(project: Project, rivals: Iterable[Zoo]) -> Project:
    """The project as it stands: a need for the most asks for as many as the best rival has."""
    if not any(need.most for need in project.needs):
        return project
    rivals = tuple(rivals)
    needs = tuple(
        need._replace(at_least=max([1, *(count(need, zoo) for zoo in rivals)]))
        if need.most
        else need
        for need in project.needs
    )
    return Project(project.name, project.points, needs, project.label, project.article)


def bonus(project: Project, zoo: Zoo) -> int:
    """What the project would pay if the game ended now."""
    have, wanted = progress(project, zoo)
    if have < wanted:
        return 0
    return project.points * paid_for(project, zoo) if project.pays_for_each else project.points


def paid_for(project: Project, zoo: Zoo) -> int:
    """How many things the zoo has, of those that the project pays for one by one."""
    return sum(count(need, zoo) for need in project.needs if need.each)


def progress(project: Project, zoo: Zoo) -> tuple[int, int]:
    """How many of the project's parts the zoo has, and how many there are."""
    parts = [parts_of(need, zoo) for need in project.needs if not need.each]
    if project.pays_for_each:
        # It pays from the first one on.
        parts.append((min(1, paid_for(project, zoo)), 1))
    return sum(have for have, _ in parts), sum(wanted for _, wanted in parts)


def parts_of(need: Need, zoo: Zoo) -> tuple[int, int]:
    """The same for one need. To stay under a limit is one part, and too many is no progress."""
    have, wanted = count(need, zoo), max(1, need.at_least)
    if need.at_most is not None and have > need.at_most:
        return 0, wanted
    return (min(have, wanted) if need.at_least else 1), wanted


def missing(need: Need, zoo: Zoo) -> int:
    return max(0, need.at_least - count(need, zoo))


def excess(need: Need, zoo: Zoo) -> int:
    return 0 if need.at_most is None else max(0, count(need, zoo) - need.at_most)


def count(need: Need, zoo: Zoo) -> int:
    """How many of the things that the need is about are in the zoo."""
    homes = [
        (stack.is_aviary, animals)
        for stack in zoo
        if (animals := [card for card in stack.animals if card is not ENCHANTED_ANIMAL])
    ]
    everyone = [animal for _, animals in homes for animal in animals]
    exhibits = [animals for is_aviary, animals in homes if not is_aviary]
    match need.what:
        case "animals" if need.same_habitat:
            lands = Counter(it.habitat for it in everyone if it.habitat and qualifies(it, need))
            return max(lands.values(), default=0)
        case "animals":
            return sum(qualifies(animal, need) for animal in everyone)
        case "habitats":
            return len({animal.habitat for animal in everyone if animal.habitat})
        case "exhibits":
            return len(exhibits)
        case "aviaries":
            return len(homes) - len(exhibits)
        case "pairs":
            diets = [sorted(str(card.diet) for card in pair) for pair in exhibits if pair[1:]]
            return diets.count(sorted(need.diets)) if need.diets else len(diets)
        case "enclosures":
            return sum(not (stack.is_aviary or stack.animals) for stack in zoo)
        case "food":
            return sum(spot.food is not None for stack in zoo for spot in stack.spots)


def qualifies(animal: Card, need: Need) -> bool:
    return (
        (need.habitat is None or animal.habitat in listed(need.habitat))
        and (need.diet is None or (animal.diet or "bird") in listed(need.diet))
        and (need.points is None or animal.points in listed(need.points))
        and (need.name is None or animal.name in listed(need.name))
    )
