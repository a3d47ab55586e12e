"""The table and the final standings as plain lines of text."""

from ....engine.core.game import View
from ....engine.core.message import (
    Message,
    clauses,
    labelled,
    paragraph,
    series,
    with_full_stop,
    with_note,
)
from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.zoo_on.boosts.hands import Traded
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.events import Drew, Refilled, Took
from ....engine.zoo_on.market import fewest_turns_left, most_turns_left
from ....engine.zoo_on.scoring import (
    anyone_at_goal,
    score_and_tiebreak,
    score_parts,
    zoos_best_first,
)
from ....engine.zoo_on.state import State
from ...language import _, _n, say
from ...table.contract import Standing
from ..hand_order import display_order
from .cards import (
    all_scores,
    fitting_stacks_text,
    name_with_points,
    short_card_text,
    stack_in_words,
)
from .house_rules import head_start_and_resignation_phrases, house_rules_sentences
from .projects import conditions_and_points_text, project_progress_text


def zoo_lines(state: State, zoo: int) -> list[str]:
    """A line for a zoo's points and projects, and then a line for each of its stacks."""
    stacks = state.zoos[zoo]
    name = state.setup.zoo_name(zoo)
    facts = [_n("{count} point", "{count} points", state.points(zoo))]
    facts += map(say, head_start_and_resignation_phrases(state, state.setup.owners(zoo)))
    for template, project in (
        (Message("project {progress} ({terms})"), state.projects[zoo]),
        (Message("shared project {progress} ({terms})"), state.shared_project),
    ):
        if project:
            # For a "most" project, the number to reach is the best rival's count.
            adjusted_project = state.project_adjusted_for_rivals(project, zoo)
            progress = project_progress_text(adjusted_project, stacks)
            facts.append(
                say(template.fill(progress=progress, terms=conditions_and_points_text(project)))
            )
    for seat in state.setup.owners(zoo):
        if turns_to_skip := state.turns_to_skip[seat]:
            player = state.setup.players[seat]
            facts.append(
                _n(
                    "{player} loses {count} turn",
                    "{player} loses {count} turns",
                    turns_to_skip,
                    player=player,
                )
            )
    is_player_unnamed = name == DEFAULT_PLAYER_NAME
    zoo_template = (
        Message("Your zoo: {facts}.") if is_player_unnamed else Message("Zoo of {player}: {facts}.")
    )
    lines = [say(zoo_template.fill(player=name, facts=series(facts)))]
    for number, stack in enumerate(stacks, 1):
        label = str(number) if is_player_unnamed else f"{name} {number}"
        lines.append("  " + say(with_full_stop(labelled(label, stack_in_words(stack)))))
    return lines


def card_in_words(view: View[State], card: Card) -> str:
    notes = [
        short_card_text(card),
        fitting_stacks_text(view.state, view.seat, card) if view.seat is not None else "",
    ]
    return say(with_note(name_with_points(card), [*filter(None, notes)]))


def _round_and_deck_in_words(state: State) -> str:
    return _n(
        "Round {round}. Goal {goal}. {count} card left in the deck.",
        "Round {round}. Goal {goal}. {count} cards left in the deck.",
        len(state.deck),
        round=state.round,
        goal=state.setup.goal,
    )


def market_in_words(view: View[State]) -> str:
    top_card_texts = [
        card_in_words(view, pile[0]) if pile else _("empty") for pile in view.state.market
    ]
    piles = clauses(f"m{number} {text}" for number, text in enumerate(top_card_texts, 1))
    return _("Marketplace: {piles}.", piles=piles)


def hand_in_words(view: View[State]) -> str:
    assert view.seat is not None
    name = view.players[view.seat]
    hand = view.state.hands[view.seat]
    sorted_hand = [hand[index] for index in display_order(hand)]
    cards_text = say(clauses(card_in_words(view, card) for card in sorted_hand)) or _("nothing")
    if name == DEFAULT_PLAYER_NAME:
        return _("Your hand: {cards}.", cards=cards_text)
    return _("Hand of {player}: {cards}.", player=name, cards=cards_text)


