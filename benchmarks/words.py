"""How many words plain mode says at a terminal for each turn of a person.

The person plays as normal does, by number where the lists have the move. Run it as
`python -m benchmarks.words`.
"""

import io
import os
import tempfile
from contextlib import redirect_stdout

import zooon
from zooon.files.saves import Record
from zooon.terminal.drawing.output import Output
from zooon.terminal.flow.playing.play import play_one_decision
from zooon.terminal.flow.seating import parse_players
from zooon.terminal.flow.session import Session
from zooon.terminal.fronts.plain.choices import numbered_choices
from zooon.terminal.fronts.plain.front import PlainFront

GAMES = 5
TABLES = [
    ("family", ["Ann", "bot:normal"]),
    ("advanced", ["Ann", "bot:normal"]),
    ("advanced", ["Ann", "Ben"]),
    ("solo", ["Ann"]),
    ("new-york", ["Ann", "bot:normal"]),
    ("new-york", ["Ann"]),
]


class Listener(PlainFront):
    """It answers each question with the normal bot's move."""

    def __init__(self):
        super().__init__(Output.detect(False, no_styles=True))
        self.is_interactive, self._bot = True, zooon.make_bot("normal")
        self._decision = self._move = None

    async def ask_for_move(self, session, decision):
        if decision is not self._decision:
            self._decision, self._move = decision, self._bot.choose(decision.view)
        return await super().ask_for_move(session, decision)

    def _read_line(self, prompt, completions=None):
        self.tell(prompt)
        numbered = numbered_choices(self._decision)
        leading = (n for n, it in numbered.items() if self._move in (*it.moves, it.move_to_play))
        # A Refresh is marked card by card, which the bot's single discards do not follow.
        return str(self._move) if self._move.verb == "discard" else next(leading, str(self._move))


def words_in_a_turn(mode, seated, games=GAMES):
    words = turns = 0
    for seed in range(games):
        names, seats = parse_players(seated)
        session = Session(Record(zooon.new_game(mode, names, seed), seats, open_hands=True))
        with redirect_stdout(io.StringIO()) as said:
            front = Listener()
            while not session.game.is_over:
                front.run(play_one_decision(front, session))
        words += len(said.getvalue().split())
        turns += session.game.state.round * len(session.human_seats)
    return words / turns


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ZOOON_HOME"]:
        for mode, seated in TABLES:
            print(
                f"{mode}, {' and '.join(seated)}: {words_in_a_turn(mode, seated):.0f}", flush=True
            )
