"""Zoo On's moves, events and cards, as public names for other programs to import."""

from .engine.core.event import Resigned, Scored, TurnEnded
from .engine.core.resigning import Resign
from .engine.zoo_on.boosts.attachments import Attach, Attached
from .engine.zoo_on.boosts.boost import Sighting
from .engine.zoo_on.boosts.deck import Order, Ordered, Scouted
from .engine.zoo_on.boosts.hands import Deal, Trade, Traded, Visited
from .engine.zoo_on.boosts.maintenance import Closed
from .engine.zoo_on.boosts.security import Guard, Secured
from .engine.zoo_on.boosts.swaps import Swap, Swapped
from .engine.zoo_on.boosts.thefts import Steal, Stole
from .engine.zoo_on.cards import Card, Need, Project
from .engine.zoo_on.events import (
    Boosted, Built, Burned, Covered, Discarded, Drew, Ended, Kept, Passed, Placed, Rebuilt,
    Refilled, SharedProject, Skipped, Took, TurnedUp,
)  # fmt: skip
from .engine.zoo_on.facts import StackFacts as Stack
from .engine.zoo_on.moves import (
    Build, CardAt, Develop, Discard, Draw, Keep, Pile, Play, PlayBoost, Player, PlayOnRival, Refill,
    Refresh, StackAt, StartStack,
)  # fmt: skip

__all__ = [
    "Attach", "Attached", "Boosted", "Build", "Built", "Burned", "Card", "CardAt", "Closed",
    "Covered", "Deal", "Develop", "Discard", "Discarded", "Draw", "Drew", "Ended", "Guard", "Keep",
    "Kept", "Need", "Order", "Ordered", "Passed", "Pile", "Placed", "Play", "PlayBoost",
    "PlayOnRival", "Player", "Project", "Rebuilt", "Refill", "Refilled", "Refresh", "Resign",
    "Resigned", "Scored", "Scouted", "Secured", "SharedProject", "Sighting", "Skipped", "Stack",
    "StackAt", "StartStack", "Steal", "Stole", "Swap", "Swapped", "Took", "Trade", "Traded",
    "TurnEnded", "TurnedUp", "Visited",
]  # fmt: skip
