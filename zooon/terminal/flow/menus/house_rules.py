"""The menu in which house rules are set, just before a game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from ....engine.core.errors import ZooError
from ....engine.core.house_rules import FinishLine, HeadStart, HouseRule, LeftOut, int_if_possible
from ....engine.core.message import labelled, series
from ....engine.modes import MODES, options_as_dict, read_options, rules_of, start_game
from ....files.last_lineup import Lineup
from ...games import TABLES
from ...language import _, say
from ...table.contract import Picture
from ...table.menu import Choice
from ..front import Back, Flow, Front


async def ask_for_house_rules(front: Front, lineup: Lineup, banner: Picture | None) -> Lineup:
    """Let the player change house rules. Return the updated line-up of players and options."""
    page = _HouseRulesPage(front, lineup, banner)
    picked_index = 1  # Start the cursor on the first rule, below "Start the game".
    while True:
        rows = [*page.rows()]
        choices = [Choice(_("Start the game")), *(choice for choice, _edit_setting in rows)]
        picked_index = await front.choose(_("House rules"), choices, banner, picked_index)
        if picked_index == 0:
            return page.lineup
        _choice, edit_setting = rows[picked_index - 1]
        # Going back from a setting's question returns to this menu.
        with suppress(Back):
            await edit_setting()


class _HouseRulesPage:
    def __init__(self, front: Front, lineup: Lineup, banner: Picture | None) -> None:
        self._front = front
        self._banner = banner
        self.lineup = lineup
        game_name = rules_of(lineup.options.mode).name
        # A menu choice for each card that can be left out of the game, keyed by the card's name.
        self._removable_card_choices = TABLES[game_name].removable_card_choices(
            lineup.options, lineup.components()
        )

    def rows(self) -> Iterator[tuple[Choice, Callable[[], Flow]]]:
        """Each setting's menu choice, with the function that edits the setting."""
        options = self.lineup.options
        for option in MODES[options.mode].options:
            if isinstance(option, FinishLine):
                points_text = str(option.custom_goal(options) or _("as usual"))
                choice = Choice(
                    say(option.label), points_text, _("A lower goal makes a shorter game.")
                )
                yield choice, partial(self._ask_goal, option)
            elif isinstance(option, HeadStart):
                for player in options.players:
                    label = say(labelled(option.label, player))
                    points_text = str(option.points_by_player(options).get(player) or _("none"))
                    about = _("The points that the zoo of {player} begins with.", player=player)
                    yield (
                        Choice(label, points_text, about),
                        partial(self._ask_head_start, option, player),
                    )
            elif isinstance(option, LeftOut):
                if self._removable_card_choices:
                    labels = (
                        self._removable_card_choices[name].label for name in option.names(options)
                    )
                    left_out_text = say(series(labels)) or _("nothing")
                    yield (
                        Choice(say(option.label), left_out_text),
                        partial(self._ask_left_out, option),
                    )
            else:
                # Options that are not house rules get no row. A new house rule needs a branch
                # above.
                assert not isinstance(option, HouseRule), option.name
        person_count = sum(not occupant.bot for occupant in self.lineup.occupants)
        if person_count > 1:
            about = _("With open hands there is no screen to pass the terminal on.")
            hands_text = _("open") if self.lineup.open_hands else _("secret")
            yield Choice(_("Hands"), hands_text, about), self._toggle_open_hands

    def _try_set_rule(self, rule: HouseRule, value: object) -> bool:
        """Set a rule and return True. If the value is invalid, show why and return False."""
        try:
            options = read_options(options_as_dict(self.lineup.options) | {rule.name: value})
            # Check that the options are playable by starting a throwaway game.
            start_game(options, self.lineup.components())
        except ZooError as error:
            self._front.refuse(say(error.message))
            return False
        self.lineup = self.lineup._replace(options=options)
        return True

    async def _ask_goal(self, rule: FinishLine) -> None:
        question = _("The goal, from {low} to {high} points?", low=rule.lowest, high=rule.highest)
        default_answer = _("the usual")
        while True:
            answer = await self._front.ask(question, default_answer, self._banner)
            if self._try_set_rule(
                rule, None if answer == default_answer else int_if_possible(answer)
            ):
                return

    async def _ask_head_start(self, rule: HeadStart, player: str) -> None:
        question = _("How many points does {player} begin with?", player=player)
        default_answer = "0"
        while True:
            points = int_if_possible(await self._front.ask(question, default_answer, self._banner))
            if self._try_set_rule(
                rule, {**rule.points_by_player(self.lineup.options), player: points}
            ):
                return

    async def _ask_left_out(self, rule: LeftOut) -> None:
        picked_index = 1  # Start the cursor on the first item, below "Done".
        while True:
            left_out_names = rule.names(self.lineup.options)
            choices = [
                choice._replace(label=f"[{'x' if name in left_out_names else ' '}] {choice.label}")
                for name, choice in self._removable_card_choices.items()
            ]
            question = _("Mark what stays in the box")
            picked_index = await self._front.choose(
                question, [Choice(_("Done")), *choices], default=picked_index
            )
            if picked_index == 0:
                return
            card_names = list(self._removable_card_choices.keys())
            name = card_names[picked_index - 1]
            if name in left_out_names:
                self._try_set_rule(rule, [other for other in left_out_names if other != name])
            else:
                self._try_set_rule(rule, [*left_out_names, name])

    async def _toggle_open_hands(self) -> None:
        self.lineup = self.lineup._replace(open_hands=not self.lineup.open_hands)
