"""The questions that set up a new game."""

from collections.abc import Sequence

from ....engine.core.errors import ZooError
from ....engine.core.house_rules import HouseRule
from ....engine.core.message import Message, Word
from ....engine.core.options import DifficultyOption, Mode, Option, Setting, Switch
from ....engine.core.players import DEFAULT_PLAYER_NAME, player_names
from ....engine.core.text import fold
from ....engine.modes import MODES, read_options, rules_of
from ....files.chosen_set import default_components
from ....files.last_lineup import Lineup
from ....files.results import results_or_empty
from ....files.saves import Occupant
from ...drawing.symbols import ANIMEEPLES
from ...games import TABLES
from ...language import _, _n, say
from ...table.contract import Picture
from ...table.menu import Choice
from ..front import Back, Front
from ..seating import parse_players
from .house_rules import ask_for_house_rules

_BOT_DESCRIPTIONS = {
    "easy": Message("a child can beat it"),
    "normal": Message("a fair game"),
    "hard": Message("has learned the game"),
}

# The menu for a seat offers at most this many names from earlier games.
MAX_NAMES_OFFERED = 8
_CHILD_PRESET = next(table.child_preset for table in TABLES.values() if table.child_preset)


async def ask_for_game(front: Front, last_lineup: Lineup | None, banner: Picture | None) -> Lineup:
    """Ask how to set up a game. Raises Back if the player backs out of the first question.

    To go back one question, this drops the last answer and replays the other answers.
    """
    answers: list[int | str] = []
    while True:
        try:
            return await _Questionnaire(front, banner, answers).run(last_lineup)
        except Back:
            if not answers:
                raise
            answers.pop()


