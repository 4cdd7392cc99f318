"""Whole games against figures from independent solvers."""

from dataclasses import replace

import pytest

from tests.solver.positions import references
from yatzy import solver
from yatzy.games.sheet.boxes import Groups
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules

OPTIMA = references("sheet-optima")
POSITIONS = [(Position.read(line), line["moves"]) for line in references("sheet-positions")]
MAXI_POSITIONS = [(Position.read(line), line["moves"]) for line in references("maxi-positions")]


def rules_of(line):
    return sheet_rules(line["rules"], line.get("settings"))


@pytest.mark.parametrize("build", solver.BUILDS)
@pytest.mark.parametrize("optimum", OPTIMA, ids=lambda line: f"{line['rules']} {line['settings']}")
def test_the_optimum_and_every_move(optimum, build):
    table = solver.solve(rules_of(optimum), build=build)
    assert table.expected_score == pytest.approx(optimum["expected_score"], abs=1e-8)
    for asked, expected in POSITIONS:
        if asked.rules == table.rules:
            values = table.move_values(asked)
            assert values == pytest.approx(expected, abs=1e-8)
            assert list(values.values()) == sorted(values.values(), reverse=True)


def test_the_often_quoted_optimum_is_that_of_a_single_pair_scored_in_two_pairs():
    rules = sheet_rules("yatzy")
    lenient = Groups(((2, 2), (2,)))
    boxes = [replace(it, scoring=lenient) if it.name == "two_pairs" else it for it in rules.boxes]
    assert round(solver.solve(replace(rules, boxes=tuple(boxes))).expected_score, 2) == 248.63


def test_no_reference_position_is_passed_over():
    solved = set(map(rules_of, OPTIMA))
    assert sum(asked.rules in solved for asked, _ in POSITIONS) == 395


@pytest.mark.parametrize("open_count", range(1, 11))
def test_maxi_endgames(open_count, tmp_path):
    """benchmarks/maxi.py checks the positions that need the whole table."""
    cases = [case for case in MAXI_POSITIONS if case[0].open.bit_count() == open_count]
    assert len(cases) == 15
    for asked, expected in cases:
        table = solver.SolutionCache(tmp_path).endgame(asked)
        assert table.move_values(asked) == pytest.approx(expected, abs=0.02)


@pytest.mark.sanitized
@pytest.mark.parametrize("name", ["yatzy", "yahtzee-hasbro", "maxi"])
def test_every_build_and_thread_count_gives_the_same_bits(name):
    rules = sheet_rules(name)
    boxes = 0b1110_1101 | 1 << rules.yatzy_box
    scores = {
        solver.solve(rules, open_boxes=boxes, build=build, threads=threads).sheet_value(boxes, 23)
        for build in solver.BUILDS
        for threads in (1, 3)
    }
    assert len(scores) == 1
