"""Picks a front, runs a flow on it, and has a last word on leaving."""

import sys
from contextlib import suppress
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, paragraph
from ..engine.core.text import printable
from ..files.settings import read_settings
from .drawing.look import Look, is_able
from .drawing.output import Output
from .flow.front import Back, Flow, Front, Leave
from .flow.playing.ending import summary
from .flow.playing.visit import Visit
from .fronts.plain.front import PlainFront
from .language import say

REFUSED = 2


class Flags(NamedTuple):
    plain: bool = False
    ascii: bool = False
    no_mouse: bool = False
    still: bool = False


class App:
    def __init__(self, flags: Flags) -> None:
        is_full = is_able(sys.stdin.isatty() and sys.stdout.isatty()) and not flags.plain
        self.output = Output.detect(flags.ascii, plain=True)
        self._plain = PlainFront(self.output)
        self.front = (_full_screen(flags) if is_full else None) or self._plain
        self.visit = Visit(self.front)

    def run(self, flow: Flow) -> int:
        """Returns the exit status."""
        try:
            with suppress(Leave, Back, KeyboardInterrupt):
                self.front.run(flow)
        except ZooError:
            # Such as from somebody's own bot.
            self._say_last_words()
            raise
        self._say_last_words()
        return REFUSED if self._plain.has_refused and not self._plain.is_interactive else 0

    def _say_last_words(self) -> None:
        for line in self._last_words():
            self.output.print(printable(say(line)))

    def _last_words(self) -> list[Message | str]:
        session = self.visit.session
        if session is None or session.autosave is None:
            return []
        if session.game.is_over:
            # Plain mode has said all this already.
            loss = session.what_is_not_kept()
            return [] if self.front is self._plain else [*summary(session), *filter(None, [loss])]
        if problem := session.autosave.problem:
            return [paragraph(Message("This game is not saved."), problem)]
        saved = Message("Saved. To carry on: {command}", command=session.to_resume())
        return [*session.news, saved]


def _full_screen(flags: Flags) -> Front | None:
    from .fronts.full_screen.front import (
        FullScreenFront,  # Plain mode starts sooner without prompt_toolkit.
    )

    try:
        settings = read_settings()
        mouse, motion = settings.mouse and not flags.no_mouse, settings.motion and not flags.still
        return FullScreenFront(
            Look.detect(flags.ascii), settings._replace(mouse=mouse, motion=motion)
        )
    except Exception:
        # Such as Git Bash, which passes for a terminal but has no console to draw on.
        return None
