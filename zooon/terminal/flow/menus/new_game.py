"""The questions that set up a new game."""

from collections.abc import Sequence

from ....engine.core.errors import ZooError
from ....engine.core.house_rules import HouseRule
from ....engine.core.message import Message, Word
from ....engine.core.options import Ladder, Mode, Option, Setting, Switch
from ....engine.core.players import NAMELESS, player_names
from ....engine.core.text import fold
from ....engine.modes import MODES, read_options, rules_of
from ....files.chosen_set import chosen_components
from ....files.last_table import Lineup
from ....files.results import readable_results
from ....files.saves import Seat
from ...drawing.symbols import ANIMEEPLES
from ...games import TABLES
from ...language import _, _n, say
from ...table.contract import Picture
from ...table.menu import Choice
from ..front import Back, Front
from ..seating import seat_players
from .house_rules import ask_for_house_rules

_BOTS = {
    "easy": Message("a child can beat it"),
    "normal": Message("a fair game"),
    "hard": Message("has learned the game"),
}

# The maximum number of previous players' names to offer for a seat.
MAX_NAMES_OFFERED = 8
# The preset for a game with a young child.
_CHILD_PRESET = next(table.for_a_child for table in TABLES.values() if table.for_a_child)


async def ask_for_game(front: Front, last: Lineup | None, above: Picture | None) -> Lineup:
    """Ask how to set up a game. Raises Back if the player backs out of the first question.

    To go back one question, the last answer is dropped and `_SetUp` replays the remaining answers.
    """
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
        self._front = front
        self._above = above
        # `answers` is the caller's list. Its existing answers are replayed first, and each new
        # answer is appended to it.
        self._answers = answers
        self._earlier_answers = iter(answers.copy())

    async def run(self, last: Lineup | None) -> Lineup:
        """Ask every question in turn. `last`, the previous game's line-up, provides defaults."""
        modes = list(MODES.values())
        default = last.options.mode if last else ""
        others = (
            Choice(_("With a young child"), _("a short, fair game"), say(_CHILD_PRESET.about)),
            Choice(_("With house rules"), _("another goal, head starts, cards left out")),
        )
        picked = await self._mode(_("Which game?"), modes, default, *others)
        is_for_child = picked == len(modes)
        has_house_rules = picked > len(modes)
        if has_house_rules:
            modes = [mode for mode in modes if _offers_house_rules(mode)]
            picked = await self._mode(_("House rules for which game?"), modes, default)
        mode = _CHILD_PRESET.mode if is_for_child else modes[picked]
        # Called only to raise early if the user's custom card set cannot be loaded.
        chosen_components(rules_of(mode.name))

        players, seats = seat_players(await self._seats(mode, _earlier_names(last)))
        given: dict[str, object] = {"mode": mode.name, "players": players}
        if is_for_child:
            people = [name for name, seat in zip(players, seats, strict=True) if not seat.bot]
            given |= _CHILD_PRESET.settings(await self._children(people))
        else:
            for option in mode.options_for(len(players)):
                given[option.name] = await self._setting(option)
        if TABLES[rules_of(mode.name).name].has_animeeples:
            seats = await self._animeeples(players, seats)
        lineup = Lineup(read_options(given), seats, open_hands=is_for_child)
        if has_house_rules:
            return await ask_for_house_rules(self._front, lineup, self._above)
        return lineup

    async def _mode(self, question: str, modes: list[Mode], default: str, *others: Choice) -> int:
        choices = [Choice(say(mode.title), say(mode.about)) for mode in modes]
        cursor = next((at for at, mode in enumerate(modes) if mode.name == default), 0)
        return await self._choose(question, [*choices, *others], cursor)

    async def _choose(self, question: str, choices: Sequence[Choice], default: int = 0) -> int:
        answer = next(self._earlier_answers, None)
        if answer is None:
            answer = await self._front.choose(question, choices, self._above, default)
            self._answers.append(answer)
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

    async def _player_count(self, mode: Mode) -> int:
        counts = list(mode.players)
        if len(counts) == 1:
            return counts[0]
        choices = [Choice(_n("{count} player", "{count} players", n), number=n) for n in counts]
        picked = await self._choose(_("How many play, bots included?"), choices, counts.index(2))
        return counts[picked]

    async def _seats(self, mode: Mode, earlier: list[str]) -> list[str]:
        """Ask who plays, and return each as the command line writes it: a name or `bot:LEVEL`."""
        count = await self._player_count(mode)
        bots = [
            Choice(_("Bot: {level}", level=Word(level)), say(note)) for level, note in _BOTS.items()
        ]
        written: list[str] = []
        for number in range(1, count + 1):
            known = [name for name in earlier if fold(name) not in map(fold, written)][
                :MAX_NAMES_OFFERED
            ]
            choices = [*map(Choice, known), Choice(_("Somebody else") if known else _("A person"))]
            first_bot = len(choices)
            if number > 1:
                choices += bots
            question = _("Who is player {number}?", number=number)
            picked = await self._choose(question, choices) if len(choices) > 1 else 0
            if picked < len(known):
                written.append(known[picked])
            elif picked >= first_bot:
                level = list(_BOTS)[picked - first_bot]
                written.append(f"bot:{level}")
            else:
                letter = "ABCDEF"[number - 1]
                default = NAMELESS if count == 1 else _("Player {letter}", letter=letter)
                question = _("What is player {number} called?", number=number)
                written.append(await self._name(question, default, written))
        return written

    async def _children(self, people: list[str]) -> list[str]:
        """Ask which people are children. At least one must be, so with one person do not ask."""
        if len(people) <= 1:
            return people
        children: list[str] = []
        picked = 0
        while True:
            choices = [Choice(f"[{'x' if name in children else ' '}] {name}") for name in people]
            if children:
                choices.append(Choice(_("Done")))
            picked = await self._choose(_("Mark each child"), choices, picked)
            if picked == len(people):
                return [name for name in people if name in children]
            name = people[picked]
            if name in children:
                children.remove(name)
            else:
                children.append(name)

    async def _name(self, question: str, default: str, written: list[str]) -> str:
        answer = next(self._earlier_answers, None)
        if answer is not None:
            return str(answer)
        while True:
            name = await self._front.ask(question, say(default), self._above)
            if name == say(default):
                # The default name is displayed translated, but stored untranslated.
                name = default
            try:
                names, _seats = seat_players([*written, name])
                player_names(names)  # Raises if the name is invalid or already taken.
            except ZooError as error:
                self._front.refuse(say(error.message))
            else:
                self._answers.append(name)
                return name

    async def _animeeples(self, players: list[str], seats: list[Seat]) -> list[Seat]:
        """Let each person pick the wooden animal that marks their score. Bots get what is left."""
        remaining = list(ANIMEEPLES)
        chosen = {}
        people_first = sorted(range(len(seats)), key=lambda number: bool(seats[number].bot))
        for number in people_first:
            choices = [Choice(f"{ANIMEEPLES[name]} {say(Word(name))}") for name in remaining]
            question = _(
                "{player}, pick your animeeple for the point trail", player=players[number]
            )
            is_asked = not seats[number].bot and len(remaining) > 1
            picked = await self._choose(question, choices) if is_asked else 0
            chosen[number] = remaining.pop(picked)
        return [seat._replace(animeeple=chosen[number]) for number, seat in enumerate(seats)]


def _offers_house_rules(mode: Mode) -> bool:
    return any(isinstance(option, HouseRule) for option in mode.options)


def _earlier_names(last: Lineup | None) -> list[str]:
    """The people in the last game, and then everyone else who has played, most recent first."""
    seated = zip(last.options.players, last.seats, strict=True) if last else ()
    names = [name for name, seat in seated if not seat.bot]
    names += [result.player for result in reversed(readable_results())]
    latest_spellings: dict[str, str] = {}
    for name in names:
        latest_spellings.setdefault(fold(name), name)
    return [name for name in latest_spellings.values() if name != NAMELESS and name.isprintable()]
