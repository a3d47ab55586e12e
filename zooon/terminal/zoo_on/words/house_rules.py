"""The house rules in words."""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.core.game import View
from ....engine.core.message import Item, Message, Word, all_of, full_stop, series
from ....engine.core.options import GameOptions
from ....engine.zoo_on import house_rules
from ....engine.zoo_on.cards import Card, CardSet, Project
from ....engine.zoo_on.options import GOAL, HEAD_START, WITHOUT
from ....engine.zoo_on.state import State
from ...language import _, say
from ...table.menu import Choice
from .cards import full_card_text, short_card_text
from .projects import project_terms

# The width left for the house rules in the table's header when a shared project is shown too.
ROOM_IN_HEADER = 22


def _left_out(view: View[State]) -> list[Item]:
    find = view.state.setup.cards.find
    return [find(word) or Word(word) for word in WITHOUT.names(view.options)]


def house_rules_sentence(view: View[State]) -> list[str]:
    """A list of one sentence that states the house rules, or an empty list if there are none."""
    rules = [*GOAL.in_words(view.options), *HEAD_START.in_words(view.options)]
    if left_out := _left_out(view):
        rules.append(Message("without {cards}", cards=all_of(left_out)))
    return [_("House rules: {rules}.", rules=series(rules))] if rules else []


def house_rules_in_brief(view: View[State]) -> list[str]:
    """Alternative texts for the house rules, longest first.

    The shorter texts omit the goal if there are other rules, since the point trail shows the goal.
    """
    goal = GOAL.in_words(view.options)
    by_player = HEAD_START.by_player(view.options)
    head_starts: list[Item] = [f"{say(name)} +{points}" for name, points in by_player.items()]
    left_out_named = [Message("no {card}", card=thing) for thing in _left_out(view)]
    left_out_counted = (
        [Message("{number} left out", number=len(left_out_named))]
        if len(left_out_named) > 1
        else left_out_named
    )
    in_full = [*goal, *head_starts, *left_out_named]
    if not in_full:
        return []
    shorter = [*head_starts, *left_out_named] or goal
    shortest = [*head_starts, *left_out_counted] or goal
    texts = [say(series(rules)) for rules in (in_full, shorter, shortest)]
    if cell_len(texts[-1]) > ROOM_IN_HEADER:
        texts.append(_("house rules"))
    return texts


def status_notes(state: State, seats: Sequence[int]) -> list[Message]:
    """Notes on a head start and on resigning, for one player or for all the owners of a zoo."""
    head_start = state.setup.head_starts[state.setup.zoo_of(seats[0])]
    notes = []
    if head_start:
        notes.append(Message("{points} as a head start", points=head_start))
    if all(seat in state.resigned for seat in seats):
        notes.append(Message("resigned"))
    return notes


def leave_out_choices(options: GameOptions, cards: CardSet) -> dict[str, Choice]:
    """A menu choice for each boost, project or group that `--without` accepts, keyed by name."""
    choices = {}
    for word, things in house_rules.removable_by_name(options, cards).items():
        if word == house_rules.ATTACKS:
            names = say(full_stop(all_of(things)))
            choices[word] = Choice(_("All attacks"), _("nobody is robbed or hindered"), names)
        else:
            choices[word] = _choice(*things)
    return choices


def _choice(thing: Card | Project) -> Choice:
    if isinstance(thing, Project):
        return Choice(say(thing), _("project"), project_terms(thing))
    return Choice(say(thing), short_card_text(thing), full_card_text(thing))
