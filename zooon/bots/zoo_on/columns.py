"""The layout of the net's inputs, which `features.py` fills in.

The inputs form a grid, with one row for each habitat and a common row for inputs that have no
habitat. A block is a group of adjacent columns. A constant that is assigned from `take` is the
index of a block's first column. The other constants, such as the widths of blocks, are described
where they are defined.

A "way" is a plan for housing one animal: see `housing.Way`.

The trainer copies each upper-case constant that is a number or a `Ramp` into its C++, by name.
A change to the layout needs new weights.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import Card

# A token adds an amount to one input: (row, column, amount). The row is a habitat's, or COMMON.
Token = tuple[int, int, float]
COMMON = -1


class Ramp(NamedTuple):
    """Encodes one number as a block of columns, by linear interpolation.

    Each column represents one of a series of evenly spaced values, called knots. The number
    activates the two nearest knots, and the nearer knot gets the larger share.
    """

    first_column: int
    # The value of the first knot.
    lowest: int
    step: int
    knots: int

    def tokens(self, value: float, zoo_start: int = 0, amount: float = 1) -> tuple[Token, Token]:
        """Split `amount` between the two knots nearest to `value`, which is clamped to the ramp.

        For a ramp that describes a zoo, `zoo_start` is the first column of that zoo's block.
        """
        position = min(max((value - self.lowest) / self.step, 0), self.knots - 1)
        knot_below = min(int(position), self.knots - 2)
        column = zoo_start + self.first_column + knot_below
        amount_above = (position - knot_below) * amount
        return (COMMON, column, amount - amount_above), (COMMON, column + 1, amount_above)


class _Columns:
    """Allocates consecutive blocks of columns."""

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


# The categories of card that the net distinguishes (finer than `Card.broad_kind`). The rules fix
# these names, so they are the same in every card set.
CARD_CATEGORIES = (
    *("carnivore", "herbivore", "omnivore", "bird", "habitat", "meat", "vegetables", "chef"),
    *("aviary", "enclosure", "trainer", "hidden", "poacher", "geologist", "nutritionist", "rogue"),
    *("developer", "magpie", "baby", "flea", "security", "scout", "ticket-booth", "maintenance"),
    *("visitor", "shady-deal", "parade", "action"),
)
# A card's block has a column for each category. Four more columns hold the points of a carnivore,
# a herbivore, an omnivore and a bird. This is the offset of those four columns within the block.
POINTS_OFFSET = len(CARD_CATEGORIES)
CARD_WIDTH = POINTS_OFFSET + 4
# The width of one way's block: a column for each of the three diets, and a column for points.
WAY_WIDTH = 4
# The total width of the blocks for all 20 variants of a way. `Way.stage` has 5 values, and each
# stage has 4 cases: the hand lacks nothing, lacks food, lacks a habitat, or lacks both.
ALL_WAYS_WIDTH = 5 * 4 * WAY_WIDTH


@lru_cache(maxsize=256)
def category_index(card: Card) -> int:
    """The index of the card's category in CARD_CATEGORIES."""
    if card.kind in ("animal", "bird", "habitat", "hidden"):
        return CARD_CATEGORIES.index(card.diet or card.kind)
    return CARD_CATEGORIES.index(card.name if card.name in CARD_CATEGORIES else card.kind)