def score_in_words(view: View[State]) -> str:
    state = view.state
    sentences = [
        _("Points: {scores}.", scores=all_scores(state)),
        _round_and_deck_in_words(state),
        *house_rules_sentences(view),
    ]
    if state.setup.solo:
        sentences.append(turns_left_in_words(state))
    return say(paragraph(*sentences))


def turns_left_in_words(state: State) -> str:
    fewest, most = fewest_turns_left(state), most_turns_left(state)
    if most == 1:
        return _("This is the last turn.")
    return _(
        "From {fewest} to {most} turns are left: the less you draw from the deck, the more.",
        fewest=fewest,
        most=most,
    )


def describe(view: View[State]) -> list[str]:
    state = view.state
    all_zoo_lines = [line for zoo in range(len(state.zoos)) for line in zoo_lines(state, zoo)]
    hand_lines = [] if view.seat is None else [hand_in_words(view)]
    return [
        *house_rules_sentences(view),
        _round_and_deck_in_words(state),
        *all_zoo_lines,
        market_in_words(view),
        *hand_lines,
    ]


def recap(view: View[State]) -> list[str]:
    """A few facts that the decider needs and that the log does not give."""
    state = view.state
    assert view.seat is not None
    own_zoo = state.setup.zoo_of(view.seat)
    lines = [_("Points: {scores}.", scores=all_scores(state))]
    for project in state.projects_of(own_zoo):
        lines.append(say(with_full_stop(project_progress_text(project, state.zoos[own_zoo]))))
    if anyone_at_goal(state):
        lines.append(_("Last round!"))
    if state.setup.solo and state.phase == "draw":
        lines.append(turns_left_in_brief(state))
    # The log gives only a new card's name. That is enough for a habitat or food, but animals and
    # boosts need a description.
    for card in _latest_cards_from_deck_or_trade(view):
        if card.boost or card.is_animal_or_bird:
            lines.append(
                say(with_full_stop(with_note(name_with_points(card), short_card_text(card))))
            )
    return lines


def _latest_cards_from_deck_or_trade(view: View[State]) -> list[Card]:
    """The cards that the player most recently received from the deck or from a trade.

    The list is empty if the player has taken a face-up card since then.
    """
    card_names: list[str] = []
    for event in reversed(view.events):
        if event.seat == view.seat and isinstance(event, Drew | Refilled) and event.card:
            card_names.insert(0, event.card)
        elif event.seat == view.seat and isinstance(event, Traded) and event.took:
            card_names = [*event.took, *card_names]
        elif card_names or (event.seat == view.seat and isinstance(event, Took)):
            break
    return [*map(view.state.card, card_names)]


def turns_left_in_brief(state: State) -> str:
    fewest, most = fewest_turns_left(state), most_turns_left(state)
    if most == 1:
        return _("last turn!")
    return _("{fewest} to {most} turns left", fewest=fewest, most=most)


def standings(view: View[State]) -> tuple[list[str], list[Standing]]:
    """The headers and the rows of the final grid, with the best zoo first."""
    state = view.state
    shared_header = _("Shared {project}", project=state.shared_project or _("project"))
    score_part_headers = [_("Zoo"), _("Project"), shared_header] if state.setup.advanced else []
    headers = [_("Player"), *score_part_headers, _("Total"), _("Exhibits")]
    return headers, [_standing(state, zoo) for zoo in zoos_best_first(state)]


def _standing(state: State, zoo: int) -> Standing:
    zoo_points, own_project_points, shared_project_points = score_parts(state, zoo)
    total, exhibit_count = score_and_tiebreak(state, zoo)
    name = state.setup.zoo_name(zoo)
    project_name = say(state.projects[zoo] or _("none"))
    if not state.setup.advanced:
        sentence = Message("{player}: total {total}, exhibits {exhibits}")
        cells: tuple[object, ...] = name, total, exhibit_count
    else:
        sentence = Message(
            "{player}: zoo {points}, project {project} +{own}, shared +{shared}, total {total}, "
            "exhibits {exhibits}",
            points=zoo_points,
            project=project_name,
            own=own_project_points,
            shared=shared_project_points,
        )
        cells = (
            name,
            zoo_points,
            f"{project_name} +{own_project_points}",
            f"+{shared_project_points}",
            total,
            exhibit_count,
        )
    return Standing(cells, say(sentence.fill(player=name, total=total, exhibits=exhibit_count)))
