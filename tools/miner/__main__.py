"""Searches simulated games for hard puzzles, and writes them to data/puzzles/mined.toml."""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from zooon.engine.core.generator import derive_seed

from . import combinations, endings
from .mined_puzzles import MinedPuzzle, Position

DEFAULT_OUTPUT = Path(__file__).parents[2] / "data" / "puzzles" / "mined.toml"
# For each chapter's title: the prefix of its puzzle ids, and the maximum number of puzzles.
# `combinations` finds puzzles in advanced games, and `endings` finds them in solo games.
ID_PREFIX_AND_LIMIT_BY_CHAPTER = {
    combinations.CHAPTER_BY_CARDS_PLAYED[2]: ("two", 15),
    combinations.CHAPTER_BY_CARDS_PLAYED[3]: ("three", 20),
    **{chapter: (level, 18) for level, chapter in endings.CHAPTER_BY_LEVEL.items()},
}
# taken-out.txt lists the puzzles that proved dull, unfair or trivial: an id and a reason per line.
REJECTED_FILE = Path(__file__).with_name("taken-out.txt")


def selected_as_toml(puzzles: Iterable[MinedPuzzle]) -> list[str]:
    """Select puzzles for each chapter, evenly spread from easy to hard. Return their TOML."""
    # An idea is a summary of a puzzle's solution. Keep only the first puzzle that has each idea.
    # The list is reversed because a later entry of a dict overwrites an earlier one.
    puzzle_by_idea = {puzzle.idea: puzzle for puzzle in reversed([*puzzles])}
    rejected_ids = {line.partition(" ")[0] for line in REJECTED_FILE.read_text().splitlines()}
    toml_texts = []
    for chapter, (id_prefix, max_puzzles) in ID_PREFIX_AND_LIMIT_BY_CHAPTER.items():
        candidates = [puzzle for puzzle in puzzle_by_idea.values() if puzzle.chapter == chapter]
        candidates.sort(key=lambda puzzle: puzzle.difficulty)
        selected = candidates
        if len(candidates) > max_puzzles:
            selected = [
                candidates[index * len(candidates) // max_puzzles] for index in range(max_puzzles)
            ]
        accepted = [puzzle for puzzle in selected if puzzle.id(id_prefix) not in rejected_ids]
        toml_texts += [puzzle.as_toml(id_prefix) for puzzle in accepted]
        print(f"{chapter}: {len(accepted)} of {len(candidates)} ideas", file=sys.stderr)
    return toml_texts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.miner", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--advanced-games", type=int, default=160, metavar="COUNT")
    parser.add_argument("--solo-games", type=int, default=1200, metavar="COUNT")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=DEFAULT_OUTPUT)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        seed_count = max(args.advanced_games, args.solo_games)
        seeds = [derive_seed(args.seed, index) for index in range(seed_count)]
        position_by_idea: dict[str, Position] = {}
        for found_in_game in pool.map(combinations.find_positions, seeds[: args.advanced_games]):
            # If two games have a position with the same idea, keep the earlier game's position.
            position_by_idea = found_in_game | position_by_idea
        puzzles = [*pool.map(combinations.make_puzzle, position_by_idea.values())]
        puzzles += filter(None, pool.map(endings.mine, seeds[: args.solo_games], chunksize=20))
    toml_texts = selected_as_toml(puzzles)
    header = "# Written by `python -m tools.miner`.\n"
    args.out.write_text("\n".join([header, *toml_texts]), "utf-8")


if __name__ == "__main__":
    main()
