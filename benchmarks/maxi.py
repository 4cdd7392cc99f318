"""Builds the Maxi tables in a temporary folder, and checks every reference position against them.

Prints docs/solver.md's table. It takes a few minutes and about 2 GB of disk.
"""

import json
import resource
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from yatzy import solver
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules

REFERENCE = Path(__file__).parents[1] / "tests/data/maxi-positions.jsonl"
RULES = [
    ("maxi", {}),
    ("maxi-no-saving", {}),
    ("maxi-no-saving", {"bonus": 50, "bonus_threshold": 75}),
]


def row(name: str, settings: dict[str, int]) -> str:
    rules = sheet_rules(name, settings)
    with tempfile.TemporaryDirectory() as folder:
        cache = solver.SolutionCache(Path(folder))
        table = cache.get(rules, threads=1)
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        stored = cache.path_of(rules).stat().st_size
        errors = [
            abs(value - line["moves"][move])
            for line in map(json.loads, REFERENCE.read_text().splitlines())
            if (position := Position.read(line)).rules == rules
            for move, value in table.move_values(position).items()
        ]
        played = solver.simulate(rules, "optimal", 100_000, 0, table=table)
    title = " ".join([f"`{name}`", *(f"{key}={value}" for key, value in settings.items())])
    furthest = f"{max(errors):.4f}" if errors else "–"
    return (
        f"| {title} | {table.expected_score:.3f} "
        f"| {played.mean:.2f} ± {played.sd / played.games**0.5:.2f} | {furthest} "
        f"| {memory / 1e6:,.0f} MB | {stored / 1e6:,.0f} MB |"
    )


def main() -> None:
    print("| Rules | Optimum | 100,000 games | Largest error | Peak memory | Table |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, settings in RULES:
        # A process of its own, for a peak of its own.
        with ProcessPoolExecutor(1) as process:
            print(process.submit(row, name, settings).result(), flush=True)


if __name__ == "__main__":
    main()
