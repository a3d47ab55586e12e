"""How many keys and clicks the normal bot's moves would cost a person, in Zoo On.

Each move is made through the full screen's own handling of input, with the fewest arrows and
Enter, and again by clicks. Hand-overs are not counted. Run it as `python -m benchmarks.pointing`.
"""

import statistics
from collections import defaultdict

import zooon
from tests.terminal.tables import Player, screen_state_of
from zooon.engine.core.event import TurnEnded
from zooon.engine.zoo_on.moves import Discard, Refresh
from zooon.terminal.zoo_on.hand_order import display_order
from zooon.terminal.zoo_on.targets import CONFIRM, REFRESH, HandCard

GAMES = 20
ARROWS = ("left", "right", "up", "down")
TABLES = {"family": ["Ann", "Ben"], "advanced": ["Ann", "Ben", "Cy"], "solo": ["Ann"]}


def by_keys(player, target):
    decision, spent = player.decision, player.inputs

    def moved(cursor, key):
        decision.cursor = cursor
        player.give(key)
        return decision.cursor

    reached = {decision.cursor}
    while target not in reached:
        reached, spent = {moved(cursor, key) for cursor in reached for key in ARROWS}, spent + 1
    decision.cursor, player.inputs = target, spent
    return player.give("enter")


def by_clicks(player, target):
    return player.click(target)


def route(game, decision, move):
    """A Refresh takes the piles that are offered."""
    if not isinstance(move, Refresh):
        return decision.table.path_of_move(decision.view, move)
    left, cards = [discard.card for discard in move.discards], []
    for index in display_order(game.state.hand):
        if (name := game.state.hand[index].name) in left:
            left.remove(name)
            cards.append(HandCard(index))
    return [REFRESH, *cards, CONFIRM]


def whole_move(game, bot):
    """A bot discards one card at a time, where a person marks them all and confirms."""
    move, ahead, discards = bot.choose(game.view(game.turn)), game.copy(), []
    if not isinstance(move, Discard) or game.state.setup.solo:
        return move
    while isinstance(move, Discard):
        discards.append(move)
        ahead.play(move)
        if ahead.state.phase != "refresh":
            break
        move = bot.choose(ahead.view(ahead.turn))
    return Refresh(tuple(discards))


def cost(stage, game, move, pick):
    if len(game.legal_moves()) == 1:
        return 0
    player = Player(stage, game)
    for target in route(game, player.decision, move):
        if pick(player, target):
            return player.inputs
    raise SystemExit(f"not reached: {move}")


def measure(mode, names, stage):
    costs = defaultdict(list)
    for seed in range(GAMES):
        game, bot = zooon.new_game(mode, names, seed), zooon.make_bot("normal")
        keys = clicks = 0
        while not game.is_over:
            move = whole_move(game, bot)
            spent = cost(stage, game, move, by_keys)
            keys, clicks = keys + spent, clicks + cost(stage, game, move, by_clicks)
            if isinstance(move, Refresh) and len(move.discards) == 3:
                costs["keys in a Refresh of three"].append(spent)
            if any(isinstance(event, TurnEnded) for event in game.play(move)):
                costs["keys in a turn"].append(keys)
                costs["clicks in a turn"].append(clicks)
                keys = clicks = 0
    return costs


if __name__ == "__main__":
    with screen_state_of() as stage:
        for mode, names in TABLES.items():
            for name, costs in measure(mode, names, stage).items():
                middle, most = statistics.median(costs), max(costs)
                print(f"{mode}, {name}: median {middle:g}, most {most}, of {len(costs)}")
