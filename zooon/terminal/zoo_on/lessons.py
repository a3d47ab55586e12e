"""The tutorial of Zoo On."""

from ..table.contract import Lesson, Tutorial

_GAME = {
    "mode": "advanced",
    "players": ["You", "bot:easy"],
    "seed": 1,
    "position": {
        "hands": {
            "You": "savanna vegetables zebra meat warthog",
            "Easybot": "forest meat wolf polar desert",
        },
        "zoos": {"You": ["enclosure", "aviary"]},
        "market": ["owl", "jungle", "vegetables"],
        "deck": "tiger camel baby ...",
    },
}

TUTORIAL = Tutorial(
    _GAME,
    (
        Lesson(
            "Race along the trail at the top by housing animals. A turn starts with a draw. "
            "Press ↓ until the Owl on pile m1 is chosen, then Enter.",
            "draw m1",
        ),
        Lesson(
            "Then comes one action. An exhibit is stacked: enclosure, habitat, food, animal. "
            "Play the Savanna on your enclosure.",
            "play savanna",
        ),
        Lesson("Easybot has had a turn. This time, draw from the deck.", "draw deck"),
        Lesson(
            "Food comes next. Your Zebra is a herbivore, so play the Vegetables.", "play vegetables"
        ),
        Lesson("Your exhibit is ready for an animal. Draw any card.", "draw"),
        Lesson("The Zebra has its habitat and its food. Play it, and score 6.", "play zebra"),
        Lesson("Six points, and your animeeple has moved on. Draw any card.", "draw"),
        Lesson(
            "Two may share, if neither is a carnivore. Each needs its own food: play the Meat.",
            "play meat",
        ),
        Lesson("Sharing takes two turns, and a new exhibit four. Draw any card.", "draw"),
        Lesson(
            "The Warthog is an omnivore, so it eats either food. Let it move in.", "play warthog"
        ),
        Lesson("Two is the most in one exhibit. Draw any card.", "draw"),
        Lesson("A bird needs an aviary and nothing else. Play the Owl.", "play owl"),
        Lesson("Advanced games add boosts, which are blue. Draw any card.", "draw"),
        Lesson(
            "Your Baby is a boost: an animal is worth 2 more. Play it on one of yours.", "play baby"
        ),
        Lesson("You have no empty enclosure left. Draw any card.", "draw"),
        Lesson(
            "Build trades a card that you do not need for a new enclosure. Choose build.", "build"
        ),
        Lesson("One action is left to learn. Draw any card.", "draw"),
        Lesson("When nothing fits, Refresh. Choose refresh, and discard a card.", "discard"),
        Lesson(
            "Discard more if you like. Then refill, to get back to five cards.",
            "refill",
            ("discard",),
        ),
    ),
    "You know every kind of turn. The first zoo to reach 50 points ends the race.\n"
    "For a real game, run zooon and choose New game. Type help or hint whenever you are stuck.",
)
