"""The visible cards (layers) of one stack, and the symbols and names that are drawn for them.

A card's "sign" is its emoji. On a terminal without emoji, it is a symbol or a few letters.
"""

from typing import Literal, NamedTuple

from ....engine.zoo_on.cards import SECURITY, TRAINER, Card, Cards
from ....engine.zoo_on.exhibit import Spot, Stack
from ...drawing.sprite import Span, Target
from ...language import say
from ..targets import CardInStack, WholeStack
from .art import Art
from .marks import UNMARKED, Mark, Marks

# How much of a card's label is drawn: `🦒Giraffe 8`, `🦒8` or `🦒`, respectively.
TextLevel = Literal["full", "short", "minimal"]


class Layer(NamedTuple):
    """One visible card of a stack.

    It is the habitat (or, without one, the enclosure or aviary), an animal, or uncovered food.
    """

    card: Card
    target: Target
    mark: Mark
    # An animal's points as text, adjusted for its Babies and Fleas. Empty for any other card.
    points_text: str = ""
    # The Babies and Fleas on an animal.
    attached: Cards = ()


class StackScene(NamedTuple):
    """All that one stack is drawn from. It also serves as the drawing's cache key."""

    stack: Stack
    number: int
    target: Target
    mark: Mark
    # The habitat or, if the stack has none, its enclosure or aviary.
    habitat_or_base_layer: Layer
    # The animals and uncovered food that lie on `habitat_or_base_layer`.
    animal_and_food_layers: tuple[Layer, ...]
    art: Art
    # The animal that has just moved into this stack, set only while the move is being shown.
    new_animal: Card | None = None

    @property
    def style(self) -> str:
        return self.art.style(self.habitat_or_base_layer.card)

    @property
    def highlight_style(self) -> str:
        """The style that highlights the whole stack. Empty if the cursor is on an upper layer."""
        is_cursor_on_upper_layer = any(
            layer.mark.is_cursor for layer in self.animal_and_food_layers
        )
        return "" if is_cursor_on_upper_layer else self.mark.style(self.art.look)

    @property
    def animal_layers(self) -> list[Layer]:
        return [layer for layer in self.animal_and_food_layers if layer.points_text]

    @property
    def extra_signs(self) -> str:
        """The signs for cards that are not layers: Security, and a Trainer under a habitat."""
        cards = [TRAINER] if self.stack.base is TRAINER and self.stack.habitat else []
        if self.stack.security:
            cards.append(SECURITY)
        return "".join(map(self.art.emoji_or_abbreviation, cards))

    def heading(self) -> list[Span]:
        """The stack's number, a highlight symbol such as `▸`, and the habitat's or base's sign."""
        layer, look = self.habitat_or_base_layer, self.art.look
        highlight_symbol = layer.mark.symbol if layer.mark.symbol != " " else self.mark.symbol
        card_signs = self.art.emoji_or_abbreviation(layer.card) + self.extra_signs
        return [
            Span(str(self.number), "bold reverse" if self.mark.is_recent else "bold"),
            Span(highlight_symbol, self.highlight_style),
            Span(card_signs, layer.mark.style(look), layer.target),
        ]

    def points_and_attached_signs(self, layer: Layer) -> str:
        """An animal's points, followed by the signs of its Babies and Fleas, such as `8🍼`.

        If picking the animal would change a score, that change (such as `+6`) replaces the points.
        """
        return (layer.mark.badge or layer.points_text) + "".join(
            map(self.art.emoji_or_abbreviation, layer.attached)
        )

    def layer_label(self, layer: Layer, text_level: TextLevel) -> Span:
        """A layer's highlight symbol, its text, and the signs of its Babies and Fleas."""
        art = self.art
        attached_signs = "".join(map(self.art.emoji_or_abbreviation, layer.attached))
        is_animal = bool(layer.points_text)
        if text_level == "full" and is_animal:
            text = f"{art.emoji(layer.card)}{say(layer.card)} {layer.points_text}"
        else:
            text = art.emoji_or_abbreviation(layer.card) + (
                "" if text_level == "minimal" else layer.points_text
            )
        return Span(
            f"{layer.mark.symbol}{text}{attached_signs}", layer.mark.style(art.look), layer.target
        )


def stack_scene(stack: Stack, whole_stack: WholeStack, marks: Marks, art: Art) -> StackScene:
    """Collect the layers of a stack, each with its target and its mark."""
    habitat_or_base = stack.habitat or stack.base
    empty_spot = Spot(food=None)
    # Each item is (card, target, spot). `habitat_or_base` has no Spot, so it gets an empty one.
    visible_cards = [(habitat_or_base, CardInStack(whole_stack, "habitat"), empty_spot)]
    for index, spot in enumerate(stack.spots):
        if card := spot.animal or spot.food:
            visible_cards.append((card, CardInStack(whole_stack, card.broad_kind, index), spot))
    pickable_or_picked = [
        target for _card, target, _spot in visible_cards if marks.is_pickable_or_picked(target)
    ]
    # If just one card can be (or has been) picked, pointing anywhere on the stack selects that
    # card.
    default_target: Target = pickable_or_picked[0] if len(pickable_or_picked) == 1 else whole_stack
    habitat_or_base_layer, *animal_and_food_layers = [
        Layer(
            card,
            target if target in pickable_or_picked else default_target,
            marks[target] if target in pickable_or_picked else UNMARKED,
            str(spot.worth) if spot.animal else "",
            spot.attached,
        )
        for card, target, spot in visible_cards
    ]
    mark = marks[whole_stack]._replace(is_cursor=marks[default_target].is_cursor)
    new_animal = marks.new_animal if mark.is_recent and marks.new_animal in stack.animals else None
    return StackScene(
        stack,
        whole_stack.index + 1,
        default_target,
        mark,
        habitat_or_base_layer,
        tuple(animal_and_food_layers),
        art,
        new_animal,
    )
