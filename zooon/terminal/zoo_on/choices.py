"""The things on the table that can be picked next."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.message import labelled, paragraph
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.cards import ENCLOSURE, Card
from ...engine.zoo_on.legal import plays
from ...engine.zoo_on.moves import (
    DRAW_DECK,
    Build,
    Discard,
    Draw,
    Keep,
    Pile,
    Play,
    PlayBoost,
    Refresh,
    ZooOnMove,
)
from ...engine.zoo_on.notation.explaining import why_not_played
from ...engine.zoo_on.state import State
from ..drawing.sprite import Target
from ..language import _, say
from ..table.buttons import Press
from ..table.menu import Choice, Menu, Path
from . import refreshing
from .hand_order import place_of
from .routes import Waypoint, Waypoints, offered_pile, ways
from .targets import (
    BUILD,
    DECK,
    DISCARD,
    ENCLOSURES,
    NEW_STACK,
    REFRESH,
    Fixture,
    Held,
    InStack,
    Offered,
    OnPile,
    OnStack,
    Owner,
    Shown,
)
from .words.cards import about, brief, headline, partner
from .words.moves import best_gain, describe_move, scouted_top
from .words.pointed import card_at, describe_place, stack_title
from .words.projects import project_terms
from .words.table import card_in_words
from .words.typed import spell, word


class _Branch(NamedTuple):
    """The moves that go on through one target."""

    moves: dict[Move, None]
    stop: Waypoint
    # The way of one of them, up to and after this target.
    before: Waypoints
    after: Waypoints


def menu(view: View[State], moves: Sequence[ZooOnMove], path: Path) -> Menu:
    state = view.state
    if refreshes := [move for move in moves if isinstance(move, Refresh)]:
        return refreshing.menu_for_typed(view, refreshes)
    discards = sum(isinstance(move, Discard) for move in moves)
    # A typed discard that names its card goes on to its pile, and needs no marking.
    marks_cards = not state.setup.solo and discards == len(set(state.hand)) * state.setup.piles
    if path[:1] == (REFRESH,) or (state.phase == "refresh" and marks_cards and not path):
        return refreshing.menu(view, path or (REFRESH,))
    branches = _branches(state, moves, path)
    choices = [_choice(view, path, target, branch) for target, branch in branches.items()]
    if not path and state.phase == "action":
        choices += _unplayable(state, branches)
        if marks_cards:
            choices = [_refresh(c) if c.target == DISCARD else c for c in choices]
    choices.sort(key=lambda choice: _place_on_table(state, choice.target))
    branch = next(iter(branches.values()))
    move = next(iter(branch.moves))
    lead = _typed(view, move, branch.before) if path else ()
    start = max(range(len(choices)), key=lambda at: _appeal(view, choices[at]))
    return Menu(_question(state, move, branch.before), choices, path, lead, start)


def _branches(state: State, moves: Sequence[Move], path: Path) -> dict[Target, _Branch]:
    branches: dict[Target, _Branch] = {}
    depth = len(path)
    for move in moves:
        for way in ways(state, move):
            if all(target in stop.targets for target, stop in zip(path, way, strict=False)):
                for target in (target for target in way[depth].targets if target not in path):
                    branch = _Branch({}, way[depth], way[:depth], way[depth + 1 :])
                    branches.setdefault(target, branch).moves[move] = None
    return branches


def _choice(view: View[State], path: Path, target: Target, branch: _Branch) -> Choice:
    state, moves = view.state, tuple(branch.moves)
    onward = (*path, target) if branch.after else ()
    if target in (BUILD, DISCARD):
        button = _button(target)
        return button._replace(brief=button.label, moves=moves, path=onward)
    plays, way = None if moves[1:] else moves[0], (*branch.before, branch.stop)
    label = spell(view, plays) if plays else " ".join((*_typed(view, moves[0], way), "…"))
    card, gain = card_at(state, target), best_gain(state, moves)
    # A place says what it would score. A card in hand leaves that to its places.
    ahead = _branches(state, moves, onward) if isinstance(target, Held) and not path else {}
    action = describe_move(view, plays) if plays else _next_step(view, target, card, moves[0])
    is_explained = not plays or isinstance(plays, Draw)
    return Choice(
        label,
        _note(view, target, gain),
        about=say(paragraph(action, about(card) if card and is_explained else None)),
        words=_("{action} Up to {gain}.", action=action, gain=gain)
        if gain and not plays
        else action,
        brief=_in_brief(view, plays, card),
        moves=moves,
        plays=plays,
        path=onward,
        target=target,
        number=_number(state, target),
        badge=gain,
        leads_to={place: best_gain(state, each.moves) for place, each in ahead.items()},
    )


def _in_brief(view: View[State], move: Move | None, card: Card | None) -> str:
    """A draw is only what is drawn, which also saves saying the marketplace."""
    if not isinstance(move, Draw):
        return ""
    if move == DRAW_DECK:
        top = scouted_top(view)
        return say(labelled(_("Deck"), card_in_words(view, top))) if top else _("Deck")
    return card_in_words(view, card) if card else say(ENCLOSURE)


def _typed(view: View[State], move: Move, way: Waypoints) -> tuple[str, ...]:
    return move.verb, *(word(view, stop.argument) for stop in way if stop.argument is not None)


def _next_step(view: View[State], target: Target, card: Card | None, move: Move) -> str:
    """For a target that does not yet name a whole move."""
    match target, move:
        case _ if card is None:
            return _("Choose {thing}", thing=describe_place(view, target))
        case Held(), Build() | Discard():
            return _("Give up the {card}, and then choose its pile.", card=card)
        case Held(), Play() if move.card == card.name:
            return _("Pick up the {card}.", card=card)
        case InStack(stack), _:
            place = stack_title(view.state, stack, view.seat)
            return _("Choose the {card} in {place}.", card=card, place=place)
        case OnPile(index), _:
            return _("Choose the {card} on pile {pile}.", card=card, pile=str(Pile(index)))
    return _("Choose the {card}.", card=card)


def _note(view: View[State], target: Target, gain: str) -> str:
    """For a script's list."""
    state = view.state
    match target:
        case Offered(index):
            return project_terms(state.offers[state.own][index])
        case OnPile(index):
            return headline(state.market[index][0]) if state.market[index] else _("empty")
        case Held() | Shown() if card := card_at(state, target):
            return gain or brief(card)
        case Fixture("deck") if state.phase == "draw":
            return headline(top) if (top := scouted_top(view)) else _("a surprise")
    return gain


