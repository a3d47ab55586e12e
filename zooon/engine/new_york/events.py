"""The events of New York Zoo. Spaces and enclosures are numbered from 1, as players see them."""

from typing import Literal

from ..core.event import Event
from .moves import Cells, Steps

# Why a game ended: a board was covered, a solo game's two laps ran out, or a player resigned.
Ending = Literal["covered", "laps", "resigned"]


class NewYorkEvent(Event):
    pass


class Moved(NewYorkEvent, kind="moved"):
    """The elephant was moved."""

    seat: int
    steps: Steps
    # The space where the elephant stopped.
    space: int


class BuiltEnclosure(NewYorkEvent, kind="enclosure"):
    seat: int
    cells: Cells
    pen: int


class BuiltAttraction(NewYorkEvent, kind="attraction"):
    seat: int
    cells: Cells


class Stocked(NewYorkEvent, kind="stocked"):
    seat: int
    animal: str
    count: int
    pen: int


class Took(NewYorkEvent, kind="took"):
    """A new animal was put into an enclosure, or into a house if `pen` is None."""

    seat: int
    animal: str
    pen: int | None


class TookNothing(NewYorkEvent, kind="took-nothing"):
    """The elephant stopped at an animal space, but the player had no room for an animal."""

    seat: int


class Born(NewYorkEvent, kind="born"):
    seat: int
    animal: str
    pen: int


class Added(NewYorkEvent, kind="added"):
    """An animal moved from a house to join one of its kind that was just taken or born."""

    seat: int
    animal: str
    pen: int


class Filled(NewYorkEvent, kind="filled"):
    """An enclosure was full, so all of its animals left."""

    seat: int
    pen: int


class Kept(NewYorkEvent, kind="kept"):
    """One animal from a full enclosure was kept in a house."""

    seat: int
    animal: str


class Passed(NewYorkEvent, kind="passed"):
    """The player chose not to do an optional task, such as a bonus breeding."""

    seat: int


class SetAside(NewYorkEvent, kind="set-aside"):
    """Tiles dealt for the short game were set aside, because they no longer fit the board."""

    seat: int
    count: int


class CrossedLine(NewYorkEvent, kind="line"):
    """The elephant crossed a breeding line, so everybody may breed that kind of animal."""

    animal: str


class Ended(NewYorkEvent, kind="ended"):
    why: Ending
    round: int
