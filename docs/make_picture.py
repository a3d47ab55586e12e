"""Draw docs/game.svg: bots play some way into a game, and the real screen is exported."""

import io
import re
from pathlib import Path

from rich.console import Console
from rich.text import Text

import zooon
from zooon.files.saves import Record
from zooon.terminal.flow.seating import seat_players
from zooon.terminal.flow.session import Session
from zooon.terminal.input.decision import Decision
from zooon.terminal.table.contract import Question

WIDTH, HEIGHT = 80, 21

names, seats = seat_players(["Ann", "Ben"])
game, bot = zooon.new_game("advanced", names, seed=12), zooon.make_bot("normal")
while min(game.scores.values()) < 20 or game.turn != "Ann" or game.state.phase != "action":
    game.play(bot.choose(game.view(game.turn)))

session = Session(Record(game, seats))
decision = Decision(session.table, session.scene(0, Question("")), ())
console = Console(file=io.StringIO(), width=WIDTH, record=True, force_terminal=True)
console.print(session.table.draw(decision.scene(), WIDTH, HEIGHT).picture)
console.print(Text(f" {decision.choices[0].about}", "italic"))
console.print(Text(" Ann ❯ █", "bold"))

svg = console.export_svg(title="zooon play advanced Ann Ben", unique_id="zooon")
# The reader's own fixed-width font will do, so the picture fetches nothing.
svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
Path(__file__).with_name("game.svg").write_text(svg, encoding="utf-8")
