"""The one table from a mode's name to its game, and the start of any game."""

from dataclasses import replace
from typing import Any, NamedTuple

from . import new_york, zoo_on
from .core.errors import ZooError
from .core.game import Game
from .core.options import Options, player_names, seat_of
from .core.rules import Components, Rules
from .core.schema import Entry

SOLO_PLAYER = "You"


class Mode(NamedTuple):
    rules: Rules[Any]
    title: str
    about: str
    players: range
    # The options that the mode takes, each with the numbers of players it is for.
    takes: dict[str, tuple[int, ...]]
    # For one player: the option that says how hard the game is, and its values, easiest first.
    ladder: tuple[str, tuple[str, ...]] | None = None


_AT_A_TABLE = {"teams": (4, 6), "first": (2, 3, 4, 5, 6), "cards": (2, 3, 4, 5, 6)}

MODES = {
    "family": Mode(zoo_on.RULES, "Zoo On, family", "race to build a zoo", range(2, 7), _AT_A_TABLE),
    "advanced": Mode(
        zoo_on.RULES, "Zoo On, advanced", "with boosts and projects", range(2, 7), _AT_A_TABLE
    ),
    "solo": Mode(
        zoo_on.RULES,
        "Zoo On, solo",
        "reach 50 before the deck runs out",
        range(1, 2),
        {"level": (1,), "first": (1,), "cards": (1,)},
        ("level", zoo_on.LEVELS),
    ),
    "new-york": Mode(
        new_york.RULES,
        "New York Zoo",
        "a tile puzzle",
        range(1, 6),
        {"short": (2,), "board": (1,)},
        ("board", new_york.SOLO_BOARDS),
    ),
}


def read_options(given: dict[str, Any]) -> Options:
    """Check the arguments of a new game, and fill in those left out."""

    def entry(key: str, default: object = None) -> Entry:
        return Entry(default if given.get(key) is None else given[key], key)

    name = entry("mode").choice(MODES, "mode")
    mode = MODES[name]
    names = [item.text() for item in entry("players", []).items()]
    if not names and 1 in mode.players:
        names = [SOLO_PLAYER]
    if len(names) not in mode.players:
        low, high = mode.players[0], mode.players[-1]
        needs = "one player" if high == 1 else f"{low} to {high} players"
        raise ZooError(f"Mode {name} is for {needs}, not {len(names)}.")
    players = player_names(names)
    for option in ("teams", "short", "level", "board", "first", "cards"):
        if given.get(option) not in (None, False):
            _check_option(name, option, len(players))

    options = Options(name, players, entry("seed", 0).integer())
    options = replace(
        options, teams=entry("teams", False).flag(), short=entry("short", False).flag()
    )
    if given.get("first") is not None:
        options = replace(options, first=players[seat_of(entry("first").text(), players)])
    if mode.ladder and len(players) == 1:
        option, rungs = mode.ladder
        options = options.at(option, entry(option, rungs[0]).choice(rungs, option))
    return options


def _check_option(mode: str, option: str, players: int) -> None:
    counts = MODES[mode].takes.get(option)
    if counts is None:
        raise ZooError(f'Mode {mode} does not take "{option}".')
    if players not in counts:
        needs = "one player" if counts == (1,) else f"{' or '.join(map(str, counts))} players"
        raise ZooError(f'"{option}" is for {needs}, not {players}.')


def start_game(options: Options, components: Components, position: object = None) -> Game[Any]:
    rules = MODES[options.mode].rules
    table = None if position is None else Entry(position, "position").table(rules.position_keys)
    state = rules.start(options, components, table)
    return Game(rules, options, components, state.copy(), state)
