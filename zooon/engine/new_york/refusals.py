"""New York Zoo's refusal codes. Check files refer to them, so they must never be renamed."""

from typing import Literal

from ..core.refusal import Refusal

Code = Literal[
    "game-over", "wrong-moment", "not-there",
    "out-of-reach", "marker-spent", "no-fit", "no-animal", "no-room",
    "wrong-shape", "occupied", "wrong-kind", "left-empty", "needs-pair", "bred-already", "too-many",
]  # fmt: skip

# What a check returns: None if the move may be played.
Verdict = Refusal[Code] | None
