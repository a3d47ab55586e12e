"""Reading a game's house rules from its options: the goal, head starts and removed cards."""

from collections.abc import Collection

from ..core.message import Message
from ..core.options import GameOptions
from ..core.schema import Entry
from ..core.text import quote, suggestion
from .boosts import BOOSTS
from .cards import Card, CardSet, Project
from .options import ADVANCED, GOAL, HEAD_START, LEVEL, WITHOUT, default_goal, team_size
from .state import PROJECTS_OFFERED

# The value of `--without` that removes every boost that harms a rival.
ATTACKS = "attacks"


def goal(options: GameOptions) -> int:
    return GOAL.points(options) or default_goal(options)


def zoo_count(options: GameOptions) -> int:
    """The number of zoos: one per player, or one per team."""
    return len(options.players) // team_size(options)


def head_starts(options: GameOptions) -> tuple[int, ...]:
    """The points that each zoo begins with."""
    starts: dict[int, int] = {}
    for name, points in HEAD_START.by_player(options).items():
        entry = Entry(points, f"{HEAD_START.name}.{name}", (HEAD_START.name, name))
        zoo = options.players.index(name) % zoo_count(options)
        head_start = entry.integer_between(0, goal(options) - 1)
        if starts.setdefault(zoo, head_start) != points:
            raise entry.error(
                Message("teammates share one zoo and one head start. Name only one of them.")
            )
    return tuple(starts.get(zoo, 0) for zoo in range(zoo_count(options)))


def removable_by_name(options: GameOptions, cards: CardSet) -> dict[str, list[Card | Project]]:
    """Map each value that `--without` accepts in this game to the cards or projects it removes."""
    cards_and_projects: list[Card | Project] = []
    if options.mode == ADVANCED.name:
        cards_and_projects += [
            card for card, copies in cards.copies.items() if card.boost and copies
        ]
        cards_and_projects += cards.projects.values()
    elif solo_level := cards.levels.get(LEVEL.value_in(options) or ""):
        cards_and_projects += [card for card in solo_level.always_in_deck if card.boost]
    attacks = [
        thing
        for thing in cards_and_projects
        if thing.name in BOOSTS and BOOSTS[thing.name].is_attack
    ]
    attacks_by_name = {ATTACKS: attacks} if attacks else {}
    return attacks_by_name | {thing.name: [thing] for thing in cards_and_projects}


def left_out(options: GameOptions, cards: CardSet) -> frozenset[Card | Project]:
    """The boosts and projects that `--without` removes. Raises if the option is invalid."""
    if not WITHOUT.names(options):
        return frozenset()
    option_entry = Entry(None, WITHOUT.name, (WITHOUT.name,))
    removable = removable_by_name(options, cards)
    removed: set[Card | Project] = set()
    for word in WITHOUT.names(options):
        found = cards.find(word)
        name = found.name if found else word
        if name not in removable:
            raise option_entry.error(
                _why_not_removable(word, found, removable), suggestion(word, removable)
            )
        removed.update(removable[name])
    spare_projects = len(cards.projects) - projects_dealt(options)
    removed_projects = sum(isinstance(thing, Project) for thing in removed)
    # If `spare_projects` is negative, the card set has too few projects even with none removed.
    # `check_playable` reports that error.
    if 0 <= spare_projects < removed_projects:
        problem = Message("too few projects are left to deal. Leave out at most {number}.")
        raise option_entry.error(problem.fill(number=spare_projects))
    return frozenset(removed)


def projects_dealt(options: GameOptions) -> int:
    """How many projects are dealt at the start: those offered to each zoo, and the shared one."""
    return zoo_count(options) * PROJECTS_OFFERED + 1


def _why_not_removable(
    word: str, found: Card | Project | None, removable: Collection[str]
) -> Message:
    if not removable:
        return Message("this game has no boosts or projects to leave out.")
    if isinstance(found, Card) and not found.boost:
        problem = Message("{word} is not a boost or a project, such as {example}.")
        return problem.fill(word=quote(word), example=quote([*removable][-1]))
    return Message("this game has no {word}.", word=quote(word))
