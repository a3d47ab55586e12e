"""The sentences of a hint, and those that explain a mistake."""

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
from ....engine.zoo_on.places import label
from ....engine.zoo_on.state import State
from ...table.chances import as_shown
from ...table.contract import Reason
from .contrasts import contrast
from .outcome import Outcome
from .plans import Plan, PlannedTurn

MOST_CARDS_NAMED = 4


def explain(view: View[State], advice: Advice) -> Message | None:
    """How the move stands beside the next best, what sets it apart, and the plan that it serves."""
    knowledge = knowledge_of(view)
    chosen = Outcome(knowledge, advice.move)
    if chosen.has_won:
        return Message("It wins the game.")
    if advice.chance == 0:
        return paragraph(
            Message("This game can no longer be won, so play for points."), _plan_sentence(chosen)
        )
    if advice.sure_line:
        return paragraph(*_chances(view, advice), _sure_plan(chosen, advice.sure_line))
    reason = contrast(chosen, Outcome(knowledge, advice.other)) if advice.other else None
    sentences = _chances(view, advice)
    if reason:
        sentences.append(reason.text)
    if plan := _plan_sentence(chosen):
        sentences.append(plan)
    return paragraph(*sentences) if sentences else None


def diagnose(view: View[State], advice: Advice) -> Reason:
    """Why the advised move was better than the other one, which was played."""
    assert advice.other is not None
    knowledge = knowledge_of(view)
    chosen, played = Outcome(knowledge, advice.move), Outcome(knowledge, advice.other)
    if chosen.has_won:
        return Reason("missed-win", Message("It wins the game."))
    if advice.chance == 1:
        plan = _sure_plan(chosen, advice.sure_line) if advice.sure_line else _plan_sentence(chosen)
        return Reason("missed-win", paragraph(Message("It wins for sure."), plan))
    reason = contrast(chosen, played)
    if reason is None and advice.other_chance == 0:
        reason = Reason("last-chance", Message("It keeps a win within reach."))
    if reason:
        return reason._replace(text=paragraph(reason.text, _plan_sentence(chosen)))
    no_one_reason = Message("It is better by small things that add up, and not by one.")
    return Reason("weaker-plan", _plan_sentence(chosen) or no_one_reason)


def explain_to_child(view: View[State], advice: Advice) -> Message:
    chosen = Outcome(knowledge_of(view), advice.move)
    if chosen.gain > 0:
        return Message("It scores!")
    if plan := chosen.served:
        if chosen.drawn is not plan.animal:
            return Message("It is for the {animal}.", animal=plan.animal)
        return Message("It can move in now!") if plan.turns == 1 else Message("It is worth points.")
    if chosen.drawn is FACE_DOWN or isinstance(advice.move, Refresh | Refill | Discard):
        return Message("A new card may help.")
    if chosen.drawn:
        return Message("It may help later.")
    return Message("It makes room for an animal.")


def _chances(view: View[State], advice: Advice) -> list[Message]:
    """One sentence with the chance to win and the next best move, or none if no chance is known."""
    if advice.chance is None:
        return []
    best = as_shown(advice.chance)
    if advice.other is None or advice.other_chance is None:
        if best == 1:
            text = Message("It wins for sure.")
        else:
            text = Message("Your chance to win is {best:.0%}.")
        return [text.fill(best=best)]
    chance = as_shown(advice.other_chance)
    if best == 1 and chance == 1:
        text = Message("It wins for sure, and so would {other}.")
    elif best == 1:
        text = Message("It wins for sure, against {chance:.0%} for {other}.")
    elif chance >= best:
        text = Message("Your chance to win is {best:.0%}, as it is for {other}.")
    else:
        text = Message("Your chance to win is {best:.0%}, against {chance:.0%} for {other}.")
    return [text.fill(best=best, chance=chance, other=_in_brief(view.state, advice.other))]


def _in_brief(state: State, move: Move) -> Message:
    """A move as a phrase that can stand inside a sentence."""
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


def _plan_sentence(chosen: Outcome) -> Message | None:
    """The plan that the move serves. If it serves none, what it is for, or what can come next."""
    if chosen.served:
        return _plan_in_words(Message("The plan: {plan}."), chosen.served, chosen)
    if isinstance(chosen.move, Develop) and not chosen.gain:
        coming = chosen.unseen_for(chosen.zoo[chosen.move.stack.index])
        if coming and chosen.has_turns_left:
            return Counted(
                "It readies your {stack}, where about {count} unseen animal could live.",
                "It readies your {stack}, where about {count} unseen animals could live.",
                coming,
                stack=label(chosen.now, chosen.move.stack),
            )
    held = [plan for plan in chosen.plans if plan.is_for_held_animal]
    near = [plan for plan in held if len(plan.lacks) <= 1]
    if not chosen.drawn:
        return _plan_in_words(Message("After that: {plan}."), near[0], chosen) if near else None
    best = next(iter(near or held), None)
    if chosen.drawn is FACE_DOWN and best and any(map(best.wants, chosen.unseen)):
        return _plan_in_words(Message("The plan: {plan}."), best, chosen)
    ready = [plan for plan in held if not plan.lacks]
    return (
        _plan_in_words(Message("Ready in your hand: {plan}."), ready[0], chosen) if ready else None
    )


def _plan_in_words(lead: Message, plan: Plan, chosen: Outcome) -> Message:
    steps = _one_after_another([turn.name for turn in plan.steps])
    sentence = lead.fill(plan=_with_points(steps, plan.animal.points, plan.turns))
    if not plan.lacks:
        return sentence
    lacking = all_of(_with_pile(turn, chosen) for turn in plan.lacks)
    return paragraph(sentence, Message("Still to get: {cards}.", cards=lacking))


def _with_pile(turn: PlannedTurn, chosen: Outcome) -> Item:
    """The card that a planned turn lacks, with its pile if it lies on top of one."""
    for index, pile in enumerate(chosen.after.market):
        if pile and pile[0] in turn.cards:
            return with_note(pile[0], str(Pile(index)))
    return turn.name


def _one_after_another(items: Sequence[Item]) -> Item:
    text, *later = items
    for item in later:
        text = Message("{first}, then {second}", first=text, second=item)
    return text


def _with_points(steps: Item, points: int, turns: int) -> Message:
    return Counted(
        "{steps}, for +{points} in {count} turn",
        "{steps}, for +{points} in {count} turns",
        turns,
        steps=steps,
        points=points,
    )


def _sure_plan(chosen: Outcome, line: Sequence[Move]) -> Message:
    """The cards to play along a line of moves that is sure to win."""
    state = chosen.now
    played = [state.card(move.card) for move in line if isinstance(move, Play)]
    if not state.setup.solo:
        text = Message("The plan: {cards}, before anybody else moves.")
        return text.fill(cards=_one_after_another(played))
    animals = [card for card in played if card.points]
    turns = turns_in(line)
    # The other cards of a long line would crowd the table, and the next hint has the next one.
    names_every_card = len(played) == turns and turns <= MOST_CARDS_NAMED
    cards = played if names_every_card else animals
    steps = _with_points(_one_after_another(cards), sum(card.points for card in animals), turns)
    return Message("The plan: {plan}.", plan=steps)
