"""The one mode of New York Zoo, and its options."""

from ..core.message import Message
from ..core.options import DifficultyOption, Mode, Switch

SHORT = Switch(
    "short",
    help_text=Message("New York Zoo's short game, for two"),
    player_counts=(2,),
    label=Message("short"),
    question=Message("How long a game?"),
    off_answer=Message("The full game"),
    on_answer=Message("The short game"),
    on_answer_detail=Message("start with six enclosures"),
)
# In solo, the board's size is the level of difficulty.
BOARD = DifficultyOption(
    "board",
    help_text=Message("alone at New York Zoo: small or large"),
    player_counts=(1,),
    choices=("small", "large"),
    question=Message("Which board?"),
    next_level_label=Message("Next board"),
    unknown_level_error=Message("unknown board {word}."),
)

_PLAYER_COUNTS = range(1, 6)
MODE = Mode(
    "new-york", Message("New York Zoo"), Message("a tile puzzle"), _PLAYER_COUNTS, (SHORT, BOARD)
)
