"""The wild cards. They are placed like ordinary cards, so their rules are in `exhibit.py`."""

from ...core.message import Message
from ..cards import CHEF, ENCHANTED_ANIMAL, ENCHANTED_LAND, TRAINER
from .boost import BoostCard

WILD_CARDS = (
    BoostCard(
        ENCHANTED_ANIMAL,
        Message("An omnivore worth 6 that lives in any habitat. No project counts it."),
        Message("lives anywhere, any food"),
    ),
    BoostCard(
        ENCHANTED_LAND,
        Message("Any habitat. Two animals on it must come from one habitat."),
        Message("any habitat"),
    ),
    BoostCard(CHEF, Message("Any food."), Message("any food")),
    BoostCard(
        TRAINER,
        Message("An enclosure that any two animals of its habitat may share, even carnivores."),
        Message("enclosure for any pair"),
    ),
)
