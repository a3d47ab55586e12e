"""A whole game from Python, with types that `mypy --strict` accepts: python typed_game.py"""

import tempfile
from pathlib import Path

import rich

import zooon
from zooon.zoo_on import Card, Develop, Draw, Pile, Placed, Scored, Stack


def choose(view: zooon.ZooOnView, helper: zooon.Bot) -> zooon.Move:
    """Take or house any animal of 10 points, and leave the rest to a bot."""
    for move in view.legal_moves():
        match move:
            case Draw(Pile(index)) if view.market[index][0].points == 10:
                return move
            case Develop(card) if view.card(card).points == 10:
                return move
    return helper.choose(view)


def tell(game: zooon.Game, event: zooon.Event) -> None:
    match event:
        case Placed(seat, card, stack):
            print(f"{game.players[seat]} puts {card} on stack {stack}.")
        case Scored(scores=scores):
            print("Points:", *scores)


def residents(zoo: tuple[Stack, ...]) -> list[Card]:
    return [animal for stack in zoo for animal in stack.animals]


def main() -> None:
    game, bot = zooon.new_game("family", ["Ann", "Ben"], seed=1, goal=20), zooon.make_bot("normal")
    print("Ann holds", *(card.name for card in game.view("Ann").hand))
    game.play(Draw("deck"))
    while not game.is_over:
        for event in game.play(choose(game.view(game.turn), bot)):
            tell(game, event)

    with tempfile.TemporaryDirectory() as folder:
        zooon.save(game, path := Path(folder, "game.json"))
        view: zooon.ZooOnView = zooon.load(path).view(game.winners[0])
    rich.print(zooon.render(view))
    print(view.player, "wins with", *residents(view.zoos[view.player]))

    results: list[zooon.CheckResult] = zooon.run_checks(Path(__file__).parent)
    print(sum(result.passed for result in results), "checks pass.")


if __name__ == "__main__":
    main()
