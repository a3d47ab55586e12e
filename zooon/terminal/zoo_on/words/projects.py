"""Describes a project in words, based on the project's data.

Most projects pay their points once. A project that "pays for each" instead pays its points for
each thing that it counts, such as each bird.
"""

from ....engine.core.message import Counted, Message, Word, all_of, one_of, with_note
from ....engine.zoo_on.cards import Need, Project, as_tuple
from ....engine.zoo_on.exhibit import Zoo
from ....engine.zoo_on.projects import bonus_earned, progress
from ...language import _, say

_DIET_WITH_ARTICLE = {
    "carnivore": Message("a carnivore"),
    "herbivore": Message("a herbivore"),
    "omnivore": Message("an omnivore"),
}


def project_progress_text(project: Project, zoo: Zoo) -> str:
    """A project's name, followed by a zoo's progress towards it, such as `2/3`.

    If the project pays for each thing, the progress is the points so far, such as `+4`.
    """
    if project.pays_for_each:
        return f"{say(project)} +{bonus_earned(project, zoo)}"
    achieved_count, required_count = progress(project, zoo)
    return f"{say(project)} {achieved_count}/{required_count}"


def conditions_and_points_text(project: Project) -> str:
    """A project's conditions and the points that the project pays."""
    if project.pays_for_each:
        # The text of the conditions already includes the points.
        return conditions_text(project)
    return say([conditions_text(project), f"+{project.points}"])


def project_points_text(project: Project) -> str:
    if project.pays_for_each:
        return _("+{points} each", points=project.points)
    return f"+{project.points}"


def conditions_text(project: Project) -> str:
    """A project's conditions. If the project pays for each thing, the text includes the points."""
    # If `need.each` is true, the project pays for every item that the need counts. The other needs
    # are preconditions.
    preconditions = [need for need in project.needs if not need.each]
    if not project.pays_for_each:
        return say(_all_needs_phrase(preconditions))
    things = all_of(_things_phrase(need, count=None) for need in project.needs if need.each)
    pay_phrase = Message("+{points} each for {things}", points=project.points, things=things)
    if not preconditions:
        return say(pay_phrase)
    return _(
        "{pay}, in a zoo with {conditions}",
        pay=pay_phrase,
        conditions=_all_needs_phrase(preconditions),
    )


def _all_needs_phrase(needs: list[Need]) -> Message:
    """All the needs in one phrase.

    Needs that differ only in points can be merged: `one animal each of 4, 6 and 8 points`.
    """
    points_of_one_animal_needs = [
        need.points
        for need in needs
        if isinstance(need.points, int) and need == Need("animals", at_least=1, points=need.points)
    ]
    if len(needs) > 1 and len(points_of_one_animal_needs) == len(needs):
        return Message(
            "one animal each of {points} points", points=all_of(points_of_one_animal_needs)
        )
    return all_of(map(_need_phrase, needs))


def _need_phrase(need: Need) -> Message:
    """One need in words, such as `the most birds` or `at most 2 birds`."""
    if need.most:
        return Message("the most {things}", things=_things_phrase(need, count=None))
    if need.at_most == 0:
        return Message("no {things}", things=_things_phrase(need, count=None))
    if need.at_most == need.at_least:
        return Message("exactly {things}", things=_things_phrase(need, need.at_most))
    if need.at_most is not None:
        return Message("at most {things}", things=_things_phrase(need, need.at_most))
    if need.what == "habitats":
        return Counted(
            "animals of {count} habitat", "animals of {count} different habitats", need.at_least
        )
    return _things_phrase(need, need.at_least)


