"""The questions that set up a new game."""

from collections.abc import Sequence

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
from ..table.contract import Picture
from ..table.menu import Choice
from .front import Back, Front
from .seating import seat_players

_BOTS = {
    "easy": Message("a child can beat it"),
    "normal": Message("a fair game"),
    "hard": Message("has learned the game"),
}

LastGame = tuple[Options, list[Seat]] | None


async def ask_for_game(
    front: Front, last: LastGame, above: Picture | None
) -> tuple[Options, list[Seat]]:
    """Raises Back if the player backs out of the first question."""
    answers: list[int | str] = []
    while True:
        try:
            return await _SetUp(front, above, answers).run(last)
        except Back:
            if not answers:
                raise
            answers.pop()


class _SetUp:
    """Goes through the questions, and asks only those that have no answer yet."""

    def __init__(self, front: Front, above: Picture | None, answers: list[int | str]) -> None:
        self._front, self._above, self._answers = front, above, answers
        self._given = iter(answers.copy())

    async def run(self, last: LastGame) -> tuple[Options, list[Seat]]:
        """The last game gives the usual answers."""
        modes = list(MODES.values())
        choices = [Choice(say(mode.title), say(mode.about)) for mode in modes]
        usual = list(MODES).index(last[0].mode) if last else 0
        mode = modes[await self._choose(_("Which game?"), choices, usual)]
        seated = zip(last[0].players, last[1], strict=True) if last else ()
        people = [name for name, seat in seated if not seat.bot]
        players, seats = seat_players(await self._seats(mode, people))
        given: dict[str, object] = {"mode": mode.name, "players": players, "seed": fresh_seed()}
        for option in mode.options_for(len(players)):
            given[option.name] = await self._setting(option)
        if TABLES[rules_of(mode.name).name].has_animeeples:
            seats = await self._animeeples(players, seats)
        return read_options(given), seats

    async def _choose(self, question: str, choices: Sequence[Choice], usual: int = 0) -> int:
        if (answer := next(self._given, None)) is None:
            self._answers.append(
                answer := await self._front.choose(question, choices, self._above, usual)
            )
        return int(answer)

    async def _setting(self, option: Option) -> Setting:
        match option:
            case Switch():
                choices = [Choice(say(option.off)), Choice(say(option.on), say(option.on_note))]
                return bool(await self._choose(say(option.question), choices))
            case Ladder():
                choices = [Choice(say(Word(rung))) for rung in option.rungs]
                return option.rungs[await self._choose(say(option.question), choices)]
        return None

    async def _seats(self, mode: Mode, earlier: list[str]) -> list[str]:
        counts = list(mode.players)
        if counts[1:]:
            labels = [Choice(_n("{count} player", "{count} players", n), number=n) for n in counts]
            question = _("How many play, bots included?")
            counts = [counts[await self._choose(question, labels, counts.index(2))]]
        bots = [Choice(_("Bot: {level}", level=Word(n)), say(note)) for n, note in _BOTS.items()]
        written: list[str] = []
        for number in range(1, counts[0] + 1):
            question = _("Who is player {number}?", number=number)
            if number > 1 and (
                kind := await self._choose(question, [Choice(_("A person")), *bots])
            ):
                written.append(f"bot:{list(_BOTS)[kind - 1]}")
                continue
            usual = (
                NAMELESS if counts[0] == 1 else _("Player {letter}", letter="ABCDEF"[number - 1])
            )
            remembered = [n for n in earlier[number - 1 : number] if n not in (*written, NAMELESS)]
            written.append(await self._name(number, (*remembered, usual)[0], written))
        return written

    async def _name(self, number: int, usual: str, written: list[str]) -> str:
        if (answer := next(self._given, None)) is not None:
            return str(answer)
        while True:
            question = _("What is player {number} called?", number=number)
            name = await self._front.ask(question, usual, self._above)
            try:
                player_names(seat_players([*written, name])[0])
            except ZooError as error:
                self._front.refuse(say(error.message))
            else:
                self._answers.append(name)
                return name

    async def _animeeples(self, players: list[str], seats: list[Seat]) -> list[Seat]:
        left, chosen = list(ANIMEEPLES), {}
        for number in sorted(range(len(seats)), key=lambda number: bool(seats[number].bot)):
            choices = [Choice(f"{ANIMEEPLES[name]} {say(Word(name))}") for name in left]
            question = _(
                "{player}, pick your animeeple for the point trail", player=players[number]
            )
            is_asked = not seats[number].bot and len(left) > 1
            chosen[number] = left.pop(await self._choose(question, choices) if is_asked else 0)
        return [seat._replace(animeeple=chosen[number]) for number, seat in enumerate(seats)]
