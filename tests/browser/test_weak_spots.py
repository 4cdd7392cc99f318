"""A computer player with a planted habit gets that habit as its top finding."""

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
    games = 50 if (base, habit) == ("noisy", "chance_early") else 10
    spots, reviews = weak_spots(call, ENGINE, base, habit, games)
    assert spots[0]["habit"] == habit
    lost = sum(review["players"][0]["loss"] for review in reviews)
    assert sum(spot["cost"] for spot in spots) == pytest.approx(lost / len(reviews))


def test_perfect_play_has_no_weak_spot(call):
    assert weak_spots(call, ENGINE, "optimal", None, games=2)[0] == []


def test_the_advice_quotes_the_solvers_figures_for_the_players_own_choices(call):
    [spot], reviews = weak_spots(call, ENGINE, "optimal", "chance_early", games=5)
    choices = (choice for review in reviews for choice in review["players"][0]["choices"])
    played = [choice["why"]["played"] for choice in choices if choice["loss"]]
    assert spot["evidence"] == {
        "kind": "box",
        "played": pytest.approx(sum(it["points_now"] for it in played) / len(played)),
        "best": pytest.approx(sum(it["box_worth"] for it in played) / len(played)),
    }
