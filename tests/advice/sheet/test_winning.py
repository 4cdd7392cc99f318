"""The review's account of who was winning."""

from itertools import pairwise

import pytest

from tests.advice.games import COACH, play, reviewed
from tests.advice.sheet.test_review import assert_adds_up, choices
from yatzy.advice.marks import MARKS
from yatzy.record import Move, replay


@pytest.fixture(scope="module", params=[["champion", "one-step"], ["optimal", "naive", "champion"]])
def record(request):
    return play(request.param, 3)


@pytest.fixture(scope="module")
def review(record):
    return reviewed(record)


def test_the_curve_runs_from_even_chances_to_the_result(review):
    curve, players = review["winning"]["curve"], review["players"]
    totals = [player["total"] for player in players]
    assert curve[0]["chances"] == pytest.approx([1 / len(players)] * len(players), abs=0.015)
    assert curve[-1]["chances"] == [total == max(totals) for total in totals]
    assert (curve[0]["exact"], curve[-1]["exact"]) == (False, True)
    assert (curve[0]["rounds"], curve[-1]["rounds"]) == (0, 15)
    assert len(curve) == 1 + 2 * len(choices(review))
    for earlier, point in pairwise(curve):
        assert earlier["rounds"] < point["rounds"]
        assert sum(point["chances"]) == pytest.approx(1, abs=1e-6)


def test_each_choice_has_the_chances_that_the_analysis_gives(record, review):
    steps = (it for it in replay(record).steps if isinstance(it.step, Move) and it.before.faces)
    in_order = sorted(choices(review), key=lambda choice: choice["index"])
    for each, choice in zip(steps, in_order, strict=True):
        seat, win = each.step.seat, choice["win"]
        weighed = COACH.weigh(COACH.game.aimed_position(each.before, seat, "win"))
        chances = weighed["moves"]
        assert (win["chance"], win["exact"]) == (
            pytest.approx(chances[choice["move"]]),
            weighed["exact"],
        )
        assert win["best_chance"] == pytest.approx(max(chances.values()))
        roll, made = review["winning"]["curve"][1 + 2 * choice["index"] :][:2]
        assert roll["chances"][seat] == pytest.approx(win["best_chance"], abs=3e-4)
        assert made["chances"][seat] == pytest.approx(win["chance"], abs=3e-4)


def test_what_decided_it_is_the_greatest_rise_that_lasted(review):
    curve, decider = review["winning"]["curve"], review["winning"]["decided_by"]
    chances = [point["chances"][decider["winner"]] for point in curve]
    at = 1 + 2 * decider["index"] + (decider["kind"] == "choice")
    assert (chances[at - 1], chances[at], chances[-1]) == (decider["before"], decider["after"], 1)
    lasting = [
        chances[it] - chances[it - 1]
        for it in range(1, len(chances))
        if min(chances[it:]) > chances[it - 1]
    ]
    assert chances[at] - chances[at - 1] == max(lasting)
    assert decider["index"] in [it["index"] for it in review["players"][decider["seat"]]["choices"]]


def test_points_given_up_for_the_win_are_booked_but_not_marked():
    review = reviewed(play(["champion", "optimal"], 11))
    champion, optimal = review["players"]
    assert max(choice["loss"] for choice in champion["choices"]) > MARKS["blunder"]
    for choice in champion["choices"]:
        assert choice.get("is_for_the_win", False) == (choice["loss"] > 0)
        assert choice["mark"] is choice["other_measures"]["yardstick"]["mark"] is None
    assert champion["loss_for_the_win"] == pytest.approx(champion["loss"])
    assert (optimal["loss_for_the_win"], review["best_played"]) == (0, [0, 1])
    assert_adds_up(review)


def test_a_game_alone_has_no_winning():
    review = reviewed(play(["naive"], 0))
    assert "winning" not in review
    assert not any("win" in choice for choice in choices(review))
