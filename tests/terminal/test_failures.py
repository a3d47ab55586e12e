"""A fault in a bot, a hint or a review is told, and the game goes on."""

import zooon
from zooon.bots.bot import Bot
from zooon.bots.zoo_on import review
from zooon.bots.zoo_on.judge import Judge

from .terminals import saved


def broken(*_):
    raise KeyError("tiger")


def test_a_fault_in_the_judge_stops_neither_a_bot_nor_the_game(zooon_cli, tmp_path, monkeypatch):
    monkeypatch.setattr(Judge, "ranked_candidates", broken)
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], ["Ben"], "hard", turn="Ben")
    output = zooon_cli("resume", path, typed="hint\ndraw deck\nresign\nyes")[1]
    assert output.count("Ben could not find a move. That is a fault in zooon (KeyError).") == 1
    assert ("No hint could be found." in output, "tiger'" in output) == (True, False)
    assert [step.seat for step in zooon.load(path).steps][-3:] == [1, 0, 0]
    status, output = zooon_cli("review", path)
    assert (status, "could not be reviewed" in output) == (2, True)


def test_an_illegal_move_of_a_bot_is_replaced(zooon_cli, monkeypatch):
    think = Bot.think

    def cheat(bot, view, is_abandoned):
        return think(bot, view, is_abandoned) if bot.level == "random" else "draw m9"

    monkeypatch.setattr(Bot, "think", cheat)
    status, output = zooon_cli("play", "solo", "bot:normal", "--seed", 1)
    assert (status, "Game over" in output, "A simpler bot" in output) == (0, True, True)


def test_a_review_that_fails_leaves_the_last_screen_standing(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(review, "_assess", broken)
    terminal = launch("resume", saved(tmp_path / "game.json", "solo", ["Ann"]))
    terminal.expect("Ann ❯")
    terminal.type("resign", "Yes, give up")
    terminal.type("yes", "Rematch")
    terminal.type("review", "could not be reviewed")
    terminal.type("rematch", "Draw a card")
