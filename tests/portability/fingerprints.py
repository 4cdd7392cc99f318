"""Digests of what each solver computes. Run as a module, it prints them as JSON."""

import hashlib
import json

import numpy as np

from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.ten_thousand.rules import ten_thousand_rules
from yatzy.solver.reach import solve_reach
from yatzy.solver.solved_sheet import LayerSolver
from yatzy.solver.ten_thousand import Duel, Race


def digest(*buffers):
    return hashlib.sha256(b"".join(map(bytes, buffers))).hexdigest()


def fingerprints(build=None):
    found = {}
    for name in ("yatzy", "yahtzee-hasbro", "maxi", "maxi-no-saving"):
        rules = sheet_rules(name)
        boxes = 0b1010_1101 | 1 << rules.yatzy_box
        found[name] = digest(*LayerSolver(rules, boxes).solve(None, build, None))
        table = solver.solve(rules, open_boxes=0b11 | 1 << rules.yatzy_box)
        for players in (["champion", "optimal"], ["champion"] * 3):
            wins = solver.duel(table, players, 4, 7).without_luck
            found[f"{name} among {len(players)}"] = digest(wins)
    forced = sheet_rules("yahtzee-hasbro", {"order": "forced"})
    found["reach"] = digest(*solve_reach(forced, build=build).layers())
    found["distribution"] = digest(solver.solve(forced).distribution().chances)
    for player in ("naive", "one-step"):
        found[player] = digest(solver.simulate(sheet_rules("yatzy"), player, 50, 7).scores)
    rules = ten_thousand_rules({"target": 1000})
    turns = {"race": Race(rules).turn(0), "duel": Duel(rules).turn((0, 0), 0)}
    for name, turn in turns.items():
        found[name] = digest(np.array([turn.start, *(turn.roll(300, n) for n in range(1, 7))]))
    return found


if __name__ == "__main__":
    print(json.dumps(fingerprints()))
