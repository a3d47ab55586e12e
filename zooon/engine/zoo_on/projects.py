"""How far a zoo has come with a project."""

from ..core.text import a, counted, listing
from .cards import ENCHANTED_ANIMAL, Card, Need, Project
from .exhibit import Zoo


def progress(project: Project, zoo: Zoo) -> tuple[int, int]:
    """How many of the things that the project asks for are there, and how many it asks for."""
    have = sum(min(need.count, _count(need, zoo)) for need in project.needs)
    return have, sum(need.count for need in project.needs)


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
            return sum(_qualifies(animal, need) for animal in everyone)
        case "habitats":
            return len({animal.habitat for animal in everyone if animal.habitat})
        case "exhibits":
            return len(exhibits)
        case "aviaries":
            return len(homes) - len(exhibits)
        case "pairs":
            diets = [sorted(str(card.diet) for card in pair) for pair in exhibits if len(pair) > 1]
            return diets.count(sorted(need.diets)) if need.diets else len(diets)


def _qualifies(animal: Card, need: Need) -> bool:
    return (
        need.habitat in (None, animal.habitat)
        and need.diet in (None, animal.diet or "bird")
        and need.points in (None, animal.points)
    )


def describe(project: Project) -> str:
    """The condition in words. It is built from the data, so the two cannot disagree."""
    printed = project.needs[-1].points is not None
    return listing(map(_describe, project.needs)) + (" points" if printed else "")


def _describe(need: Need) -> str:
    match need.what:
        case "animals":
            noun = " ".join(filter(None, (need.habitat, need.diet or "animal")))
            printed = "" if need.points is None else f" of {need.points}"
            return counted(need.count, noun) + printed
        case "habitats":
            return f"animals of {counted(need.count, 'different habitat')}"
        case "exhibits":
            return counted(need.count, "complete exhibit")
        case "aviaries":
            return f"{counted(need.count, 'aviary', 'aviaries')} with a bird"
        case "pairs":
            pair = listing(map(a, need.diets)) or "two animals"
            return f"{counted(need.count, 'exhibit')} with {pair}"
