"""The questions that set up a new game."""

from ...engine.core.errors import ZooError
from ...engine.core.message import Message, Word
from ...engine.core.options import Ladder, Mode, Option, Options, Setting, Switch
from ...engine.core.players import NAMELESS, player_names
from ...engine.modes import MODES, read_options, rules_of
from ...files.card_sets import fresh_seed
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES
from ..games import TABLES
from ..language import _, _n, say
from ..table.menu import Choice
from .front import Front
from .seating import seat_players

_BOTS = {
    "easy": Message("a child can beat it"),
    "normal": Message("a fair game"),
    "hard": Message("thinks ahead"),
}


async def ask_for_game(
    front: Front, last: tuple[Options, list[Seat]] | None
) -> tuple[Options, list[Seat]]:
    """Raises Back if the player backs out. The last game gives the usual answers."""
    modes = list(MODES.values())
    choices = [Choice(say(mode.title), say(mode.about)) for mode in modes]
    usual = list(MODES).index(last[0].mode) if last else 0
    mode = modes[await front.choose(_("Which game?"), choices, usual=usual)]
    people = [n for n, s in zip(last[0].players, last[1], strict=True) if not s.bot] if last else []
    players, seats = seat_players(await _ask_for_seats(front, mode, people))
    given: dict[str, object] = {"mode": mode.name, "players": players, "seed": fresh_seed()}
    for option in mode.options_for(len(players)):
        given[option.name] = await _ask_for_setting(front, option)
    if TABLES[rules_of(mode.name).name].has_animeeples:
        seats = await _ask_for_animeeples(front, players, seats)
    return read_options(given), seats


async def _ask_for_setting(front: Front, option: Option) -> Setting:
    match option:
        case Switch():
            answers = [Choice(say(option.off)), Choice(say(option.on), say(option.on_note))]
            return bool(await front.choose(say(option.question), answers))
        case Ladder():
            answers = [Choice(say(Word(rung))) for rung in option.rungs]
            return option.rungs[await front.choose(say(option.question), answers)]
    return None


async def _ask_for_seats(front: Front, mode: Mode, earlier: list[str]) -> list[str]:
    counts = list(mode.players)
    if counts[1:]:
        labels = [Choice(_n("{count} player", "{count} players", n)) for n in counts]
        question = _("How many play, bots included?")
        counts = [counts[await front.choose(question, labels, usual=counts.index(2))]]
    bots = [Choice(_("Bot: {level}", level=Word(n)), say(note)) for n, note in _BOTS.items()]
    written: list[str] = []
    for number in range(1, counts[0] + 1):
        question = _("Who is player {number}?", number=number)
        if number > 1 and (kind := await front.choose(question, [Choice(_("A person")), *bots])):
            written.append(f"bot:{list(_BOTS)[kind - 1]}")
            continue
        usual = NAMELESS if counts[0] == 1 else _("Player {letter}", letter="ABCDEF"[number - 1])
        remembered = [n for n in earlier[number - 1 : number] if n not in (*written, NAMELESS)]
        written.append(await _ask_for_name(front, number, (*remembered, usual)[0], written))
    return written


async def _ask_for_name(front: Front, number: int, usual: str, written: list[str]) -> str:
    while True:
        name = await front.ask(_("What is player {number} called?", number=number), usual)
        try:
            player_names(seat_players([*written, name])[0])
        except ZooError as error:
            front.refuse(say(error.message), name)
        else:
            return name


async def _ask_for_animeeples(front: Front, players: list[str], seats: list[Seat]) -> list[Seat]:
    left, chosen = list(ANIMEEPLES), {}
    for number in sorted(range(len(seats)), key=lambda number: bool(seats[number].bot)):
        choices = [Choice(f"{ANIMEEPLES[name]} {say(Word(name))}") for name in left]
        question = _("{player}, pick your animeeple for the point trail", player=players[number])
        is_asked = not seats[number].bot and len(left) > 1
        chosen[number] = left.pop(await front.choose(question, choices) if is_asked else 0)
    return [seat._replace(animeeple=chosen[number]) for number, seat in enumerate(seats)]
