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
    parts = [need_progress(need, zoo) for need in project.needs if not need.each]
    if project.pays_for_each:
        # It pays from the first one on.
        parts.append((min(1, paid_for(project, zoo)), 1))
    return sum(have for have, _ in parts), sum(wanted for _, wanted in parts)


def need_progress(need: Need, zoo: Zoo) -> tuple[int, int]:
    """How many of one need's parts the zoo has, and how many there are.

    To stay under a limit is one part, and too many is no progress.
    """
    have = count(need, zoo)
    wanted = max(1, need.at_least)
    if need.at_most is not None and have > need.at_most:
        return 0, wanted
    if not need.at_least:
        return 1, wanted
    return min(have, wanted), wanted


def missing(need: Need, zoo: Zoo) -> int:
    """How many more things the zoo must have, to meet the need."""
    return max(0, need.at_least - count(need, zoo))


def excess(need: Need, zoo: Zoo) -> int:
    """How many things the zoo has beyond the need's limit."""
    return 0 if need.at_most is None else max(0, count(need, zoo) - need.at_most)


def count(need: Need, zoo: Zoo) -> int:
    """How many of the things that the need is about are in the zoo."""
    everyone: list[Card] = []
    # The animals of each exhibit that has any, and the number of aviaries with a bird.
    exhibits: list[list[Card]] = []
    aviaries = 0
    for stack in zoo:
        # No project sees an Enchanted Animal.
        animals = [card for card in stack.animals if card is not ENCHANTED_ANIMAL]
        if not animals:
            continue
        everyone += animals
        if stack.is_aviary:
            aviaries += 1
        else:
            exhibits.append(animals)
    match need.what:
        case "animals" if need.same_habitat:
            by_habitat = Counter(
                animal.habitat for animal in everyone if animal.habitat and qualifies(animal, need)
            )
            return max(by_habitat.values(), default=0)
        case "animals":
            return sum(qualifies(animal, need) for animal in everyone)
        case "habitats":
            return len({animal.habitat for animal in everyone if animal.habitat})
        case "exhibits":
            return len(exhibits)
        case "aviaries":
            return aviaries
        case "pairs":
            diets = [sorted(str(card.diet) for card in pair) for pair in exhibits if len(pair) > 1]
            return diets.count(sorted(need.diets)) if need.diets else len(diets)
        case "enclosures":
            return sum(not (stack.is_aviary or stack.animals) for stack in zoo)
        case "food":
            return sum(spot.food is not None for stack in zoo for spot in stack.spots)


def qualifies(animal: Card, need: Need) -> bool:
    """Whether the animal is one of those that the need counts."""
    return (
        (need.habitat is None or animal.habitat in listed(need.habitat))
        and (need.diet is None or (animal.diet or "bird") in listed(need.diet))
        and (need.points is None or animal.points in listed(need.points))
        and (need.name is None or animal.name in listed(need.name))
    )
