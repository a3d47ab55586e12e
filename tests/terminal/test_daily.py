"""The deal of the day."""

import re
from datetime import date, timedelta

import pytest

import zooon
from tests.playing import LEVELS
from zooon.bots.par import Finish, Par, par_for
from zooon.bots.strategy import SearchContext
from zooon.bots.tournament import play_out
from zooon.bots.zoo_on.solver import winning_line
from zooon.engine.core.generator import Rng
from zooon.files.results import read_results
from zooon.files.saved_games import unfinished_save_paths
from zooon.files.saves import read_record
from zooon.terminal.flow import session
from zooon.terminal.flow.menus import start_screen
from zooon.terminal.flow.playing import daily
from zooon.terminal.flow.reports import daily_records

DAY = date(2027, 1, 31)
SEEDS = [3336425250, 691720129, 3819330504, 2335217975]


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    def set_to(day):
        today = type("date", (date,), {"today": lambda: day})
        for module in (daily, daily_records, session, start_screen):
            monkeypatch.setattr(module, "date", today)

    set_to(DAY)
    return set_to


@pytest.fixture(autouse=True)
def par(monkeypatch):
    """Finding it takes a whole game of the hard bot, which one test is enough for."""
    monkeypatch.setattr(daily, "par_for", lambda game, is_abandoned: Par(Finish(False, 44, 28), 17))


def winning_script(day=DAY, level=None):
    line = winning_line(daily.deal(day, level).state, SearchContext(Rng(0), lambda: False))
    return [f"{move}\n" for move in line]


def play(zooon_cli, lines, day=DAY):
    return zooon_cli("daily", "--date", day, typed="".join(lines))[1]


def test_a_day_and_a_level_give_these_deals_everywhere():
    assert [daily.deal(DAY, level).options.seed for level in LEVELS] == SEEDS
    assert daily.deal(DAY + timedelta(1), "pro").options.seed not in SEEDS


def test_a_deal_that_cannot_be_won_is_passed_over(monkeypatch):
    answers = iter([False, True])
    monkeypatch.setattr(daily, "_can_be_won", lambda game: next(answers))
    assert daily.deal(DAY, "beginner").options.seed not in SEEDS


def test_it_resumes_and_only_the_first_try_is_recorded(zooon_cli, home):
    script = winning_script()
    play(zooon_cli, script[:5])
    assert "You win!" in play(zooon_cli, script[5:])
    assert len([*(home / "saves").iterdir()]) == 1
    [first] = read_results()[0]
    assert (first.daily_date, first.won) == (DAY, True)

    next((home / "saves").iterdir()).unlink()
    assert "is not recorded" in play(zooon_cli, script[:5])
    assert "Not the first try." in play(zooon_cli, script[5:])
    assert read_results()[0] == [first]


def test_the_same_deal_again_is_a_second_try(launch, zooon_cli):
    game, bot, moves = daily.deal(DAY, None), zooon.make_bot("random"), []
    while not game.is_over:
        moves.append(bot.choose(game.view(game.turn)))
        game.play(moves[-1])
    play(zooon_cli, [f"{move}\n" for move in moves[:-1]])
    terminal = launch("daily", "--date", str(DAY))
    terminal.expect("You ❯")
    terminal.type(str(moves[-1]), "Same deal again")
    terminal.type("same", "is not recorded")
    again = read_record(next(unfinished_save_paths()))
    assert (again.started_as_practice, again.daily) == (True, DAY)


def test_the_lines_to_share_count_the_streak_and_name_no_card(zooon_cli, set_today):
    days = [DAY + timedelta(later) for later in (4, 6, 7)]
    set_today(days[-1])
    outputs = [play(zooon_cli, winning_script(day), day) for day in days]
    shared = [output[output.index("Zoo On daily") :] for output in outputs]
    assert [text.split("\n")[-2] for text in shared] == [*["Streak: 1 day."] * 2, "Streak: 2 days."]
    assert "🟩" in shared[0]
    cards = zooon.new_game("solo").components.count_by_card
    assert not [card for card in cards if str(card).lower() in shared[0].lower()]
    assert zooon_cli("stats")[1].split()[-4:] == ["3", "3", "2", "2"]


