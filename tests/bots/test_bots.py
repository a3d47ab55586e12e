import json
import re
import subprocess
import sys
from itertools import takewhile

import pytest

import zooon
from tests.playing import NEW_YORK, ONE_OF_EACH, ZOO_ON, after, at, start, table_id
from zooon.bots.new_york import levels
from zooon.bots.strategy import SearchContext
from zooon.bots.totals import wilson_interval
from zooon.bots.tournament import play_out
from zooon.bots.zoo_on.appraiser import chance_of
from zooon.bots.zoo_on.judge import Judge
from zooon.bots.zoo_on.net import WEIGHTS_FOLDER, Net
from zooon.engine.core.generator import Rng
from zooon.files.disk import shipped_path

LEVELS = ["random", "easy", "normal", "hard"]


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(levels, "HARD_DEPTH", 1)
    monkeypatch.setattr(levels, "HARD_SOLO_HORIZON", 2)
    monkeypatch.setattr(levels, "NORMAL_SOLO_HORIZON", 1)


@pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)
def test_bots_finish_a_game_from_any_seat(table):
    game = start(table)
    # The search is slow, so hard sits only at one table of each kind.
    levels = ["hard" if table in ONE_OF_EACH else "normal", *["easy", "normal", "random"] * 2]
    play_out(game, [zooon.make_bot(level, seat) for seat, level in enumerate(levels)])
    assert game.is_over


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("table", ONE_OF_EACH[:4], ids=table_id)
def test_a_choice_stays_the_same_when_the_unseen_cards_are_reshuffled(level, table):
    for moves in range(0, 40, 3):
        game = after(table, moves)
        reshuffled = game.view(game.turn).sample(moves)
        assert reshuffled.position() != game.position()
        first, second = (
            zooon.make_bot(level, 5).choose(g.view(g.turn)) for g in (game, reshuffled)
        )
        assert first == second


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_does_not_end_a_game_that_it_would_lose(level):
    ann = [
        "enclosure forest vegetables panda meat grizzly",
        "enclosure savanna vegetables elephant vegetables giraffe",
        "enclosure polar meat walrus",
    ]
    ben = [
        f"enclosure {s}"
        for s in (
            "savanna meat lion",
            "jungle meat tiger",
            "desert meat cougar",
            "polar meat polar-bear",
            "polar meat seal",
        )
    ]
    table = {"phase": "action", "hands": {"Ann": "aviary meat"}, "zoos": {"Ann": ann, "Ben": ben}}
    assert str(zooon.make_bot(level).choose(at(**table).view("Ann"))) == "play aviary"
    losing = at(**table, projects={"Ben": "superstars"})
    assert str(zooon.make_bot(level).choose(losing.view("Ann"))) != "play aviary"


def test_normal_plays_every_boost_and_easy_attacks_nobody():
    played = {"normal": set(), "easy": set()}
    boosts = {card.name for card in at().components.count_by_card if card.boost}
    # The first four are enough, as the bot plays now.
    for seed in takewhile(lambda _: not played["normal"] >= boosts, (12, 2, 0, 34, *range(40))):
        game = zooon.new_game("advanced", ["normal", "easy"], seed)
        play_out(game, [zooon.make_bot(level, seed) for level in game.players])
        for event in game.events():
            if event.kind in ("boosted", "placed"):
                played[game.players[event.seat]].add(event.card)
    assert played["normal"] >= boosts
    assert played["easy"] & boosts <= {
        "baby",
        "chef",
        "trainer",
        "enchanted-land",
        "enchanted-animal",
    }


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_attacks_on_level_rivals_are_spread(level):
    hands = {"Cy": "maintenance savanna forest meat vegetables owl"}
    game = at(players=4, phase="action", turn="Cy", hands=hands)
    moves = {str(zooon.make_bot(level, seed).choose(game.view("Cy"))) for seed in range(20)}
    assert moves == {f"play maintenance p{number}" for number in (1, 2, 4)}


def test_hard_plays_the_same_when_the_animals_have_other_names(tmp_path):
    usual = shipped_path("data", "cards.toml").read_text()
    renamed = re.sub(r'name = "([a-z-]+)"(?=, (habitat|diet))', r'name = "\1-x"', usual)
    (tmp_path / "cards.toml").write_text(renamed)
    position = {
        "hands": {"Ann": "lion zebra meat savanna panda"},
        "market": ["owl", "wolf", "meat"],
    }
    odds = []
    for suffix, cards in (("", {}), ("-x", {"cards": tmp_path / "cards.toml"})):
        text = re.sub("(lion|zebra|panda|owl|wolf)", rf"\1{suffix}", json.dumps(position))
        game = zooon.new_game("family", ["Ann", "Ben"], 1, position=json.loads(text), **cards)
        judge = Judge(game.view("Ann"), SearchContext(Rng(0), lambda: False))
        odds.append([option.odds for option in judge.ranked_candidates()])
    assert odds[0] == pytest.approx(odds[1], abs=1e-4)


