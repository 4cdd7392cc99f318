"""One side of against_release.py: for each line read, it times the next step of a solve.

It must run on the release too.
"""

import hashlib
import json
import sys
import time
from collections.abc import Iterator

from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.ten_thousand.rules import ten_thousand_rules
from yatzy.solver.solved_sheet import LayerSolver
from yatzy.solver.ten_thousand import Duel


def steps(name: str) -> Iterator[tuple[memoryview | bytes, float, bool]]:
    """Bytes that must be the same, a value that must be near, and whether the solve is done."""
    while name == "ten-thousand":
        yield b"", Duel(ten_thousand_rules()).turn((0, 0), 0).start, True
    rules = sheet_rules(name)
    while True:
        solver, layers = LayerSolver(rules, rules.all_boxes), []
        for layer in solver.extend(layers, 1, None, None):
            layers.append(layer)
            yield layer, 0.0, len(layers) == solver.layer_count


def main() -> None:
    solve = steps(sys.argv[1])
    for _ in sys.stdin:
        began = time.process_time()
        table, value, is_last = next(solve)
        seconds = time.process_time() - began
        digest = hashlib.sha256(table).hexdigest()
        done = {"seconds": seconds, "digest": digest, "value": value, "is_last": is_last}
        print(json.dumps(done), flush=True)


if __name__ == "__main__":
    main()
