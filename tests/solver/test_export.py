import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yatzy
from tests.solver.positions import positions
from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.solver.npz import _rows

RULES = sheet_rules("yahtzee-hasbro", {"bonus_threshold": 42})
CACHE = solver.SolutionCache()


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    file = tmp_path_factory.mktemp("export") / "table"
    yatzy.export(RULES.name, file, settings=RULES.settings)
    with np.load(file) as archive:
        return dict(archive)


def test_it_says_what_it_is(exported):
    assert (exported["format"], exported["rules"]) == (1, "yahtzee-hasbro")
    assert json.loads(str(exported["settings"])) == RULES.settings
    assert list(exported["boxes"]) == [box.name for box in RULES.boxes]
    assert exported["values"].shape == (2**13, 43, 2)


@settings(max_examples=60)
@given(asked=positions(st.just(RULES), most_open=13))
def test_each_sheet_has_its_value(exported, asked):
    table = CACHE.get(RULES)
    value = exported["values"][asked.open, min(asked.upper, 42), int(asked.yatzy_scored)]
    assert value == table.sheet_value(asked.open, asked.upper, asked.yatzy_scored)


def test_a_sheet_that_cannot_be_has_none(exported):
    empty = exported["values"][RULES.all_boxes]
    assert np.flatnonzero(~np.isnan(empty)).tolist() == [0]


@pytest.mark.sanitized
def test_saved_rolls_have_values_as_far_as_they_can_have_been_saved():
    rules = sheet_rules("maxi")
    table = solver.solve(rules, open_boxes=0b111111)
    row = next(_rows(table, 37, 1))
    assert row[0b100000, 70, 0] == table.sheet_value(0b100000, 70, saved=37)
    assert np.isnan(row[0b110000]).all()


def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    (file := tmp_path / "table.npz").write_text("old")
    with pytest.raises(ZeroDivisionError):
        solver.export(CACHE.get(RULES), file, lambda _: 1 / 0)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
