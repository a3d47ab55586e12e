"""The layout of the net's inputs, which `features.py` fills in.

Each input is a column. There is a row of them for each habitat, and a common row for what belongs
to no habitat. Most constants here are the first column of a block.

Every upper-case number and ramp becomes a constant of the trainer's C++, under the same name.
A change to the layout needs new weights.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import Card

# A token adds an amount to one input: (row, column, amount). The row is a habitat's, or COMMON.
Token = tuple[int, int, float]
COMMON = -1


class Ramp(NamedTuple):
    """A block of columns for one number, each of which stands for a value, called a knot.

    The knots are evenly spaced, and the number is shared between the two that are nearest to it.
    """

    # The column of the first knot, and the value that it stands for.
    first: int
    lowest: int
    step: int
    knots: int

    def tokens(self, value: float, shift: int = 0, amount: float = 1) -> tuple[Token, Token]:
        """Share `amount` between two knots. A zoo's ramp is shifted to that zoo's block."""
        position = min(max((value - self.lowest) / self.step, 0), self.knots - 1)
        knot_below = min(int(position), self.knots - 2)
        column = shift + self.first + knot_below
        amount_above = (position - knot_below) * amount
        return (COMMON, column, amount - amount_above), (COMMON, column + 1, amount_above)


class _Columns:
    """Hands out blocks of columns, one after another."""

    def __init__(self) -> None:
        self.count = 0

    def take(self, count: int = 1) -> int:
        """Reserve a block, and return its first column."""
        first = self.count
        self.count += count
        return first

    def ramp(self, lowest: int, highest: int, step: int) -> Ramp:
        knots = (highest - lowest) // step + 1
        return Ramp(self.take(knots), lowest, step, knots)


# The sorts of card that the net tells apart. The names here are fixed by the rules.
SORTS = (
    *("carnivore", "herbivore", "omnivore", "bird", "habitat", "meat", "vegetables", "chef"),
    *("aviary", "enclosure", "trainer", "hidden", "poacher", "geologist", "nutritionist", "rogue"),
    *("developer", "magpie", "baby", "flea", "security", "scout", "ticket-booth", "maintenance"),
    *("visitor", "shady-deal", "parade", "action"),
)
# A card has a column for each sort, and then one for the points of each of the first four.
POINTS = len(SORTS)
CARD = POINTS + 4
# A way to house an animal has a column for each diet, and one for its points.
WAY = 4
# A way has one of five starting points, and may lack a habitat, a food, both or neither.
WAYS = 5 * 4 * WAY


@lru_cache(maxsize=256)
def sort_of(card: Card) -> int:
    """A card's index in SORTS."""
    if card.kind in ("animal", "bird", "habitat", "hidden"):
        return SORTS.index(card.diet or card.kind)
    return SORTS.index(card.name if card.name in SORTS else card.kind)


# These columns describe one zoo, with the cards that its owner is known to hold.
_zoo = _Columns()
# The ways in which the plan of `housing.py` houses the animals in hand.
PLANNED = _zoo.take(WAYS)
# The first, second and further cards of a sort that the plan has no use for.
SPARE = _zoo.take(3 * CARD)
# An exhibit that the plan leaves free: empty or lived in, with no food or one of three.
OPEN = _zoo.take(2 * 4)
OPEN_TRAINER = _zoo.take()
# The first, second and further enclosures that the plan leaves without a habitat.
BARE = _zoo.take(3)
HAS_AVIARY = _zoo.take()
EXHIBITS = _zoo.take()
# The animals that a Rogue could take.
STEALABLE = _zoo.take()
# Points to the goal: now, after the animals that lack nothing, and after all that are held.
NEEDED = _zoo.ramp(0, 30, 2)
NEEDED_ROUGHLY = _zoo.ramp(0, 100, 10)
NEEDED_AFTER_SURE = _zoo.ramp(0, 20, 2)
NEEDED_AFTER_ALL = _zoo.ramp(-8, 32, 4)
SURE_POINTS = _zoo.take()
STEPS_TO_GOAL = _zoo.ramp(0, 8, 1)
# The effort that a project still takes: now, and once the held animals are housed.
PROJECT = _zoo.ramp(0, 10, 1)
PROJECT_LATER = _zoo.ramp(0, 10, 1)
ZOO = _zoo.count

# These columns describe the whole position.
_all = _Columns()
# This input is always 1, so its weights are the first layer's bias.
ALWAYS = _all.take()
# Three zoos are described in full: the player's, the next player's, and the best of the rest.
ZOOS = _all.take(3 * ZOO)
# Any other zoo is described only by its points to the goal.
OTHERS_NEED = _all.ramp(0, 50, 5)
LEAD = _all.ramp(-12, 12, 2)
LEAD_ROUGHLY = _all.ramp(-50, 50, 10)
# The top of a pile, the card under it, and those just below that.
MARKET = _all.take(3 * CARD)
# What the player, and then the next player, could do with a top card: house it, or fill a lack.
USE = WAYS + 2
USES = _all.take(2 * USE)
UNSEEN = _all.take(CARD)
# A boost that waits for its second step.
PENDING = _all.take(CARD)
DECK = _all.ramp(0, 24, 1)
DECK_ROUGHLY = _all.ramp(0, 80, 8)
ENCLOSURES = _all.ramp(0, 6, 2)
PILES = _all.take(3)
PLAYERS = _all.take(6)
TEAMS = _all.take()
ADVANCED = _all.take()
# How many seats play before this one does again, and how many after it in a round.
WAITING = _all.take(6)
SEATS_AFTER = _all.take(6)
HAS_DRAWN = _all.take()
# Turns to be lost: the player's, the next player's, the leader's, and anyone else's.
SKIPS = _all.take(4)
COLUMNS = _all.count

# How far down a pile the net looks.
DEPTH = 2
SOLO_DEPTH = 5
# An unseen card counts by how often it would come in so many draws.
DRAWS = 30
# The log odds of a game that is won.
CERTAIN = 1000
# The net is trained with this many habitats' rows.
HABITATS = 5
# The numbers of units in the first layer and in the second.
WIDTH = 128
HIDDEN = 32
# A unit of the first layer gives x * (SLOPE + x) above zero. The square lets it multiply inputs.
SLOPE = 0.3