def test_a_huge_card_set_costs_hard_no_more_positions_than_a_few(tmp_path, monkeypatch):
    habitats = "".join(f'{{ name = "land{n}x", copies = 9 }},' for n in range(40))
    beast = '{{ name = "beast{}x", habitat = "land{}x", diet = "herbivore", points = {} }},'
    animals = "".join(beast.format(n, n % 40, n // 40 + 1) for n in range(3000))
    cards = shipped_path("data", "cards.toml").read_text()
    cards = cards.replace("habitats = [", f"habitats = [{habitats}", 1)
    cards = cards.replace("animals = [\n", f"animals = [{animals}", 1)
    (tmp_path / "cards.toml").write_text(cards)
    game = zooon.new_game("family", ["Ann", "Ben"], 1, cards=tmp_path / "cards.toml")
    shapes, odds = [], Net.log_odds_corrections
    monkeypatch.setattr(
        Net,
        "log_odds_corrections",
        lambda net, rows: shapes.extend(map(len, rows)) or odds(net, rows),
    )
    assert zooon.make_bot("hard").choose(game.view(game.turn)) in game.legal_moves()
    assert len(shapes) < 100
    assert max(shapes) <= 10


def test_a_draw_that_rebuilds_the_deck_is_judged_on_every_card_that_it_could_give():
    game = at("family", deck="", discard="lion meat desert")
    judge = Judge(game.view("Ann"), SearchContext(Rng(0), lambda: False))
    [draw] = judge.rate_moves([game.parse("draw deck")])
    each = judge.odds_after_drawing([game.state.card(name) for name in ("lion", "meat", "desert")])
    assert draw.chance == pytest.approx(sum(map(chance_of, each)) / 3)


def test_the_weights_are_small_and_only_hard_needs_numpy():
    assert sum(path.stat().st_size for path in WEIGHTS_FOLDER.iterdir()) < 1_000_000
    script = """
import sys, zooon.cli
game = zooon.new_game("solo")
for level in ("normal", "hard"):
    zooon.make_bot(level).choose(game.view(game.turn))
    print("numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "True"]


def test_a_bot_needs_a_known_level_and_a_decision():
    with pytest.raises(zooon.ZooError, match="normal"):
        zooon.make_bot("normall")
    with pytest.raises(zooon.ZooError, match="not this player"):
        zooon.make_bot("easy").choose(at().view("Ben"))


@pytest.mark.pool
def test_simulate_gives_the_same_result_at_any_number_of_jobs(zooon_cli):
    command = (
        "simulate",
        "advanced",
        "bot:random",
        "bot:easy",
        "--games",
        6,
        "--seed",
        1,
        "--json",
    )
    one, two = (json.loads(zooon_cli(*command, "--jobs", jobs)[1]) for jobs in (1, 2))
    assert one == two
    assert [(seat["bot"], seat["wins"]) for seat in one["seats"]] == [("random", 0), ("easy", 6)]
    assert one["wins_by_turn_order"] == [3, 3]
    assert sum(project["in_play"] for project in one["projects"].values()) == 6 * 4


def test_simulate_splits_a_shared_win_and_prints_a_table(zooon_cli):
    command = ("simulate", "family", *["bot:easy"] * 4, "--teams", "--games", 2, "--jobs", 1)
    assert sum(seat["wins"] for seat in json.loads(zooon_cli(*command, "--json")[1])["seats"]) == 2
    assert "95% interval" in zooon_cli(*command)[1]


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(("level", "is_covered"), [("hard", True), ("normal", False)])
def test_only_hard_covers_the_card_that_its_rival_waits_for(level, is_covered):
    game = at(
        phase="action",
        hands={"Ann": "owl parrot swan eagle puffin toucan"},
        zoos={"Ann": ["enclosure polar"], "Ben": ["enclosure savanna meat"]},
        market=["desert", "vegetables", "lion"],
    )
    bot = zooon.make_bot(level)
    while game.turn == "Ann":
        game.play(bot.choose(game.view("Ann")))
    assert (game.state.market[2][0].name != "lion") == is_covered


@pytest.mark.parametrize("seed", range(4))
def test_hard_does_not_put_off_a_win(seed):
    ann = [f"enclosure {s}" for s in ("savanna meat lion", "jungle meat tiger", "desert meat")]
    ann += ["enclosure polar meat walrus", "enclosure polar meat polar-bear"]
    game = at(phase="action", hands={"Ann": "cougar forest meat panda"}, zoos={"Ann": ann})
    assert str(zooon.make_bot("hard", seed).choose(game.view("Ann"))) == "play cougar 3"


@pytest.mark.filterwarnings("error")
def test_numpy_prints_no_warning_onto_the_table():
    net = Net(WEIGHTS_FOLDER / "solo.npz")
    # This raises the same flags of the processor that an M4 raises for no reason.
    net.hidden_weights *= 1e38
    net.input_weights *= 1e38
    assert (
        len(
            net.log_odds_corrections(
                [net.first_layer([(0, column, 1e38) for column in range(99)], 5)]
            )
        )
        == 1
    )