def _button(target: Target) -> Choice:
    if target == BUILD:
        sentence = _("Discard a card, and add an enclosure to your zoo.")
        return Choice(_("Build"), _("a new enclosure"), sentence, target=target)
    sentence = _("Discard a card, and add no enclosure.")
    return Choice(_("Discard"), _("and take nothing"), sentence, target=target)


def _refresh(discard: Choice) -> Choice:
    sentence = _("Discard any number of cards, then draw until you hold five.")
    refresh = Choice(_("Refresh"), _("swap cards"), sentence, target=REFRESH)
    return refresh._replace(brief=refresh.label, moves=discard.moves, path=(REFRESH,))


def _unplayable(state: State, playable: Collection[Target]) -> Iterator[Choice]:
    has_play = {move.card for move in plays(state)}
    for index, card in enumerate(state.hand):
        if Held(index) not in playable and card.name not in has_play:
            reason = say(why_not_played(state, card).reason)
            label, number = f"{Play.verb} {card.name}", place_of(state.hand, index)
            yield Choice(label, about=reason, is_dim=True, target=Held(index), number=number)


def _question(state: State, move: Move, picked: Waypoints) -> str:
    if state.pending:
        return say(pending_step(state).parts[len(picked)].question)
    match move:
        case Keep():
            return _("Keep which project?")
        case Draw():
            return _("Draw a card")
        case _ if not picked:
            return _("What now?")
        case Build() | Discard() if picked[-1].argument is None:
            return _("Discard which card?")
        case Build(name) | Discard(name):
            return _("{card}: onto which pile?", card=state.card(name))
        case PlayBoost(name) if parts := BOOSTS[name].parts:
            return say(labelled(state.card(name), parts[len(picked) - 1].question))
        case PlayBoost(name):
            return _("{card}: play it on the deck", card=state.card(name))
    assert isinstance(move, Play)
    return _("{card}: where does it go?", card=state.card(move.card))


def _number(state: State, target: Target) -> int | None:
    match target:
        case Held(index):
            return place_of(state.hand, index)
        case Shown(index) | Offered(index) | OnPile(index):
            return index + 1
        case OnStack(zoo, index) if zoo == state.own:
            return index + 1
    return None


def _place_on_table(state: State, target: Target) -> tuple[int, ...]:
    """In the order of reading: the marketplace, the rivals, the player's zoo, the hand, buttons."""
    match target:
        case OnPile(index):
            return 1, index
        case Owner(seat):
            return 2, state.setup.zoo_of(seat), seat
        case OnStack(zoo, index):
            return 2 + (zoo == state.own), zoo, index
        case InStack(stack, _, spot):
            return *_place_on_table(state, stack), spot
        case Offered(index) | Shown(index):
            return 5, index
        case Held(index):
            return 5, place_of(state.hand, index)
    fixed: dict[Target, tuple[int, ...]] = {
        DECK: (0, 0),
        ENCLOSURES: (0, 1),
        NEW_STACK: (4,),
        BUILD: (6,),
    }
    return fixed.get(target, (7,))


def _appeal(view: View[State], choice: Choice) -> float:
    """The cursor starts on what a newcomer would most likely want."""
    state, target = view.state, choice.target
    card = card_at(state, target)
    if choice.is_dim:
        return -2
    if state.phase == "draw":
        if card and any(stack.takes(card) for stack in state.zoo):
            return 2 + card.points if card.points or partner(state, card) else 0.5
        return target == DECK
    if isinstance(target, Press):
        # In solo a Build costs no more than a Discard.
        is_building_wanted = state.setup.solo or all(it.wants != "habitat" for it in state.zoo)
        return -0.5 if (target == BUILD) == bool(is_building_wanted) else -1
    if isinstance(choice.moves[0], Build | Discard):
        if isinstance(target, OnPile):
            return target.index == offered_pile(state).index
        return -(card.points + bool(partner(state, card))) if card else 0
    if card and isinstance(target, Held):
        return int(choice.badge or 0) + (0.5 if partner(state, card) else 0)
    return abs(int(choice.badge or 0))