def _things_phrase(need: Need, count: int | None) -> Message:
    """What the need counts, such as `2 birds`, or just `birds` if `count` is None."""
    if need.what == "animals":
        return _animals_phrase(need, count)
    # If `count` is None, the wording with a number is built but not used, so any number will do.
    number = count or 0
    # A need for pairs of animals can require two diets, such as a herbivore and an omnivore.
    diet_pair = all_of(_DIET_WITH_ARTICLE[diet] for diet in need.diets)
    # Each value is a wording with a number, and a wording without one.
    wordings = {
        "habitats": (
            Counted("{count} habitat with animals", "{count} habitats with animals", number),
            Message("habitats with animals"),
        ),
        "exhibits": (
            Counted("{count} complete exhibit", "{count} complete exhibits", number),
            Message("complete exhibits"),
        ),
        "aviaries": (
            Counted("{count} aviary with a bird", "{count} aviaries with a bird", number),
            Message("aviaries with a bird"),
        ),
        "pairs": (
            Counted(
                "{count} exhibit with two animals", "{count} exhibits with two animals", number
            ),
            Message("exhibits with two animals"),
        ),
        "diets": (
            Counted(
                "{count} exhibit with {pair}",
                "{count} exhibits with {pair}",
                number,
                pair=diet_pair,
            ),
            Message("exhibits with {pair}", pair=diet_pair),
        ),
        "enclosures": (
            Counted("{count} empty enclosure", "{count} empty enclosures", number),
            Message("empty enclosures"),
        ),
        "food": (Counted("{count} food card", "{count} food cards", number), Message("food cards")),
    }
    with_number, without_number = wordings["diets" if need.diets else need.what]
    return without_number if count is None else with_number


def _animals_phrase(need: Need, count: int | None) -> Message:
    """The animals that the need counts, with their habitat and points if the need gives those."""
    habitat_names = [card.mid_sentence_name for card in need.cards if card.kind == "habitat"]
    species_names = need.name
    limits_diet_or_species = bool(need.diet or species_names)
    if count and len(habitat_names) == 1 and not limits_diet_or_species:
        phrase: Message = Counted(
            "{count} {habitat} animal", "{count} {habitat} animals", count, habitat=habitat_names[0]
        )
    else:
        phrase = _diet_or_species_phrase(need, count)
        if habitat_names:
            habitat_template = Message("{animals} of the {habitat} habitat")
            phrase = habitat_template.fill(animals=phrase, habitat=one_of(habitat_names))
    if need.same_habitat:
        phrase = Message("{animals} of any one habitat", animals=phrase)
    if need.points:
        points_template = Message("{animals} of {points} points")
        phrase = points_template.fill(animals=phrase, points=one_of(as_tuple(need.points)))
    return phrase


def _diet_or_species_phrase(need: Need, count: int | None) -> Message:
    """The animals by diet or species alone, such as `2 herbivores` or `2 Lion or Tiger cards`."""
    number = count or 0
    # "bird" counts as a diet here.
    allowed_diets = as_tuple(need.diet)
    named_animals = [card for card in need.cards if card.is_animal_or_bird]
    if named_animals or len(allowed_diets) > 1:
        kinds = one_of(named_animals or map(Word, allowed_diets))
        if named_animals and allowed_diets:
            kinds = with_note(kinds, one_of(map(Word, allowed_diets)))
        with_number = Counted("{count} {kinds} card", "{count} {kinds} cards", number, kinds=kinds)
        without_number = Message("{kinds} cards", kinds=kinds)
    else:
        wordings = {
            (): (Counted("{count} animal", "{count} animals", number), Message("animals")),
            ("carnivore",): (
                Counted("{count} carnivore", "{count} carnivores", number),
                Message("carnivores"),
            ),
            ("herbivore",): (
                Counted("{count} herbivore", "{count} herbivores", number),
                Message("herbivores"),
            ),
            ("omnivore",): (
                Counted("{count} omnivore", "{count} omnivores", number),
                Message("omnivores"),
            ),
            ("bird",): (Counted("{count} bird", "{count} birds", number), Message("birds")),
        }
        with_number, without_number = wordings[allowed_diets]
    return without_number if count is None else with_number
