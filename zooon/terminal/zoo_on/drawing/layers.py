"""The cards that show in one stack, and the signs and names that stand for them."""

from typing import Literal, NamedTuple

from ....engine.zoo_on.cards import SECURITY, TRAINER, Card, Cards
from ....engine.zoo_on.exhibit import Spot, Stack
from ...drawing.sprite import Span, Target
from ...language import say
from ..targets import InStack, OnStack
from .art import Art
from .marks import PLAIN, Mark, Marks

# How much is said of an animal: its name and worth, its emoji and worth, or its emoji alone.
Wording = Literal["names", "points", "signs"]


class Layer(NamedTuple):
    """A card that shows in a stack: its habitat, an animal, or food that waits."""

    card: Card
    target: Target
    mark: Mark
    # An animal's worth, with its Babies and Fleas. It is empty for any other card.
    worth: str = ""
    attached: Cards = ()


class StackScene(NamedTuple):
    """All that the drawing of a stack depends on, so that it can be cached."""

    stack: Stack
    number: int
    target: Target
    mark: Mark
    # The land is the habitat, or else the enclosure or aviary. The layers are what lies on it.
    land: Layer
    layers: tuple[Layer, ...]
    art: Art
    # The animal that is being shown to move in, if it is in this stack.
    newcomer: Card | None = None

    @property
    def style(self) -> str:
        return self.art.style(self.land.card)

    @property
    def emphasis(self) -> str:
        """The style for the part that names the stack, unless one of its cards has the cursor."""
        is_within = any(layer.mark.is_cursor for layer in self.layers)
        return "" if is_within else self.mark.style(self.art.look)

    @property
    def animals(self) -> list[Layer]:
        return [layer for layer in self.layers if layer.worth]

    @property
    def extras(self) -> str:
        """The signs of a Trainer that lies under the stack's habitat, and of Security."""
        cards = [TRAINER] if self.stack.base is TRAINER and self.stack.habitat else []
        if self.stack.security:
            cards.append(SECURITY)
        return "".join(map(self.art.sign, cards))

    def heading(self) -> list[Span]:
        """The stack's number, a cell for its mark, and the sign of its land."""
        land, look = self.land, self.art.look
        sign = land.mark.sign if land.mark.sign != " " else self.mark.sign
        return [
            Span(str(self.number), "bold reverse" if self.mark.is_fresh else "bold"),
            Span(sign, self.emphasis),
            Span(self.art.sign(land.card) + self.extras, land.mark.style(look), land.target),
        ]

    def worth(self, layer: Layer) -> str:
        """An animal's worth, as `8🍼`. While it can be picked, what that would score instead."""
        return (layer.mark.badge or layer.worth) + "".join(map(self.art.sign, layer.attached))

    def token(self, layer: Layer, wording: Wording) -> Span:
        """A layer as `🦒Giraffe 8`, `🦒8` or `🦒`, after a cell for its mark."""
        art = self.art
        attached = "".join(map(self.art.sign, layer.attached))
        if wording == "names" and layer.worth:
            text = f"{art.icon(layer.card)}{say(layer.card)} {layer.worth}"
        else:
            text = art.sign(layer.card) + ("" if wording == "signs" else layer.worth)
        return Span(f"{layer.mark.sign}{text}{attached}", layer.mark.style(art.look), layer.target)


def stack_scene(stack: Stack, place: OnStack, marks: Marks, art: Art) -> StackScene:
    """What there is to draw of a stack, and what each part of it is a target for."""
    cards = [(stack.habitat or stack.base, InStack(place, "habitat"), Spot(None))]
    for index, spot in enumerate(stack.spots):
        if card := spot.animal or spot.food:
            cards.append((card, InStack(place, card.sort, index), spot))
    live = [target for _card, target, _spot in cards if marks.is_live(target)]
    # While only one of its cards can be picked, the whole stack stands for that card.
    whole: Target = live[0] if len(live) == 1 else place
    land, *layers = [
        Layer(
            card,
            target if target in live else whole,
            marks[target] if target in live else PLAIN,
            str(spot.worth) if spot.animal else "",
            spot.attached,
        )
        for card, target, spot in cards
    ]
    mark = marks[place]._replace(is_cursor=marks[whole].is_cursor)
    newcomer = marks.newcomer if mark.is_fresh and marks.newcomer in stack.animals else None
    return StackScene(stack, place.index + 1, whole, mark, land, tuple(layers), art, newcomer)
