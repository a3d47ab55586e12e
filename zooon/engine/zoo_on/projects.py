"""A zoo's progress on a project, and the points that the project would score."""

from collections import Counter
from collections.abc import Sequence

from .cards import ENCHANTED_ANIMAL, Card, Need, Project, as_tuple
from .exhibit import Zoo


def with_rival_minimums(project: Project, rival_zoos: Sequence[Zoo]) -> Project:
    """A copy of the project in which "the most" becomes a fixed minimum.

    If the best rival has 3 birds, "the most birds" becomes "at least 3". The minimum is never 0.
    """
    needs = tuple(
        need._replace(at_least=max([1, *(count_for_need(need, zoo) for zoo in rival_zoos)]))
        if need.most
        else need
        for need in project.needs
    )
    return Project(project.name, project.points, needs, project.custom_name, project.article)


def bonus_earned(project: Project, zoo: Zoo) -> int:
    """The points that the project would score for the zoo if the game ended now."""
    achieved, required = progress(project, zoo)
    if achieved < required:
        return 0
    if project.pays_for_each:
        return project.points * times_project_pays(project, zoo)
    return project.points


def times_project_pays(project: Project, zoo: Zoo) -> int:
    """For a project that pays per item, the number of items that it pays for."""
    return sum(count_for_need(need, zoo) for need in project.needs if need.each)


def progress(project: Project, zoo: Zoo) -> tuple[int, int]:
    """The zoo's progress on the project, as (achieved, required), summed over the needs."""
    tallies = [need_progress(need, zoo) for need in project.needs if not need.each]
    if project.pays_for_each:
        # Together, the per-item needs count as one requirement: have at least one item.
        tallies.append((min(1, times_project_pays(project, zoo)), 1))
    return sum(achieved for achieved, _ in tallies), sum(required for _, required in tallies)


def need_progress(need: Need, zoo: Zoo) -> tuple[int, int]:
    """The zoo's progress on one need, as (achieved, required).

    Exceeding `at_most` counts as no progress. A need that has only an upper limit gives (1, 1)
    while the zoo is within the limit.
    """
    actual_count = count_for_need(need, zoo)
    required = max(1, need.at_least)
    if need.at_most is not None and actual_count > need.at_most:
        return 0, required
    if not need.at_least:
        return 1, required
    return min(actual_count, required), required


def missing_count(need: Need, zoo: Zoo) -> int:
    """How many more items the zoo must have to meet the need."""
    return max(0, need.at_least - count_for_need(need, zoo))


def excess_count(need: Need, zoo: Zoo) -> int:
    """How many items the zoo has beyond the need's limit."""
    return 0 if need.at_most is None else max(0, count_for_need(need, zoo) - need.at_most)


def count_for_need(need: Need, zoo: Zoo) -> int:
    """The zoo's number of animals, exhibits or whatever else the need asks for."""
    all_animals: list[Card] = []
    animals_by_complete_exhibit: list[list[Card]] = []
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
            animals_by_complete_exhibit.append(animals)
    match need.what:
        case "animals" if need.same_habitat:
            count_by_habitat = Counter(
                animal.habitat
                for animal in all_animals
                if animal.habitat and qualifies(animal, need)
            )
            return max(count_by_habitat.values(), default=0)
        case "animals":
            return sum(qualifies(animal, need) for animal in all_animals)
        case "habitats":
            return len({animal.habitat for animal in all_animals if animal.habitat})
        case "exhibits":
            return len(animals_by_complete_exhibit)
        case "aviaries":
            return occupied_aviary_count
        case "pairs":
            pairs = [animals for animals in animals_by_complete_exhibit if len(animals) > 1]
            diets_by_pair = [sorted(str(animal.diet) for animal in pair) for pair in pairs]
            return diets_by_pair.count(sorted(need.diets)) if need.diets else len(pairs)
        case "enclosures":
            # This need asks for enclosures with no animal. Those with an animal are "exhibits".
            return sum(not stack.is_aviary and not stack.animals for stack in zoo)
        case "food":
            return sum(spot.food is not None for stack in zoo for spot in stack.spots)


def qualifies(animal: Card, need: Need) -> bool:
    """Whether the animal matches the need's filters. A bird has no diet, and matches "bird"."""
    return (
        (need.habitat is None or animal.habitat in as_tuple(need.habitat))
        and (need.diet is None or (animal.diet or "bird") in as_tuple(need.diet))
        and (need.points is None or animal.points in as_tuple(need.points))
        and (need.name is None or animal.name in as_tuple(need.name))
    )
