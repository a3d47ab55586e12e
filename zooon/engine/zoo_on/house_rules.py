"""What the house rules mean at one table."""

from collections.abc import Collection

from ..core.message import Message
from ..core.options import Options
from ..core.schema import Entry
from ..core.text import quote, suggestion
from .boosts import BOOSTS
from .cards import Card, CardSet, Project
from .options import ADVANCED, GOAL, HEAD_START, LEVEL, WITHOUT, team_size, usual_goal
from .state import OFFERS

# The word that leaves out every boost that harms a rival.
ATTACKS = "attacks"


def goal(options: Options) -> int:
    return GOAL.points(options) or usual_goal(options)


def zoos(options: Options) -> int:
    return len(options.players) // team_size(options)


def head_starts(options: Options) -> tuple[int, ...]:
    """The points that each zoo begins with."""
    starts: dict[int, int] = {}
    for name, points in HEAD_START.by_player(options).items():
        entry = Entry(points, f"{HEAD_START.name}.{name}", (HEAD_START.name, name))
        zoo = options.players.index(name) % zoos(options)
        head_start = entry.number(0, goal(options) - 1)
        if starts.setdefault(zoo, head_start) != points:
            raise entry.error(
                Message("teammates share one zoo and one head start. Name only one of them.")
            )
    return tuple(starts.get(zoo, 0) for zoo in range(zoos(options)))


def can_be_left_out(options: Options, cards: CardSet) -> dict[str, list[Card | Project]]:
    """Each word that `--without` takes in this game, with the cards or projects that it means."""
    things: list[Card | Project] = []
    if options.mode == ADVANCED.name:
        things += [card for card, copies in cards.copies.items() if card.boost and copies]
        things += cards.projects.values()
    elif level := cards.levels.get(LEVEL.rung(options) or ""):
        things += [card for card in level.fixed if card.boost]
    attacks = [thing for thing in things if thing.name in BOOSTS and BOOSTS[thing.name].is_attack]
    group = {ATTACKS: attacks} if attacks else {}
    return group | {thing.name: [thing] for thing in things}


def left_out(options: Options, cards: CardSet) -> frozenset[Card | Project]:
    """The boosts and projects that stay in the box."""
    if not WITHOUT.names(options):
        return frozenset()
    where = Entry(None, WITHOUT.name, (WITHOUT.name,))
    offered = can_be_left_out(options, cards)
    boxed: set[Card | Project] = set()
    for word in WITHOUT.names(options):
        found = cards.find(word)
        name = found.name if found else word
        if name not in offered:
            raise where.error(_not_offered(word, found, offered), suggestion(word, offered))
        boxed.update(offered[name])
    spare = len(cards.projects) - projects_dealt(options)
    boxed_projects = sum(isinstance(thing, Project) for thing in boxed)
    # A set that has too few projects to begin with is for `check_playable` to refuse.
    if 0 <= spare < boxed_projects:
        problem = Message("too few projects are left to deal. Leave out at most {number}.")
        raise where.error(problem.fill(number=spare))
    return frozenset(boxed)


def projects_dealt(options: Options) -> int:
    """How many projects the deal takes: each zoo's offers, and the shared one."""
    return zoos(options) * OFFERS + 1


def _not_offered(word: str, found: Card | Project | None, offered: Collection[str]) -> Message:
    if not offered:
        return Message("this game has no boosts or projects to leave out.")
    if isinstance(found, Card) and not found.boost:
        problem = Message("{word} is not a boost or a project, such as {example}.")
        return problem.fill(word=quote(word), example=quote([*offered][-1]))
    return Message("this game has no {word}.", word=quote(word))
