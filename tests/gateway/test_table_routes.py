"""The HTTP routes of a table: every status, and what counts once."""

import re
import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.gateway.clients import Member, accepted, refused
from tests.support.waiting import PATIENCE, wait_until
from yatzy.record import read_record, verify


def test_opening_gives_a_code_and_a_token_and_a_waiting_room(api):
    response = api.try_open("<b>Åse</b> 🎲", settings={"order": "forced"})
    assert response.status_code == 201
    assert set(response.json()) == {"code", "token"}
    view = api.join(response.json()["code"].lower(), "Ola").view()
    assert [player["name"] for player in view["players"]] == ["<b>Åse</b> 🎲", "Ola"]
    assert (view["phase"], view["legal"], view["settings"]["order"]) == ("waiting", [], "forced")


def test_a_whole_game_ends_in_a_record_that_verifies_and_a_review(api):
    host = api.open()
    assert refused(host.request("GET", "/record")) == (409, "no_record")
    total = host.play_alone()["players"][0]["total"]
    record = host.request("GET", "/record").content
    replay = verify(read_record(record))
    assert replay.game.totals(replay.end) == (total,)
    (player,) = accepted(api.http.post("/api/v1/review", content=record))["players"]
    assert player["par"] + player["luck"] - player["loss"] == pytest.approx(total)


def test_the_log_is_paged_by_version(api):
    host, guest = api.game()
    entries = accepted(guest.request("GET", "/log"))["entries"]
    assert entries[-1]["kind"] == "rolled"
    last = host.view()["version"]
    assert accepted(guest.request("GET", f"/log?before={last}"))["entries"] == entries[:-1]
    assert accepted(guest.request("GET", f"/log?after={last - 1}"))["entries"] == entries[-1:]


def test_an_id_counts_once_on_any_gateway_whatever_its_version(api, connect, strict_gateway):
    host, _ = api.game()
    version = host.view()["version"]
    first = accepted(host.try_move("hold none", id="a", version=version))
    again = host.through(connect(strict_gateway)).try_move("hold none", id="a", version=version)
    assert accepted(again) == first
    assert first["version"] == version + 1


def test_a_move_sent_many_times_at_once_counts_once(api):
    host, _ = api.game()
    version = host.view()["version"]
    with ThreadPoolExecutor(6) as pool:
        views = list(pool.map(lambda _: accepted(host.try_move("hold none", id="x")), range(6)))
    assert {view["version"] for view in views} == {version + 1}


def test_an_idempotency_key_gets_the_same_table_and_seat(api, connect, strict_gateway):
    other, key = connect(strict_gateway), {"Idempotency-Key": str(uuid.uuid4())}
    host = api.open(headers=key, password="secret")
    assert other.open(headers=key, password="secret").through(api) == host
    guest = api.join(host.code, "Ola", headers=key)
    assert other.join(host.code, "Ola", headers=key).token == guest.token != host.token
    assert len(host.view()["players"]) == 2
    assert api.open().code != host.code


def test_a_key_that_could_be_guessed_is_refused(api):
    assert refused(api.try_open(headers={"Idempotency-Key": "1"})) == (422, "malformed")


def test_refused_moves_get_409_and_change_nothing(api):
    host, guest = api.game()
    before = host.view()
    absent = next(face for face in "123456" if face not in before["dice"])
    for response in (
        guest.try_move("hold none"),
        host.try_move("roll"),
        host.try_move("start"),
        host.try_move(f"hold {absent}"),
        host.try_move("hold none", version=before["version"] - 1),
    ):
        assert refused(response)[0] == 409
    assert host.view() == before
    host.play("hold none", "hold none")
    assert refused(host.try_move("hold none"))[0] == 409
    host.play("score chance")
    guest.play("roll", "score chance")
    host.play("roll")
    assert refused(host.try_move("score chance"))[0] == 409


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", ""),
        ("GET", "/advice"),
        ("GET", "/log"),
        ("GET", "/record"),
        ("POST", "/moves"),
        ("POST", "/bots"),
        ("POST", "/commands"),
        ("POST", "/guard"),
        ("PUT", "/advice-levels"),
    ],
)
def test_every_route_needs_the_tables_own_token(api, method, path):
    host, stranger = api.open(), api.open()
    body = {"id": "1", "command": "move", "move": "start", "name": "Åse", "level": 1}
    options = {} if method == "GET" else {"json": body}
    wrong = replace(host, token=stranger.token).request(method, path, **options)
    assert refused(wrong) == (401, "wrong_token")
    assert wrong.headers["www-authenticate"] == "Bearer"
    in_the_url = f"/api/v1/tables/{host.code}{path}?token={host.token}"
    assert refused(api.http.request(method, in_the_url, **options)) == (401, "missing_token")
    for code in ("AAAAAC", "no.such.*"):
        nowhere = replace(host, code=code).request(method, path, **options)
        assert refused(nowhere) == (404, "no_such_table")
    assert host.view()["version"] == 1


