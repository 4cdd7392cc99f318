"""Nothing that Python can pass crashes the sheet solver. `make sanitize` makes a crash certain."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yatzy import InvalidInputError, solver
from yatzy._solver import sheet as core
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.solver.encoding import core_rules, rules_spec
from yatzy.solver.light_models import light_models
from yatzy.solver.solved_sheet import LayerSolver

pytestmark = pytest.mark.sanitized

REFUSALS = (ValueError, TypeError)
SCOPE = 0b1_0001_0001
RULES = [sheet_rules(name) for name in ("yatzy", "yahtzee-hasbro", "maxi")]

edges = st.sampled_from([-(2**63), -(2**31), -1, 255, 256, 2**15, 2**20, 2**31 - 1, 2**32, 2**64])
numbers = st.integers(0, 6) | st.integers(0, 130) | edges
dice = st.sampled_from([0, 3, 335, 33355, 66666, 333556, 666666, 77777, 10000, 1111111]) | edges
masks = st.sampled_from([0, 1, 16, 17, SCOPE, 2]) | edges
rows = st.tuples(masks, numbers, dice, numbers, st.integers(0, 1) | edges)


@pytest.fixture(scope="module", params=RULES, ids=lambda rules: rules.name)
def table(request):
    return solver.solve(request.param, open_boxes=SCOPE)


@settings(max_examples=400)
@given(row=rows, held=dice, box=numbers)
def test_any_numbers_for_a_position(table, row, held, box):
    models = light_models(table.rules)
    yardstick = core.Yardstick(models, [1.0] * len(table.rules.boxes), 1.0)
    for evaluator in (table.compiled, yardstick):
        with suppress(*REFUSALS):
            assert all(np.isfinite(value) for _, value in evaluator.moves(row, ranked=True))
        with suppress(*REFUSALS):
            assert np.isfinite(evaluator.sheet_value(row[0], row[1], bool(row[4]), row[3]))
        with suppress(*REFUSALS):
            assert sum(evaluator.endings(row, held).entered) == pytest.approx(1)
    for ask in (
        lambda: models.plans(row),
        lambda: models.worst_case(row, held),
        lambda: models.chance_of_making(row, held, box),
        lambda: models.bonus_term(row[0], row[1]),
        lambda: core.Strategy.naive(core_rules(table.rules)).choose(row),
        lambda: core.Strategy.one_step(models).choose(row),
        lambda: core.Strategy.whole_turn(table.compiled).choose(row),
    ):
        with suppress(*REFUSALS):
            ask()


@settings(max_examples=150)
@given(
    rules=st.sampled_from(RULES),
    key=st.sampled_from(list(rules_spec(RULES[0]))),
    value=numbers | st.floats() | st.lists(st.lists(numbers, max_size=3), max_size=7) | st.none(),
)
def test_any_value_in_the_rules(rules, key, value):
    with suppress(*REFUSALS):
        layout, layers = core.Layout(core.Rules(**rules_spec(rules) | {key: value}), SCOPE), []
        for _ in layout.layer_sizes():
            solved = core.Solution(layout, layers).solve_next_layer(solver.BUILDS[0], 1, None)
            layers.append(solved.data)
        assert np.isfinite(core.Solution(layout, layers).sheet_value(SCOPE, 0, False, 0))


@pytest.fixture(scope="module")
def solved_layers(table):
    layer_solver = LayerSolver(table.rules, SCOPE)
    return layer_solver.layout, [bytes(layer) for layer in layer_solver.solve(1, None, None)]


@settings(max_examples=150)
@given(data=st.data())
def test_any_bytes_for_a_layer(table, solved_layers, data):
    layout, sound = solved_layers
    layers = [bytearray(layer) for layer in sound]
    layer = data.draw(st.sampled_from(layers))
    start, noise = data.draw(st.integers(0, len(layer))), data.draw(st.binary(max_size=64))
    layer[start : start + data.draw(st.sampled_from([len(noise), 9999]))] = noise
    with suppress(*REFUSALS):
        damaged = core.Solution(layout, list(map(memoryview, layers)))
        assert damaged.moves((SCOPE, 0, int("123456"[: table.rules.dice_count]), 2, 0), True)
        core.Strategy.whole_turn(damaged).simulate(SCOPE, 5, 0, 1, damaged, [1.0], None)
        if table.rules.dice_count == 5:
            damaged.distribution(solver.BUILDS[0], 1, None)


standings = st.tuples(masks, numbers, st.booleans(), numbers, st.integers(0, 2) | edges)


@settings(max_examples=150)
@given(st.lists(standings, max_size=3), st.none() | numbers, dice, numbers, numbers, st.booleans())
def test_any_numbers_for_a_contest(table, players, target, hand, rolls_left, move, may_solve):
    strategist = core.Strategist(core_rules(table.rules), core.Shelf(0), solver.BUILDS[0], [])
    with suppress(*REFUSALS):
        rows = [(*player, table.compiled) for player in players]
        turn = strategist.plan(rows, target, may_solve, None)
        assert all(0 <= chance <= 1 for chance in turn.chances_before_rolling())
        assert all(0 <= chance <= 1 for _, chance in turn.moves(hand, rolls_left))
        assert all(0 <= chance <= 1 for chance in turn.chances_after(hand, rolls_left, move))


@settings(max_examples=60)
@given(data=st.data())
def test_any_bytes_for_a_reach(data):
    rules = core_rules(RULES[0])
    reach = core.ScoreCurves.solve(rules, SCOPE, None, solver.BUILDS[0], 1, None)
    layers = [bytearray(layer) for layer in reach.layers()]
    layer = layers[-1]
    start, noise = data.draw(st.integers(0, 16)), data.draw(st.binary(max_size=16))
    layer[start : start + data.draw(st.sampled_from([len(noise), 9999]))] = noise
    with suppress(*REFUSALS):
        damaged = core.ScoreCurves.stored_reach(rules, SCOPE, list(map(memoryview, layers)))
        assert 0 <= damaged.at_least(SCOPE, 0, False, 20) <= 1


def test_none_in_place_of_an_object():
    for make in (
        lambda: core.Layout(None, 1),
        lambda: core.Solution(None, []),
        lambda: core.LightModels(None),
        lambda: core.Yardstick(None, [], 0.0),
        lambda: core.Strategy.naive(None),
        lambda: core.Strategy.one_step(None),
        lambda: core.Strategy.whole_turn(None),
        lambda: core.Strategist(None, core.Shelf(0), "portable", []),
        lambda: core.Strategist(core_rules(RULES[0]), None, "portable", []),
        lambda: core.Strategist(core_rules(RULES[0]), core.Shelf(0), "portable", [None]),
    ):
        with pytest.raises(REFUSALS):
            make()


def test_arrays_of_positions(table):
    good = [SCOPE, 0, int("335566"[: table.rules.dice_count]), 2, 0]
    ranked = table.move_arrays(np.array([good, good], np.int32)[::-1])
    expected = table.compiled.moves(tuple(good), ranked=True)
    assert list(zip(ranked.moves[1], ranked.values[1], strict=True))[: len(expected)] == expected
    for bad in ([good[:4]], good, [[0.5] * 5], [good, [SCOPE, 0, 7, 2, 0]], "dice"):
        with pytest.raises(InvalidInputError):
            table.move_arrays(bad)
