"""The questions that set up a new game."""

from collections.abc import Sequence

from ...engine.core.errors import ZooError
from ...engine.core.house_rules import HouseRule
from ...engine.core.message import Message, Word
from ...engine.core.options import Ladder, Mode, Option, Setting, Switch
from ...engine.core.players import NAMELESS, player_names
from ...engine.modes import MODES, read_options, rules_of
from ...files.last_table import Lineup
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES
from ..games import TABLES
from ..language import _, _n, say
from ..table.contract import Picture
from ..table.menu import Choice
from .front import Back, Front
from .house_rules import ask_for_house_rules
from .seating import seat_players

_BOTS = {
    "easy": Message("a child can beat it"),
    "normal": Message("a fair game"),
    "hard": Message("has learned the game"),
}

_CHILD = next(table.for_a_child for table in TABLES.values() if table.for_a_child)


async def ask_for_game(front: Front, last: Lineup | None, above: Picture | None) -> Lineup:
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

    async def run(self, last: Lineup | None) -> Lineup:
        """The last game gives the usual answers."""
        modes, usual = list(MODES.values()), last.options.mode if last else ""
        others = (
            Choice(_("With a young child"), _("a short, fair game"), say(_CHILD.about)),
            Choice(_("With house rules"), _("another goal, head starts, cards left out")),
        )
        picked = await self._mode(_("Which game?"), modes, usual, *others)
        is_for_child, has_house_rules = picked == len(modes), picked > len(modes)
        if has_house_rules:
            modes = [mode for mode in modes if any(isinstance(o, HouseRule) for o in mode.options)]
            picked = await self._mode(_("House rules for which game?"), modes, usual)
        mode = _CHILD.mode if is_for_child else modes[picked]

        seated = zip(last.options.players, last.seats, strict=True) if last else ()
        people = [name for name, seat in seated if not seat.bot]
        players, seats = seat_players(await self._seats(mode, people, is_for_child))
        given: dict[str, object] = {"mode": mode.name, "players": players}
        if is_for_child:
            given |= _CHILD.settings(players[0])
        else:
            for option in mode.options_for(len(players)):
                given[option.name] = await self._setting(option)
        if TABLES[rules_of(mode.name).name].has_animeeples:
            seats = await self._animeeples(players, seats)
        lineup = Lineup(read_options(given), seats, open_hands=is_for_child)
        return (
            await ask_for_house_rules(self._front, lineup, self._above)
            if has_house_rules
            else lineup
        )

    async def _mode(self, question: str, modes: list[Mode], usual: str, *others: Choice) -> int:
        choices = [Choice(say(mode.title), say(mode.about)) for mode in modes]
        cursor = next((at for at, mode in enumerate(modes) if mode.name == usual), 0)
        return await self._choose(question, [*choices, *others], cursor)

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

    async def _seats(self, mode: Mode, earlier: list[str], is_for_child: bool) -> list[str]:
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
            question = _("What is player {number} called?", number=number)
            if is_for_child and number == 1:
                question = _("What is the child called?")
            written.append(await self._name(question, (*remembered, usual)[0], written))
        return written

    async def _name(self, question: str, usual: str, written: list[str]) -> str:
        if (answer := next(self._given, None)) is not None:
            return str(answer)
        while True:
            name = await self._front.ask(question, say(usual), self._above)
            name = usual if name == say(usual) else name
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
