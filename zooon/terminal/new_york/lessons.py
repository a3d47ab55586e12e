"""The tutorial of New York Zoo: a scripted solo game with a series of lessons.

A move completes a lesson if the move's notation starts with `wanted_prefix`. The moves in
`also_allowed` may be played first, but do not complete the lesson.

`docs/checks-and-api.md` describes the notation and the keys of a position.
"""

from ...engine.core.message import Message
from ...engine.core.players import DEFAULT_PLAYER_NAME
from ...engine.new_york.options import MODE
from ..table.contract import Lesson, Tutorial

TUTORIAL = Tutorial(
    mode=MODE.name,
    position={
        # The bay at space 2 holds one tile. "X" is a cell, "." is a gap, and "/" separates rows.
        "bays": {2: ["XXX/.X."]},
        "houses": {DEFAULT_PLAYER_NAME: "fox fox"},
        # The range markers that the player has not yet spent.
        "markers": [1, 2, 3],
    },
    lessons=(
        Lesson(
            Message(
                "Cover your whole board to win. The elephant walks along a strip of tiles and "
                "animals. Choose move 1, and place its tile."
            ),
            wanted_prefix="place",
            also_allowed=("move 1",),
        ),
        Lesson(
            Message("A new enclosure needs animals. Move both foxes in from their houses."),
            wanted_prefix="stock fox house house",
        ),
        Lesson(
            Message(
                "Alone, a move spends a marker, but the next animal space is free. "
                "Choose move free."
            ),
            wanted_prefix="move free",
        ),
        Lesson(
            Message("You get both animals shown. Put the penguin in a house."),
            wanted_prefix="take penguin",
        ),
        Lesson(
            Message("Now the kangaroo. Animals in houses can stock your next enclosure."),
            wanted_prefix="take kangaroo",
        ),
        Lesson(
            Message("Choose move 3. The elephant will cross the fox breeding line."),
            wanted_prefix="move 3",
        ),
        Lesson(
            Message(
                "Instead of the two shown, you may take one of any kind. Put a fox in enclosure 1."
            ),
            wanted_prefix="take fox pen1",
        ),
        Lesson(
            Message("The line was crossed, so every enclosure with two foxes may breed. Breed!"),
            wanted_prefix="breed",
        ),
        Lesson(
            Message("The enclosure is full, so its foxes leave. Keep one in a house."),
            wanted_prefix="keep",
        ),
        Lesson(
            Message(
                "A full enclosure earns an attraction, to cover more of your board. Place one."
            ),
            wanted_prefix="place",
        ),
    ),
    farewell=Message("That is the whole game: enclosures and attractions until no cell is free."),
)