@pytest.mark.parametrize(
    "text", ["2027-02-30", "31.1.2027", "tomorrow", "", "99999-01-01", "2027-W05"]
)
def test_a_bad_date_is_a_clear_error(text, zooon_cli, home):
    status, output = zooon_cli("daily", "--date", text)
    assert (status, "is not a date" in output, home.exists()) == (2, True, False)


def test_an_unknown_level_is_a_clear_error(zooon_cli):
    status, output = zooon_cli("daily", "--level", "exprt")
    assert (status, "expert" in output) == (2, True)


def test_the_start_screen_deals_todays_game(launch):
    terminal = launch()
    terminal.expect("Daily deal")
    terminal.type("daily", "Which level?")
    terminal.type("pro", "Draw a card")
    assert read_record(next(unfinished_save_paths())).game.options == daily.deal(DAY, "pro").options


@pytest.mark.parametrize(("moves", "has_first_try"), [(0, True), (3, False)])
def test_a_day_to_come_is_practice_and_stays_so_once_it_is_played(
    moves, has_first_try, zooon_cli, set_today
):
    script = winning_script(tomorrow := DAY + timedelta(1))
    assert "This day has not come yet." in play(zooon_cli, script[:moves], tomorrow)
    assert read_results()[0] == []
    set_today(tomorrow)
    assert "You win!" in play(zooon_cli, script[moves:], tomorrow)
    assert len(read_results()[0]) == has_first_try


@pytest.mark.parametrize(("moves", "has_first_try"), [(0, True), (3, False)])
def test_a_damaged_save_uses_up_the_first_try_only_if_a_move_was_made(
    moves, has_first_try, zooon_cli
):
    play(zooon_cli, winning_script()[:moves])
    next(unfinished_save_paths()).write_text('{"format":"zooon-save"')
    output = play(zooon_cli, winning_script())
    assert ("passed over" in output, "Streak: 1 day." in output) == (True, has_first_try)


def test_the_mark_to_beat_is_the_hard_bots_own_game_and_a_shorter_win():
    dealt = daily.deal(DAY, "pro")
    found = par_for(dealt, lambda: False)
    assert not dealt.steps
    usual = dealt.copy()
    for move in winning_script(level="pro"):
        usual.play(move)
    play_out(dealt, [zooon.make_bot("hard")])
    assert found.hard_bot_finish == (bool(dealt.winners), dealt.scores["You"], dealt.state.round)
    assert 15 < found.shortest_win_turns < usual.state.round


def test_it_says_what_it_is_and_what_there_is_to_beat_at_the_start_and_the_end(zooon_cli):
    output = " ".join(play(zooon_cli, winning_script()).split())
    told = (
        "This is the beginner deal of 2027-01-31, the same for everyone. The hard bot did not win "
        "it, and scored 44 points. With every card in sight, the shortest win found takes 17 turns."
    )
    assert (output.count(told), output.count(f"You beat the hard bot! {told}")) == (2, 1)


def test_the_table_names_the_day_and_the_mark(launch):
    terminal = launch("daily", "--date", "2020-02-02")
    terminal.expect("the same for everyone")
    assert re.search(r"Daily 2020-02-02 .* to beat: \d+ ", terminal.text)


def test_the_lines_to_share_can_be_had_again(zooon_cli):
    status, output = zooon_cli("daily", "--share")
    assert (status, "No saved game has finished" in output) == (2, True)
    output = play(zooon_cli, winning_script())
    play(zooon_cli, ["resign\n", "yes\n"])
    assert zooon_cli("daily", "--share") == (0, output[output.index("Zoo On daily") :])


def test_the_start_screen_has_the_tick_and_the_streak_and_the_records_a_calendar(zooon_cli):
    assert "in a row" not in zooon_cli()[1]
    yesterday = DAY - timedelta(1)
    play(zooon_cli, winning_script(yesterday), yesterday)
    assert re.search(r"Daily deal\W+1 day in a row", zooon_cli()[1])
    play(zooon_cli, winning_script())
    assert "done today, 2 days in a row" in zooon_cli()[1]
    assert "2027-01-25 25 26 27 28 29 ★30 ★31" in " ".join(zooon_cli("stats")[1].split())
