"""The house rules in words."""

from rich.cells import cell_len

from ....engine.core.game import View
from ....engine.core.message import Item, Message, Word, all_of, full_stop, series
from ....engine.core.options import Options
from ....engine.zoo_on import house_rules
from ....engine.zoo_on.cards import Card, CardSet, Project
from ....engine.zoo_on.options import GOAL, HEAD_START, WITHOUT
from ....engine.zoo_on.state import State
from ...language import _, say
from ...table.menu import Choice
from .cards import about, brief
from .projects import project_terms

# So many cells fit beside a shared project.
BRIEF = 22


def _left_out(view: View[State]) -> list[Item]:
    find = view.state.setup.cards.find
    return [find(word) or Word(word) for word in WITHOUT.names(view.options)]


def in_sentence(view: View[State]) -> list[str]:
    """One sentence, or none."""
    rules = [*GOAL.in_words(view.options), *HEAD_START.in_words(view.options)]
    if left_out := _left_out(view):
        rules.append(Message("without {cards}", cards=all_of(left_out)))
    return [_("House rules: {rules}.", rules=series(rules))] if rules else []


def in_brief(view: View[State]) -> list[str]:
    """Ever shorter. The goal is the first to go, since the trail shows it too."""
    options, left_out = view.options, _left_out(view)
    goal, starts = GOAL.in_words(options), HEAD_START.by_player(options)
    each: list[Item] = [f"{say(name)} +{points}" for name, points in starts.items()]
    named = [Message("no {card}", card=thing) for thing in left_out]
    counted = [Message("{number} left out", number=len(named))] if named[1:] else named
    tellings = [*goal, *each, *named], [*each, *named] or goal, [*each, *counted] or goal
    texts = [say(series(rules)) for rules in tellings if tellings[0]]
    return texts + [_("house rules")] * any(cell_len(text) > BRIEF for text in texts[-1:])


def standing_notes(state: State, seat: int) -> list[Message]:
    """What the cards of a seat's zoo do not show."""
    start = state.setup.head_starts[state.setup.zoo_of(seat)]
    notes = [Message("{points} as a head start", points=start)] * bool(start)
    return notes + [Message("resigned")] * (seat in state.resigned)


def to_leave_out(options: Options, cards: CardSet) -> dict[str, Choice]:
    def choice(thing: Card | Project) -> Choice:
        if isinstance(thing, Project):
            return Choice(say(thing), _("project"), project_terms(thing))
        return Choice(say(thing), brief(thing), about(thing))

    return {
        word: Choice(
            _("All attacks"), _("nobody is robbed or hindered"), say(full_stop(all_of(things)))
        )
        if word == house_rules.ATTACKS
        else choice(*things)
        for word, things in house_rules.can_be_left_out(options, cards).items()
    }
