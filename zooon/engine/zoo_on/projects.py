"""A zoo's progress on a project, and the points that the project would score.

A "need" is one condition of a project, such as "at least three herbivores".
"""

from collections import Counter
from collections.abc import Sequence

from .cards import ENCHANTED_ANIMAL, Card, Need, Project, as_tuple
from .exhibit import Zoo


def with_rival_minimums(project: Project, rivals: Sequence[Zoo]) -> Project:
    """A copy of the project in which each "have the most" need has a fixed minimum.

    The minimum is the highest count among the rivals' zoos, and is at least 1.
    """
    needs = tuple(
        need._replace(at_least=max([1, *(count(need, zoo) for zoo in rivals)]))
        if need.most
        else need
        for need in project.needs
    )
    return Project(project.name, project.points, needs, project.custom_name, project.article)


def bonus(project: Project, zoo: Zoo) -> int:
    """The points that the project would score for the zoo if the game ended now."""
    have, wanted = progress(project, zoo)
    if have < wanted:
        return 0
    if project.pays_for_each:
        return project.points * scoring_item_count(project, zoo)
    return project.points


def scoring_item_count(project: Project, zoo: Zoo) -> int:
    """For a project that scores once per item, the number of items in the zoo that score."""
    return sum(count(need, zoo) for need in project.needs if need.each)


def progress(project: Project, zoo: Zoo) -> tuple[int, int]:
    """The zoo's progress on the project, as (achieved, required), summed over the needs."""
    parts = [need_progress(need, zoo) for need in project.needs if not need.each]
    if project.pays_for_each:
        # All the needs that score per item count as one requirement. One item satisfies it.
        parts.append((min(1, scoring_item_count(project, zoo)), 1))
    return sum(have for have, _ in parts), sum(wanted for _, wanted in parts)


def need_progress(need: Need, zoo: Zoo) -> tuple[int, int]:
    """The zoo's progress on one need, as (achieved, required).

    Exceeding `at_most` counts as no progress. A need that has only an upper limit gives (1, 1)
    while the zoo is within the limit.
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
    """The zoo's number of animals, exhibits or whatever else the need asks for."""
    all_animals: list[Card] = []
    # The animals of each occupied exhibit.
    exhibits: list[list[Card]] = []
    occupied_aviary_count = 0
    for stack in zoo:
        # Projects ignore Enchanted Animals.
        animals = [card for card in stack.animals if card is not ENCHANTED_ANIMAL]
        if not animals:
            continue
        all_animals += animals
        if stack.is_aviary:
            occupied_aviary_count += 1
        else:
            exhibits.append(animals)
    match need.what:
        case "animals" if need.same_habitat:
            by_habitat = Counter(
                animal.habitat
                for animal in all_animals
                if animal.habitat and qualifies(animal, need)
            )
            return max(by_habitat.values(), default=0)
        case "animals":
            return sum(qualifies(animal, need) for animal in all_animals)
        case "habitats":
            return len({animal.habitat for animal in all_animals if animal.habitat})
        case "exhibits":
            return len(exhibits)
        case "aviaries":
            return occupied_aviary_count
        case "pairs":
            diets = [sorted(str(card.diet) for card in pair) for pair in exhibits if len(pair) > 1]
            return diets.count(sorted(need.diets)) if need.diets else len(diets)
        case "enclosures":
            # Only the enclosures that have no animal are counted.
            return sum(not stack.is_aviary and not stack.animals for stack in zoo)
        case "food":
            return sum(spot.food is not None for stack in zoo for spot in stack.spots)


def qualifies(animal: Card, need: Need) -> bool:
    """Whether the animal matches the need's habitat, diet, points and name."""
    return (
        (need.habitat is None or animal.habitat in as_tuple(need.habitat))
        and (need.diet is None or (animal.diet or "bird") in as_tuple(need.diet))
        and (need.points is None or animal.points in as_tuple(need.points))
        and (need.name is None or animal.name in as_tuple(need.name))
    )
