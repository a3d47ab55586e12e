"""The codes that identify why New York Zoo refuses a move.

Never rename a code, because users write the codes in their check files (docs/checks-and-api.md).
"""

from typing import Literal

from ..core.refusal import Refusal

Code = Literal[
    "game-over", "wrong-moment", "not-there",
    "out-of-reach", "marker-spent", "no-fit", "no-animal", "no-room",
    "wrong-shape", "occupied", "wrong-kind", "left-empty", "needs-pair", "bred-already", "too-many",
]  # fmt: skip

Verdict = Refusal[Code] | None
