"""What is settled before a game starts, and how a game declares its modes and their options."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from .message import Message
from .players import seat_of
from .schema import Entry
from .struct import Struct

Setting = bool | int | str | tuple[str, ...] | Mapping[str, int] | None


class Options(NamedTuple):
    """All that is settled before one game starts."""

    mode: str
    players: tuple[str, ...]
    seed: int
    # The setting of each option that applies to this game, under the option's name.
    settings: Mapping[str, Setting]

    def with_setting(self, option: "Option", setting: Setting) -> "Options":
        return self._replace(settings={**self.settings, option.name: setting})


class Option(Struct):
    """Something that a game lets its players choose before it starts.

    Its name is a flag, an argument of `new_game`, and a key in checks and saves.
    """

    name: str
    about: Message
    # The numbers of players that it is for.
    players: Collection[int]

    def is_asked_for(self, given: object) -> bool:
        return given not in (None, False)

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        """Check what was given, and return it as a setting."""
        return None

    @property
    def usual(self) -> Setting:
        """The setting if nothing was given."""
        return None

    @property
    def unset(self) -> Setting:
        """What a save has where the option does not apply."""
        return None


class Switch(Option):
    """An option that is on or off."""

    # A word for the title of a game that has it on.
    label: Message
    # What the start screen asks, its two answers, and a note beside the second.
    question: Message
    off: Message
    on: Message
    on_note: Message

    def read(self, entry: Entry, players: tuple[str, ...]) -> bool:
        return entry.flag()

    @property
    def unset(self) -> bool:
        return False

    usual = unset

    def is_on(self, options: Options) -> bool:
        return options.settings.get(self.name) is True


class Ladder(Option):
    """An option for how hard a game for one player is. Each level is a rung."""

    # The easiest comes first.
    rungs: tuple[str, ...]
    question: Message
    # The offer to play the next rung.
    go_up: Message
    # The error for a `{word}` that is no rung.
    unknown: Message

    def read(self, entry: Entry, players: tuple[str, ...]) -> str:
        return entry.choice(self.rungs, self.unknown)

    @property
    def usual(self) -> str:
        return self.rungs[0]

    def rung(self, options: Options) -> str | None:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, str) else None


class Starter(Option):
    """The player who begins."""

    def read(self, entry: Entry, players: tuple[str, ...]) -> str:
        return players[seat_of(entry.text(), players)]

    def seat(self, options: Options) -> int | None:
        setting = options.settings.get(self.name)
        return options.players.index(setting) if isinstance(setting, str) else None


class OwnSet(Option):
    """A file of the player's own components. A game keeps what it holds, and not its path."""


class Mode(NamedTuple):
    """One way to play a game, with the numbers of players and the options that it takes."""

    name: str
    title: Message
    about: Message
    players: range
    options: tuple[Option, ...]

    def options_for(self, players: int) -> list[Option]:
        return [option for option in self.options if players in option.players]

    def ladder(self, players: int) -> Ladder | None:
        options = self.options_for(players)
        return next((option for option in options if isinstance(option, Ladder)), None)
