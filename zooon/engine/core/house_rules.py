"""The kinds of house rule that a game may declare.

Games played with house rules are counted separately in the players' statistics.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from .message import Message, all_of
from .options import GameOptions, Option, Setting
from .schema import UNKNOWN_PLAYER, Entry
from .text import fold, quote


class HouseRule(Option):
    """An option that departs from the printed rules."""

    # The rule's name in menus.
    label: Message

    # The placeholder for the flag's value in `--help`.
    metavar: ClassVar[Message | str]

    def is_turned_on_by(self, given: object) -> bool:
        return given not in (None, [], (), {})

    def parse_flag(self, texts: Sequence[str], name_of: Callable[[str], str]) -> object:
        """Convert command-line text to a value for `read`.

        `texts` has one item for each time that the flag was given. `name_of` converts a player
        argument, such as `bot:hard`, to that player's name in the game.
        """
        raise NotImplementedError

    def in_words(self, options: GameOptions) -> list[Message]:
        """A short phrase for each change that the rule makes to this game, if any."""
        raise NotImplementedError


def whole_number(text: str) -> int | str:
    """Convert the text to an int if possible. Otherwise return the text, for `read` to reject."""
    return int(fold(text)) if re.fullmatch(r"[+-]?[0-9]{1,20}", fold(text)) else text


class FinishLine(HouseRule):
    """The number of points that the players race to."""

    lowest: int
    highest: int
    # Returns the goal that applies without this house rule.
    usual_points: Callable[[GameOptions], int]

    metavar = "N"

    def read(self, entry: Entry, players: tuple[str, ...]) -> int:
        return entry.integer_between(self.lowest, self.highest)

    def parse_flag(self, texts: Sequence[str], name_of: Callable[[str], str]) -> object:
        return whole_number(texts[-1])

    def points(self, options: GameOptions) -> int | None:
        """The custom goal, or None if none was set or it equals the standard goal."""
        setting = options.settings.get(self.name)
        if isinstance(setting, int) and setting != self.usual_points(options):
            return setting
        return None

    def in_words(self, options: GameOptions) -> list[Message]:
        points = self.points(options)
        return [Message("goal {points}", points=points)] if points else []


class HeadStart(HouseRule):
    """Points that some players start with. The allowed range is checked by each game."""

    metavar = Message("NAME=N")

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        given = {name: value.integer() for name, value in entry.section(players, UNKNOWN_PLAYER)}
        return {name: points for name, points in given.items() if points} or None

    def parse_flag(self, texts: Sequence[str], name_of: Callable[[str], str]) -> object:
        given: dict[str, object] = {}
        for text in texts:
            name, _sign, points = text.replace("＝", "=").rpartition("=")
            entry = Entry(text, self.name)
            if not name:
                raise entry.error(
                    Message(
                        "write a name and points, such as Mia=10, not {text}.", text=quote(text)
                    )
                )
            if name_of(name) in given:
                raise entry.error(Message("{key} is given twice. Remove one.", key=quote(name)))
            given[name_of(name)] = whole_number(points)
        return given

    def by_player(self, options: GameOptions) -> Mapping[str, int]:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, Mapping) else {}

    def in_words(self, options: GameOptions) -> list[Message]:
        template = Message("{player} starts at {points}")
        given = self.by_player(options)
        return [template.fill(player=name, points=points) for name, points in given.items()]


class LeftOut(HouseRule):
    """The names of cards to remove from the game. The names are checked by each game."""

    metavar = Message("CARD,...")

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        items = [entry] if isinstance(entry.value, str) else entry.items()
        words = [fold(word) for item in items for word in re.split("[,，、]", item.text())]
        if items and not any(words):
            raise entry.error(Message("name what to leave out."))
        return tuple(dict.fromkeys(word.replace(" ", "-") for word in words if word)) or None

    def parse_flag(self, texts: Sequence[str], name_of: Callable[[str], str]) -> object:
        return texts

    def names(self, options: GameOptions) -> tuple[str, ...]:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, tuple) else ()

    def in_words(self, options: GameOptions) -> list[Message]:
        names = self.names(options)
        return [Message("without {cards}", cards=all_of(names))] if names else []
