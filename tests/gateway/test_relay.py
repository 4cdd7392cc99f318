"""The WebSocket: views, commands, presence and gestures, on one gateway and across two."""

import nats
import pytest

from tests.gateway.clients import accepted
from yatzy.table.change import FORMAT
from yatzy.table.subjects import REQUESTS, events_subject
from yatzy.v1.table_pb2 import Table, TableEvent
from yatzy.v1.table_requests_pb2 import TableReply, TableRequest
from yatzy_gateway import limits


@pytest.fixture(params=["one gateway", "two gateways"])
def far(request, api, connect, strict_gateway):
    return api if request.param == "one gateway" else connect(strict_gateway)


def test_everyone_sees_a_move_as_the_route_shows_it(api, far):
    host, guest = api.game()
    mover, watcher = host.socket(), guest.through(far).socket()
    assert watcher.view == guest.view()
    mover.move("score chance", id="m1")
    done = mover.next("done")
    assert done == {"type": "done", "id": "m1", "version": mover.view["version"] + 1}
    views = [message["view"] for message in mover.heard if message["type"] == "view"]
    assert views[-1] == host.view(), "the view comes before the acknowledgement"
    message = watcher.next("view")
    assert message["view"] == guest.view()
    assert [(entry["kind"], entry["name"]) for entry in message["log"]] == [("scored", "Åse")]


def test_a_command_counts_once_over_socket_and_http_alike(api):
    host, _ = api.game()
    socket = host.socket()
    version = accepted(host.try_move("hold none", id="same"))["version"]
    socket.move("hold none", id="same")
    assert socket.next("done")["version"] == version


def test_a_refusal_names_the_command_and_keeps_the_socket(api):
    _, guest = api.game()
    socket = guest.socket()
    socket.move("hold none", id="m1")
    error = socket.next("error")
    assert (error["id"], error["status"], error["code"]) == ("m1", 409, "not_your_turn")
    socket.send(type="refresh")
    assert socket.next("view")["view"] == socket.view


def test_two_tabs_stay_in_step_and_closing_one_leaves_the_member_present(api, far):
    host, guest = api.game()
    first, second, other = host.socket(), host.through(far).socket(), guest.socket()
    both = sorted([first.view["you"]["member"], other.view["you"]["member"]])
    second.next("presence", members=both)
    other.next("presence", members=both)
    first.move("hold none")
    assert first.next("view")["view"] == second.next("view")["view"]
    first.connection.close()
    second.move("hold none")
    other.view_of(other.view["version"] + 2)
    assert other.all_so_far("presence")[-1]["members"] == both
    second.connection.close()
    other.next("presence", members=[other.view["you"]["member"]])


def test_the_oldest_tab_gives_way_past_the_limit(api):
    host = api.open()
    tabs = [host.socket() for _ in range(limits.SOCKETS_A_MEMBER + 1)]
    assert tabs[0].close_code() == 4409
    version = host.play("start")["version"]
    assert all(tab.view_of(version)["phase"] == "playing" for tab in tabs[1:])


def test_gestures_come_only_from_the_mover_and_leave_the_version_alone(api, far):
    host, guest = api.game()
    mover, watcher = host.socket(), guest.through(far).socket()
    member, version = mover.view["you"]["member"], mover.view["version"]
    mover.next("presence", members=[member, watcher.view["you"]["member"]])
    watcher.send(type="gesture", version=version, picked=[4])
    mover.send(type="gesture", version=version - 1, picked=[3])
    mover.send(type="gesture", version=version, picked=[0, 2])
    gesture = {"type": "gesture", "member": member, "version": version, "picked": [0, 2]}
    assert watcher.next("gesture") == gesture
    assert mover.all_so_far("gesture") == []
    assert guest.through(far).socket().next("gesture") == gesture, "a reload shows it again"
    assert host.view()["version"] == version


def test_someone_removed_is_told_so_and_sees_no_more(api, far):
    host, guest = api.game()
    socket = guest.through(far).socket()
    host.command("remove", name="Ola")
    assert socket.close_code() == 4403
    assert socket.heard[-1]["code"] == "removed"
    assert [each["type"] for each in socket.heard].count("view") == 1


def test_leaving_over_the_socket_is_acknowledged_before_the_close(api):
    _, guest = api.game()
    socket = guest.socket()
    socket.send(type="command", command="leave", id="bye")
    assert socket.next("done")["id"] == "bye"
    assert socket.close_code() == 4401


@pytest.mark.parametrize(
    ("code", "hello", "close_code"),
    [
        (None, {"type": "hello", "token": "wrong"}, 4401),
        (None, {"type": "hello"}, 4401),
        (None, {"type": "refresh"}, 4401),
        (None, {"type": "hello", "token": ["x"]}, 4422),
        ("AAAAAC", {"type": "hello", "token": "x"}, 4404),
        ("a.%3E", {"type": "hello", "token": "x"}, 4404),
    ],
)
def test_a_socket_shows_nothing_without_a_good_hello(api, code, hello, close_code):
    socket = api.socket(code or api.open().code)
    socket.send(**hello)
    assert socket.close_code() == close_code
    assert [message["type"] for message in socket.heard] == ["error"]


async def test_an_event_from_a_newer_release_is_not_shown(api, backend):
    host = api.open()
    socket = host.socket()
    event = TableEvent(format=FORMAT + 1, table=Table(code=host.code, version=2))
    async with await nats.connect(backend["nats_url"]) as connection:
        await connection.publish(events_subject(host.code), event.SerializeToString())
    assert socket.close_code() == 1012
    assert [each["type"] for each in socket.heard].count("view") == 1


async def test_a_move_after_a_restore_is_shown_as_it_is_stored(api, backend):
    host, _ = api.game()
    socket = host.socket()
    socket.move("hold none")
    version = socket.next("done")["version"]
    async with await nats.connect(backend["nats_url"]) as connection:
        read = TableRequest(code=host.code, read={}).SerializeToString()
        event = TableReply.FromString((await connection.request(REQUESTS, read, 90)).data).event
        event.table.name = "Another history"
        for event.table.version in (version, version + 1):
            event.table.changed_at += 1
            await connection.publish(events_subject(host.code), event.SerializeToString())
    assert socket.view_of(version + 1)["name"] == "Another history"


async def test_sockets_start_afresh_when_the_store_is_behind_what_they_saw(api, backend):
    """As after a backup has been restored."""
    host = api.open()
    socket = host.socket()
    async with await nats.connect(backend["nats_url"]) as connection:
        read = TableRequest(code=host.code, read={}).SerializeToString()
        event = TableReply.FromString((await connection.request(REQUESTS, read, 90)).data).event
        event.table.version = 50
        await connection.publish(events_subject(host.code), event.SerializeToString())
    socket.view_of(50)
    assert host.view()["version"] == 1
    assert socket.close_code() == 1012
    assert host.socket().view["version"] == 1
