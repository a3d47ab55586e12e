"""The menus of Zoo On, and the words that its prompt knows."""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.notation import Move
from ...engine.core.text import counted, fold
from ...engine.zoo_on import places
from ...engine.zoo_on.boosts import BOOSTS
from ...engine.zoo_on.cards import HAND_SIZE, Card, title
from ...engine.zoo_on.memory import recall
from ...engine.zoo_on.moves import VERBS
from ...engine.zoo_on.notation.explaining import why_not_played
from ...engine.zoo_on.places import Pile, Place, Seat, Target
from ...engine.zoo_on.projects import describe
from ...engine.zoo_on.scoring import seat_points
from ...engine.zoo_on.state import State
from ..table.menu import Choice, Menu, Path, branches
from .faces import about, brief, fits, headline, project_terms, stack_in_words

_QUESTIONS = {
    "keep": "Keep which project?",
    "draw": "Draw a card",
    "action": "What now?",
    "refresh": "Discard more, or refill?",
    "scout": "Which card goes on top?",
    "visitor": "Take which card?",
}
# What to ask for each argument of a boost.
_BOOST_QUESTIONS = {
    ("target", "target"): ("Swap which card?", "Swap it with which?"),
    ("target", "place"): ("Steal which card?", "Put it where?"),
    ("target",): ("On which animal?",),
    ("place",): ("On which exhibit?",),
    ("seat",): ("On which player?",),
    ("seat", "card", "card"): ("With which player?", "Give which card?", "And which other?"),
}


def vocabulary(view: View[State]) -> list[str]:
    cards = view.state.setup.cards
    return ["deck", *cards.named, *cards.projects, *view.players]


def implied(view: View[State]) -> str:
    return VERBS[view.state.phase][0]


def nicknames(view: View[State]) -> dict[str, list[Move]]:
    """At the draw, a pile answers to the card on top."""
    named: dict[str, list[Move]] = {}
    for move in view.legal_moves() if view.state.phase == "draw" else ():
        if isinstance(pile := move.args[0], Pile):
            named.setdefault(fold(view.state.market[pile.index][0].name), []).append(move)
    named.pop("enclosure", None)
    return named


def _word(view: View[State], arg: object) -> str:
    """An argument, with a player's name for `p2` where that is one short word."""

    def player(seat: int) -> str:
        name = fold(view.players[seat])
        return name if name.isalnum() and len(name) <= 10 else str(Seat(seat))

    match arg:
        case Seat(index):
            return player(index)
        case Place(index, int(zoo)):
            return f"{player(zoo)}.{index + 1}"
        case Target(card, place, nth):
            return f"{card}@{_word(view, place)}" + (f".{nth}" if nth > 1 else "")
    return str(arg)


def spell(view: View[State], move: Move) -> str:
    return " ".join([move.verb, *(_word(view, arg) for arg in move.args)])


def _paths(view: View[State], move: Move) -> list[Path]:
    words = [_word(view, arg) for arg in move.args]
    if not words or (view.state.phase == "action" and move.verb != "play"):
        return [(move.verb, *words)]
    path = (f"{move.verb} {words[0]}", *words[1:])
    is_pair = move.verb == "play" and words[0] in BOOSTS and BOOSTS[words[0]].pair
    return [path, (*path[:-2], path[-1], path[-2])] if is_pair else [path]


def menu(view: View[State], moves: Sequence[Move], chosen: Path) -> Menu:
    groups = branches(moves, partial(_paths, view), chosen)
    choices = [_choice(view, path, group) for path, group in groups.items()]
    if not chosen and view.state.phase == "action":
        choices.sort(key=lambda choice: _rank(view.state, choice.moves))
        choices += _unplayable_boosts(view.state, view.legal_moves())
    return Menu(_question(view, chosen), choices, chosen)


def _rank(state: State, moves: Sequence[Move]) -> tuple[int, int]:
    """Points first, then other cards for the zoo, then boosts."""
    if moves[0].verb != "play":
        return 3, 0
    card = state.setup.cards.named[moves[0].args[0]]
    return (2, 0) if card.kind == "action" else (1, -card.points)


def _unplayable_boosts(state: State, moves: Sequence[Move]) -> list[Choice]:
    playable = {move.args[0] for move in moves if move.verb == "play"}
    return [
        Choice(f"play {card.name}", "not now", str(why_not_played(state, card)), is_dim=True)
        for card in dict.fromkeys(state.hand)
        if card.boost and card.name not in playable
    ]


