"""Describes what a New York Zoo move would do, in whole sentences."""

from ....engine.core.game import View
from ....engine.core.message import Counted, Message, Word, all_of, paragraph
from ....engine.core.move import Move
from ....engine.new_york import strip
from ....engine.new_york.moves import (
    TO_NEXT_ANIMAL_SPACE,
    Add,
    Breed,
    HouseOrPen,
    Keep,
    MoveElephant,
    PenAt,
    PlaceTile,
    Steps,
    Stock,
    Take,
)
from ....engine.new_york.state import State
from ...language import say
from .places import placement_in_words


def describe_move(view: View[State], move: Move) -> str:
    state = view.state
    attraction_note = (
        Message("That fills it, and earns an attraction!") if _fills_pen(state, move) else None
    )
    pair_warning = Message("That breaks up a breeding pair.") if breaks_pair(state, move) else None
    return say(paragraph(_describe_main_effect(state, move), attraction_note, pair_warning))


def _fills_pen(state: State, move: Move) -> bool:
    if isinstance(move, Add):
        receiving_pen_indexes = state.tasks[0].pen_indexes
    elif isinstance(move, Take | Breed):
        receiving_pen_indexes = tuple(arg.index for arg in move.args if isinstance(arg, PenAt))
    else:
        return False
    pens = state.zoo.pens
    return any(pens[index].is_one_short_of_full for index in receiving_pen_indexes)


def breaks_pair(state: State, move: Move) -> bool:
    """Whether the move stocks a new enclosure and leaves only one animal in a source enclosure."""
    sources = move.sources if isinstance(move, Stock) else ()
    source_pens = (source for source in sources if isinstance(source, PenAt))
    return any(
        state.zoo.pens[pen.index].animal_count - sources.count(pen) == 1 for pen in source_pens
    )


def describe_animal_choice(state: State, animal: str) -> str:
    """Describe picking this kind of animal, before a house or an enclosure is chosen for it."""
    if animal in state.elephant_space_animals:
        template = Message("Take the {animal}, and then choose its home.")
    else:
        template = Message("Take one {animal} instead of the two shown, and then choose its home.")
    return say(template.fill(animal=Word(animal)))


def steps_in_words(steps: Steps) -> Message:
    if steps == TO_NEXT_ANIMAL_SPACE:
        return Message("The free move.")
    return Counted("{count} step.", "{count} steps.", steps)


def house_or_pen_text(state: State, home: HouseOrPen) -> Message:
    if not isinstance(home, PenAt):
        return Message("a house")
    pen = state.zoo.pens[home.index]
    template = Message("enclosure {pen} ({animal_count} of {size} now)")
    return template.fill(pen=home.index + 1, animal_count=pen.animal_count, size=pen.size)


def _describe_main_effect(state: State, move: Move) -> Message:
    task = state.tasks[0]
    match move:
        case MoveElephant(steps):
            return _describe_stop(state, steps)
        case PlaceTile(cells):
            return Message(
                "Place the tile: {spot}.", spot=placement_in_words(state.zoo, cells.mask)
            )
        case Stock(animal, (source,)):
            template = Message(
                "Move one {animal} in from {home}.", home=house_or_pen_text(state, source)
            )
        case Stock(animal, ("house", "house")):
            template = Message("Move one {animal} in from each of two houses.")
        case Stock(animal, (source, other_source)) if source == other_source:
            # Two animals move, both from the same enclosure.
            template = Message(
                "Move one {animal} pair in from {home}.", home=house_or_pen_text(state, source)
            )
        case Stock(animal, (source, other_source)):
            template = Message("Move one {animal} in from {one}, and one from {other}.")
            template = template.fill(
                one=house_or_pen_text(state, source), other=house_or_pen_text(state, other_source)
            )
        case Take(animal, home) if animal not in state.elephant_space_animals:
            template = Message(
                "Put one {animal} in {home}, instead of the two shown.",
                home=house_or_pen_text(state, home),
            )
        case Take(animal, home):
            template = Message("Put one {animal} in {home}.", home=house_or_pen_text(state, home))
        case Breed(pens):
            return Counted(
                "One more animal is born in enclosure {pens}.",
                "One more animal is born in each of enclosures {pens}.",
                len(pens),
                pens=all_of(pen.index + 1 for pen in pens),
            )
        case Add():
            animal = task.animal_kind
            template = Message("Move one more {animal} in from a house.")
        case Keep():
            animal = task.animal_kind
            template = Message("Keep one {animal} in a house.")
        case _:
            return Message("Leave things as they are.")
    return template.fill(animal=Word(animal))


def _describe_stop(state: State, steps: Steps) -> Message:
    distance = strip.distance_of(state, steps)
    space_index = strip.space_at(state, distance)
    if tile_masks := state.tiles_by_space[space_index]:
        action_text = Message("Build this enclosure of {size}.", size=tile_masks[0].bit_count())
    else:
        animals = all_of(map(Word, state.setup.components.strip[space_index].animals))
        action_text = Message("Take {animals}, or one animal of any kind.", animals=animals)
    breeding_text = Message("Nothing breeds.")
    if breeding_kinds := strip.breeding_kinds_crossed(state, distance):
        breeding_text = Message(
            "Then each {animals} pair may breed.", animals=all_of(map(Word, breeding_kinds))
        )
    return paragraph(steps_in_words(steps), action_text, breeding_text)
