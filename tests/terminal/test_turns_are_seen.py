"""Whole games on the full screen, in which no animal moves in and no boost lands unseen."""

import random
from collections import Counter
from contextlib import suppress

import pytest

import zooon
from tests.playing import FIRST_CARDS, lively_move
from zooon.engine.zoo_on import events
from zooon.engine.zoo_on.boosts.boost import BoostEvent
from zooon.files.saves import Record
from zooon.files.settings import Settings
from zooon.terminal.drawing.pictures import LARGE, SMALL
from zooon.terminal.flow.playing import play
from zooon.terminal.flow.seating import parse_players
from zooon.terminal.flow.session import Session
from zooon.terminal.fronts.full_screen.front import FullScreenFront
from zooon.terminal.fronts.full_screen.input_events import LINE_EDITED, TIMEOUT, Input
from zooon.terminal.language import say
from zooon.terminal.zoo_on.drawing.art import Art
from zooon.terminal.zoo_on.targets import HandCard, MarketPile, OwnerName, WholeStack

from .tables import FULL, as_text, has_spans, screen_state_of, texts_by_target, unbroken


@pytest.fixture(autouse=True)
def with_pauses(at_once, monkeypatch):
    """Each pause shows one frame, which the test ends with a key."""
    monkeypatch.setattr(play, "TURN_PAUSE_SECONDS", 60)
    monkeypatch.setattr(play, "MOVE_PAUSE_SECONDS", 60)


def frames(session, seed):
    """Plays the game. Yields what draws each frame, and whether that is a person's decision."""
    front, game, rng = (
        FullScreenFront(FULL, Settings(motion=False)),
        session.game,
        random.Random(seed),
    )
    window, flow = front._window, play.play_game(front, session)

    def rows():
        width, height = window.size()
        layout = window.frame.draw(width, height - (1 if window.frame.prompt is None else 2))
        return [*layout.body.rows, *layout.pinned_bottom.rows]

    with suppress(StopIteration):
        timeout = flow.send(None)
        while True:
            is_decision = timeout is None and bool(window.frame.prompt)
            yield rows, is_decision
            if is_decision:
                window.line = session.table.move_as_typed(
                    game.view(game.turn), lively_move(game, rng)
                )
                flow.send(Input(LINE_EDITED))
            is_quiet = timeout is not None and timeout < 1
            timeout = flow.send(Input(TIMEOUT if is_quiet else "enter"))


def has_picture(rows, card, art):
    """By its middle, since an edge may be cropped."""
    pictures = (art.picture(card, size, size.width, None) for size in (SMALL, LARGE))
    return any(has_spans(rows, picture.rows[2]) for picture in pictures)


def shows_moving_in(rows, placed, setup):
    card, art = setup.cards.card_by_name[placed.card], Art(setup.cards, FULL)
    stack = texts_by_target(rows).get(WholeStack(setup.zoo_of(placed.seat), placed.stack - 1), "")
    is_pictured = "▀" in stack or has_picture(rows, card, art)
    return unbroken(say(card)) in unbroken(stack) and is_pictured


def shows_landing(rows, boosted, effect, setup):
    card, texts = setup.cards.card_by_name[boosted.card], texts_by_target(rows)
    places = [
        MarketPile(number - 1) if zoo is None else WholeStack(zoo, number - 1)
        for zoo, number in effect.changed_places(setup)
    ]
    targets = places or [OwnerName(seat) for seat in effect.victims(setup)]
    art, text = Art(setup.cards, FULL), as_text(rows)
    # With six players, an animal that it brought may have taken the rows for its picture.
    has_given_way = (
        setup.zoo_count == 6 and effect.arrivals(setup) and art.emoji_or_abbreviation(card) in text
    )
    is_shown = has_given_way or has_picture(rows, card, art)
    return is_shown and say(card) in text and all("•" in texts[target] for target in targets)


def has_a_hand(rows):
    return HandCard(0) in texts_by_target(rows)


def assert_all_is_seen(session, size):
    """Play the game to its end. Gives the number of animals and of boosts that were checked."""
    game, setup = session.game, session.game.state.setup
    moves, animals, boosts, boosted, seen = 0, [], [], None, Counter()
    with screen_state_of(size):
        for draw, is_decision in frames(session, 1):
            for event in (event for step in game.steps[moves:] for event in step.events):
                if isinstance(event, events.Placed) and event.seat in session.human_seats:
                    if setup.cards.card_by_name[event.card].is_animal_or_bird:
                        animals.append(event)
                elif isinstance(event, events.Boosted):
                    boosted = event
                elif isinstance(event, BoostEvent) and not game.state.pending:
                    boosts.append((boosted, event))
            moves = len(game.steps)
            if not (animals or boosts):
                continue
            rows = draw()
            for event in animals:
                assert shows_moving_in(rows, event, setup), f"{event}\n{as_text(rows)}"
                assert not has_a_hand(rows)
            if not is_decision or any(it.seat != game.state.decider for it, _effect in boosts):
                for boost in boosts:
                    assert shows_landing(rows, *boost, setup), f"{boost}\n{as_text(rows)}"
            seen.update(animals=len(animals), boosts=len(boosts))
            animals, boosts = [], []
    assert game.is_over
    return seen


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
@pytest.mark.parametrize(
    ("mode", "seated", "open_hands"),
    [
        ("advanced", "Ann bot:normal", False),
        *(
            (mode, seated, open_hands)
            for mode, seated in (
                ("family", "Ann Ben"),
                ("advanced", "Ann Ben bot:normal"),
                ("advanced", "Ann bot:easy Cy Di bot:normal Flo"),
            )
            for open_hands in (False, True)
        ),
    ],
)
def test_each_animal_and_each_boost_is_seen_before_the_next_hand(mode, seated, open_hands, size):
    names, seats = parse_players(seated.split())
    game = zooon.new_game(mode, names, size[0], goal=30, cards=FIRST_CARDS)
    seen = assert_all_is_seen(Session(Record(game, seats, open_hands)), size)
    assert (seen["animals"] > 1, seen["boosts"] > 1) == (True, mode == "advanced")