def test_only_the_host_seats_computers_and_sets_levels(api):
    host = api.open()
    guest = api.join(host.code, "Ola")
    level = {"name": "ola", "level": 2}
    assert refused(guest.request("POST", "/bots", json={})) == (403, "host_only")
    assert refused(guest.request("PUT", "/advice-levels", json=level)) == (403, "host_only")
    accepted(host.request("POST", "/bots"))
    accepted(host.request("POST", "/bots", json={"player": "naive"}))
    players = accepted(host.request("PUT", "/advice-levels", json=level))["players"]
    assert [(each["bot"], each["advice_level"]) for each in players] == [
        (None, 0),
        (None, 2),
        ("optimal", 0),
        ("naive", 0),
    ]


def test_bad_names_and_rules_are_refused_by_cause(api):
    code = api.open().code
    assert refused(api.try_join(code, "åse")) == (409, "name_taken")
    assert refused(api.try_join(code, " ")) == (422, "empty_name")
    assert refused(api.try_join(code, "x" * 25)) == (422, "name_too_long")
    assert refused(api.try_join("AAAAAC", "Ola")) == (404, "no_such_table")
    assert refused(api.try_open(rules="chess")) == (422, "unknown_rules")
    assert refused(api.try_open(settings={"order": 1})) == (422, "bad_setting")


def test_a_password_gets_the_seat_back_and_the_old_device_still_works(api):
    host = api.open(password="bla\u030ab\u00e6r")
    assert refused(api.try_join(host.code, "Åse")) == (409, "name_taken")
    assert refused(api.try_join(host.code, "Åse", password="x")) == (401, "wrong_password")
    returned = api.join(host.code, "åse", password="blåbær")
    assert returned.view()["you"] == host.view()["you"]
    host.command("set_password", password="")
    assert refused(api.try_join(host.code, "Åse", password="blåbær")) == (409, "name_taken")
    host.command("set_password", password="new")
    assert api.join(host.code, "Åse", password="new").view()["you"]["host"]


def test_leaving_can_be_answered_though_the_token_has_ended(api):
    _, guest = api.game()
    assert guest.command("leave")["you"] is None
    assert refused(guest.request("GET")) == (401, "left")


def test_a_long_poll_answers_when_the_table_changes(api):
    host, guest = api.game()
    version = guest.view()["version"]
    assert accepted(guest.request("GET", f"?after={version - 1}"))["version"] == version
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(guest.request, "GET", f"?after={version}")
        host.view()
        assert not poll.done()
        host.play("score chance")
        assert accepted(poll.result())["legal"] == ["roll"]


def test_the_example_bot_plays_a_game_against_someone(api, gateway):
    host = api.open()
    command = [sys.executable, "examples/bot.py", gateway.url, host.code]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={"PYTHONUTF8": "1"}) as bot:
        try:
            wait_until(lambda: len(host.view()["players"]) == 2, "the bot to join")
            view = host.play("start")
            while view["phase"] == "playing":
                if view["legal"]:
                    view = host.play(next(m for m in view["legal"] if not m.startswith("hold")))
                else:
                    view = accepted(host.request("GET", f"?after={view['version']}"))
            printed = bot.communicate(timeout=PATIENCE)[0].decode()
        finally:
            bot.kill()
    assert re.findall(r"(\w+): (\d+)", printed) == [
        (player["name"], str(player["total"])) for player in view["players"]
    ]


def test_a_key_that_no_request_knows_is_accepted_and_named_in_the_answer(api):
    opened = accepted(api.try_open(setings={"order": "forced"}))
    assert opened.pop("unknown_keys") == ["setings"]
    assert accepted(api.try_join(opened["code"], "Ola", wach=True, watch=None))["unknown_keys"] == [
        "wach"
    ]
    host = Member(api, **opened)
    assert host.command("set_watching", who="listed", name=["Per"])["unknown_keys"] == ["name"]
    assert (
        host.command("set_password", password="", password_hash="x")["you"]["has_password"] is False
    )
    assert "unknown_keys" not in host.play("start")
