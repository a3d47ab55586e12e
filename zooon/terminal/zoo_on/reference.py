"""The reference entries for a set's cards and projects, which `zooon cards` lists."""

from functools import partial

from rich.text import Text

from ...engine.core.message import labelled
from ...engine.zoo_on.cards import Card, CardSet, Project
from ..drawing.look import Look
from ..drawing.sprite import Sprite, blank, stacked
from ..language import _, _n, say
from ..table.contract import ReferenceEntry
from .drawing.closeups import card_with_text
from .drawing.sizes import LARGE_PICTURE_CARD
from .words.cards import full_card_text
from .words.projects import conditions_and_points_text

_HABITAT_COLOURS = {
    "savanna": "yellow",
    "forest": "blue",
    "jungle": "magenta",
    "polar": "cyan",
    "desert": "red",
}
# A tilde sorts after every ASCII letter.
_AFTER_EVERY_HABITAT = "~"


def entries(cards: CardSet) -> list[ReferenceEntry]:
    """An entry for each card and project, in four groups: animals, basics, boosts and projects."""

    def card_entry(card: Card, group: str, heading: str) -> ReferenceEntry:
        copies_text = _n("{count} copy", "{count} copies", cards.count_by_card[card])
        colour = _name_colour(card, cards)
        text = _entry_text(card, full_card_text(card), colour).append(f" {copies_text}", "dim")
        return ReferenceEntry(
            card.name, say(card), group, heading, text, partial(_draw_close_up, card, cards)
        )

    def project_entry(project: Project) -> ReferenceEntry:
        text = _entry_text(project, conditions_and_points_text(project))
        picture = partial(_draw_close_up, project, cards)
        return ReferenceEntry(project.name, say(project), "projects", _("Projects"), text, picture)

    cards_in_box = [card for card, copies in cards.count_by_card.items() if copies]
    non_boosts = [card for card in cards_in_box if not card.boost]
    non_boosts.sort(key=lambda card: (card.habitat or _AFTER_EVERY_HABITAT, -card.points))
    return [
        *(
            card_entry(card, "animals", _("Animals"))
            for card in non_boosts
            if card.is_animal_or_bird
        ),
        *(
            card_entry(card, "basics", _("Basics"))
            for card in non_boosts
            if not card.is_animal_or_bird
        ),
        *(card_entry(card, "boosts", _("Boosts")) for card in cards_in_box if card.boost),
        *map(project_entry, cards.projects.values()),
    ]


def _name_colour(card: Card, cards: CardSet) -> str:
    if card.boost:
        return "green"
    habitat_or_card_name = card.habitat or card.name
    # A custom habitat can borrow the appearance of a built-in habitat.
    built_in_name = cards.looks_like.get(habitat_or_card_name, habitat_or_card_name)
    return _HABITAT_COLOURS.get(built_in_name, "")


def _entry_text(thing: Card | Project, description: str, name_colour: str = "") -> Text:
    """A card's or project's name and description.

    A translated name is followed by its identifier, which is the name used in files and flags.
    """
    identifier = f" [{thing.name}]" if say(thing) != str(thing) else ""
    colon_and_description = say(labelled("", description))
    return Text.assemble(
        (say(thing), f"bold {name_colour}"), (identifier, "dim"), colon_and_description
    )


def _draw_close_up(
    thing: Card | Project, cards: CardSet, look: Look, width: int, height: int
) -> Sprite:
    return stacked(
        blank(width, height=1), card_with_text(thing, cards, LARGE_PICTURE_CARD, look, width)
    )
