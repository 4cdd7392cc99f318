"""The whole game's table for targets, and its file."""

import shutil
from pathlib import Path

import pytest

from tests.solver.positions import position
from tests.solver.slow_contest import SlowContest
from yatzy import solver
from yatzy.games.sheet.contest import Contest
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.so_far import SheetSoFar
from yatzy.solver.aims import Shelf, Strategist
from yatzy.solver.reach import StoredReach, solve_reach

# In a forced order few sheets can come about, so the table is small.
FORCED = sheet_rules("yahtzee-hasbro", {"order": "forced", "bonus_threshold": 12})
SAMPLE = Path(__file__).parents[1] / "data" / "reach-1.table"


def chances(reach, target):
    asked = position("11166", 2, rules=FORCED.name, settings=FORCED.settings)
    contest = Contest(FORCED, (SheetSoFar(asked.open, 0, False, 0),), target)
    strategist = Strategist(FORCED, Shelf(0), [reach] if reach else [])
    return strategist.plan(contest, [solver.SolutionCache().get(FORCED)]).move_values(asked)


@pytest.mark.sanitized
def test_every_build_gives_the_same_bits():
    layers = {b"".join(solve_reach(FORCED, build=it).layers()) for it in solver.BUILDS}
    assert len(layers) == 1


@pytest.mark.parametrize("target", [60, 150, 250, 400])
def test_it_agrees_with_the_unrounded_solve(target):
    assert chances(solve_reach(FORCED), target) == pytest.approx(chances(None, target), abs=1e-4)


def test_it_agrees_with_brute_force():
    reach, left = solve_reach(FORCED), FORCED.all_boxes & -(1 << len(FORCED.boxes) - 2)
    for further in range(0, 90, 9):
        [slow] = SlowContest(FORCED, further).chances((SheetSoFar(left, 0, False, 0),))
        assert reach.at_least(left, 0, False, further) == pytest.approx(slow, abs=1e-4)


def test_only_what_is_sure_is_called_so():
    reach = solve_reach(FORCED)
    assert set(chances(reach, 0).values()) == {1}
    assert all(0.9999 < chance < 1 for chance in chances(reach, 20).values())
    assert all(0 < chance < 0.0001 for chance in chances(reach, 420).values())
    assert set(chances(reach, 2000).values()) == {0}


def test_the_released_sample_opens(tmp_path):
    stored = StoredReach(tmp_path, FORCED)
    shutil.copy(SAMPLE, stored.path)
    assert chances(stored.load(), 150) == pytest.approx(chances(None, 150), abs=1e-4)


@pytest.mark.parametrize("damage", [lambda it: it[:-1], lambda it: it[:99] + b"?" + it[100:]])
def test_a_damaged_file_is_solved_again(tmp_path, damage):
    stored = StoredReach(tmp_path, FORCED)
    stored.path.write_bytes(damage(SAMPLE.read_bytes()))
    assert stored.load() is None
    assert chances(solver.SolutionCache(tmp_path).reach(FORCED), 150) == chances(stored.load(), 150)


def test_a_folder_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    assert chances(solver.SolutionCache(tmp_path / "file").reach(FORCED), 150)["hold 111"] > 0


def test_the_longest_unused_file_makes_room(tmp_path):
    cache = solver.SolutionCache(tmp_path, disk_bytes=int(1.5 * SAMPLE.stat().st_size))
    other = sheet_rules(FORCED.name, {**FORCED.settings, "bonus": 36})
    cache.reach(FORCED)
    cache.reach(other)
    assert list(tmp_path.iterdir()) == [StoredReach(tmp_path, other).path]


@pytest.mark.slow
def test_all_of_yatzy_gives_the_independent_figures():
    rules = sheet_rules("yatzy")
    reach = solve_reach(rules)
    found = [reach.at_least(rules.all_boxes, 0, False, target) for target in (250, 300)]
    assert found == pytest.approx([0.56029, 0.13725], abs=5e-5)
