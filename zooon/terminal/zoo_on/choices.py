"""The menus of Zoo On, and the words that its prompt knows."""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.text import fold
from ...engine.zoo_on import places
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.cards import HAND_SIZE, Card
from ...engine.zoo_on.legal import draws, plays, verbs
from ...engine.zoo_on.moves import (
    CardAt,
    Draw,
    Keep,
    Pile,
    Play,
    PlayBoost,
    Player,
    StackAt,
    ZooOnMove,
)
from ...engine.zoo_on.notation.explaining import why_not_played
from ...engine.zoo_on.notation.parsing import vocabulary
from ...engine.zoo_on.scoring import seat_points
from ...engine.zoo_on.state import State
from ...engine.zoo_on.turn import score_changes
from ...engine.zoo_on.view import recall
from ..language import _, _n, say
from ..table.menu import Choice, Menu, Path, branches
from .terms import conditions, project_terms
from .wording import about, brief, fits, headline, stack_in_words

_QUESTIONS = {
    "keep": Message("Keep which project?"),
    "draw": Message("Draw a card"),
    "action": Message("What now?"),
    "refresh": Message("Discard more, or refill?"),
}


def words(view: View[State]) -> list[str]:
    return vocabulary(view.state)


def implied(view: View[State]) -> str:
    return verbs(view.state)[0]


def nicknames(view: View[State]) -> dict[str, list[ZooOnMove]]:
    """At the draw, a pile answers to the card on top."""
    named: dict[str, list[ZooOnMove]] = {}
    for move in draws(view.state) if view.state.phase == "draw" else ():
        if isinstance(pile := move.source, Pile):
            named.setdefault(fold(view.state.market[pile.index][0].name), []).append(move)
    named.pop("enclosure", None)
    return named


def _word(view: View[State], arg: object) -> str:
    """An argument, with a player's name for `p2` where that is one short word."""

    def player(seat: int) -> str:
        name = fold(view.players[seat])
        return name if name.isalnum() and len(name) <= 10 else str(Player(seat))

    match arg:
        case Player(index):
            return player(index)
        case StackAt(index, int(zoo)):
            return f"{player(zoo)}.{index + 1}"
        case CardAt(card, place, nth):
            return f"{card}@{_word(view, place)}" + (f".{nth}" if nth > 1 else "")
    return str(arg)


def spell(view: View[State], move: ZooOnMove) -> str:
    return " ".join([move.verb, *(_word(view, arg) for arg in move.args)])


def _paths(view: View[State], move: ZooOnMove) -> list[Path]:
    words = [_word(view, arg) for arg in move.args]
    if not words or (view.state.phase == "action" and not isinstance(move, Play)):
        return [(move.verb, *words)]
    path = (f"{move.verb} {words[0]}", *words[1:])
    is_pair = isinstance(move, PlayBoost) and BOOSTS[move.card].pair
    return [path, (*path[:-2], path[-1], path[-2])] if is_pair else [path]


def menu(view: View[State], moves: Sequence[ZooOnMove], chosen: Path) -> Menu:
    groups = branches(moves, partial(_paths, view), chosen)
    choices = [_choice(view, path, group) for path, group in groups.items()]
    if not chosen and view.state.phase == "action":
        choices.sort(key=lambda choice: _rank(view.state, choice.moves[0]))
        choices += _unplayable_boosts(view.state)
    return Menu(_question(view, chosen), choices, chosen)


def _rank(state: State, move: Move) -> tuple[int, int]:
    """Points first, then other cards for the zoo, then boosts."""
    if not isinstance(move, Play):
        return 3, 0
    return (2, 0) if isinstance(move, PlayBoost) else (1, -state.card(move.card).points)


def _unplayable_boosts(state: State) -> list[Choice]:
    playable = {move.card for move in plays(state)}
    return [
        Choice(
            f"{Play.VERB} {card.name}",
            _("not now"),
            say(why_not_played(state, card).reason),
            is_dim=True,
        )
        for card in dict.fromkeys(state.hand)
        if card.boost and card.name not in playable
    ]


def _question(view: View[State], chosen: Path) -> str:
    state, (verb, *picked) = view.state, " ".join(chosen).split() or [""]
    if state.pending:
        return say(pending_step(state).parts[len(picked)].question)
    if not chosen:
        return say(_QUESTIONS[state.phase])
    if not picked:
        return _("Discard which card?")
    card = state.card(picked[0])
    if verb != Play.VERB:
        return _("{card}: onto which pile?", card=card)
    if card.kind != "action":
        return _("{card}: into which stack?", card=card)
    question = BOOSTS[card.name].parts[len(picked) - 1].question
    return _("{card}: {question}", card=card, question=question)