def _question(view: View[State], chosen: Path) -> str:
    if not chosen:
        return _QUESTIONS[view.state.phase]
    verb, *words = " ".join(chosen).split()
    if verb in ("build", "discard"):
        return f"{title(words[0])}: onto which pile?" if words else "Discard which card?"
    if verb != "play":
        return "Which card comes next?" if verb == "order" else "Give which of yours?"
    card = view.state.setup.cards.named[words[0]]
    if card.kind != "action":
        return f"{card}: into which stack?"
    return f"{card}: {_BOOST_QUESTIONS[BOOSTS[card.name].arguments][len(words) - 1].lower()}"


def _choice(view: View[State], path: Path, moves: tuple[Move, ...]) -> Choice:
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
    if move.verb == "play" and (effect := _effect(state, moves)):
        note = effect if taken == 1 else f"{effect}  {note}"
        explanation += f" Points: {effect}." if taken > 1 else ""
    return Choice(label, note, explanation, moves, path)


def _verb_choice(state: State, path: Path, moves: tuple[Move, ...]) -> Choice:
    if path == ("refill",):
        note = f"draw {counted(max(0, HAND_SIZE - len(state.hand)), 'card')}"
        return Choice("refill", note, "Draw back up to five cards, and end your turn.", moves, path)
    if path == ("build",):
        texts = "build", "a new enclosure", "Discard a card, and add an enclosure to your zoo."
    elif state.setup.solo:
        texts = "discard", "and take nothing", "Discard a card, and add no enclosure."
    else:
        texts = "refresh", "swap cards", "Discard any number of cards, then draw back up to five."
    label = f"{texts[0]} …" if len(moves) > 1 else str(moves[0])
    return Choice(label, texts[1], texts[2], moves, path)


def _describe(view: View[State], move: Move, arg: object, is_first: bool) -> tuple[str, str]:
    """A note on one argument, and a sentence."""
    state, cards = view.state, view.state.setup.cards

    def of_card(card: Card) -> tuple[str, str]:
        return fits(state, state.seat, card) or brief(card), f"{card}: {about(card)}"

    match arg:
        case "deck" if scouted := recall(view.seat, view.events).top:
            top = cards.named[scouted[0]]
            return f"{headline(top)}, scouted", of_card(top)[1]
        case "deck":
            return "a surprise", "Take the top card of the deck, unseen."
        case "enclosure" if move.verb == "draw":
            return "for a new exhibit", "Take an enclosure into your hand."
        case str(name) if move.verb == "keep":
            project = cards.projects[name]
            # The points come first, so that a narrow menu does not cut them off.
            note = f"+{project.points}: {describe(project)}"
            return note, f"{project}: {project_terms(project)} if your zoo has that at the end."
        case str(name):
            card = cards.named[name]
            note, sentence = of_card(card)
            if move.verb == "play" and is_first:
                note = brief(card) if card.kind == "action" else ""
            return note, sentence
        case Pile(index) if not state.market[index]:
            return "empty", ""
        case Pile(index):
            top = state.market[index][0]
            note = f"{headline(top)}  {fits(state, state.seat, top)}".strip()
            return (note if move.verb == "draw" else f"covers {top}"), of_card(top)[1]
        case Seat(index):
            points, held = seat_points(state)[index], counted(len(state.hands[index]), "card")
            return f"{points} points, {held}", ""
        case Place():
            text = stack_in_words(places.stack_at(state, arg), cards)
            return text, f"In {places.label(state, arg)}: {text}."
    assert isinstance(arg, Target)
    found = places.find(state, arg)
    worth = f", worth {found.worth}," if found.card.points else ""
    return "", f"The {found.card}{worth} in {places.label(state, arg.place)}."


def _effect(state: State, moves: Sequence[Move]) -> str:
    """What a play does to the scores. For several, the best of them."""
    card = state.setup.cards.named[moves[0].args[0]]
    if card.kind != "action":
        return f"+{card.points}" if card.points else ""
    boost = BOOSTS[card.name]
    if "target" not in boost.arguments:
        return ""
    outcomes = []
    for move in moves:
        after = state.copy()
        boost.play(after, card, *move.args[1:])
        outcomes.append([after.points(zoo) - state.points(zoo) for zoo in range(len(state.zoos))])
    best = max(outcomes, key=lambda changes: (changes[state.own], -sum(changes)))
    names = ["you" if zoo == state.own else state.setup.zoo_name(zoo) for zoo in range(len(best))]
    text = ", ".join(
        f"{name} {change:+}" for name, change in zip(names, best, strict=True) if change
    )
    if not text or all(changes == best for changes in outcomes):
        return text
    return f"up to +{best[state.own]}" if best[state.own] > 0 else f"at best {text}"
