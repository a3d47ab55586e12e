"""The modes of Zoo On, and their options."""

from ..core.house_rules import FinishLine, HeadStart, LeftOut
from ..core.message import Message
from ..core.options import (
    CustomSetOption,
    DifficultyOption,
    FirstPlayerOption,
    GameOptions,
    Mode,
    Switch,
)

ANY_PLAYER_COUNT = range(1, 7)
DEFAULT_GOAL = 50
# With this many players or more, and no teams, the default goal is `LARGE_GAME_GOAL`.
LARGE_GAME_PLAYERS = 5
LARGE_GAME_GOAL = 40


def default_goal(options: GameOptions) -> int:
    is_large_game = len(options.players) >= LARGE_GAME_PLAYERS and not TEAMS.is_on(options)
    return LARGE_GAME_GOAL if is_large_game else DEFAULT_GOAL


TEAMS = Switch(
    "teams",
    help_text=Message("teams of two, with 4 or 6 players"),
    players=(4, 6),
    label=Message("teams"),
    question=Message("Teams?"),
    off=Message("Everyone for themselves"),
    on=Message("Teams of two"),
    on_note=Message("opposite seats share a zoo"),
)
LEVEL = DifficultyOption(
    "level",
    help_text=Message("alone at Zoo On: beginner, intermediate, pro or expert"),
    players=(1,),
    choices=("beginner", "intermediate", "pro", "expert"),
    question=Message("Which level?"),
    next_level_label=Message("Next level"),
    unknown_level_error=Message("unknown level {word}."),
)
FIRST = FirstPlayerOption("first", Message("who begins a game of Zoo On"), ANY_PLAYER_COUNT)
CARDS = CustomSetOption("cards", Message("play with your own card set"), ANY_PLAYER_COUNT)
GOAL = FinishLine(
    "goal",
    help_text=Message("the finish line of Zoo On, from 10 to 100"),
    players=ANY_PLAYER_COUNT,
    label=Message("Goal"),
    lowest=10,
    highest=100,
    usual_points=default_goal,
)
HEAD_START = HeadStart(
    "head_start",
    help_text=Message("points that a zoo begins with; give it once for each"),
    players=ANY_PLAYER_COUNT,
    label=Message("Head start"),
)
# This option also accepts the word "attacks", which stands for all the boosts that attack a rival.
WITHOUT = LeftOut(
    "without",
    help_text=Message("boosts or projects to leave in the box, or attacks"),
    players=ANY_PLAYER_COUNT,
    label=Message("Left in the box"),
)

FAMILY = Mode(
    "family",
    Message("Zoo On, family"),
    Message("race to build a zoo"),
    range(2, 7),
    (TEAMS, FIRST, CARDS, GOAL, HEAD_START),
)
ADVANCED = Mode(
    "advanced",
    Message("Zoo On, advanced"),
    Message("with boosts and projects"),
    range(2, 7),
    (TEAMS, FIRST, CARDS, GOAL, HEAD_START, WITHOUT),
)
SOLO = Mode(
    "solo",
    Message("Zoo On, solo"),
    Message("reach 50 before the deck runs out"),
    range(1, 2),
    (LEVEL, FIRST, CARDS, GOAL, HEAD_START, WITHOUT),
)
MODES = (FAMILY, ADVANCED, SOLO)


def team_size(options: GameOptions) -> int:
    return 2 if TEAMS.is_on(options) else 1
