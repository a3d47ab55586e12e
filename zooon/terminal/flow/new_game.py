"""The questions that set up a new game."""

from dataclasses import replace
from typing import Any

from ...bots.bot import LEVELS
from ...engine.core.errors import ZooError
from ...engine.core.options import Options, player_names
from ...engine.modes import MODES, SOLO_PLAYER, Mode, read_options
from ...files.card_sets import fresh_seed
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES
from ..games import SCREENS
from ..table.menu import Choice
from .front import Front
from .seating import bot_level, seat_players

_BOTS = {"easy": "a child can beat it", "normal": "a fair game", "hard": "thinks ahead"}
_SWITCHES = {
    "teams": ("Teams?", "Everyone for themselves", "Teams of two", "opposite seats share a zoo"),
    "short": ("How long a game?", "The full game", "The short game", "start with six enclosures"),
}


async def ask_for_table(front: Front, last: Options | None) -> tuple[Options, list[Seat]]:
    """Raises Back if the player backs out. The last table gives the usual answers."""
    names = list(MODES)
    choices = [Choice(mode.title, mode.about) for mode in MODES.values()]
    name = names[
        await front.choose("Which game?", choices, usual=names.index(last.mode) if last else 0)
    ]
    mode = MODES[name]
    written = await _ask_for_seats(front, mode, last.players if last else ())
    players, seats = seat_players(written)
    given: dict[str, Any] = {"mode": name, "players": players}
    for option, (question, no, yes, note) in _SWITCHES.items():
        if len(players) in mode.takes.get(option, ()):
            given[option] = bool(await front.choose(question, [Choice(no), Choice(yes, note)]))
    if mode.ladder and len(players) == 1:
        option, rungs = mode.ladder
        given[option] = rungs[await front.choose(f"Which {option}?", [*map(Choice, rungs)])]
    if SCREENS[mode.rules.name].has_animeeples:
        seats = await _ask_for_animeeples(front, players, seats)
    return replace(read_options(given), seed=fresh_seed()), seats


async def _ask_for_seats(front: Front, mode: Mode, earlier: tuple[str, ...]) -> list[str]:
    counts = list(mode.players)
    if counts[1:]:
        labels = [Choice(f"{n} players" if n > 1 else "1 player") for n in counts]
        picked = await front.choose("How many play, bots included?", labels, usual=counts.index(2))
        counts = [counts[picked]]
    written: list[str] = []
    for number in range(1, counts[0] + 1):
        kinds = [Choice("A person"), *(Choice(f"Bot: {n}", note) for n, note in _BOTS.items())]
        if number > 1 and (kind := await front.choose(f"Who is player {number}?", kinds)):
            written.append(f"bot:{LEVELS[kind - 1]}")
            continue
        usual = SOLO_PLAYER if counts[0] == 1 else f"Player {'ABCDEF'[number - 1]}"
        remembered = [n for n in earlier[number - 1 : number] if n not in (*written, SOLO_PLAYER)]
        written.append(await _ask_for_name(front, number, (*remembered, usual)[0], written))
    return written


async def _ask_for_name(front: Front, number: int, usual: str, written: list[str]) -> str:
    while True:
        name = await front.ask(f"What is player {number} called?", usual)
        try:
            bot_level(name)
            player_names(seat_players([*written, name])[0])
        except ZooError as error:
            front.refuse(str(error), name)
        else:
            return name


async def _ask_for_animeeples(front: Front, players: list[str], seats: list[Seat]) -> list[Seat]:
    left, chosen = list(ANIMEEPLES), {}
    for number in sorted(range(len(seats)), key=lambda number: bool(seats[number].bot)):
        choices = [Choice(f"{ANIMEEPLES[name]} {name}") for name in left]
        question = f"{players[number]}, pick your animeeple for the point trail"
        is_asked = not seats[number].bot and len(left) > 1
        chosen[number] = left.pop(await front.choose(question, choices) if is_asked else 0)
    return [seat._replace(animeeple=chosen[number]) for number, seat in enumerate(seats)]
