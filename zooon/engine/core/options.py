"""Classes that declare a game's modes and options, and hold the values chosen for one game."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from .message import Message
from .players import seat_of
from .schema import Entry
from .struct import Struct

# The value of an option in one game.
Setting = bool | int | str | tuple[str, ...] | Mapping[str, int] | None


class GameOptions(NamedTuple):
    """The mode, players, seed and option settings of one game."""

    mode: str
    players: tuple[str, ...]
    seed: int
    # The keys are the names of the options that apply to this game.
    settings: Mapping[str, Setting]

    def with_setting(self, option: "Option", setting: Setting) -> "GameOptions":
        return self._replace(settings={**self.settings, option.name: setting})


class Option(Struct):
    """Something that the players can choose before a game starts.

    `name` is used as the command-line flag, the `new_game` argument, and the key in checks and
    saves.
    """

    name: str
    help_text: Message
    # The player counts for which the option is available.
    player_counts: Collection[int]

    def is_requested(self, given: object) -> bool:
        """Whether this value means that the user asked for the option. None and False do not."""
        return given not in (None, False)

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        """Validate the entry's value, and return it as a setting. Subclasses override this."""
        return None

    @property
    def default(self) -> Setting:
        """The setting used when no value was given."""
        return None

    @property
    def value_if_not_applicable(self) -> Setting:
        """The value written to a save when the option does not apply to that game."""
        return None


class Switch(Option):
    """An option that is on or off."""

    # The word added to a game's title when the option is on.
    label: Message
    # The question on the start screen. `off_answer` and `on_answer` are its two answers.
    question: Message
    off_answer: Message
    on_answer: Message
    # A note shown beside `on_answer`.
    on_answer_detail: Message

    def read(self, entry: Entry, players: tuple[str, ...]) -> bool:
        return entry.flag()

    @property
    def default(self) -> bool:
        return False

    @property
    def value_if_not_applicable(self) -> bool:
        return False

    def is_on(self, options: GameOptions) -> bool:
        return options.settings.get(self.name) is True


class DifficultyOption(Option):
    """The difficulty option of a solo game."""

    # The names of the levels, easiest first.
    choices: tuple[str, ...]
    question: Message
    # The label of the menu choice that starts a game one level harder.
    next_level_label: Message
    # `{word}` is filled with the unknown level's name.
    unknown_level_error: Message

    def read(self, entry: Entry, players: tuple[str, ...]) -> str:
        return entry.known_name(self.choices, self.unknown_level_error)

    @property
    def default(self) -> str:
        return self.choices[0]

    def value_in(self, options: GameOptions) -> str | None:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, str) else None


class FirstPlayerOption(Option):
    """The option that names the player who moves first."""

    def read(self, entry: Entry, players: tuple[str, ...]) -> str:
        return players[seat_of(entry.text(), players)]

    def seat(self, options: GameOptions) -> int | None:
        setting = options.settings.get(self.name)
        return options.players.index(setting) if isinstance(setting, str) else None


class CustomSetOption(Option):
    """The option that names the file of a custom card set.

    The option's setting is always None, because a game stores the cards and not the file's path.
    """


class Mode(NamedTuple):
    """One way to play a game, with its allowed numbers of players and its options."""

    name: str
    title: Message
    about: Message
    player_counts: range
    options: tuple[Option, ...]

    def options_for(self, player_count: int) -> list[Option]:
        return [option for option in self.options if player_count in option.player_counts]

    def difficulty_option(self, player_count: int) -> DifficultyOption | None:
        options = self.options_for(player_count)
        return next((option for option in options if isinstance(option, DifficultyOption)), None)
