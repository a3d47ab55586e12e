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

# The ASCII comma, and the two commas of Japanese keyboards.
_COMMAS = "[,，、]"


class HouseRule(Option):
    """An option that departs from the printed rules."""

    # The rule's name in menus.
    label: Message

    # The placeholder for the flag's value in `--help`.
    metavar: ClassVar[Message | str]

    def is_requested(self, given: object) -> bool:
        """Whether the user's value for this rule turns the rule on."""
        return given not in (None, [], (), {})

    def parse_flag(self, texts: Sequence[str], player_name_of: Callable[[str], str]) -> object:
        """Convert command-line text to the raw value that `Option.read` then validates.

        `texts` has one item for each time that the flag was given. `player_name_of` converts a
        player argument, such as `bot:hard`, to that player's name in the game.
        """
        raise NotImplementedError

    def in_words(self, options: GameOptions) -> list[Message]:
        """A short phrase for each change that the rule makes to a game with these options."""
        raise NotImplementedError


def int_if_possible(text: str) -> int | str:
    """Convert the text to an int. Return invalid text unchanged, for a rule's `read` to reject."""
    return int(fold(text)) if re.fullmatch(r"[+-]?[0-9]{1,20}", fold(text)) else text


class FinishLine(HouseRule):
    """A custom goal: the number of points that the players race to."""

    lowest: int
    highest: int
    # Returns the goal that applies without this house rule.
    usual_points: Callable[[GameOptions], int]

    metavar = "N"

    def read(self, entry: Entry, players: tuple[str, ...]) -> int:
        return entry.integer_between(self.lowest, self.highest)

    def parse_flag(self, texts: Sequence[str], player_name_of: Callable[[str], str]) -> object:
        return int_if_possible(texts[-1])

    def custom_goal(self, options: GameOptions) -> int | None:
        """The custom goal, or None if none was set or it equals the usual goal."""
        setting = options.settings.get(self.name)
        if isinstance(setting, int) and setting != self.usual_points(options):
            return setting
        return None

    def in_words(self, options: GameOptions) -> list[Message]:
        points = self.custom_goal(options)
        return [Message("goal {points}", points=points)] if points else []


class HeadStart(HouseRule):
    """Points that some players start with. Each game checks the range when it is set up."""

    metavar = Message("NAME=N")

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        points_by_player = {
            name: value.integer() for name, value in entry.section(players, UNKNOWN_PLAYER)
        }
        return {name: points for name, points in points_by_player.items() if points} or None

    def parse_flag(self, texts: Sequence[str], player_name_of: Callable[[str], str]) -> object:
        points_by_player: dict[str, object] = {}
        for text in texts:
            name, _equals_sign, points_text = text.replace("＝", "=").rpartition("=")
            entry = Entry(text, self.name)
            if not name:
                raise entry.error(
                    Message(
                        "write a name and points, such as Mia=10, not {text}.", text=quote(text)
                    )
                )
            if player_name_of(name) in points_by_player:
                raise entry.error(Message("{key} is given twice. Remove one.", key=quote(name)))
            points_by_player[player_name_of(name)] = int_if_possible(points_text)
        return points_by_player

    def points_by_player(self, options: GameOptions) -> Mapping[str, int]:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, Mapping) else {}

    def in_words(self, options: GameOptions) -> list[Message]:
        template = Message("{player} starts at {points}")
        points_by_player = self.points_by_player(options)
        return [
            template.fill(player=name, points=points) for name, points in points_by_player.items()
        ]


class LeftOut(HouseRule):
    """The names of cards to remove from the game. The game, not `read`, checks the names."""

    metavar = Message("CARD,...")

    def read(self, entry: Entry, players: tuple[str, ...]) -> Setting:
        entries = [entry] if isinstance(entry.value, str) else entry.list_entries()
        words = [fold(word) for item in entries for word in re.split(_COMMAS, item.text())]
        if entries and not any(words):
            raise entry.error(Message("name what to leave out."))
        unique_names = dict.fromkeys(word.replace(" ", "-") for word in words if word)
        return tuple(unique_names) or None

    def parse_flag(self, texts: Sequence[str], player_name_of: Callable[[str], str]) -> object:
        return texts

    def names(self, options: GameOptions) -> tuple[str, ...]:
        setting = options.settings.get(self.name)
        return setting if isinstance(setting, tuple) else ()

    def in_words(self, options: GameOptions) -> list[Message]:
        names = self.names(options)
        return [Message("without {cards}", cards=all_of(names))] if names else []
