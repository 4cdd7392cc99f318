"""Whatever is sent, the answer is a clear refusal, and the table stays as it was."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.frames import CONT, TEXT, Frame

from tests.gateway.clients import accepted, refused
from tests.support.waiting import PATIENCE
from yatzy_gateway import limits

OPENING = '{"name": "Åse", "rules": "yatzy"}'


def raw_exchange(gateway, request):
    address = urlsplit(gateway.url)
    with socket.create_connection((address.hostname, address.port), PATIENCE) as connection:
        connection.sendall(request)
        return connection.recv(4096)


def nested(depth):
    return "[" * depth + "]" * depth


def test_the_frameworks_own_errors_have_the_same_shape(api):
    assert refused(api.http.get("/api/v1/nothing")) == (404, "not_found")
    response = api.http.delete("/api/v1/tables")
    assert refused(response) == (405, "method_not_allowed")
    assert response.headers["allow"] == "POST"
    response = api.http.post("/api/v1/tables", json={"rules": "yatzy", "password": "hush"})
    assert refused(response) == (422, "malformed")
    assert response.json()["details"] == {"field": "name"}
    assert "hush" not in response.text


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"id": ', "broken_json"),
        (b'{"id": "\xe5"}', "broken_json"),
        (b'{"id": "\\ud800", "move": "roll"}', "broken_json"),
        (b'{"id": "1", "move": "roll", "version": NaN}', "broken_json"),
        (nested(5000).encode(), "broken_json"),
        (nested(limits.NESTING + 1).encode(), "too_deep"),
        (nested(limits.NESTING).encode(), "malformed"),
        (b"", "malformed"),
        (b"null", "malformed"),
        (b'{"move": "roll"}', "bad_command"),
        (b'{"id": "1", "move": "roll", "version": 1e99}', "bad_command"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_malformed_move_gets_422(api, body, code):
    host = api.open()
    assert refused(host.request("POST", "/moves", content=body)) == (422, code)
    assert host.view()["version"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_json_is_read_in_any_unicode_encoding_and_under_any_content_type(api, encoding):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    code = accepted(
        api.http.post("/api/v1/tables", content=OPENING.encode(encoding), headers=headers)
    )["code"]
    assert api.join(code, "Ola").view()["host"]["name"] == "Åse"


def test_a_body_is_taken_up_to_the_limit_and_no_further(api):
    full = OPENING.encode().ljust(limits.MESSAGE_BYTES)
    accepted(api.http.post("/api/v1/tables", content=full))
    assert refused(api.http.post("/api/v1/tables", content=full + b" ")) == (413, "too_large")
    in_chunks = api.http.post("/api/v1/tables", content=iter([full, b" "]))
    assert refused(in_chunks) == (413, "too_large")


def test_a_huge_body_is_refused_before_it_is_sent(gateway):
    head = b"POST /api/v1/review HTTP/1.1\r\nhost: x\r\ncontent-length: %d\r\n\r\n"
    assert raw_exchange(gateway, head % (limits.RECORD_BYTES + 1)).startswith(b"HTTP/1.1 413")


def test_a_head_without_end_is_refused(gateway):
    endless = b"GET / HTTP/1.1\r\nx: " + b"a" * limits.HEAD_BYTES
    assert raw_exchange(gateway, endless).startswith(b"HTTP/1.1 431")


@pytest.mark.parametrize(
    ("frame", "status", "code"),
    [
        ("{", 422, "broken_json"),
        (b"{}", 422, "broken_json"),
        ("[]", 422, "malformed"),
        ('{"type": "shout"}', 422, "malformed"),
        ('{"type": "gesture", "version": 1, "picked": ["<b>"]}', 422, "malformed"),
        (nested(100), 422, "too_deep"),
        (" " * (limits.MESSAGE_BYTES + 1), 413, "too_large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_socket_message_gets_an_error_and_the_socket_lives_on(api, frame, status, code):
    socket = api.open().socket()
    socket.connection.send(frame)
    error = socket.next("error")
    assert (error["status"], error["code"]) == (status, code)
    socket.move("start")
    assert socket.next("done")["version"] == 2


def test_a_frame_far_over_the_limit_ends_the_socket(api):
    socket = api.open().socket()
    socket.connection.send(" " * (4 * limits.MESSAGE_BYTES + 1))
    assert socket.close_code() in (1009, None), "a reset may overtake the close frame"


def test_a_message_of_endless_empty_fragments_ends_the_socket(api):
    socket = api.open().socket()
    first, more = (Frame(kind, b"", fin=False).serialize(mask=True) for kind in (TEXT, CONT))
    socket.connection.socket.sendall(first + more * 2000)
    assert socket.close_code() is None


def test_a_record_that_is_cut_short_is_named_as_such(api):
    status, code = refused(api.http.post("/api/v1/review", content=b'{"format": "yatzy'))
    assert (status, code.startswith("record_")) == (422, True)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=4,
)
PLAUSIBLE = {
    "command": "move set_rules set_advice_level add_bot add_local_player set_watching set_clock "
    "set_pace show_chances contribute take_seat resume stand_in hand_over",
    "move": "start roll hold score",
    "rules": "yatzy kniffel",
    "name": "Åse Ola",
    "who": "anyone listed",
    "player": "naive",
    "pace": "fast",
    "commitment": "00",
    "value": "ff",
    "language": "nb",
    "token": "x",
    **dict.fromkeys(("version", "level", "seconds", "settings", "names", "picked"), "1 30"),
}
MESSAGES = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["command"] * 6 + ["gesture", "hello", "refresh", 7, ["ping"]]),
        "id": st.uuids().map(str) | ANY_JSON,
        "command": st.sampled_from(PLAUSIBLE["command"].split()),
    },
    optional={
        key: st.sampled_from(words.split()) | ANY_JSON
        for key, words in PLAUSIBLE.items()
        if key != "command"
    },
)


def test_no_socket_message_is_answered_with_500_or_ends_the_socket(api):
    socket = api.open().socket()

    @given(MESSAGES)
    @settings(max_examples=200, suppress_health_check=list(HealthCheck))
    def send(message):
        socket.connection.send(json.dumps(message))
        assert all(error["status"] < 500 for error in socket.all_so_far("error"))

    send()
    assert socket.all_so_far("done"), "no message got far enough to be carried out"
    codes = {error["code"] for error in socket.all_so_far("error")}
    assert codes - {"malformed", "broken_json"}, "every message was stopped at its shape"
