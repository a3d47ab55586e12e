"""The text of a hint, and the explanation of a mistake.

In the sentences, "It" is the advised move. A plan is a sequence of turns that would house one
animal: see `plans.py`.
"""

from collections.abc import Sequence

from ....bots.opinions import Advice
from ....bots.zoo_on.knowledge import knowledge_of
from ....engine.core.game import View
from ....engine.core.message import Counted, Item, Message, all_of, paragraph, with_note
from ....engine.core.move import Move
from ....engine.zoo_on.cards import FACE_DOWN
from ....engine.zoo_on.moves import (
    Build,
    Develop,
    Discard,
    Draw,
    Keep,
    Pile,
    Play,
    Refill,
    Refresh,
    turns_in,
)
from ....engine.zoo_on.places import place_label
from ....engine.zoo_on.state import State
from ...table.chances import rounded_chance
from ...table.contract import Reason
from .contrasts import contrast
from .outcome import Outcome
from .plans import Plan, PlannedTurn

# If a sure win in solo takes more turns than this, the hint lists only the animals to play.
MAX_TURNS_LISTED = 4


def explain(view: View[State], advice: Advice) -> Message | None:
    """The text of a hint, or None if there is nothing to say.

    A hint gives the chance to win, a comparison with the next best move, and a plan.
    """
    knowledge = knowledge_of(view)
    outcome = Outcome(knowledge, advice.move)
    if outcome.has_won:
        return Message("It wins the game.")
    if advice.chance == 0:
        return paragraph(
            Message("This game can no longer be won, so play for points."), _plan_sentence(outcome)
        )
    if advice.sure_win_line:
        return paragraph(
            *_chance_sentences(view, advice), _sure_win_sentence(outcome, advice.sure_win_line)
        )
    reason = contrast(outcome, Outcome(knowledge, advice.other_move)) if advice.other_move else None
    sentences = _chance_sentences(view, advice)
    if reason:
        sentences.append(reason.text)
    if plan_sentence := _plan_sentence(outcome):
        sentences.append(plan_sentence)
    return paragraph(*sentences) if sentences else None


def diagnose(view: View[State], advice: Advice) -> Reason:
    """Explain why the advised move was better than the move played (`advice.other_move`)."""
    assert advice.other_move is not None
    knowledge = knowledge_of(view)
    advised_outcome, played_outcome = (
        Outcome(knowledge, advice.move),
        Outcome(knowledge, advice.other_move),
    )
    if advised_outcome.has_won:
        return Reason("missed-win", Message("It wins the game."))
    if advice.chance == 1:
        plan_sentence = (
            _sure_win_sentence(advised_outcome, advice.sure_win_line)
            if advice.sure_win_line
            else _plan_sentence(advised_outcome)
        )
        return Reason("missed-win", paragraph(Message("It wins for sure."), plan_sentence))
    reason = contrast(advised_outcome, played_outcome)
    if reason is None and advice.other_chance == 0:
        reason = Reason("last-chance", Message("It keeps a win within reach."))
    if reason:
        return reason._replace(text=paragraph(reason.text, _plan_sentence(advised_outcome)))
    fallback = Message("It is better by small things that add up, and not by one.")
    return Reason("weaker-plan", _plan_sentence(advised_outcome) or fallback)


def explain_to_child(view: View[State], advice: Advice) -> Message:
    outcome = Outcome(knowledge_of(view), advice.move)
    if outcome.points_gained > 0:
        return Message("It scores!")
    if plan := outcome.plan_helped_by_move:
        if outcome.drawn_card is not plan.animal:
            return Message("It is for the {animal}.", animal=plan.animal)
        return (
            Message("It can move in now!")
            if plan.turn_count == 1
            else Message("It is worth points.")
        )
    if outcome.drawn_card is FACE_DOWN or isinstance(advice.move, Refresh | Refill | Discard):
        return Message("A new card may help.")
    if outcome.drawn_card:
        return Message("It may help later.")
    return Message("It makes room for an animal.")


def _chance_sentences(view: View[State], advice: Advice) -> list[Message]:
    """One sentence about the chance to win, or an empty list if the chance is unknown."""
    if advice.chance is None:
        return []
    best_chance = rounded_chance(advice.chance)
    if advice.other_move is None or advice.other_chance is None:
        if best_chance == 1:
            text = Message("It wins for sure.")
        else:
            text = Message("Your chance to win is {best:.0%}.")
        return [text.fill(best=best_chance)]
    other_chance = rounded_chance(advice.other_chance)
    if best_chance == 1 and other_chance == 1:
        text = Message("It wins for sure, and so would {other}.")
    elif best_chance == 1:
        text = Message("It wins for sure, against {chance:.0%} for {other}.")
    elif other_chance >= best_chance:
        text = Message("Your chance to win is {best:.0%}, as it is for {other}.")
    else:
        text = Message("Your chance to win is {best:.0%}, against {chance:.0%} for {other}.")
    return [
        text.fill(
            best=best_chance, chance=other_chance, other=_move_phrase(view.state, advice.other_move)
        )
    ]


