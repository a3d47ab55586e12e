"""The tutorial of New York Zoo."""

from ..table.contract import Lesson, Tutorial

TUTORIAL = Tutorial(
    {
        "mode": "new-york",
        "players": ["You"],
        "seed": 1,
        "position": {"bays": {2: ["XXX/.X."]}, "houses": {"You": "fox fox"}, "markers": [1, 2, 3]},
    },
    (
        Lesson(
            "Cover your whole board to win. The elephant walks the strip below it. Choose move 1, "
            "steer the tile with the arrows, r and f, and press Enter.",
            "move 1",
        ),
        Lesson("Steer the tile with the arrows, r and f. Enter places it.", "place"),
        Lesson(
            "A new enclosure needs animals. Move both foxes in from their houses.",
            "stock fox house house",
        ),
        Lesson(
            "Alone, a move spends a marker, but the next animal space is free. Choose move free.",
            "move free",
        ),
        Lesson("You get both animals shown. Put the penguin in a house.", "take penguin"),
        Lesson(
            "Now the kangaroo. Animals in houses can stock your next enclosure.", "take kangaroo"
        ),
        Lesson("Choose move 3. The elephant will cross the fox breeding line.", "move 3"),
        Lesson(
            "Instead of the two shown, you may take one of any kind. Put a fox in enclosure 1.",
            "take fox pen1",
        ),
        Lesson(
            "The line was crossed, so every enclosure with two foxes may breed. Breed!", "breed"
        ),
        Lesson("The enclosure is full, so its foxes leave. Keep one in a house.", "keep"),
        Lesson(
            "A full enclosure earns an attraction, to cover more of your board. Place one.", "place"
        ),
    ),
    "That is the whole game: enclosures and attractions until no cell is free.\n"
    "For a real one, run zooon and choose New game. Type help or hint whenever you are stuck.",
)
