"""The codes of Zoo On's refusals.

Never rename a code, because users write the codes in the files that `zooon check` runs.
"""

from typing import Literal

from ..core.refusal import Refusal

# The reasons why a card cannot be added to a stack.
StackingCode = Literal[
    "not-stackable", "needs-habitat", "needs-food", "needs-animal", "needs-aviary", "birds-only",
    "has-habitat", "wrong-habitat", "mixed-habitats", "wrong-food", "lives-alone", "exhibit-full",
]  # fmt: skip
# The code "not-a-leader" means that the victim of a theft has no more points than the thief.
Code = Literal[
    "game-over", "wrong-mode", "wrong-moment", "draw-first", "discard-first",
    "not-there", "not-in-hand", "not-offered", "deck-empty", "pile-empty", "no-enclosures",
    "not-your-zoo", "nowhere-to-go", StackingCode,
    "wrong-target", "covered", "secured", "same-stack", "both-in-market", "own-zoo",
    "not-a-leader", "too-valuable", "not-an-opponent", "too-few-cards",
]  # fmt: skip

Verdict = Refusal[Code] | None
