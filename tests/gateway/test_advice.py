"""Advice and the guard: each player gets what their level allows, and play needs none of it."""

import json

import pytest

from tests.gateway.clients import accepted, refused


def wasteful_entry(host):
    previews = host.view()["game"]["previews"]
    return f"score {min(previews, key=previews.get)}"


def test_level_0_gets_nothing_and_neither_does_the_neighbour_of_level_4(api):
    host, guest = api.game(level=4)
    listening = guest.socket()
    assert refused(guest.request("GET", "/advice?level=4")) == (403, "advice_off")
    assert refused(guest.request("POST", "/guard", json={"move": "roll"})) == (403, "advice_off")
    advised = host.socket()
    advised.next("advice")
    host.play("score chance")
    guest.play("roll")
    accepted(api.http.post("/api/v1/analysis", json=POSITION))
    assert listening.all_so_far("advice") == []
    assert len(advised.all_so_far("advice")) == 1
    assert set(accepted(host.request("GET", "/advice"))) == {"version", "level"}


def test_a_spectator_gets_no_advice(api):
    host = api.open()
    for _ in range(5):
        host.command("add_bot", player="naive")
    spectator = api.join(host.code, "Kari")
    host.command("set_advice_level", name="Åse", level=4)
    host.play("start", "roll")
    assert spectator.view()["role"] == "spectator"
    assert refused(spectator.request("GET", "/advice")) == (403, "advice_off")


def test_level_4_values_every_legal_move_the_same_over_socket_and_http(api):
    host, _ = api.game(level=4)
    pushed, fetched = host.socket().next("advice"), accepted(host.request("GET", "/advice"))
    assert fetched == pushed["advice"] | {"version": pushed["version"], "level": 4}
    assert set(fetched["moves"]) == set(host.view()["legal"])
    assert list(fetched["moves"].values()) == sorted(fetched["moves"].values(), reverse=True)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_lower_levels_hold_no_move_values(api, level):
    host, _ = api.game(level=level)
    advice = accepted(host.request("GET", "/advice?language=nb"))
    assert advice["level"] == level
    assert "moves" not in advice
    assert ("hold" in json.dumps(advice)) == (level == 3)


def test_level_4_plays_for_the_aim_that_is_asked_for(api):
    host, _ = api.game(level=4)
    socket = api.socket(host.code)
    socket.send(type="hello", token=host.token, aim="win", guard=True)
    pushed = socket.next("advice")["advice"]
    assert (pushed["aim"], pushed["unit"]) == ("win", "chance")
    assert accepted(host.request("GET", "/advice?aim=win"))["moves"] == pushed["moves"]
    planned = {"move": pushed["best"], "aim": "win"}
    assert accepted(host.request("POST", "/guard", json=planned)) == {"question": None}
    socket.send(type="hello")
    assert socket.next("advice")["advice"]["unit"] == "points"


def test_a_lower_level_learns_nothing_by_an_aim(api):
    host, _ = api.game(level=3)
    plain = accepted(host.request("GET", "/advice"))
    assert accepted(host.request("GET", "/advice?aim=target&target=250")) == plain


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"aim": "glory"}, "aim"),
        ({"target": 250}, "aim"),
        ({"aim": "target"}, "target"),
        ({"aim": "target", "target": "many"}, "target"),
        ({"aim": "target", "target": -1}, "target"),
    ],
)
def test_a_bad_aim_is_named(api, given, field):
    host, _ = api.game(level=4)
    socket = host.socket()
    socket.send(type="hello", **given)
    answers = [
        host.request("GET", "/advice", params=given),
        host.request("POST", "/guard", json={"move": "hold none", **given}),
    ]
    assert {refused(answer)[0] for answer in answers} == {422}
    for error in (*(answer.json() for answer in answers), socket.next("error")):
        assert error["details"]["field"] == field


