"""What is said of a team's zoo, and plain mode's log after an undo."""

import pytest

import zooon
from tests.playing import NAMES, at
from zooon.files.saves import Note, Occupant, Record
from zooon.terminal.flow.session import Session
from zooon.terminal.fronts.plain.commentary import Commentary
from zooon.terminal.zoo_on.words.table import zoo_lines


@pytest.mark.parametrize(("resigned", "is_said"), [(["Ann"], False), (["Ann", "Cy"], True)])
def test_a_team_has_resigned_only_once_both_partners_have(resigned, is_said):
    game = zooon.new_game("family", NAMES[:4], 1, teams=True, position={"resigned": resigned})
    assert ("resigned" in zoo_lines(game.state, 0)[0]) == is_said


def test_an_undo_is_told_even_if_it_takes_away_the_note_of_a_forced_move():
    session, told = Session(Record(at(), [Occupant(), Occupant()])), []
    commentary = Commentary(told.append)
    for kind in ("forced", "undo"):
        session.record.notes = [Note(event_index=0, kind=kind, seat=0)]
        commentary.catch_up(session)
    assert "back" in told[-1]
