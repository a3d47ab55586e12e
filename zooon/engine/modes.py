"""Finding the game that a mode belongs to, validating the mode's options, and starting a game."""

from collections.abc import Mapping

from . import new_york, zoo_on
from .core.errors import ZooError
from .core.game import AnyGame, Game
from .core.house_rules import HouseRule
from .core.message import Counted, Message, one_of
from .core.options import CustomSetOption, GameOptions, Mode, Option, Setting
from .core.players import DEFAULT_PLAYER_NAME, player_names
from .core.rules import AnyRules, Components
from .core.schema import Entry
from .core.text import quote
from .new_york.facts import NewYorkView as NewYorkView
from .zoo_on.facts import ZooOnView as ZooOnView

ZooOnGame = Game[zoo_on.state.State, ZooOnView]
NewYorkGame = Game[new_york.state.State, NewYorkView]

# The first game in this tuple is the default.
GAMES: tuple[AnyRules, ...] = (zoo_on.RULES, new_york.RULES)
MODES = {mode.name: mode for rules in GAMES for mode in rules.modes}
OPTIONS = {option.name: option for mode in MODES.values() for option in mode.options}
CUSTOM_SET_OPTION = next(
    option for option in OPTIONS.values() if isinstance(option, CustomSetOption)
)
# The game that supports custom card sets.
CARD_GAME = next(
    rules for rules in GAMES if any(CUSTOM_SET_OPTION in mode.options for mode in rules.modes)
)

MAX_SEED_DIGITS = 4000


def rules_of(mode: str) -> AnyRules:
    return next(rules for rules in GAMES if MODES[mode] in rules.modes)


def solo_difficulty(options: GameOptions) -> str | None:
    """The level (Zoo On) or board (New York Zoo) of a solo game. None for a multiplayer game."""
    difficulty_option = MODES[options.mode].difficulty_option(len(options.players))
    return difficulty_option.value_in(options) if difficulty_option else None


def describe_house_rules(options: GameOptions) -> list[Message]:
    """The house rules that are in force, each described in a few words."""
    available_rules = (
        option for option in MODES[options.mode].options if isinstance(option, HouseRule)
    )
    return [description for rule in available_rules for description in rule.in_words(options)]


def read_options(arguments: Mapping[str, object]) -> GameOptions:
    """Validate the arguments of a new game, and fill in defaults for omitted arguments."""

    def entry(key: str, default: object = None) -> Entry:
        return _top_level_entry(key, default if arguments.get(key) is None else arguments[key])

    mode = MODES[entry("mode").known_name(MODES, Message("unknown mode {word}."))]
    players = _read_players(mode, [item.text() for item in entry("players", []).list_entries()])
    for name, option in OPTIONS.items():
        if option.is_requested(arguments.get(name)):
            _check_applies(option, mode, len(players))
    seed_entry = entry("seed", 0)
    if abs(seed_entry.integer()) >= 10**MAX_SEED_DIGITS:
        raise seed_entry.error(Message("it has more than {limit:,} digits.", limit=MAX_SEED_DIGITS))
    settings: dict[str, Setting] = {}
    for option in mode.options_for(len(players)):
        if arguments.get(option.name) is None:
            settings[option.name] = option.default
        else:
            settings[option.name] = option.read(entry(option.name), players)
    return GameOptions(mode.name, players, seed_entry.integer(), settings)


def options_as_dict(options: GameOptions) -> dict[str, object]:
    """Convert the options to the form stored in a save, which `read_options` reads back.

    The result also includes the options that do not apply to this game.
    """
    settings = {
        name: options.settings.get(name, option.value_if_not_applicable)
        for name, option in OPTIONS.items()
        if not isinstance(option, CustomSetOption)
    }
    return {"mode": options.mode, "players": options.players, "seed": options.seed, **settings}


def _top_level_entry(key: str, value: object) -> Entry:
    return Entry(value, key, (key,))


def _read_players(mode: Mode, names: list[str]) -> tuple[str, ...]:
    if not names and 1 in mode.player_counts:
        return (DEFAULT_PLAYER_NAME,)
    if len(names) not in mode.player_counts:
        raise ZooError(
            Counted(
                "Mode {mode} is for one player, not {given}.",
                "Mode {mode} is for {least} to {count} players, not {given}.",
                mode.player_counts[-1],
                mode=mode.name,
                least=mode.player_counts[0],
                given=len(names),
            )
        )
    return player_names(names)


def _check_applies(option: Option, mode: Mode, player_count: int) -> None:
    quoted_name = quote(option.name)
    if option not in mode.options:
        modes_with_option = [other.name for other in MODES.values() if option in other.options]
        raise ZooError(
            Message("Mode {mode} does not take {option}.", mode=mode.name, option=quoted_name),
            Message("It is for {modes}.", modes=one_of(modes_with_option)),
        )
    if player_count not in option.player_counts:
        raise ZooError(
            Counted(
                "{option} is for one player, not {given}.",
                "{option} is for {numbers} players, not {given}.",
                max(option.player_counts),
                option=quoted_name,
                numbers=one_of(option.player_counts),
                given=player_count,
            )
        )


def start_game(options: GameOptions, components: Components, position: object = None) -> AnyGame:
    """Start a game from `position` if one is given, or else deal from the seed."""
    rules = rules_of(options.mode)
    position_section = None
    if position is not None:
        allowed_keys = rules.main_position_keys + rules.extra_position_keys
        position_section = _top_level_entry("position", position).section(allowed_keys)
    state = rules.start(options, components, position_section)
    return Game(rules, options, components, state.copy(), state)
