"""Cards, stacks and places in words."""

from typing import Any

from rich.text import Text

from ...engine.core.game import View
from ...engine.core.text import a, counted, listing
from ...engine.zoo_on import projects
from ...engine.zoo_on.boosts import boost_texts
from ...engine.zoo_on.cards import CHEF, DIETS, MEAT, TRAINER, VEGETABLES, Card, CardSet, Project
from ...engine.zoo_on.exhibit import Spot, Stack, Zoo, starts_stack, welcome
from ...engine.zoo_on.state import State
from ..table.contract import Listing

_COLOURS = {
    "savanna": "yellow",
    "forest": "green",
    "jungle": "magenta",
    "polar": "cyan",
    "desert": "red",
}
FOOD_SIGNS = {MEAT: "🍖", VEGETABLES: "🥕", CHEF: "🍳"}
_ABOUT = {
    "enclosure": "Starts an exhibit. A habitat goes on it next.",
    "habitat": "A habitat. It goes on an enclosure, and food goes on it next.",
    "food": "Food for one animal. It goes on a habitat.",
    "aviary": "Scores 2, and holds any number of birds. It needs no enclosure.",
}


def colour(card: Card) -> str:
    return "blue" if card.boost else _COLOURS.get(card.habitat or card.name, "")


def headline(card: Card) -> str:
    """`Tiger 10`."""
    return f"{card} {card.points}" if card.points and card.kind != "action" else str(card)


def styled(card: Card) -> Text:
    return Text(headline(card), f"bold {colour(card)}")


def brief(card: Card) -> str:
    if card.boost:
        return boost_texts(card.name)[1]
    if card.kind == "animal":
        return f"{card.habitat} {card.diet}"
    return {"aviary": "home for birds", "enclosure": "starts an exhibit"}.get(card.kind, card.kind)


def about(card: Card) -> str:
    if card.boost:
        return boost_texts(card.name)[0]
    if card.diet:
        company = "lives alone" if card.diet == "carnivore" else "may share"
        needs = f"needs {card.habitat} and {listing(DIETS[card.diet], 'or')}"
        return f"{a(card.diet).capitalize()} worth {card.points}: {needs}, and {company}."
    return _ABOUT.get(
        card.kind, f"A bird worth {card.points}: it needs an aviary and nothing else."
    )


def fits(state: State, seat: int, card: Card) -> str:
    """Where a card could go in a seat's zoo now."""
    zoo = state.zoos[state.setup.zoo_of(seat)]
    numbers = [
        str(n) for n, stack in enumerate(zoo, 1) if card in welcome(stack, state.setup.cards)
    ]
    if starts_stack(card) or not numbers:
        return ""
    return f"fits {','.join(numbers[:3])}{'…' if numbers[3:] else ''}"


def wants(stack: Stack, cards: CardSet) -> str:
    """What the stack needs next, as the rules have it."""
    kinds = {card.kind for card in welcome(stack, cards)}
    if "habitat" in kinds:
        return "needs a habitat"
    if "bird" in kinds:
        return "takes birds"
    if "animal" in kinds:
        return "needs an animal"
    if "food" in kinds:
        return "takes more food" if stack.animals else "needs food"
    return ""


def resident(spot: Spot) -> str:
    """`Zebra 8 +baby`: its worth now, and why."""
    extras = "".join(f"+{card.name}" for card in spot.attached)
    return f"{spot.animal} {spot.worth} {extras}".strip()


def stack_name(stack: Stack) -> str:
    name = str(stack.habitat or stack.base)
    return f"{name} (Trainer)" if stack.base is TRAINER and stack.habitat else name


def stack_in_words(stack: Stack, cards: CardSet) -> str:
    parts = [
        (resident(spot) + (f" on {spot.food.name}" if spot.food else ""))
        if spot.animal
        else str(spot.food).lower()
        for spot in stack.spots
    ]
    text = ", ".join([stack_name(stack), *parts, *["guarded by Security"] * stack.security])
    return f"{text}; {wants(stack, cards)}".removesuffix("; ")


def project_progress(project: Project, zoo: Zoo) -> str:
    return "{} {}/{}".format(project, *projects.progress(project, zoo))


def project_terms(project: Project) -> str:
    return f"{projects.describe(project)}, +{project.points}"


def whose(view: View[Any], zoo: int, actor: int | None = None) -> str:
    """`your ` or `Ben's `, or nothing for the actor's own zoo."""
    setup = view.state.setup
    if actor is not None and setup.zoo_of(actor) == zoo:
        return ""
    is_readers = view.seat is not None and setup.zoo_of(view.seat) == zoo
    return "your " if is_readers else f"{setup.zoo_name(zoo)}'s "


def reference(cards: CardSet) -> list[Listing]:
    def entry(card: Card, group: str) -> Listing:
        copies = counted(cards.copies[card], "copy", "copies")
        name = (str(card), f"bold {colour(card)}")
        return Listing(card.name, group, Text.assemble(name, f": {about(card)} ", (copies, "dim")))

    held = [card for card, copies in cards.copies.items() if copies]
    plain = sorted((c for c in held if not c.boost), key=lambda c: (c.habitat or "~", -c.points))
    return [
        *(entry(card, "Animals") for card in plain if card.sort == "animal"),
        *(entry(card, "Basics") for card in plain if card.sort != "animal"),
        *(entry(card, "Boosts") for card in held if card.boost),
        *(
            Listing(p.name, "Projects", Text.assemble((str(p), "bold"), f": {project_terms(p)}"))
            for p in cards.projects.values()
        ),
    ]
