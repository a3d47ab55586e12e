"""The wild cards. They are stacked like ordinary cards, so their rules are in `../exhibit.py`."""

from ...core.message import Message
from ..cards import CHEF, ENCHANTED_ANIMAL, ENCHANTED_LAND, TRAINER
from .boost import BoostCard

WILD_CARDS = (
    BoostCard(
        ENCHANTED_ANIMAL,
        text=Message("An omnivore worth 6 that lives in any habitat. No project counts it."),
        brief=Message("lives anywhere, any food"),
    ),
    BoostCard(
        ENCHANTED_LAND,
        text=Message("Any habitat. Two animals on it must come from one habitat."),
        brief=Message("any habitat"),
    ),
    BoostCard(CHEF, text=Message("Any food."), brief=Message("any food")),
    BoostCard(
        TRAINER,
        text=Message(
            "An enclosure that any two animals of its habitat may share, even carnivores."
        ),
        brief=Message("enclosure for any pair"),
    ),
)
