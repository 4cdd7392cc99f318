"""The least loss that earns each mark in 10 000, in each unit that a turn can be measured in.

The mildest is set so that the player `naive` earns about seven marks a game, as it does in Yatzy,
and each next is twice as much. `benchmarks/ten_thousand.py marks` works them out.
"""

from yatzy.advice.marks import MARKS
from yatzy.advice.shapes import Unit
from yatzy.solver.ten_thousand import Aim

UNITS: dict[Aim, Unit] = {
    "points": "points",
    "overtake": "chance",
    "win": "chance",
    "turns": "turns",
}

_MILDEST: dict[Unit, float] = {"points": 60, "chance": 0.006, "turns": 0.15}

MARKS_BY_UNIT = {
    unit: {mark: mildest * 2**rank for rank, mark in enumerate(MARKS)}
    for unit, mildest in _MILDEST.items()
}
