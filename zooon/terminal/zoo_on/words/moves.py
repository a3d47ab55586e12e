"""Describes what a move would do, before the player makes it."""

from collections.abc import Iterable

from ....engine.core.game import View
from ....engine.core.message import Message, all_of, paragraph, series
from ....engine.core.move import Move
from ....engine.zoo_on.boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.moves import (
    Build,
    Develop,
    Discard,
    Draw,
    FinishBoost,
    Keep,
    Pile,
    Play,
    PlayBoost,
    Refresh,
    Source,
    StartStack,
)
from ....engine.zoo_on.places import place_label
from ....engine.zoo_on.redacting import memory_from_events
from ....engine.zoo_on.state import State
from ....engine.zoo_on.turn import score_changes
from ...language import _, say
from .projects import conditions_and_points_text, conditions_text


def describe_move(view: View[State], move: Move) -> str:
    state = view.state
    match move:
        case Keep(project_name):
            project = state.setup.cards.projects[project_name]
            if project.pays_for_each:
                return _(
                    "Keep {project}: {terms}.",
                    project=project,
                    terms=conditions_and_points_text(project),
                )
            return _(
                "Keep {project}: +{points} if your zoo has {conditions} at the end.",
                project=project,
                points=project.points,
                conditions=conditions_text(project),
            )
        case Draw(source):
            return _describe_draw(view, source)
        case StartStack(card_name) if state.card(card_name).points:
            return _("Add an aviary to your zoo: +{points}.", points=state.card(card_name).points)
        case StartStack(card_name):
            return _("Start a new exhibit with the {card}.", card=state.card(card_name))
        case Develop(card_name, stack):
            return _describe_develop(state.card(card_name), place_label(state, stack))
        case PlayBoost(card_name):
            boost = ACTION_BOOST_BY_NAME[card_name]
            go_again_text = Message("You go again.") if boost.goes_again(state, move) else None
            return say(
                paragraph(
                    boost.describe(state, move), _describe_score_changes(state, move), go_again_text
                )
            )
        case FinishBoost():
            return say(pending_second_step(state).describe(state, move))
        case Build(card_name, pile):
            sentence = Message("Discard the {card} onto pile {pile}, and build an enclosure.")
            return say(sentence.fill(card=state.card(card_name), pile=str(pile)))
        case Discard(card_name, pile):
            return _(
                "Discard the {card} onto pile {pile}.", card=state.card(card_name), pile=str(pile)
            )
        case Refresh(discards):
            cards = all_of(state.card(discard.card) for discard in discards)
            return _("Discard {cards}, and draw until you hold five.", cards=cards)
    # The only other kind of move is Refill, which ends a Refresh.
    return _("Draw until you hold five cards, and end your turn.")


def _describe_draw(view: View[State], source: Source) -> str:
    if isinstance(source, Pile):
        card = view.state.market[source.index][0]
        return _("Take the {card} from pile {pile}.", card=card, pile=str(source))
    if source == "enclosure":
        return _("Take an enclosure, to start a new exhibit with.")
    if top_card := scouted_top_card(view):
        return _("Take the top card of the deck: the {card}, as you scouted.", card=top_card)
    return _("Take the top card of the deck: a surprise.")


def scouted_top_card(view: View[State]) -> Card | None:
    """The top card of the deck, if the player knows it from a Scout."""
    scouted_names = (
        memory_from_events(view.seat, view.events).known_deck_top
        if view.state.setup.advanced
        else []
    )
    return view.state.card(scouted_names[0]) if scouted_names else None


def _describe_develop(card: Card, stack_label: Message) -> str:
    is_animal = bool(card.points)
    if is_animal:
        sentence = Message("Move the {card} into your {stack}: +{points}.", points=card.points)
    else:
        sentence = Message("Put the {card} in your {stack}.")
    return say(sentence.fill(card=card, stack=stack_label))


def _describe_score_changes(state: State, move: Play) -> Message | None:
    change_texts = [
        Message("you {change:+}", change=change)
        if zoo_index == state.own_zoo_index
        else Message("{player} {change:+}", player=state.setup.zoo_name(zoo_index), change=change)
        for zoo_index, change in enumerate(score_changes(state, move))
        if change
    ]
    return Message("Points: {changes}.", changes=series(change_texts)) if change_texts else None


def best_score_change_text(state: State, moves: Iterable[Move]) -> str:
    """The change in points that the best of these moves would cause, such as `+6`.

    Moves are ranked by the player's gain, and then by the rivals' loss. If the player's score would
    not change, return the rivals' total change, such as `-6`, or "" if that is zero too.
    """
    changes_by_move = [score_changes(state, move) for move in moves if isinstance(move, Play)]
    best_changes = max(
        changes_by_move,
        key=lambda changes: (changes[state.own_zoo_index], -sum(changes)),
        default=None,
    )
    if not best_changes:
        return ""
    change = best_changes[state.own_zoo_index] or sum(best_changes)
    return f"{change:+}" if change else ""
