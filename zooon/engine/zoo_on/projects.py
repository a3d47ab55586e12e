"""How far a zoo has come with a project."""

from .cards import ENCHANTED_ANIMAL, Card, Need, Project
from .exhibit import Zoo


def progress(project: Project, zoo: Zoo) -> tuple[int, int]:
    """How many of the things that the project asks for are there, and how many it asks for."""
    have = sum(min(need.at_least, _count(need, zoo)) for need in project.needs)
    return have, sum(need.at_least for need in project.needs)


def missing(need: Need, zoo: Zoo) -> int:
    return max(0, need.at_least - _count(need, zoo))


def bonus(project: Project | None, zoo: Zoo) -> int:
    if project is None:
        return 0
    have, wanted = progress(project, zoo)
    return project.points if have == wanted else 0


def _count(need: Need, zoo: Zoo) -> int:
    homes = [
        (stack.is_aviary, animals)
        for stack in zoo
        if (animals := [card for card in stack.animals if card is not ENCHANTED_ANIMAL])
    ]
    everyone = [animal for _, animals in homes for animal in animals]
    exhibits = [animals for is_aviary, animals in homes if not is_aviary]
    match need.what:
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


def qualifies(animal: Card, need: Need) -> bool:
    return (
        need.habitat in (None, animal.habitat)
        and need.diet in (None, animal.diet or "bird")
        and need.points in (None, animal.points)
    )
