"""The routes behind practice and the grade answer as OpenAPI says."""

import json
from statistics import fmean, stdev

import pytest

from tests.advice.games import play, reviewed
from tests.gateway.clients import accepted, refused
from tests.gateway.described import Description

RACE = {"rules": "ten-thousand", "dice": "1155", "turn_points": 200, "totals": [1500]}


@pytest.fixture
def http(api):
    description = Description(accepted(api.http.get("/openapi.json")))
    api.http.event_hooks["response"].append(description.check_response)
    return api.http


def test_the_anchors_are_the_losses_that_reviews_of_those_players_find(http):
    anchors = accepted(http.get("/api/v1/anchors"))
    players = {it["player"]: it for it in anchors["players"]}
    assert list(players) == ["naive", "one-step", "yardstick", "optimal"]
    assert players["optimal"]["loss"] == 0

    for name in ("naive", "yardstick"):
        losses = [reviewed(play([name], seed))["players"][0]["loss"] for seed in range(20)]
        spread = stdev(losses)
        assert players[name]["loss"] == pytest.approx(fmean(losses), abs=3 * spread / 20**0.5)
        error = spread / anchors["games"] ** 0.5
        assert error / 2 < players[name]["standard_error"] < 2 * error


def test_the_anchors_follow_the_house_rules(http):
    forced = {"rules": "yatzy", "settings": json.dumps({"order": "forced"})}
    naive, *others = accepted(http.get("/api/v1/anchors", params=forced))["players"]
    # With one box to play for, only the naive player can go wrong.
    assert naive["loss"] > 30
    assert [it["loss"] for it in others] == pytest.approx([0, 0, 0], abs=1e-6)


def test_a_drawn_position_can_be_posed_again_from_its_sheet(http):
    drawn = accepted(http.get("/api/v1/puzzle", params={"seed": 2**53 - 1, "grade": "medium"}))
    puzzle = drawn["puzzle"]
    sheet = {"scores": puzzle["column"]["scores"], "dice": puzzle["dice"]}
    sheet["rolls_left"] = puzzle["position"]["rolls_left"]

    assert drawn["grade"] == "medium"
    assert accepted(http.post("/api/v1/puzzle", json=sheet)) == puzzle


def test_a_position_of_10_000_is_posed_with_the_values_of_its_analysis(http):
    puzzle = accepted(http.post("/api/v1/puzzle", json=RACE))
    analysis = accepted(http.post("/api/v1/analysis", json=RACE))

    assert (puzzle["moves"], puzzle["unit"]) == (analysis["moves"], "turns")
    assert puzzle["reasons"].keys() == puzzle["moves"].keys()


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("anchors?rules=ten-thousand", "not_offered"),
        ("anchors?settings={", "broken_json"),
        ("anchors?settings=[1]", "bad_settings"),
        ("puzzle?seed=1&rules=maxi", "not_offered"),
    ],
)
def test_what_cannot_be_answered_is_refused_with_its_reason(http, query, code):
    assert refused(http.get(f"/api/v1/{query}"))[1] == code
