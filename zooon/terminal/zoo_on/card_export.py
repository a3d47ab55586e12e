"""Exports the built-in card set as a file to edit, with comments in the player's language."""

from collections.abc import Iterator

from ...engine.core.message import Message
from ...engine.core.text import NO_BREAK
from ...engine.zoo_on import RULES
from ...files.disk import read_text, shipped_path
from ..drawing.wrapping import wrap
from ..language import say

COMMENT_WIDTH = 96
# Each key is the start of a line in the card file. The comments are inserted above that line.
_COMMENTS_BY_LINE_START = {
    "version": (
        Message(
            "A card set for Zoo On. To play with the cards in your own box, edit this file, and "
            "then:\nzooon cards --validate FILE\nzooon cards --use FILE"
        ),
        Message(
            "The rulebook does not list the animals or the projects, so these are zooon's own, "
            "made to match its totals. A name may be in any script, and is shown as you write it. "
            "For the family game alone, you may delete the projects, [boosts] and every [solo.*]."
        ),
    ),
    "habitats = [": (
        Message(
            "A habitat or an animal that has one of our names, in any language, gets that card's "
            'picture and emoji. Any other can borrow them, with like = "forest" or like = "zebra". '
            'For French, add article = "la", or "le", "l\'" or "les".'
        ),
    ),
    "animals = [\n": (
        Message(
            "The diet is carnivore, herbivore, omnivore or bird. A bird has no habitat. Add "
            "copies = 2 for an animal that is in the box twice. The emoji may be left out."
        ),
    ),
    "projects": (
        Message(
            "A project is met when all its needs are. Each need counts one of these:\n"
            "animals: birds included\n"
            "habitats: different habitats among the animals\n"
            "exhibits: complete exhibits\n"
            "pairs: exhibits with two animals; diets may give their two diets\n"
            "aviaries: aviaries that hold a bird\n"
            "enclosures: those with no animal\n"
            "food: the food cards in the zoo"
        ),
        Message(
            "Animals can be narrowed by habitat, diet, points or name, each with one value or a "
            'list. habitat = "same" is any one habitat.'
        ),
        Message(
            'A number is a minimum. You may also write "none", "exactly 2", "at most 1", "most" '
            '(no rival has more) or "each" (the project pays for each one).'
        ),
    ),
    "[basics]": (
        Message(
            "How many copies there are. What these cards do is part of the rules, so their names "
            "are fixed."
        ),
    ),
    "[solo.beginner]": (
        Message(
            'A solo deck has, for each habitat, one animal at each of the points in "animals" '
            '(picked at random where several fit) and that many "habitats" cards. '
            '"without" leaves out one diet.'
        ),
    ),
}


def card_file_text() -> str:
    text = read_text(shipped_path("data", RULES.components_file))
    for line_start, paragraphs in _COMMENTS_BY_LINE_START.items():
        lines = (line for paragraph in paragraphs for line in _comment_lines(paragraph))
        comment = "".join(f"# {line}\n" for line in lines)
        text = text.replace(f"\n{line_start}", f"\n{comment}{line_start}", 1)
    # The file's first paragraph is a comment for maintainers, so it is left out.
    _first_paragraph, _blank_line, body = text.partition("\n\n")
    return body.replace(NO_BREAK, " ")


def _comment_lines(paragraph: Message) -> Iterator[str]:
    prose, *lines_to_indent = say(paragraph).split("\n")
    yield from wrap(prose, COMMENT_WIDTH)
    yield from (f"  {line}" for line in lines_to_indent)
