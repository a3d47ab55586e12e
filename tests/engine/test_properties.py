"""What holds at every decision of seeded games, in every mode."""

import pickle
import random
from collections import Counter
from itertools import combinations

import pytest

import zooon
from tests.playing import (
    NEW_YORK,
    ZOO_ON,
    each_decision,
    exact,
    lively_move,
    start,
    table_id,
)
from zooon.engine import new_york, zoo_on

every_table = pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)


def all_cards(game):
    position = game.position()
    stacks = [stack for zoo in position["zoos"].values() for stack in zoo]
    piles = [
        *position["hands"].values(),
        *position["market"],
        position["deck"],
        position["discard"],
    ]
    cards = Counter(" ".join(piles + stacks).replace("+", " ").split())
    cards["enclosure"] += position["enclosures"]
    cards["maintenance"] += sum(position.get("skips", {}).values())
    if position["phase"] in ("scout", "visitor"):
        cards[position["phase"]] += 1
    return +cards


@pytest.mark.parametrize("table", ZOO_ON, ids=table_id)
def test_no_card_appears_or_vanishes(table):
    game = start(table)
    dealt = all_cards(game)
    whole_box = sum(game.components.count_by_card.values())
    usual = {"family": 195, "advanced": whole_box, "solo": 108 if "beginner" in str(table) else 105}
    assert dealt.total() == usual[table[0]]
    for _ in each_decision(game):
        assert all_cards(game) == dealt


@pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)
def test_listed_moves_read_back_play_and_undo_exactly(table):
    rng = random.Random(2)
    for game in each_decision(start(table, 2), 2):
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        assert bool(legal) != game.is_over
        state = game.state.copy()
        for move in rng.sample(legal, min(len(legal), 2)):
            assert game.parse(str(move).upper()) == move
            events = game.play(move)
            played = game.state.copy()
            game.undo()
            assert game.state == state
            assert game.play(str(move)) == events
            assert game.state == played
            game.undo()


@pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)
def test_every_other_move_is_refused_and_changes_nothing(table):
    rng, met = random.Random(3), []
    for game in each_decision(start(table, 3), 3):
        legal, before = game.legal_moves(), game.rules.encode(game.state)
        met += rng.sample(legal, min(len(legal), 6))
        for move in rng.sample(met, min(len(met), 5)):
            try:
                # Another spelling of a legal move is not another move.
                assert game.parse(str(move)) in legal
            except zooon.AmbiguousMove:
                assert move.verb == "order"
            except zooon.IllegalMove:
                assert move not in legal
                with pytest.raises(zooon.IllegalMove) as refusal:
                    game.play(move)
                assert refusal.value.code in game.rules.refusal_codes
        assert game.rules.encode(game.state) == before


@every_table
def test_the_check_allows_exactly_the_listed_moves(table):
    check = (new_york.legal if table[0] == "new-york" else zoo_on.legal).check
    rng, met = random.Random(5), []
    for game in each_decision(start(table, 5), 5):
        legal = game.legal_moves()
        met += rng.sample(legal, min(len(legal), 4))
        for move in met[-30:]:
            if check(game.state, move) is None:
                # A pair may be listed in the other order.
                assert move in legal or game.parse(str(move)) in legal
            else:
                assert move not in legal


@every_table
def test_a_move_on_a_copy_of_the_state_has_the_same_effect_and_makes_no_events(table):
    game, rng = start(table, 5), random.Random(5)
    state = game.state.copy()
    while not game.is_over:
        game.play(move := lively_move(game, rng))
        game.rules.apply(state, move)
    assert (state, state.events) == (game.state, None)


@every_table
def test_a_copy_goes_its_own_way(table):
    game = start(table, 4)
    for _ in zip(range(30), each_decision(game, 4), strict=False):
        pass
    before, twin = exact(game), game.copy()
    assert exact(twin) == exact(pickle.loads(pickle.dumps(game))) == before
    *_, finished = each_decision(twin, 5)
    assert finished.is_over
    assert exact(game) == before


@pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)
def test_a_position_loads_as_the_same_moment_or_is_refused(table):
    mode, _, options = table
    for game in each_decision(start(table, 6), 6):
        if len(game.steps) % 5 == 0 or game.is_over:
            position, verbs = game.position(), {move.verb for move in game.legal_moves()}
            try:
                loaded = zooon.new_game(mode, game.players, position=position, **options)
            except zooon.ZooError:
                assert verbs not in ({"draw"}, {"move"})
                continue
            assert loaded.position() == position
            assert set(loaded.legal_moves()) == set(game.legal_moves())
            assert (loaded.scores, loaded.winners) == (game.scores, game.winners)


@pytest.mark.parametrize("table", NEW_YORK, ids=table_id)
@pytest.mark.parametrize("seed", range(3))
def test_tiles_stay_apart_and_on_the_board_and_no_enclosure_is_left_full(table, seed):
    for game in each_decision(start(table, seed), seed):
        is_between_turns = game.is_over or game.legal_moves()[0].verb == "move"
        for zoo in game.state.zoos:
            areas = [zoo.free, *(pen.cells for pen in zoo.pens)]
            assert all(area & zoo.board.all_cells == area for area in areas)
            assert not any(one & other for one, other in combinations(areas, 2))
            assert len(zoo.animals_in_houses) <= zoo.board.house_count
            for pen in zoo.pens:
                assert (pen.kind is None) == (pen.animal_count == 0)
                assert 0 <= pen.animal_count <= pen.size - is_between_turns
