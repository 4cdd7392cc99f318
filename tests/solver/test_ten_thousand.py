"""The solver for 10 000, against known figures and against a slow, obvious twin."""

from functools import cache
from itertools import product

import pytest

from yatzy._solver import ten_thousand as core
from yatzy.advice.ten_thousand.coach import turn_figures
from yatzy.games.dice import all_hands
from yatzy.games.ten_thousand.rules import ten_thousand_rules
from yatzy.solver.ten_thousand import Duel, Race, turn_for_points, turn_to_overtake

BUSCHE_AND_NELLER = {
    "many_alike": "none",
    "straight": 0,
    "three_pairs": 0,
    "opening": 0,
    "ending": "first",
}


def test_the_figures_of_a_turn_for_points():
    figures = turn_figures(ten_thousand_rules())
    assert figures["expected_turn_score"] == pytest.approx(590.657753, abs=1e-6)
    assert figures["expected_opening_turn_score"] == pytest.approx(483.928989, abs=1e-6)
    assert figures["bank_from"] == [350, 250, 450, 1050, 3100, 18_100]
    assert figures["opening_bust_rate"] == pytest.approx(0.6803, abs=5e-5)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [({"four_and_pair_is_three_pairs": True}, 599.051123), (BUSCHE_AND_NELLER, 446.571440)],
)
def test_a_turn_under_other_scoring(settings, expected):
    scoring = ten_thousand_rules(settings).scoring
    assert turn_for_points(scoring, 0).start == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("settings", "expected"), [({}, 0.483062), (BUSCHE_AND_NELLER, 0.536953)])
def test_the_first_players_chance_of_winning(settings, expected):
    duel = Duel(ten_thousand_rules(settings))
    assert duel.turn((0, 0), 0).start == pytest.approx(expected, abs=1e-6)


@cache
def rolls_of(rules, count):
    """Each set of (points, dice left) that a roll can offer, with its chance."""
    chances = {}
    for roll in all_hands(count):
        offers = frozenset(
            (points, rules.dice_to_roll(count, len(kept)))
            for kept, points in rules.scoring.choices(roll).items()
        )
        chances[offers] = chances.get(offers, 0) + roll.chance()
    return list(chances.items())


def plain_turn(rules, least, bank, bust, enough):
    """By plain recursion, banking at `enough` points whatever comes."""

    @cache
    def choose(points, count):
        if points >= max(enough, least):
            return bank(points)
        return max(roll(points, count), bank(points)) if points >= least else roll(points, count)

    def roll(points, count):
        return sum(
            chance * max((choose(points + more, left) for more, left in offers), default=bust)
            for offers, chance in rolls_of(rules, count)
        )

    return roll(0, rules.dice_count)


@pytest.mark.sanitized
@pytest.mark.parametrize("settings", [{"dice": 5, "many_alike": "fixed"}, {"six_ones": 10_000}])
def test_single_turns_agree_with_plain_recursion(settings):
    rules = ten_thousand_rules(settings)
    for_points = plain_turn(rules, 350, lambda points: min(points, 2000), 0, 2000)
    assert turn_for_points(rules.scoring, 350, 2000).start == pytest.approx(for_points, abs=1e-9)
    to_pass = plain_turn(rules, 500, lambda points: (points > 900) + (points == 900) / 2, 0, 950)
    assert turn_to_overtake(rules.scoring, 500, 900).start == pytest.approx(to_pass, abs=1e-12)


@pytest.mark.sanitized
def test_the_race_agrees_with_plain_recursion():
    rules = ten_thousand_rules({"dice": 5, "opening": 500, "turn_minimum": 300, "target": 1200})
    race = Race(rules)

    def value(total):
        return race.turn(total).start if total < rules.target else 0

    # The equations have one solution, so it is enough that ours satisfies them all.
    for total in range(0, rules.target, 50):
        least, enough = rules.least_to_bank(total), rules.target - total
        one_turn = plain_turn(rules, least, lambda p, t=total: value(t + p), value(total), enough)
        assert value(total) == pytest.approx(one_turn - 1, abs=1e-9)


@pytest.mark.sanitized
@pytest.mark.parametrize("ending", ["finish_round", "last_turn", "first"])
@pytest.mark.parametrize("house_rules", [{"opening": 0}, {"opening": 500, "turn_minimum": 300}])
def test_the_duel_agrees_with_plain_recursion(ending, house_rules):
    rules = ten_thousand_rules({"dice": 5, "target": 600, "ending": ending, **house_rules})
    duel = Duel(rules)

    @cache
    def after_turn(totals, seat):
        if rules.is_over(totals, 1 - seat, first_seat=0):
            return (totals[seat] > totals[1 - seat]) + (totals[0] == totals[1]) / 2
        return 1 - duel.turn(totals, 1 - seat).start

    def one_turn(totals, seat):
        def bank(points):
            return after_turn(tuple(t + points * (s == seat) for s, t in enumerate(totals)), seat)

        return plain_turn(rules, rules.least_to_bank(totals[seat]), bank, bank(0), enough=9000)

    # Totals past the target too: they arise in the last round, or when the target is lowered.
    for *totals, seat in product((0, 50, 550, 700), (0, 400, 700), (0, 1)):
        expected = one_turn(tuple(totals), seat)
        assert duel.turn(tuple(totals), seat).start == pytest.approx(expected, abs=1e-8)


def test_a_solve_stops_when_its_progress_report_raises():
    def stop(share):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        Duel(ten_thousand_rules(), stop)


ONES = [([1, 0, 0, 0, 0, 0], 2)]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "call",
    [
        lambda: core.rolls(0, ONES),
        lambda: core.rolls(7, ONES),
        lambda: core.rolls(6, []),
        lambda: core.rolls(6, [([0] * 6, 2)]),
        lambda: core.rolls(6, [([2**31 - 1] * 6, 2)]),
        lambda: core.rolls(6, [([1, 0, 0, 0, 0, 0], -1)]),
        lambda: core.rolls(1, [([int(i == j) for i in range(6)], 1) for j in range(6)]),
        lambda: core.contest(0, 0, 0, core.Ending.first),
        lambda: core.contest(2**31 - 1, 0, 0, core.Ending.first),
        lambda: core.turn_for_points(None, 0),
        lambda: core.turn_for_points(core.rolls(6, ONES), -1),
        lambda: core.turn_to_overtake(core.rolls(6, ONES), 0, 2**31 - 1),
        lambda: core.turn_for_points(core.rolls(6, ONES), 0).roll(0, 7),
        lambda: core.turn_for_points(core.rolls(6, ONES), 0).roll(-1, 6),
        lambda: core.turn_for_points(core.rolls(6, ONES), 0).bank(2**31 - 1),
        lambda: core.Turn.start(None),
        lambda: core.Turn.__new__(core.Turn).start(),
        lambda: core.turn_for_points(core.Rolls.__new__(core.Rolls), 0),
        lambda: core.Turn.roll(None, 0, 6),
        lambda: core.solve_race(core.rolls(6, ONES), None),
        lambda: core.solve_duel(
            core.rolls(6, ONES), core.contest(1, 0, 0, core.Ending.first), None
        ),
        lambda: Duel(ten_thousand_rules({"target": 100})).turn((-50, 0), 0),
    ],
)
def test_bad_arguments_raise_instead_of_crashing(call):
    with pytest.raises((ValueError, TypeError)):
        call()
