"""The end and the review of New York Zoo."""

import json

import pytest

import zooon
from tests.playing import at
from zooon.bots.new_york import review as reviewing
from zooon.bots.new_york.review import review
from zooon.bots.strategy import Abandoned, SearchContext
from zooon.bots.tournament import play_out
from zooon.engine.core.generator import Rng

from .terminals import DOWN, ENTER, RIGHT, saved
from .test_review import SEARCH_CONTEXT, replayed

# Bay 2 has the very tile that covers Ann's board.
ONE_TILE_LEFT = {"bays": {2: ["XXXX"]}, "free": {"Ann": "a9 b9 c9 d9"}}
WINNING = ["move 1", "place a9 b9 c9 d9"]


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def reviewed(zooon_cli, tmp_path, game, *options):
    zooon.save(game, tmp_path / "done.json")
    status, output = zooon_cli("review", tmp_path / "done.json", *options)
    assert status == 0
    return json.loads(output) if options else output


def dawdled():
    """Ann walked past the tile that would have won at once, and took the next one."""
    position = ONE_TILE_LEFT | {"bays": {2: ["XXXX"], 4: [], 5: [], 7: ["XXXX"]}}
    game = zooon.new_game("new-york", ["Ann"], 1, position=position)
    return played(game, "move 4", "place a9 b9 c9 d9")


def test_alone_the_turn_that_cost_spaces_is_named_with_a_better_line(zooon_cli, tmp_path):
    found = reviewed(zooon_cli, tmp_path, dawdled(), "--json")
    [mistake] = found["mistakes"]
    assert (mistake["played"], mistake["line"], mistake["cost"]) == ("move 4", WINNING, 5)
    assert (found["winning_line"], found["best_score"]) == (WINNING, 49)
    assert "Round 1: cost 5 spaces" in zooon_cli("review", tmp_path / "done.json")[1]


@pytest.mark.parametrize(("level", "seed"), [("easy", 1), ("normal", 2)])
def test_every_line_of_a_solo_review_scores_what_is_claimed(level, seed, monkeypatch):
    monkeypatch.setattr(reviewing, "WIDEST_BEAM_WIDTH", 1)
    monkeypatch.setattr(reviewing, "RECHECK_BEAM_WIDTH", 1)
    monkeypatch.setattr(reviewing, "SOLO_WORK", 400)
    game = zooon.new_game("new-york", ["Ann"], seed)
    play_out(game, [zooon.make_bot(level)])
    found = review(game, SEARCH_CONTEXT)
    assert replayed(game, 0, found.best_line.moves).scores["Ann"] == found.best_score
    assert found.best_score >= game.scores["Ann"]
    assert found.findings or level == "normal"
    for finding in found.findings:
        line = finding.better_line
        assert (
            replayed(game, line.move_index, line.moves).scores["Ann"]
            == finding.best_score_before_and_after[0]
        )
        assert game.steps[line.move_index].move == finding.played != line.moves[0]
        assert (
            game.scores["Ann"]
            <= finding.best_score_before_and_after[1]
            < finding.best_score_before_and_after[0]
        )


def test_a_game_that_no_search_betters_is_its_own_winning_line(zooon_cli, tmp_path):
    game = played(at("new-york", 1, **ONE_TILE_LEFT), *WINNING)
    assert "No better line was found." in reviewed(zooon_cli, tmp_path, game)


def test_at_a_table_a_missed_win_is_proved(zooon_cli, tmp_path):
    bays = {2: ["XXXX"], 4: ["XX/XX"]}
    game = at("new-york", bays=bays, free={"Ann": "a9 b9 c9 d9", "Ben": "a8 b8 a9 b9"})
    played(game, "move 2", "take penguin house", "move 1", "place a8 b8 a9 b9")
    [mistake] = reviewed(zooon_cli, tmp_path, game, "--json")["mistakes"]
    assert (mistake["player"], mistake["kind"], mistake["line"]) == ("Ann", "missed-win", WINNING)


def test_a_win_that_could_have_been_stopped_is_proved():
    game = at("new-york", bays={2: ["XX/XX", "XXXX"]}, free={"Ben": "a8 b8 a9 b9"}, elephant=24)
    played(game, "move 2", "take fox house", "move 1", "place a8 b8 a9 b9")
    [finding] = review(game, SEARCH_CONTEXT).findings
    assert (finding.kind, finding.seat) == ("allowed-win", 0)
    stopped = replayed(game, finding.better_line.move_index, finding.better_line.moves)
    assert stopped.turn == "Ben"
    assert not any(
        played(stopped.copy(), move).view("Ben").phase == "place" for move in stopped.legal_moves()
    )


def test_a_table_with_nothing_proved_says_so(zooon_cli, tmp_path):
    game = played(at("new-york", **ONE_TILE_LEFT), *WINNING)
    assert reviewed(zooon_cli, tmp_path, game).startswith("The search proved no mistake.")


def test_the_review_stops_when_it_is_abandoned():
    with pytest.raises(Abandoned):
        review(dawdled(), SearchContext(Rng(0), lambda: True))


def test_a_piped_game_alone_ends_with_what_its_score_means(zooon_cli, tmp_path, language):
    path = saved(tmp_path / "game.json", "new-york", ["Ann"], **ONE_TILE_LEFT)
    output = zooon_cli("resume", path, "--lang", language, typed="\n".join(WINNING))[1]
    wanted = {
        "en": "49 spaces of the two laps",
        "fr": "restait 49 zones",
        "ja": "49スペースを残して",
    }
    assert wanted[language] in output


def test_the_end_has_the_mark_and_leads_to_the_review_and_the_same_deal(launch, tmp_path):
    game = dawdled()
    game.undo()
    zooon.save(game, tmp_path / "game.json")
    terminal = launch("resume", str(tmp_path / "game.json"))
    terminal.expect("best for this deal is 49.")
    assert "Same deal again" in terminal.text
    terminal.type("review", "Round 1: cost 5 spaces")
    terminal.send(DOWN + ENTER)
    terminal.expect("Move 0 of 2")
    terminal.send(RIGHT * 2)
    terminal.expect("The game ended here.")