# These columns describe one zoo, with the cards that its owner is known to hold.
_zoo = _Columns()
# The ways planned by `housing.py` for the animals in hand.
PLANNED = _zoo.take(ALL_WAYS_WIDTH)
# Cards in hand that the plan does not use: one block each for first, second and later copies.
SPARE = _zoo.take(3 * CARD_WIDTH)
# Exhibits that have a habitat but are not used by the plan. There is a column for each combination
# of animal count (0 or 1) and uncovered food (none, meat, vegetables or Chef).
OPEN = _zoo.take(2 * 4)
# Unused exhibits whose base is a Trainer.
OPEN_TRAINER = _zoo.take()
# The first, second and further enclosures that the plan leaves without a habitat.
BARE = _zoo.take(3)
HAS_AVIARY = _zoo.take()
# The number of complete exhibits.
EXHIBITS = _zoo.take()
# The number of animals that a Rogue could take.
STEALABLE = _zoo.take()
# Points still needed to reach the goal. A "ROUGHLY" ramp covers a wider range in larger steps.
NEEDED = _zoo.ramp(0, 30, 2)
NEEDED_ROUGHLY = _zoo.ramp(0, 100, 10)
# The "sure" points are those that can be scored with only the cards already in hand. This ramp is
# the distance to the goal after the sure points are scored.
NEEDED_AFTER_SURE = _zoo.ramp(0, 20, 2)
# The distance to the goal if the animals in hand that lack a habitat or food are housed as well.
NEEDED_AFTER_ALL = _zoo.ramp(-8, 32, 4)
SURE_POINTS = _zoo.take()
# The number of cards that must be played to reach the goal, if the sure points are enough.
STEPS_TO_GOAL = _zoo.ramp(0, 8, 1)
# The effort still needed to complete a project (see `measures.effort`).
PROJECT = _zoo.ramp(0, 10, 1)
# The effort still needed for the project once the animals in hand are housed.
PROJECT_LATER = _zoo.ramp(0, 10, 1)
ZOO_WIDTH = _zoo.count

# These columns describe the whole position.
_all = _Columns()
# This input is always 1, so its weights are the first layer's bias.
ALWAYS = _all.take()
# Three zoos are described in full: the player's zoo, the next player's zoo, and the zoo with the
# most points among the other zoos.
ZOOS_START = _all.take(3 * ZOO_WIDTH)
# Any other zoo is described only by the points that it still needs to reach the goal.
OTHERS_POINTS_TO_GOAL = _all.ramp(0, 50, 5)
# The player's points minus the best rival's points, including project bonuses.
LEAD = _all.ramp(-12, 12, 2)
LEAD_ROUGHLY = _all.ramp(-50, 50, 10)
# Marketplace cards: one block each for top cards, second cards and deeper cards.
MARKET = _all.take(3 * CARD_WIDTH)
# The width of a block that says how a player could use the marketplace's top cards. An animal is
# encoded as a way. The last two columns are for a habitat and a food that an animal in hand lacks.
USE_WIDTH = ALL_WAYS_WIDTH + 2
# How the player could use the top cards, and then how the next player could: one block for each.
USES_START = _all.take(2 * USE_WIDTH)
# The cards that the player has not seen (see UNSEEN_SCALED_TOTAL).
UNSEEN = _all.take(CARD_WIDTH)
# A boost that has been played, but needs a second move to finish.
PENDING = _all.take(CARD_WIDTH)
# The number of cards in the deck.
DECK = _all.ramp(0, 24, 1)
DECK_ROUGHLY = _all.ramp(0, 80, 8)
ENCLOSURES = _all.ramp(0, 6, 2)
# One-hot: the number of marketplace piles.
PILES = _all.take(3)
# One-hot: the number of players.
PLAYERS = _all.take(6)
TEAMS = _all.take()
ADVANCED = _all.take()
# One-hot: how many seats play before the player's next turn.
TURNS_UNTIL_OWN_TURN = _all.take(6)
# One-hot: how many seats come after the player in a round.
LATER_SEATS_IN_ROUND = _all.take(6)
HAS_DRAWN = _all.take()
# Turns to be skipped by the player, the next player, the leading other player, and all the rest.
SKIPS = _all.take(4)
# The total number of columns.
COLUMNS = _all.count

# How many cards the net sees from the top of each marketplace pile, in multiplayer and in solo.
DEPTH = 2
SOLO_DEPTH = 5
# The counts of the unseen cards are scaled so that they add up to this total.
UNSEEN_SCALED_TOTAL = 30
# The log odds that stand for a certain win.
CERTAIN = 1000
# The number of habitat rows used in training.
TRAINED_HABITAT_COUNT = 5
FIRST_LAYER_UNITS = 128
SECOND_LAYER_UNITS = 32
# The first layer's activation is x * (SLOPE + x) for x > 0, and otherwise 0. The squared term lets
# the net represent products of inputs.
SLOPE = 0.3
