"""Mines the course's harder puzzles, and writes them to data/puzzles/mined.toml."""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from zooon.engine.core.generator import derive_seed

from . import combinations, endings
from .mined_puzzles import MinedPuzzle, Position

DEFAULT_OUTPUT = Path(__file__).parents[2] / "data" / "puzzles" / "mined.toml"
# For each chapter: the prefix of its puzzle ids, and the maximum number of puzzles.
CHAPTERS = {
    combinations.CHAPTER_BY_CARDS_PLAYED[2]: ("two", 15),
    combinations.CHAPTER_BY_CARDS_PLAYED[3]: ("three", 20),
    **{chapter: (level, 18) for level, chapter in endings.CHAPTER_BY_LEVEL.items()},
}
# This file lists the puzzles that proved dull, unfair or trivial: an id and a reason on each line.
REJECTED_FILE = Path(__file__).with_name("taken-out.txt")


def selected_as_toml(puzzles: Iterable[MinedPuzzle]) -> list[str]:
    """Select puzzles, evenly spread over difficulty, and return the TOML of each.

    Puzzles whose solutions follow the same pattern have the same `idea`. Of such puzzles, only
    the first is considered.
    """
    by_idea = {puzzle.idea: puzzle for puzzle in reversed([*puzzles])}
    rejected_ids = {line.partition(" ")[0] for line in REJECTED_FILE.read_text().splitlines()}
    texts = []
    for chapter, (prefix, max_puzzles) in CHAPTERS.items():
        ranked = [puzzle for puzzle in by_idea.values() if puzzle.chapter == chapter]
        ranked.sort(key=lambda puzzle: puzzle.difficulty)
        sampled = ranked
        if len(ranked) > max_puzzles:
            sampled = [ranked[at * len(ranked) // max_puzzles] for at in range(max_puzzles)]
        kept = [puzzle for puzzle in sampled if puzzle.id(prefix) not in rejected_ids]
        texts += [puzzle.as_toml(prefix) for puzzle in kept]
        print(f"{chapter}: {len(kept)} of {len(ranked)} ideas", file=sys.stderr)
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.miner", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=160, help="how many advanced games")
    parser.add_argument("--solos", type=int, default=1200, help="how many solo games")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=DEFAULT_OUTPUT)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = [derive_seed(args.seed, number) for number in range(max(args.tables, args.solos))]
        by_idea: dict[str, Position] = {}
        for game_positions in pool.map(combinations.positions_by_idea, seeds[: args.tables]):
            # An "idea" is the pattern of a position's solution. If two games have a position with
            # the same idea, keep the earlier game's position.
            by_idea = game_positions | by_idea
        puzzles = [*pool.map(combinations.make_puzzle, by_idea.values())]
        puzzles += filter(None, pool.map(endings.mine, seeds[: args.solos], chunksize=20))
    texts = selected_as_toml(puzzles)
    args.out.write_text("\n".join(["# Written by `python -m tools.miner`.\n", *texts]), "utf-8")


if __name__ == "__main__":
    main()