def _move_phrase(state: State, move: Move) -> Message:
    """A move as a phrase for use inside a sentence, such as `taking the Lion`."""
    match move:
        case Draw(Pile(index)):
            return Message("taking the {card}", card=state.market[index][0])
        case Draw("enclosure"):
            return Message("taking an enclosure")
        case Draw():
            return Message("drawing from the deck")
        case Play(name):
            return Message("playing the {card}", card=state.card(name))
        case Build(name):
            return Message("building with the {card}", card=state.card(name))
        case Discard(name):
            return Message("discarding the {card}", card=state.card(name))
        case Keep(name):
            return Message("keeping {project}", project=state.setup.cards.projects[name])
        case Refresh() | Refill():
            return Message("a Refresh")
    return Message("the next best choice")


def _plan_sentence(outcome: Outcome) -> Message | None:
    """A sentence about what the player can work towards after the advised move, or None."""
    if outcome.plan_helped_by_move:
        return _fill_plan_template(
            Message("The plan: {plan}."), outcome.plan_helped_by_move, outcome
        )
    if isinstance(outcome.move, Develop) and not outcome.points_gained:
        unseen_animal_count = outcome.count_unseen_animals_for(
            outcome.zoo[outcome.move.stack.index]
        )
        if unseen_animal_count and outcome.has_turns_left:
            return Counted(
                "It readies your {stack}, where about {count} unseen animal could live.",
                "It readies your {stack}, where about {count} unseen animals could live.",
                unseen_animal_count,
                stack=place_label(outcome.before, outcome.move.stack),
            )
    held_animal_plans = [plan for plan in outcome.plans if plan.is_for_held_animal]
    nearly_ready_plans = [plan for plan in held_animal_plans if plan.missing_card_count <= 1]
    if not outcome.drawn_card:
        return (
            _fill_plan_template(Message("After that: {plan}."), nearly_ready_plans[0], outcome)
            if nearly_ready_plans
            else None
        )
    best_plan = next(iter(nearly_ready_plans or held_animal_plans), None)
    is_deck_draw = outcome.drawn_card is FACE_DOWN
    if is_deck_draw and best_plan and _needs_unseen_card(best_plan, outcome):
        return _fill_plan_template(Message("The plan: {plan}."), best_plan, outcome)
    ready_plans = [plan for plan in held_animal_plans if plan.missing_card_count == 0]
    return (
        _fill_plan_template(Message("Ready in your hand: {plan}."), ready_plans[0], outcome)
        if ready_plans
        else None
    )


def _needs_unseen_card(plan: Plan, outcome: Outcome) -> bool:
    return any(plan.is_waiting_for(card) for card in outcome.unseen_counts)


def _fill_plan_template(template: Message, plan: Plan, outcome: Outcome) -> Message:
    cards_text = _joined_with_then([turn.card_label for turn in plan.planned_turns])
    sentence = template.fill(
        plan=_with_points_and_turns(cards_text, plan.animal.points, plan.turn_count)
    )
    if plan.missing_card_count == 0:
        return sentence
    missing_cards = all_of(
        _missing_card_label(turn, outcome) for turn in plan.turns_needing_a_missing_card
    )
    return paragraph(sentence, Message("Still to get: {cards}.", cards=missing_cards))


def _missing_card_label(turn: PlannedTurn, outcome: Outcome) -> Item:
    """The card that a planned turn lacks, with the pile's name if the card is on top of a pile."""
    for index, pile in enumerate(outcome.after.market):
        if pile and pile[0] in turn.suitable_cards:
            return with_note(pile[0], str(Pile(index)))
    return turn.card_label


def _joined_with_then(items: Sequence[Item]) -> Item:
    text, *later_items = items
    for item in later_items:
        text = Message("{first}, then {second}", first=text, second=item)
    return text


def _with_points_and_turns(cards_text: Item, points: int, turn_count: int) -> Message:
    return Counted(
        "{steps}, for +{points} in {count} turn",
        "{steps}, for +{points} in {count} turns",
        turn_count,
        steps=cards_text,
        points=points,
    )


def _sure_win_sentence(outcome: Outcome, winning_moves: Sequence[Move]) -> Message:
    """A sentence that lists the cards to play for a sure win."""
    state = outcome.before
    played_cards = [state.card(move.card) for move in winning_moves if isinstance(move, Play)]
    if not state.setup.solo:
        text = Message("The plan: {cards}, before anybody else moves.")
        return text.fill(cards=_joined_with_then(played_cards))
    animals = [card for card in played_cards if card.points]
    turn_count = turns_in(winning_moves)
    is_card_played_every_turn = len(played_cards) == turn_count
    should_list_every_card = is_card_played_every_turn and turn_count <= MAX_TURNS_LISTED
    listed_cards = played_cards if should_list_every_card else animals
    points = sum(card.points for card in animals)
    plan_text = _with_points_and_turns(_joined_with_then(listed_cards), points, turn_count)
    return Message("The plan: {plan}.", plan=plan_text)
