"""Mines the course's harder puzzles, and writes them to data/puzzles/mined.toml."""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from zooon.engine.core.generator import derive_seed

from . import combinations, endings
from .finds import Find, Position

OUT = Path(__file__).parents[2] / "data" / "puzzles" / "mined.toml"
# For each chapter: the prefix of its puzzle ids, and the most puzzles to pick.
CHAPTERS = {
    combinations.CHAPTERS[2]: ("two", 15),
    combinations.CHAPTERS[3]: ("three", 20),
    **{chapter: (rung, 18) for rung, chapter in endings.CHAPTERS.items()},
}
# This file lists the puzzles that proved dull, unfair or trivial: an id and a reason on each line.
TAKEN_OUT = Path(__file__).with_name("taken-out.txt")


def chosen(finds: Iterable[Find]) -> list[str]:
    """The TOML of the selected puzzles: at most one per idea, evenly spread over difficulty."""
    # The first find of an idea is the one that is kept.
    by_idea = {find.idea: find for find in reversed([*finds])}
    taken_out = {line.partition(" ")[0] for line in TAKEN_OUT.read_text().splitlines()}
    texts = []
    for chapter, (prefix, most) in CHAPTERS.items():
        ranked = [find for find in by_idea.values() if find.chapter == chapter]
        ranked.sort(key=lambda find: find.difficulty)
        spread = ranked
        if len(ranked) > most:
            spread = [ranked[at * len(ranked) // most] for at in range(most)]
        kept = [find for find in spread if find.id(prefix) not in taken_out]
        texts += [find.as_toml(prefix) for find in kept]
        print(f"{chapter}: {len(kept)} of {len(ranked)} ideas", file=sys.stderr)
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.miner", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=160, help="how many advanced games")
    parser.add_argument("--solos", type=int, default=1200, help="how many solo games")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=OUT)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = [derive_seed(args.seed, number) for number in range(max(args.tables, args.solos))]
        by_idea: dict[str, Position] = {}
        for seen in pool.map(combinations.positions_by_idea, seeds[: args.tables]):
            # An earlier game's position wins over a later one with the same idea.
            by_idea = seen | by_idea
        finds = [*pool.map(combinations.simplified_find, by_idea.values())]
        finds += filter(None, pool.map(endings.mine, seeds[: args.solos], chunksize=20))
    texts = chosen(finds)
    args.out.write_text("\n".join(["# Written by `python -m tools.miner`.\n", *texts]), "utf-8")


if __name__ == "__main__":
    main()
