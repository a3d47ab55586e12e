"""Slips that mypy must refuse. Each marked line must give an error, and no other line."""

import re
import subprocess
import sys
from pathlib import Path

SLIPS = """
import zooon
from zooon.bots.new_york import strategies as new_york_bots
from zooon.engine import new_york, zoo_on
from zooon.engine.core.event import Event
from zooon.engine.core.game import View
from zooon.engine.zoo_on import events, turn
from zooon.engine.zoo_on.cards import CardSet
from zooon.engine.zoo_on.moves import Draw, ZooOnMove
from zooon.engine.zoo_on.state import State
from zooon.terminal import new_york as new_york_terminal, zoo_on as zoo_on_terminal
from zooon.terminal.table.contract import Table


def slips(view: View[State], event: Event) -> None:
    view.state.report(events.Placed, 0, "lion", 1)
    view.state.report(events.Plased, 0, "lion", 1)  # refused
    view.state.report(events.Placed, 0, 1, "lion")  # refused
    if isinstance(event, events.Placed):
        print(event.card)
        print(event.crad)  # refused
        event.card = "tiger"  # refused

    print(zooon.new_game("family", ["Ann", "Ben"]).view("Ann").hand)
    print(zooon.new_game("new-york", ["Ann", "Ben"]).view("Ann").hand)  # refused
    zooon.Move("draw", ("deck",))  # refused
    turn.apply(view.state, Draw("deck"))
    turn.apply(view.state, Draw("dekc"))  # refused
    new_york.RULES.apply(view.state, Draw("deck"))  # refused

    table: Table[State, ZooOnMove, CardSet] = zoo_on_terminal.TABLE
    table = new_york_terminal.TABLE  # refused
    zoo_on_terminal.TABLE.describe(view)
    new_york_terminal.TABLE.describe(view)  # refused
    print(table.rules is zoo_on.RULES, new_york_bots.STRATEGIES.hard)
"""


def test_mypy_refuses_a_misspelt_event_a_wrong_field_and_the_other_games_table(tmp_path):
    (program := tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", program]
    root = Path(__file__).parent.parent
    output = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout
    refused = {int(number) for number in re.findall(r"slips\.py:(\d+): error", output)}
    marked = {n for n, line in enumerate(SLIPS.split("\n"), 1) if line.endswith("# refused")}
    assert refused == marked, output