class _Questionnaire:
    """Asks the questions that have no answer yet."""

    def __init__(self, front: Front, banner: Picture | None, answers: list[int | str]) -> None:
        self._front = front
        self._banner = banner
        # Share the caller's list, so that new answers survive a `Back` exception.
        self._answers = answers
        self._answers_to_reuse = iter(answers.copy())

    async def run(self, last_lineup: Lineup | None) -> Lineup:
        """Ask every question in turn. The defaults come from `last_lineup`."""
        modes = list(MODES.values())
        default_mode_name = last_lineup.options.mode if last_lineup else ""
        child_choice_index, house_rules_choice_index = len(modes), len(modes) + 1
        extra_choices = (
            Choice(_("With a young child"), _("a short, fair game"), say(_CHILD_PRESET.about)),
            Choice(_("With house rules"), _("another goal, head starts, cards left out")),
        )
        picked_index = await self._ask_mode(
            _("Which game?"), modes, default_mode_name, *extra_choices
        )
        is_for_child = picked_index == child_choice_index
        has_house_rules = picked_index == house_rules_choice_index
        if has_house_rules:
            modes = [mode for mode in modes if _offers_house_rules(mode)]
            picked_index = await self._ask_mode(
                _("House rules for which game?"), modes, default_mode_name
            )
        mode = _CHILD_PRESET.mode if is_for_child else modes[picked_index]
        # If the user's custom card set cannot be loaded, fail now, before more questions.
        default_components(rules_of(mode.name))

        players, occupants = parse_players(
            await self._ask_players(mode, _earlier_names(last_lineup))
        )
        option_values: dict[str, object] = {"mode": mode.name, "players": players}
        if is_for_child:
            people = [
                name for name, occupant in zip(players, occupants, strict=True) if not occupant.bot
            ]
            option_values |= _CHILD_PRESET.options_for_children(
                await self._ask_who_is_a_child(people)
            )
        else:
            for option in mode.options_for(len(players)):
                option_values[option.name] = await self._ask_setting(option)
        if TABLES[rules_of(mode.name).name].has_animeeples:
            occupants = await self._ask_animeeples(players, occupants)
        lineup = Lineup(read_options(option_values), occupants, open_hands=is_for_child)
        if has_house_rules:
            return await ask_for_house_rules(self._front, lineup, self._banner)
        return lineup

    async def _ask_mode(
        self, question: str, modes: list[Mode], default_mode_name: str, *extra_choices: Choice
    ) -> int:
        choices = [Choice(say(mode.title), say(mode.about)) for mode in modes]
        default_index = next(
            (index for index, mode in enumerate(modes) if mode.name == default_mode_name), 0
        )
        return await self._choose(question, [*choices, *extra_choices], default_index)

    async def _choose(
        self, question: str, choices: Sequence[Choice], default_index: int = 0
    ) -> int:
        answer = next(self._answers_to_reuse, None)
        if answer is None:
            answer = await self._front.choose(question, choices, self._banner, default_index)
            self._answers.append(answer)
        return int(answer)

    async def _ask_setting(self, option: Option) -> Setting:
        match option:
            case Switch():
                choices = [
                    Choice(say(option.off_answer)),
                    Choice(say(option.on_answer), say(option.on_answer_detail)),
                ]
                return bool(await self._choose(say(option.question), choices))
            case DifficultyOption():
                choices = [Choice(say(Word(difficulty))) for difficulty in option.choices]
                return option.choices[await self._choose(say(option.question), choices)]
        # Any other kind of option is left unset here.
        return None

    async def _ask_player_count(self, mode: Mode) -> int:
        counts = list(mode.player_counts)
        if len(counts) == 1:
            return counts[0]
        choices = [Choice(_n("{count} player", "{count} players", n), number=n) for n in counts]
        picked_index = await self._choose(
            _("How many play, bots included?"), choices, default_index=counts.index(2)
        )
        return counts[picked_index]

    async def _ask_players(self, mode: Mode, earlier_names: list[str]) -> list[str]:
        """Ask who plays. Return each player in command-line form: a name or `bot:LEVEL`."""
        player_count = await self._ask_player_count(mode)
        bot_choices = [
            Choice(_("Bot: {level}", level=Word(level)), say(description))
            for level, description in _BOT_DESCRIPTIONS.items()
        ]
        players_so_far: list[str] = []
        for number in range(1, player_count + 1):
            offered_names = [
                name for name in earlier_names if fold(name) not in map(fold, players_so_far)
            ][:MAX_NAMES_OFFERED]
            choices = [
                *map(Choice, offered_names),
                Choice(_("Somebody else") if offered_names else _("A person")),
            ]
            first_bot_index = len(choices)
            if number > 1:
                choices += bot_choices
            question = _("Who is player {number}?", number=number)
            picked_index = await self._choose(question, choices) if len(choices) > 1 else 0
            if picked_index < len(offered_names):
                players_so_far.append(offered_names[picked_index])
            elif picked_index >= first_bot_index:
                level = list(_BOT_DESCRIPTIONS)[picked_index - first_bot_index]
                players_so_far.append(f"bot:{level}")
            else:
                letter = "ABCDEF"[number - 1]
                default_name = (
                    DEFAULT_PLAYER_NAME
                    if player_count == 1
                    else _("Player {letter}", letter=letter)
                )
                question = _("What is player {number} called?", number=number)
                players_so_far.append(await self._ask_name(question, default_name, players_so_far))
        return players_so_far

    async def _ask_who_is_a_child(self, people: list[str]) -> list[str]:
        """Ask which people are children. If there is only one person, that is the child."""
        if len(people) <= 1:
            return people
        children: list[str] = []
        picked_index = 0
        while True:
            choices = [Choice(f"[{'x' if name in children else ' '}] {name}") for name in people]
            if children:
                choices.append(Choice(_("Done")))
            picked_index = await self._choose(
                _("Mark each child"), choices, default_index=picked_index
            )
            is_done = picked_index == len(people)
            if is_done:
                return [name for name in people if name in children]
            name = people[picked_index]
            if name in children:
                children.remove(name)
            else:
                children.append(name)

    async def _ask_name(self, question: str, default_name: str, players_so_far: list[str]) -> str:
        """Ask for a player's name until the answer is valid and not already taken."""
        answer = next(self._answers_to_reuse, None)
        if answer is not None:
            return str(answer)
        while True:
            name = await self._front.ask(question, say(default_name), self._banner)
            if name == say(default_name):
                # The default name is displayed translated, but stored untranslated.
                name = default_name
            try:
                names, _occupants = parse_players([*players_so_far, name])
                player_names(names)  # Raises if the name is invalid or already taken.
            except ZooError as error:
                self._front.refuse(say(error.message))
            else:
                self._answers.append(name)
                return name

    async def _ask_animeeples(
        self, players: list[str], occupants: list[Occupant]
    ) -> list[Occupant]:
        """Let each person pick an animeeple. Bots get the leftover animeeples."""
        unclaimed = list(ANIMEEPLES)
        animeeple_by_seat = {}
        picking_order = sorted(
            range(len(occupants)), key=lambda seat_index: bool(occupants[seat_index].bot)
        )
        for seat_index in picking_order:
            choices = [Choice(f"{ANIMEEPLES[name]} {say(Word(name))}") for name in unclaimed]
            question = _(
                "{player}, pick your animeeple for the point trail", player=players[seat_index]
            )
            is_asked = not occupants[seat_index].bot and len(unclaimed) > 1
            picked_index = await self._choose(question, choices) if is_asked else 0
            animeeple_by_seat[seat_index] = unclaimed.pop(picked_index)
        return [
            occupant._replace(animeeple=animeeple_by_seat[seat_index])
            for seat_index, occupant in enumerate(occupants)
        ]


def _offers_house_rules(mode: Mode) -> bool:
    return any(isinstance(option, HouseRule) for option in mode.options)


def _earlier_names(last_lineup: Lineup | None) -> list[str]:
    """The names of the people who played earlier games, most recent first."""
    names_and_occupants = (
        zip(last_lineup.options.players, last_lineup.occupants, strict=True) if last_lineup else ()
    )
    names = [name for name, occupant in names_and_occupants if not occupant.bot]
    names += [result.player for result in reversed(results_or_empty())]
    latest_spellings: dict[str, str] = {}
    for name in names:
        latest_spellings.setdefault(fold(name), name)
    return [
        name
        for name in latest_spellings.values()
        if name != DEFAULT_PLAYER_NAME and name.isprintable()
    ]
