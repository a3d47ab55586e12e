"""The layout of the inputs of the `hard` bot's neural net. `features.py` fills the inputs in.

The inputs form a grid. The grid has one row for each habitat, and a common row for the inputs that
belong to no habitat. A block is a group of adjacent columns. The constant for a block is the index
of the block's first column.

"The player" is the seat for which the net is judging the game.

`trainer/` copies each constant that is a number or a `Ramp` into its C++ code, under the same name.
Train the net again after any change to the layout.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import Card

# An increment is (row, column, amount). It adds the amount to the input at that row and column. The
# row is the index of a habitat's row, or COMMON_ROW.
Increment = tuple[int, int, float]
COMMON_ROW = -1


class Ramp(NamedTuple):
    """Encodes one number as a block of columns, by linear interpolation.

    Each column represents one of a series of evenly spaced values, called knots. A number is
    encoded in the columns of the two nearest knots, and the nearer knot gets the larger share.
    For example, with knots at 0, 4 and 8, the number 1 is encoded as 0.75, 0.25 and 0.
    """

    first_column: int
    lowest_knot: int
    knot_spacing: int
    knot_count: int

    def encode(
        self, value: float, zoo_start: int = 0, amount: float = 1
    ) -> tuple[Increment, Increment]:
        """Split `amount` between the two knots that are nearest to `value`.

        A value outside the knots' range is clamped. For a ramp that describes a zoo, `zoo_start` is
        the first column of that zoo's block.
        """
        fractional_index = (value - self.lowest_knot) / self.knot_spacing
        fractional_index = min(max(fractional_index, 0), self.knot_count - 1)
        # The last knot cannot be the lower of the two knots.
        lower_index = min(int(fractional_index), self.knot_count - 2)
        lower_column = zoo_start + self.first_column + lower_index
        upper_amount = (fractional_index - lower_index) * amount
        lower_amount = amount - upper_amount
        return (
            (COMMON_ROW, lower_column, lower_amount),
            (COMMON_ROW, lower_column + 1, upper_amount),
        )


class _ColumnAllocator:
    """Allocates consecutive blocks of columns."""

    def __init__(self) -> None:
        self.column_count = 0

    def reserve(self, width: int = 1) -> int:
        """Reserve a block of `width` columns, and return the index of its first column."""
        first_column = self.column_count
        self.column_count += width
        return first_column

    def reserve_ramp(self, lowest: int, highest: int, spacing: int) -> Ramp:
        """Reserve the block for a ramp whose knots run from `lowest` to `highest`, inclusive."""
        knot_count = (highest - lowest) // spacing + 1
        return Ramp(self.reserve(knot_count), lowest, spacing, knot_count)


# The categories of card that the net distinguishes. Each is a diet, a kind of card, or a card that
# has the same name in every set (such as a food or a boost). "hidden" is for a face-down card, and
# "action" is for any action card that has no category of its own.
CARD_CATEGORIES = (
    *("carnivore", "herbivore", "omnivore", "bird", "habitat", "meat", "vegetables", "chef"),
    *("aviary", "enclosure", "trainer", "hidden", "poacher", "geologist", "nutritionist", "rogue"),
    *("developer", "magpie", "baby", "flea", "security", "scout", "ticket-booth", "maintenance"),
    *("visitor", "shady-deal", "parade", "action"),
)
# A block that describes cards has a column for each category. Four more columns start at
# POINTS_OFFSET. They hold the points of carnivores, herbivores, omnivores and birds.
POINTS_OFFSET = len(CARD_CATEGORIES)
CARD_WIDTH = POINTS_OFFSET + 4
# An animal plan (`housing.AnimalPlan`) says how one animal would be housed. A block for animal
# plans has a column for each of the three diets, and a column for points.
ANIMAL_PLAN_WIDTH = 4
# Animal plans are grouped by stage (5 values: what the exhibit needs next) and by what the hand
# lacks (4 values: nothing, food, a habitat, or both). Each group has one block, in which its plans
# are added up.
ALL_ANIMAL_PLANS_WIDTH = 5 * 4 * ANIMAL_PLAN_WIDTH


@lru_cache(maxsize=256)
def category_index(card: Card) -> int:
    if card.kind in ("animal", "bird", "habitat", "hidden"):
        # Only a card of the kind "animal" has a diet.
        return CARD_CATEGORIES.index(card.diet or card.kind)
    return CARD_CATEGORIES.index(card.name if card.name in CARD_CATEGORIES else card.kind)


# A zoo's block describes one zoo and the known cards in its owner's hand. The indexes below are
# relative to the block's start.
_zoo_block = _ColumnAllocator()
ANIMAL_PLANS = _zoo_block.reserve(ALL_ANIMAL_PLANS_WIDTH)
# The cards in hand that no animal plan uses. There are three blocks: for the first copy of a card,
# for the second copy, and for all further copies.
SPARE_CARDS = _zoo_block.reserve(3 * CARD_WIDTH)
# The exhibits that have a habitat and room for another card, but that no animal plan uses. There is
# a column for each combination of animal count (0 or 1) and uncovered food (none, meat, vegetables
# or Chef).
OPEN_EXHIBITS = _zoo_block.reserve(2 * 4)
# How many of the exhibits that no animal plan uses are built on a Trainer, the wild enclosure.
OPEN_TRAINER = _zoo_block.reserve()
# The enclosures that have no habitat, and that no animal plan uses. There are three columns: for
# the first such enclosure, for the second, and for all further ones.
BARE_ENCLOSURES = _zoo_block.reserve(3)
HAS_AVIARY = _zoo_block.reserve()
# The number of complete exhibits.
EXHIBITS = _zoo_block.reserve()
# The number of animals that a Rogue could take.
STEALABLE = _zoo_block.reserve()
# The points that are still needed to reach the goal. Each COARSE ramp encodes the same number as
# the ramp before it, with a wider range and wider spacing.
POINTS_NEEDED = _zoo_block.reserve_ramp(0, 30, spacing=2)
POINTS_NEEDED_COARSE = _zoo_block.reserve_ramp(0, 100, spacing=10)
# The points that would still be needed after scoring the "sure" points. Sure points can be scored
# with only the cards in hand.
POINTS_NEEDED_AFTER_SURE = _zoo_block.reserve_ramp(0, 20, spacing=2)
# The points that would still be needed if every animal plan were carried out, including those that
# lack a habitat or food.
POINTS_NEEDED_IF_ALL_HOUSED = _zoo_block.reserve_ramp(-8, 32, spacing=4)
SURE_POINTS = _zoo_block.reserve()
# The number of cards that must be played to reach the goal. This ramp is filled in only if the sure
# points are enough to reach the goal.
PLAYS_TO_GOAL = _zoo_block.reserve_ramp(0, 8, spacing=1)
# The work left on a project. Housing one animal costs about 1 (see `measures.cost_per_item`).
PROJECT_WORK_LEFT = _zoo_block.reserve_ramp(0, 10, spacing=1)
# The work left on the project once the animals in hand are housed.
PROJECT_WORK_LEFT_AFTER_HAND = _zoo_block.reserve_ramp(0, 10, spacing=1)
ZOO_WIDTH = _zoo_block.column_count

# From here on, indexes count from the start of the grid, not from the start of a zoo's block.
_grid = _ColumnAllocator()
# This input is always 1, so its weights are the first layer's bias.
ALWAYS = _grid.reserve()
# Three zoos have a block each: the player's zoo, the next player's zoo, and the "leading other
# zoo", which is the zoo with the most points apart from those two.
ZOOS_START = _grid.reserve(3 * ZOO_WIDTH)
# Each remaining zoo is described only by the points that it still needs to reach the goal.
REMAINING_ZOOS_POINTS_NEEDED = _grid.reserve_ramp(0, 50, spacing=5)
# The player's points minus the best rival's points. Both totals include the projects that are met.
LEAD = _grid.reserve_ramp(-12, 12, spacing=2)
LEAD_COARSE = _grid.reserve_ramp(-50, 50, spacing=10)
# The cards in the marketplace. There are three blocks: for the piles' top cards, for their second
# cards, and for their deeper cards.
MARKET = _grid.reserve(3 * CARD_WIDTH)
# The width of a block that says how useful the piles' top cards are to one seat. It holds:
# - an animal plan for each top card that is an animal;
# - the points of the best animal in hand whose missing habitat is the top card of a pile;
# - the same for food.
TOP_CARD_USEFULNESS_WIDTH = ALL_ANIMAL_PLANS_WIDTH + 2
# There are two such blocks: one for the player, and then one for the next player.
TOP_CARD_USEFULNESS_START = _grid.reserve(2 * TOP_CARD_USEFULNESS_WIDTH)
# The cards that the player has not seen.
UNSEEN = _grid.reserve(CARD_WIDTH)
# The counts of the unseen cards are scaled so that they add up to this total.
UNSEEN_SCALED_TOTAL = 30
# A boost that has been played, and is waiting for its second step.
PENDING_BOOST = _grid.reserve(CARD_WIDTH)
# The number of cards in the deck.
DECK = _grid.reserve_ramp(0, 24, spacing=1)
DECK_COARSE = _grid.reserve_ramp(0, 80, spacing=8)
ENCLOSURES_LEFT = _grid.reserve_ramp(0, 6, spacing=2)
# The number of marketplace piles. This block is one-hot: it has a column for each possible number,
# and only the column of the actual number is set.
PILES = _grid.reserve(3)
# One-hot: the number of players.
PLAYERS = _grid.reserve(6)
TEAMS = _grid.reserve()
ADVANCED = _grid.reserve()
# One-hot: how many seats play before the player's next turn.
TURNS_UNTIL_OWN_TURN = _grid.reserve(6)
# One-hot: how many seats come after the player in a round.
LATER_SEATS_IN_ROUND = _grid.reserve(6)
# Whether it is the player's turn, and the player has already drawn a card.
HAS_DRAWN = _grid.reserve()
# The number of turns that will be lost to Maintenance. There are four columns: for the player, for
# the next player, for the owner of the leading other zoo, and for all the remaining seats together.
SKIPS = _grid.reserve(4)
COLUMN_COUNT = _grid.column_count

# The remaining constants are not columns. They are here so that `trainer/` copies them too.

# How many cards the net sees from the top of each marketplace pile, in multiplayer and in solo.
PILE_DEPTH = 2
SOLO_PILE_DEPTH = 5
# The log odds that stand for a certain win.
CERTAIN_WIN_LOG_ODDS = 1000
# The number of habitat rows that the grid had when the net was trained.
TRAINED_HABITAT_COUNT = 5
# The number of neurons in each of the net's first two layers.
FIRST_LAYER_UNITS = 128
SECOND_LAYER_UNITS = 32
# The first layer's activation is x * (SLOPE + x) for x > 0, and otherwise 0. The squared term lets
# the net represent products of inputs.
SLOPE = 0.3
