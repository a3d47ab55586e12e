"""Reading a game's house rules from its options: the goal, head starts and removed cards."""

from collections.abc import Collection

from ..core.message import Message
from ..core.options import GameOptions
from ..core.schema import Entry
from ..core.text import quote, suggestion
from .boosts import ACTION_BOOST_BY_NAME
from .cards import Card, CardSet, Project
from .options import ADVANCED, GOAL, HEAD_START, LEVEL, WITHOUT, default_goal, team_size
from .state import PROJECTS_OFFERED

# The value of `--without` that removes every boost that harms a rival.
ATTACKS = "attacks"


def goal(options: GameOptions) -> int:
    return GOAL.custom_goal(options) or default_goal(options)


def zoo_count(options: GameOptions) -> int:
    """The number of zoos: one per player, or one per team."""
    return len(options.players) // team_size(options)


def head_starts(options: GameOptions) -> tuple[int, ...]:
    """The points that each zoo begins with."""
    head_start_by_zoo: dict[int, int] = {}
    for name, points in HEAD_START.points_by_player(options).items():
        entry = Entry(points, where=f"{HEAD_START.name}.{name}", key_path=(HEAD_START.name, name))
        zoo = options.players.index(name) % zoo_count(options)
        head_start = entry.integer_between(0, goal(options) - 1)
        if head_start_by_zoo.get(zoo, head_start) != head_start:
            raise entry.error(
                Message("teammates share one zoo and one head start. Name only one of them.")
            )
        head_start_by_zoo[zoo] = head_start
    return tuple(head_start_by_zoo.get(zoo, 0) for zoo in range(zoo_count(options)))


def removable_by_name(options: GameOptions, cards: CardSet) -> dict[str, list[Card | Project]]:
    """Map each valid value of `--without` in this game to the cards or projects it removes."""
    cards_and_projects: list[Card | Project] = []
    if options.mode == ADVANCED.name:
        cards_and_projects += [
            card for card, copy_count in cards.count_by_card.items() if card.boost and copy_count
        ]
        cards_and_projects += cards.projects.values()
    elif solo_level := cards.levels.get(LEVEL.value_in(options) or ""):
        cards_and_projects += [card for card in solo_level.always_in_deck if card.boost]
    attack_cards = [
        thing
        for thing in cards_and_projects
        if thing.name in ACTION_BOOST_BY_NAME and ACTION_BOOST_BY_NAME[thing.name].is_attack
    ]
    removable = {ATTACKS: attack_cards} if attack_cards else {}
    removable |= {thing.name: [thing] for thing in cards_and_projects}
    return removable


def left_out(options: GameOptions, cards: CardSet) -> frozenset[Card | Project]:
    """The boosts and projects that `--without` removes. Raises if the option is invalid."""
    if not WITHOUT.names(options):
        return frozenset()
    option_entry = Entry(value=None, where=WITHOUT.name, key_path=(WITHOUT.name,))
    removable = removable_by_name(options, cards)
    removed: set[Card | Project] = set()
    for typed_name in WITHOUT.names(options):
        card_or_project = cards.find(typed_name)
        name = card_or_project.name if card_or_project else typed_name
        if name not in removable:
            raise option_entry.error(
                _why_not_removable(typed_name, card_or_project, removable),
                suggestion(typed_name, removable),
            )
        removed.update(removable[name])
    spare_project_count = len(cards.projects) - dealt_project_count(options)
    removed_project_count = sum(isinstance(thing, Project) for thing in removed)
    # If the card set itself has too few projects, leave the error to `check_playable`.
    if 0 <= spare_project_count < removed_project_count:
        problem = Message("too few projects are left to deal. Leave out at most {number}.")
        raise option_entry.error(problem.fill(number=spare_project_count))
    return frozenset(removed)


def dealt_project_count(options: GameOptions) -> int:
    """How many projects are dealt at the start: those offered to each zoo, and the shared one."""
    return zoo_count(options) * PROJECTS_OFFERED + 1


def _why_not_removable(
    typed_name: str, card_or_project: Card | Project | None, removable_names: Collection[str]
) -> Message:
    if not removable_names:
        return Message("this game has no boosts or projects to leave out.")
    if isinstance(card_or_project, Card) and not card_or_project.boost:
        problem = Message("{word} is not a boost or a project, such as {example}.")
        return problem.fill(word=quote(typed_name), example=quote([*removable_names][-1]))
    return Message("this game has no {word}.", word=quote(typed_name))