def _choice(view: View[State], path: Path, moves: tuple[ZooOnMove, ...]) -> Choice:
    state, move = view.state, moves[0]
    taken = len(" ".join(path).split()) - 1
    if taken == 0:
        return _verb_choice(state, path, moves)
    word = path[-1].split()[-1]
    arg = next(arg for arg in move.args if _word(view, arg) == word)
    note, explanation = _describe(view, move, arg, is_first=taken == 1)
    if len(moves) == 1:
        whole = next(p for p in _paths(view, move) if p[: len(path)] == path)
        label = " ".join(whole[len(path) - 1 :])
    else:
        label = f"{path[-1]} …"
    if effect := _effect(state, [move for move in moves if isinstance(move, Play)]):
        note = effect if taken == 1 else f"{effect}  {note}"
        if taken > 1:
            explanation = _("{about} Points: {effect}.", about=explanation, effect=effect)
    return Choice(label, note, explanation, moves, path)


def _verb_choice(state: State, path: Path, moves: tuple[ZooOnMove, ...]) -> Choice:
    if path == ("refill",):
        note = _n("draw {count} card", "draw {count} cards", max(0, HAND_SIZE - len(state.hand)))
        return Choice(
            "refill", note, _("Draw back up to five cards, and end your turn."), moves, path
        )
    if path == ("build",):
        texts = (
            "build",
            _("a new enclosure"),
            _("Discard a card, and add an enclosure to your zoo."),
        )
    elif state.setup.solo:
        texts = "discard", _("and take nothing"), _("Discard a card, and add no enclosure.")
    else:
        texts = (
            "refresh",
            _("swap cards"),
            _("Discard any number of cards, then draw back up to five."),
        )
    label = f"{texts[0]} …" if len(moves) > 1 else str(moves[0])
    return Choice(label, texts[1], texts[2], moves, path)


def _describe(view: View[State], move: ZooOnMove, arg: object, is_first: bool) -> tuple[str, str]:
    """A note on one argument, and a sentence."""
    state, cards = view.state, view.state.setup.cards

    def of_card(card: Card) -> tuple[str, str]:
        return fits(state, state.seat, card) or brief(card), f"{say(card)}: {about(card)}"

    match arg:
        case "deck" if scouted := recall(view.seat, view.events).top:
            top = cards.named[scouted[0]]
            return _("{card}, scouted", card=headline(top)), of_card(top)[1]
        case "deck":
            return _("a surprise"), _("Take the top card of the deck, unseen.")
        case "enclosure" if isinstance(move, Draw):
            return _("for a new exhibit"), _("Take an enclosure into your hand.")
        case str(name) if isinstance(move, Keep):
            project = cards.projects[name]
            # The points come first, so that a narrow menu does not cut them off.
            note = f"+{project.points}: {conditions(project)}"
            return note, _(
                "{project}: {terms} if your zoo has that at the end.",
                project=project,
                terms=project_terms(project),
            )
        case str(name):
            card = cards.named[name]
            note, sentence = of_card(card)
            if isinstance(move, Play) and is_first:
                note = brief(card) if card.kind == "action" else ""
            return note, sentence
        case Pile(index) if not state.market[index]:
            return _("empty"), ""
        case Pile(index):
            top = state.market[index][0]
            note = f"{headline(top)}  {fits(state, state.seat, top)}".strip()
            return (note if isinstance(move, Draw) else _("covers {card}", card=top)), of_card(top)[
                1
            ]
        case Player(index):
            points = _n("{count} point", "{count} points", seat_points(state)[index])
            return say([points, _n("{count} card", "{count} cards", len(state.hands[index]))]), ""
        case StackAt():
            stack = stack_in_words(places.stack_at(state, arg))
            return stack, _("In {place}: {cards}.", place=places.label(state, arg), cards=stack)
    assert isinstance(arg, CardAt)
    found = places.find(state, arg)
    if found.card.points:
        text = Message("The {card}, worth {worth}, in {place}.", worth=found.worth)
    else:
        text = Message("The {card} in {place}.")
    return "", say(text.fill(card=found.card, place=places.label(state, arg.place)))


def _effect(state: State, moves: Sequence[Play]) -> str:
    """What a play does to the scores. For several, the best of them."""
    outcomes = [score_changes(state, move) for move in moves]
    if not outcomes:
        return ""
    best = max(outcomes, key=lambda changes: (changes[state.own], -sum(changes)))
    if not isinstance(moves[0], PlayBoost):
        return f"+{best[state.own]}" if any(best) else ""
    names = [_("you") if z == state.own else state.setup.zoo_name(z) for z in range(len(best))]
    text = say([f"{name} {change:+}" for name, change in zip(names, best, strict=True) if change])
    if not text or all(changes == best for changes in outcomes):
        return text
    if best[state.own] > 0:
        return _("up to +{points}", points=best[state.own])
    return _("at best {changes}", changes=text)
