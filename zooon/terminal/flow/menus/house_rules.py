"""The page on which house rules are set, just before a game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from ....engine.core.errors import ZooError
from ....engine.core.house_rules import FinishLine, HeadStart, HouseRule, LeftOut, whole_number
from ....engine.core.message import labelled, series
from ....engine.modes import MODES, read_options, rules_of, start_game, write_options
from ....files.last_lineup import Lineup
from ...games import TABLES
from ...language import _, say
from ...table.contract import Picture
from ...table.menu import Choice
from ..front import Back, Flow, Front


async def ask_for_house_rules(front: Front, lineup: Lineup, banner: Picture | None) -> Lineup:
    """Let the player change house rules. Return the updated line-up of players and options."""
    page = _HouseRulesPage(front, lineup, banner)
    picked = 1  # Start the cursor on the first rule, below "Start the game".
    while True:
        rows = [*page.rows()]
        choices = [Choice(_("Start the game")), *(choice for choice, _action in rows)]
        picked = await front.choose(_("House rules"), choices, banner, picked)
        if picked == 0:
            return page.lineup
        _choice, action = rows[picked - 1]
        with suppress(Back):
            await action()


class _HouseRulesPage:
    def __init__(self, front: Front, lineup: Lineup, banner: Picture | None) -> None:
        self._front = front
        self._banner = banner
        self.lineup = lineup
        rules = rules_of(lineup.options.mode)
        self._removable = TABLES[rules.name].leave_out_choices(lineup.options, lineup.components())

    def rows(self) -> Iterator[tuple[Choice, Callable[[], Flow]]]:
        options = self.lineup.options
        for rule in MODES[options.mode].options:
            if isinstance(rule, FinishLine):
                points = str(rule.points(options) or _("as usual"))
                choice = Choice(say(rule.label), points, _("A lower goal makes a shorter game."))
                yield choice, partial(self._ask_goal, rule)
            elif isinstance(rule, HeadStart):
                for name in options.players:
                    label = say(labelled(rule.label, name))
                    points = str(rule.by_player(options).get(name) or _("none"))
                    about = _("The points that the zoo of {player} begins with.", player=name)
                    yield Choice(label, points, about), partial(self._ask_head_start, rule, name)
            elif isinstance(rule, LeftOut):
                if self._removable:
                    labels = (self._removable[name].label for name in rule.names(options))
                    note = say(series(labels)) or _("nothing")
                    yield Choice(say(rule.label), note), partial(self._ask_left_out, rule)
            else:
                # A new kind of house rule needs its own branch above.
                assert not isinstance(rule, HouseRule), rule.name
        if sum(not seat.bot for seat in self.lineup.seats) > 1:
            about = _("With open hands there is no screen to pass the terminal on.")
            note = _("open") if self.lineup.open_hands else _("secret")
            yield Choice(_("Hands"), note, about), self._toggle_open_hands

    def _try_set(self, rule: HouseRule, value: object) -> bool:
        """Set a rule and return True. If the value is invalid, show why and return False."""
        try:
            options = read_options(write_options(self.lineup.options) | {rule.name: value})
            start_game(options, self.lineup.components())
        except ZooError as error:
            self._front.refuse(say(error.message))
            return False
        self.lineup = self.lineup._replace(options=options)
        return True

    async def _ask_goal(self, rule: FinishLine) -> None:
        question = _("The goal, from {low} to {high} points?", low=rule.lowest, high=rule.highest)
        default = _("the usual")
        while True:
            text = await self._front.ask(question, default, self._banner)
            if self._try_set(rule, None if text == default else whole_number(text)):
                return

    async def _ask_head_start(self, rule: HeadStart, name: str) -> None:
        question = _("How many points does {player} begin with?", player=name)
        while True:
            points = whole_number(await self._front.ask(question, "0", self._banner))
            if self._try_set(rule, {**rule.by_player(self.lineup.options), name: points}):
                return

    async def _ask_left_out(self, rule: LeftOut) -> None:
        picked = 1  # Start the cursor on the first item, below "Done".
        while True:
            left_out = rule.names(self.lineup.options)
            choices = [
                choice._replace(label=f"[{'x' if name in left_out else ' '}] {choice.label}")
                for name, choice in self._removable.items()
            ]
            question = _("Mark what stays in the box")
            picked = await self._front.choose(
                question, [Choice(_("Done")), *choices], default=picked
            )
            if picked == 0:
                return
            name = [*self._removable][picked - 1]
            if name in left_out:
                self._try_set(rule, [other for other in left_out if other != name])
            else:
                self._try_set(rule, [*left_out, name])

    async def _toggle_open_hands(self) -> None:
        self.lineup = self.lineup._replace(open_hands=not self.lineup.open_hands)
