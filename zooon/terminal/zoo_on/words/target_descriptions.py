"""Describes what the cursor points at. It reads only a view, so it reveals no secret."""

from ....engine.core.game import View
from ....engine.core.message import (
    Counted,
    Item,
    Message,
    Word,
    labelled,
    paragraph,
    with_full_stop,
)
from ....engine.core.text import printable
from ....engine.zoo_on.boosts import pending_second_step
from ....engine.zoo_on.cards import Card, Project
from ....engine.zoo_on.moves import Pile
from ....engine.zoo_on.places import stack_label
from ....engine.zoo_on.projects import bonus_earned, progress
from ....engine.zoo_on.state import State
from ...drawing.sprite import Target
from ...language import _, _n, say
from ...table.scene import Scene
from ..targets import (
    BURNED,
    DECK,
    ENCLOSURES,
    HOUSE_RULES,
    TRAIL,
    CardInStack,
    HandCard,
    MarketPile,
    OfferedProject,
    OwnerName,
    ProjectOf,
    RevealedCard,
    WholeStack,
)
from .cards import all_scores, full_card_text, stack_in_words
from .house_rules import head_start_and_resignation_phrases, house_rules_sentences
from .projects import conditions_and_points_text, conditions_text


def card_at(state: State, target: Target) -> Card | None:
    """The card at a target, or None. A `HandCard` target refers to the deciding player's hand."""
    match target:
        case HandCard(index):
            return state.hand[index]
        case RevealedCard(index):
            return pending_second_step(state).shown_cards(state)[index]
        case MarketPile(index):
            return state.market[index][0] if state.market[index] else None
        case CardInStack(WholeStack(zoo, index), layer, spot):
            stack = state.zoos[zoo][index]
            if layer == "habitat":
                return stack.habitat
            return stack.spots[spot].food if layer == "food" else stack.spots[spot].animal
    return None


def stack_title(state: State, target: WholeStack, viewer: int | None) -> Message:
    """A stack's name: `exhibit 2` in the viewer's zoo, or `Ben's exhibit 2` in another."""
    stack = state.zoos[target.zoo][target.index]
    owners = state.setup.owners(target.zoo)
    owner = None if viewer in owners else state.setup.zoo_name(target.zoo)
    return stack_label(stack.is_aviary, target.index + 1, owner)


def describe_target(scene: Scene[State], target: Target) -> str:
    """The sentence that is shown under the table while the cursor is on `target`."""
    view, state = scene.view, scene.view.state
    match target:
        case HandCard(index) if view.seat is not None:
            return _describe_card(state.hands[view.seat][index])
        case RevealedCard() if card := card_at(state, target):
            return _describe_card(card)
        case OfferedProject(index):
            return _describe_project(
                state, state.offers[state.own_zoo_index][index], state.own_zoo_index
            )
        case ProjectOf(None) if state.shared_project:
            return _describe_project(
                state, state.shared_project, state.setup.zoo_of(scene.home_seat)
            )
        case ProjectOf(int(zoo)) if project := state.projects[zoo]:
            return _describe_project(state, project, zoo)
        case OwnerName(seat) if bot_level := scene.occupants[seat].bot:
            return _(
                "{facts} A bot: {level}.",
                facts=describe_target_from_view(view, target),
                level=Word(printable(bot_level)),
            )
    if target == TRAIL and scene.puzzle:
        return say(scene.puzzle.objective_sentence)
    # In a daily deal, the result to beat is shown in place of the house rules.
    if target == HOUSE_RULES and scene.daily_deal:
        return say(scene.daily_deal.description)
    return describe_target_from_view(view, target)


def describe_target_from_view(view: View[State], target: Target) -> str:
    """The sentence for a part of the table, such as a pile, a stack, a player or the point trail.

    It is empty for projects, cards in hand and revealed cards. Use `describe_target` for those.
    """
    state = view.state
    match target:
        case MarketPile(index):
            return _describe_pile(state, index)
        case WholeStack(zoo, index) | CardInStack(WholeStack(zoo, index)):
            title = stack_title(state, WholeStack(zoo, index), view.seat)
            return _(
                "In {place}: {cards}.", place=title, cards=stack_in_words(state.zoos[zoo][index])
            )
        case OwnerName(seat):
            return _describe_player(state, seat)
    if target == DECK:
        return _n("The deck has {count} card.", "The deck has {count} cards.", len(state.deck))
    if target == ENCLOSURES:
        return _n("{count} enclosure is left.", "{count} enclosures are left.", state.enclosures)
    if target == BURNED:
        return _("After each turn the top card of the deck is burned, and nobody sees it.")
    if target == HOUSE_RULES:
        return " ".join(house_rules_sentences(view))
    if target == TRAIL:
        return _(
            "The race is to {goal} points: {scores}.",
            goal=state.setup.goal,
            scores=all_scores(state),
        )
    return ""


def _describe_card(card: Card) -> str:
    return say(labelled(card, full_card_text(card)))


def _describe_pile(state: State, index: int) -> str:
    pile = state.market[index]
    pile_name = str(Pile(index))
    if not pile:
        return _("Pile {pile} is empty until the end of the turn.", pile=pile_name)
    buried_card_sentence = (
        Message("Under it is the {card}.", card=pile[1]) if len(pile) > 1 else None
    )
    return say(
        paragraph(
            Message("On pile {pile}, {card}", pile=pile_name, card=_describe_card(pile[0])),
            buried_card_sentence,
        )
    )


def _describe_project(state: State, project: Project, zoo: int) -> str:
    # The number needed for "the most birds", for example, depends on the rivals' zoos.
    project = state.project_adjusted_for_rivals(project, zoo)
    if project.pays_for_each:
        return _(
            "{project}: {terms}. So far +{points}.",
            project=project,
            terms=conditions_and_points_text(project),
            points=bonus_earned(project, state.zoos[zoo]),
        )
    achieved, required = progress(project, state.zoos[zoo])
    return _(
        "{project}: +{points} for a zoo with {conditions} at the end. So far {have} of {wanted}.",
        project=project,
        points=project.points,
        conditions=conditions_text(project),
        have=achieved,
        wanted=required,
    )


def _describe_player(state: State, seat: int) -> str:
    facts: list[Item] = [
        Counted("{count} point", "{count} points", state.points(state.setup.zoo_of(seat))),
        Counted("{count} card in hand", "{count} cards in hand", len(state.hands[seat])),
    ]
    facts += head_start_and_resignation_phrases(state, [seat])
    if turns_to_lose := state.turns_to_skip[seat]:
        facts.append(Counted("{count} turn to lose", "{count} turns to lose", turns_to_lose))
    if project := state.projects[state.setup.zoo_of(seat)]:
        facts.append(
            Message(
                "project {project} ({terms})",
                project=project,
                terms=conditions_and_points_text(project),
            )
        )
    return say(with_full_stop(labelled(state.setup.players[seat], facts)))


def puzzle_notes(view: View[State]) -> list[Message]:
    """Facts that a puzzle relies on but the table does not show."""
    # "Free" means that the extra turn does not count towards the puzzle's limit of turns.
    notes = [Message("Going again is free.")] if view.state.setup.advanced else []
    for index, pile in enumerate(view.state.market):
        if len(pile) > 1:
            template = Message("Under {pile}: {cards}.")
            notes.append(template.fill(pile=str(Pile(index)), cards=list(pile[1:])))
    return notes
