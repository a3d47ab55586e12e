"""New York Zoo's hard against that of another checkout: python benchmarks/new_york.py FOLDER

Each bot runs in a process of its own, and reports the CPU that it took.
"""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import zooon
from zooon.bots.totals import wilson_interval
from zooon.engine.core.generator import derive_seed

# No bot was trained or tuned on games from this seed.
SEED = 902_117
# It is given the moves made since its last, and answers with one of its own.
PLAYER = """
import json, sys, time, zooon
game, bot = zooon.new_game("new-york", ["Ann", "Ben"], int(sys.argv[1])), zooon.make_bot("hard")
for line in sys.stdin:
    for move in json.loads(line):
        game.play(move)
    began = time.process_time()
    move = bot.choose(game.view(game.turn))
    print(json.dumps([str(move), time.process_time() - began]), flush=True)
"""


def play(number, folders):
    """Each deal is played from both seats. For each folder, its share of the win and its CPU."""
    seed, order = derive_seed(SEED, number // 2) % 2**31, folders[::-1] if number % 2 else folders
    game, moves = zooon.new_game("new-york", ["Ann", "Ben"], seed), []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    bots = [
        subprocess.Popen([sys.executable, "-c", PLAYER, str(seed)], cwd=it, **pipes) for it in order
    ]
    told, seconds = [0, 0], [0, 0]
    while not game.is_over:
        seat = game.players.index(game.turn)
        print(json.dumps(moves[told[seat] :]), file=bots[seat].stdin, flush=True)
        told[seat] = len(moves)
        move, took = json.loads(bots[seat].stdout.readline())
        seconds[seat] += took
        moves.append(move)
        game.play(move)
    for bot in bots:
        bot.communicate()
    shares = [game.winners.count(name) / len(game.winners) for name in game.players]
    return {it: (shares[at], seconds[at] / game.state.round) for at, it in enumerate(order)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    folders, games = [Path(__file__).parent.parent, arguments.other], arguments.games
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda number: play(number, folders), range(games)))
    for folder in folders:
        wins, seconds = map(sum, zip(*(result[folder] for result in results), strict=True))
        low, high = wilson_interval(wins, games)
        print(f"{folder}: won {wins:g} ({low:.0%} to {high:.0%}), {seconds / games:.2f} s a turn")
