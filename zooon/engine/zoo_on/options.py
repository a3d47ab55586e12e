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
LARGE_GAME_MIN_PLAYERS = 5
LARGE_GAME_GOAL = 40


def default_goal(options: GameOptions) -> int:
    is_large_game = len(options.players) >= LARGE_GAME_MIN_PLAYERS and not TEAMS.is_on(options)
    return LARGE_GAME_GOAL if is_large_game else DEFAULT_GOAL


TEAMS = Switch(
    "teams",
    help_text=Message("teams of two, with 4 or 6 players"),
    player_counts=(4, 6),
    label=Message("teams"),
    question=Message("Teams?"),
    off_answer=Message("Everyone for themselves"),
    on_answer=Message("Teams of two"),
    on_answer_detail=Message("opposite seats share a zoo"),
)
LEVEL = DifficultyOption(
    "level",
    help_text=Message("alone at Zoo On: beginner, intermediate, pro or expert"),
    player_counts=(1,),
    choices=("beginner", "intermediate", "pro", "expert"),
    question=Message("Which level?"),
    next_level_label=Message("Next level"),
    unknown_level_error=Message("unknown level {word}."),
)
FIRST_PLAYER = FirstPlayerOption(
    "first", help_text=Message("who begins a game of Zoo On"), player_counts=ANY_PLAYER_COUNT
)
CARDS = CustomSetOption(
    "cards", help_text=Message("play with your own card set"), player_counts=ANY_PLAYER_COUNT
)
GOAL = FinishLine(
    "goal",
    help_text=Message("the finish line of Zoo On, from 10 to 100"),
    player_counts=ANY_PLAYER_COUNT,
    label=Message("Goal"),
    lowest=10,
    highest=100,
    usual_points=default_goal,
)
HEAD_START = HeadStart(
    "head_start",
    help_text=Message("points that a zoo begins with; give it once for each"),
    player_counts=ANY_PLAYER_COUNT,
    label=Message("Head start"),
)
# In this option, the word "attacks" stands for all the boosts that attack a rival.
WITHOUT = LeftOut(
    "without",
    help_text=Message("boosts or projects to leave in the box, or attacks"),
    player_counts=ANY_PLAYER_COUNT,
    label=Message("Left in the box"),
)

FAMILY = Mode(
    "family",
    title=Message("Zoo On, family"),
    about=Message("race to build a zoo"),
    player_counts=range(2, 7),
    options=(TEAMS, FIRST_PLAYER, CARDS, GOAL, HEAD_START),
)
ADVANCED = Mode(
    "advanced",
    title=Message("Zoo On, advanced"),
    about=Message("with boosts and projects"),
    player_counts=range(2, 7),
    options=(TEAMS, FIRST_PLAYER, CARDS, GOAL, HEAD_START, WITHOUT),
)
SOLO = Mode(
    "solo",
    title=Message("Zoo On, solo"),
    about=Message("reach 50 before the deck runs out"),
    player_counts=range(1, 2),
    options=(LEVEL, FIRST_PLAYER, CARDS, GOAL, HEAD_START, WITHOUT),
)
MODES = (FAMILY, ADVANCED, SOLO)


def team_size(options: GameOptions) -> int:
    return 2 if TEAMS.is_on(options) else 1
