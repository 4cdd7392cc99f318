"""The day's game and challenges, over HTTP."""

import json

import pytest

from tests.browser.game_files import sample
from tests.gateway.clients import Member, accepted, refused
from tests.support.command import run_here
from tests.support.waiting import wait_until
from yatzy.record import read_record, verify


def first_rolls(record):
    return [step["chance"] for step in record["steps"] if step["move"] == "roll"]


def take_up(api, link_id, **fields):
    return api.http.post("/api/v1/tables", json={"name": "Bo", "challenge": link_id, **fields})


def test_a_days_game_is_counted_and_its_check_waits(api):
    before = accepted(api.http.get("/api/v1/daily"))
    player = api.open(dice="Daily")
    assert player.view()["fairness"]["next"]["commitment"] == before["commitment"]
    assert refused(player.request("GET", "/daily")) == (409, "no_record")
    assert refused(api.try_join(player.code, "Bo")) == (403, "table_closed")
    total = player.play_alone()["players"][0]["total"]

    day = f"/api/v1/daily/{before['day']}"
    wait_until(lambda: accepted(api.http.get(day))["games"] == before["games"] + 1, "the count")
    result = accepted(player.request("GET", "/daily"))
    assert (result["total"], "secret" in result) == (total, False)
    record = accepted(player.request("GET", "/record"))
    answer = accepted(api.http.post("/api/v1/verify", json=record))
    assert (answer["fault"]["code"], answer["replay_fault"]) == ("record_waiting", None)
    [game] = accepted(player.request("GET", "/games"))["games"]
    assert (game["dice"], game["commitment"]) == ("daily", "")

    link = accepted(player.request("POST", "/games/1/share"))["id"]
    friend = Member(api, **accepted(take_up(api, link))).view()
    assert (friend["dice_source"], friend["day"], friend["challenge"]) == (
        "daily",
        record["day"],
        link,
    )


def test_a_day_that_this_server_has_not_had_has_no_secret_to_wait_for(api):
    answer = accepted(api.http.post("/api/v1/verify", json=sample("record-2-daily.json")))
    assert (answer["fault"]["code"], answer["replay_fault"]) == ("record_no_secret", None)
    assert refused(api.http.get("/api/v1/daily/2999-01-01")) == (404, "no_such_day")
    for day in ("*", "2.1.2027", "2027-02-30"):
        assert "year-month-day" in api.http.get(f"/api/v1/daily/{day}").json()["message"]


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"dice": "daily", "rules": "kniffel"}, "rules_are_set", "rules"),
        ({"dice": "daily", "settings": {"bonus": 1}}, "rules_are_set", "settings"),
        ({"dice": "challenge"}, "malformed", "challenge"),
        ({"dice": "real", "challenge": "0" * 32}, "malformed", "dice"),
        ({"challenge": "abc"}, "malformed", "challenge"),
        ({"rules": None}, "malformed", "rules"),
    ],
)
def test_an_opening_that_contradicts_its_dice_is_told_why(api, fields, code, field):
    answer = api.try_open(**fields)
    assert (*refused(answer), answer.json()["details"]["field"]) == (422, code, field)


def test_a_days_game_may_repeat_its_rules_or_leave_them_out(api):
    for fields in ({"rules": None}, {"rules": "YATZY", "settings": {"bonus": 50}}):
        assert api.open(dice="daily", **fields).view()["rules"] == "yatzy"


def test_a_friend_plays_the_same_dice_under_the_same_rules(api):
    first = api.open(rules="kniffel", settings={"bonus": 20})
    total = first.play_alone()["players"][0]["total"]
    link = accepted(first.request("POST", "/games/1/share"))
    assert link["challenge_link"] == f"{api.url}/c/{link['id']}"
    challenge = accepted(api.http.get(f"/api/v1/challenges/{link['id']}"))
    assert (challenge["name"], challenge["total"], challenge["rules"]) == ("Åse", total, "kniffel")
    assert refused(take_up(api, link["id"], rules="yatzy")) == (422, "rules_are_set")

    friend = Member(api, **accepted(take_up(api, link["id"])))
    assert friend.play_alone()["settings"]["bonus"] == 20
    own, theirs = (accepted(each.request("GET", "/record")) for each in (friend, first))
    assert first_rolls(own) == first_rolls(theirs)
    assert verify(read_record(own)) and own["fairness"]["commitment"] == challenge["commitment"]
    assert refused(friend.request("GET", "/daily")) == (409, "not_daily")
    reply = accepted(friend.request("POST", "/games/1/share"))["id"]
    assert link["id"] not in json.dumps(accepted(api.http.get(f"/api/v1/shared/{reply}")))


def test_only_a_game_alone_with_five_dice_is_a_challenge(api):
    player = api.open(rules="maxi")
    player.play_alone()
    link = accepted(player.request("POST", "/games/1/share"))
    assert "challenge_link" not in link
    assert refused(take_up(api, link["id"])) == (409, "no_same_dice")
    assert refused(take_up(api, "0" * 32)) == (404, "no_such_game")


def test_the_command_waits_for_a_days_secret_and_takes_it():
    file, secret = "tests/data/record-2-daily.json", bytes(range(100, 132)).hex()
    waiting = run_here("verify", file)
    assert waiting.returncode == 1 and "/api/v1/daily/2027-01-15" in waiting.stderr
    assert run_here("verify", file, "--secret", secret.upper()).returncode == 0
    assert "not the one" in run_here("verify", file, "--secret", "00").stderr
    assert run_here("verify", file, "--secret", "no").returncode == 2
