"""A computer player with a planted habit gets that habit as its top finding."""

from statistics import fmean

import pytest

from tests.browser.bundling import load_module
from tests.browser.planted_habits import PLANTED, WEAK_SPOTS, weak_spots
from yatzy.advice.engine import Engine

ENGINE = Engine()
_NAMED = ["chance_early", "giving_up_bonus", "chasing_straights"]


@pytest.fixture(scope="module")
def call(browser):
    with browser.new_page() as page:
        yield load_module(page, WEAK_SPOTS)


@pytest.mark.parametrize(
    ("base", "habit"),
    [("optimal", habit) for habit in PLANTED]
    + [(base, habit) for base in ("yardstick", "noisy") for habit in _NAMED],
)
def test_a_planted_habit_is_the_top_finding(call, base, habit):
    # Chance is spent once a game, which costs little more than the noise's own worst habit.
    games = 20 if (base, habit) == ("noisy", "chance_early") else 10
    spots, reviews = weak_spots(call, ENGINE, base, habit, games)
    assert spots[0]["habit"] == habit
    lost = sum(review["players"][0]["loss"] for review in reviews)
    assert sum(spot["cost"] for spot in spots) == pytest.approx(lost / len(reviews))


def test_perfect_play_has_no_weak_spot(call):
    assert weak_spots(call, ENGINE, "optimal", None, games=2)[0] == []


def test_the_advice_quotes_the_solvers_figures_for_the_players_own_choices(call):
    [spot], reviews = weak_spots(call, ENGINE, "optimal", "chasing_straights", games=2)
    choices = (choice for review in reviews for choice in review["players"][0]["choices"])
    reasons = [choice["why"] for choice in choices if choice["loss"]]
    means = {side: fmean(it[side]["turn_points"] for it in reasons) for side in ("played", "best")}
    assert spot["evidence"] == pytest.approx({"kind": "turn", **means})


def test_the_advice_on_chance_gives_only_the_cost(call):
    """The worth of an open Chance includes a turn, and is more than the box can hold."""
    [spot], _ = weak_spots(call, ENGINE, "optimal", "chance_early", games=2)
    assert spot.get("evidence") is None
