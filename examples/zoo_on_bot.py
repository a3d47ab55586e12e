"""A Zoo On bot that tries each move on a sample game, and keeps the one that looks best.

zooon simulate family bot:examples/zoo_on_bot.py:Greedy bot:easy --games 60
"""

import zooon
from zooon.zoo_on import Card, Draw, Refill, Stack

FOODS = {"carnivore": {"meat"}, "herbivore": {"vegetables"}, "omnivore": {"meat", "vegetables"}}


class Greedy:
    def choose(self, view: zooon.ZooOnView) -> zooon.Move:
        moves = view.legal_moves()
        if view.phase in ("keep", "scout"):
            return moves[0]
        if view.phase == "refresh":
            return Refill()
        game = view.sample(seed=0)
        return max(moves, key=lambda move: outcome(view, game.copy(), move))


def outcome(view: zooon.ZooOnView, game: zooon.ZooOnGame, move: zooon.Move) -> float:
    if move == Draw("deck"):
        return worth(view) + 0.3  # A sample's top card is only a guess.
    game.play(move)
    if game.is_over:
        return 1000 if view.player in game.winners else -1000
    return worth(game.view(view.player))


def worth(view: zooon.ZooOnView) -> float:
    """Points, and some credit for what may soon bring more."""
    zoo = view.zoos[view.player]
    held = {card.name for card in view.hand}
    animals = [card for card in view.hand if card.kind == "animal" and card.habitat]
    hopes = [
        animal.points * max((nearness(animal, stack, held) for stack in zoo), default=0)
        for animal in animals
    ]
    # The animals compete for cards and turns, so each counts half as much as the last.
    hope = sum(value / 2**rank for rank, value in enumerate(sorted(hopes, reverse=True)))
    built = sum(len(stack.cards) for stack in zoo)
    empty = sum(stack.wants == "habitat" for stack in zoo)
    birds = sum(card.kind in ("aviary", "bird") for card in view.hand)
    return view.scores[view.player] + hope + built + 0.5 * birds - max(empty - 1, 0)


def nearness(animal: Card, stack: Stack, held: set[str]) -> float:
    """From 0 to 1, how near the animal is to moving into the stack."""
    foods = FOODS[animal.diet or "omnivore"]
    feeding = 0.7 if foods & held else 0.4
    if stack.wants == "habitat":
        return 0.7 * feeding * (0.7 if animal.habitat in held else 0.3)
    if stack.habitat != animal.habitat or (stack.animals and animal.diet == "carnivore"):
        return 0
    if stack.wants == "food":
        return 0.7 * feeding
    return 0.7 if foods.intersection(stack.food) else 0
