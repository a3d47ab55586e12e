"""A project's conditions in words. They are generated from the project's data."""

from ....engine.core.message import Counted, Message, Word, all_of, one_of, with_note
from ....engine.zoo_on.cards import Need, Project, as_tuple
from ....engine.zoo_on.exhibit import Zoo
from ....engine.zoo_on.projects import bonus, progress
from ...language import _, say

_DIET_WITH_ARTICLE = {
    "carnivore": Message("a carnivore"),
    "herbivore": Message("a herbivore"),
    "omnivore": Message("an omnivore"),
}


def project_progress(project: Project, zoo: Zoo) -> str:
    """A project's name, followed by a zoo's progress towards it, such as `2/3`.

    If the project pays per item, the progress is the points earned so far, such as `+4`.
    """
    if project.pays_for_each:
        return f"{say(project)} +{bonus(project, zoo)}"
    have, wanted = progress(project, zoo)
    return f"{say(project)} {have}/{wanted}"


def project_terms(project: Project) -> str:
    """What a project asks for and what it pays."""
    if project.pays_for_each:
        return conditions(project)
    return say([conditions(project), f"+{project.points}"])


def project_points(project: Project) -> str:
    if project.pays_for_each:
        return _("+{points} each", points=project.points)
    return f"+{project.points}"


def conditions(project: Project) -> str:
    """A project's conditions. If the project pays per item, the text includes the points."""
    required_needs = [need for need in project.needs if not need.each]
    if not project.pays_for_each:
        return say(_all_conditions(required_needs))
    things = all_of(_counted_things(need, count=None) for need in project.needs if need.each)
    pay = Message("+{points} each for {things}", points=project.points, things=things)
    if not required_needs:
        return say(pay)
    return _(
        "{pay}, in a zoo with {conditions}", pay=pay, conditions=_all_conditions(required_needs)
    )


def _all_conditions(needs: list[Need]) -> Message:
    # If there are several needs, and each asks only for one animal with a given number of points,
    # they share one phrase, such as "one animal each of 4, 6 and 8 points".
    points = [
        need.points
        for need in needs
        if isinstance(need.points, int) and need == Need("animals", 1, points=need.points)
    ]
    if len(points) == len(needs) > 1:
        return Message("one animal each of {points} points", points=all_of(points))
    return all_of(map(_condition_phrase, needs))


def _condition_phrase(need: Need) -> Message:
    """One need in words, such as `at most 2 birds`.

    `need.most` means that no rival zoo may have more. `need.at_most` is a fixed upper limit.
    """
    if need.most:
        return Message("the most {things}", things=_counted_things(need, count=None))
    if need.at_most == 0:
        return Message("no {things}", things=_counted_things(need, count=None))
    if need.at_most == need.at_least:
        return Message("exactly {things}", things=_counted_things(need, need.at_most))
    if need.at_most is not None:
        return Message("at most {things}", things=_counted_things(need, need.at_most))
    if need.what == "habitats":
        return Counted(
            "animals of {count} habitat", "animals of {count} different habitats", need.at_least
        )
    return _counted_things(need, need.at_least)


def _counted_things(need: Need, count: int | None) -> Message:
    """What the need counts, as `2 birds`, or as just `birds` if `count` is None."""
    if need.what == "animals":
        return _animals_phrase(need, count)
    number = count or 0
    diet_pair = all_of(_DIET_WITH_ARTICLE[diet] for diet in need.diets)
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
    counted, plural = wordings["diets" if need.diets else need.what]
    return plural if count is None else counted


def _animals_phrase(need: Need, count: int | None) -> Message:
    habitats = [card.mid_sentence_name for card in need.cards if card.kind == "habitat"]
    if count and len(habitats) == 1 and not (need.diet or need.name):
        animals: Message = Counted(
            "{count} {habitat} animal", "{count} {habitat} animals", count, habitat=habitats[0]
        )
    else:
        animals = _animal_kind_phrase(need, count)
        if habitats:
            of_habitat = Message("{animals} of the {habitat} habitat")
            animals = of_habitat.fill(animals=animals, habitat=one_of(habitats))
    if need.same_habitat:
        animals = Message("{animals} of any one habitat", animals=animals)
    if need.points:
        of_points = Message("{animals} of {points} points")
        animals = of_points.fill(animals=animals, points=one_of(as_tuple(need.points)))
    return animals


def _animal_kind_phrase(need: Need, count: int | None) -> Message:
    number = count or 0
    diets = as_tuple(need.diet)
    named = [card for card in need.cards if card.broad_kind == "animal"]
    if named or len(diets) > 1:
        kinds = one_of(named or map(Word, diets))
        if named and diets:
            kinds = with_note(kinds, one_of(map(Word, diets)))
        counted = Counted("{count} {kinds} card", "{count} {kinds} cards", number, kinds=kinds)
        plural = Message("{kinds} cards", kinds=kinds)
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
        counted, plural = wordings[diets]
    return plural if count is None else counted
