"""The house rules in words."""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.core.game import View
from ....engine.core.message import Item, Message, Word, all_of, series, with_full_stop
from ....engine.core.options import GameOptions
from ....engine.zoo_on import house_rules
from ....engine.zoo_on.cards import Card, CardSet, Project
from ....engine.zoo_on.options import GOAL, HEAD_START, WITHOUT
from ....engine.zoo_on.state import State
from ...language import _, say
from ...table.menu import Choice
from .cards import full_card_text, short_card_text
from .projects import conditions_and_points_text

# The width available for the house rules when the table's header also shows a shared project.
WIDTH_IN_HEADER = 22


def _left_out(view: View[State]) -> list[Item]:
    """The boosts and projects that `--without` names. The group `attacks` is one item."""
    card_set = view.state.setup.cards
    return [card_set.find(name) or Word(name) for name in WITHOUT.names(view.options)]


def house_rules_sentences(view: View[State]) -> list[str]:
    """A list of one sentence that states the house rules, or an empty list if there are none."""
    rules = [*GOAL.in_words(view.options), *HEAD_START.in_words(view.options)]
    if left_out := _left_out(view):
        rules.append(Message("without {cards}", cards=all_of(left_out)))
    return [_("House rules: {rules}.", rules=series(rules))] if rules else []


def house_rules_in_brief(view: View[State]) -> list[str]:
    """Alternative texts for the house rules, longest first.

    The point trail shows the goal, so the shorter texts omit the goal if there are other rules.
    """
    goal = GOAL.in_words(view.options)
    head_start_by_player = HEAD_START.points_by_player(view.options)
    head_starts: list[Item] = [
        f"{say(name)} +{points}" for name, points in head_start_by_player.items()
    ]
    left_out_phrases = [Message("no {card}", card=item) for item in _left_out(view)]
    left_out_summary = (
        [Message("{number} left out", number=len(left_out_phrases))]
        if len(left_out_phrases) > 1
        else left_out_phrases
    )
    longest = [*goal, *head_starts, *left_out_phrases]
    if not longest:
        return []
    shorter = [*head_starts, *left_out_phrases] or goal
    shortest = [*head_starts, *left_out_summary] or goal
    texts = [say(series(rules)) for rules in (longest, shorter, shortest)]
    if cell_len(texts[-1]) > WIDTH_IN_HEADER:
        texts.append(_("house rules"))
    return texts


def head_start_and_resignation_phrases(state: State, seats: Sequence[int]) -> list[Message]:
    """Phrases that report a head start or a resignation. All of `seats` must share one zoo."""
    head_start = state.setup.head_starts[state.setup.zoo_of(seats[0])]
    notes = []
    if head_start:
        notes.append(Message("{points} as a head start", points=head_start))
    if all(seat in state.resigned for seat in seats):
        notes.append(Message("resigned"))
    return notes


def removable_card_choices(options: GameOptions, cards: CardSet) -> dict[str, Choice]:
    """A menu choice for each name that `--without` accepts: a boost, a project or `attacks`."""
    choices = {}
    for name, named_cards in house_rules.removable_by_name(options, cards).items():
        if name == house_rules.ATTACKS:
            attacks_text = say(with_full_stop(all_of(named_cards)))
            choices[name] = Choice(
                _("All attacks"), _("nobody is robbed or hindered"), attacks_text
            )
        else:
            [card] = named_cards
            choices[name] = _card_choice(card)
    return choices


def _card_choice(card: Card | Project) -> Choice:
    if isinstance(card, Project):
        return Choice(say(card), _("project"), conditions_and_points_text(card))
    return Choice(say(card), short_card_text(card), full_card_text(card))