def test_advice_never_follows_a_newer_roll(api):
    host, _ = api.game(level=4)
    socket = host.socket()
    socket.move("hold none")
    socket.move("hold none")
    socket.next("advice", version=socket.view["version"] + 2)
    for message in socket.heard:
        if message["type"] == "view":
            shown = message["view"]
        elif message["type"] == "advice":
            assert message["version"] == shown["version"]
            assert set(message["advice"]["moves"]) == set(shown["legal"])


def test_the_guard_speaks_to_the_player_alone(api):
    host, guest = api.game(level=1)
    watcher = guest.socket()
    watcher.next("presence")
    watcher.heard.clear()
    answer = accepted(host.request("POST", "/guard", json={"move": wasteful_entry(host)}))
    assert answer["question"]
    watcher.all_so_far("view")
    assert {message["type"] for message in watcher.heard} == {"heartbeat"}
    assert guest.view() == watcher.view


def guarded_socket(member):
    socket = member.api.socket(member.code)
    socket.send(type="hello", token=member.token, guard=True)
    return socket


@pytest.mark.parametrize("rules", ["yatzy", "ten-thousand"])
def test_the_guards_questions_follow_the_view_for_a_socket_that_wants_them(api, rules):
    host = api.open(rules=rules)
    host.command("set_advice_level", name="Åse", level=1)
    host.play("start")
    while host.view()["legal"] == ["roll"]:
        host.play("roll")
    view, indifferent = host.view(), host.socket()
    each = {
        move: accepted(host.request("POST", "/guard", json={"move": move}))["question"]
        for move in view["legal"]
    }
    pushed = guarded_socket(host).next("guard", version=view["version"])
    assert pushed["questions"] == {move: question for move, question in each.items() if question}
    assert indifferent.all_so_far("guard") == []


def test_the_guards_questions_go_to_no_one_else(api):
    host, guest = api.game(level=1)
    listening = guarded_socket(guest)
    guarded_socket(host).next("guard")
    host.play("score chance")
    guest.play("roll")
    accepted(api.http.post("/api/v1/analysis", json=POSITION))
    assert listening.all_so_far("guard") == []


def test_play_goes_on_when_the_analysis_is_down(connect, strict_gateway):
    host, _ = connect(strict_gateway).game(level=4)
    socket = host.socket()
    pushed = socket.next("advice")
    assert (pushed["advice"], pushed["error"]["code"]) == (None, "analysis_unavailable")
    assert refused(host.request("GET", "/advice")) == (503, "analysis_unavailable")
    verdicts = guarded_socket(host).next("guard")
    assert (verdicts["questions"], verdicts["error"]["code"]) == (None, "analysis_unavailable")
    move = wasteful_entry(host)
    assert accepted(host.request("POST", "/guard", json={"move": move})) == {"question": None}
    socket.move(move)
    assert socket.next("done")["version"] == socket.view["version"] + 1


POSITION = {"rules": "yatzy", "open": ["yatzy"], "upper": 0, "dice": "15555", "rolls_left": 1}


def test_anyone_may_have_a_position_analysed(api):
    moves = accepted(api.http.post("/api/v1/analysis", json=POSITION))["moves"]
    assert next(iter(moves.items())) == ("hold 5555", pytest.approx(50 / 6))
    response = api.http.post("/api/v1/analysis", json=POSITION | {"dice": "17555"})
    assert (response.status_code, response.json()["details"]["field"]) == (422, "dice")


def test_a_game_in_progress_has_no_record_and_part_of_a_record_has_no_review(api):
    host = api.open()
    host.play_alone()
    record = accepted(host.request("GET", "/record"))
    host.play("start", "roll")
    assert accepted(host.request("GET", "/record")) == record
    steps = next(key for key, value in record.items() if isinstance(value, list) and value[5:])
    unfinished = record | {steps: record[steps][:5]}
    assert refused(api.http.post("/api/v1/review", json=unfinished))[0] == 422
