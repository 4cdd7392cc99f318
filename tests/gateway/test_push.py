"""Subscribing over HTTP, and sockets that are looked at or not."""

import httpx
import pytest

from tests.gateway.clients import Api, accepted, refused
from tests.gateway.described import Description
from tests.support.processes import NatsServer, Part
from tests.support.push_service import Device
from yatzy_gateway import limits
from yatzy_runtime.push_key import new_push_key


@pytest.fixture(scope="module")
def pushing(push_service, tmp_path_factory):
    """A gateway, and the worker behind it, which has a key."""
    with NatsServer(tmp_path_factory.mktemp("nats")) as nats:
        keyed = {"push_key": new_push_key(), "push_services": push_service.url}
        with (
            Part("worker", nats_url=nats.url, **keyed) as worker,
            Part("gateway", nats_url=nats.url, public_url="https://yatzy.example") as gateway,
        ):
            yield gateway, worker


@pytest.fixture
def host(connect, pushing):
    api: Api = connect(pushing[0])
    described = Description(accepted(api.http.get("/openapi.json")))
    api.http.event_hooks["response"] = [described.check_response]
    return api.open()


def subscribe(member, push_service):
    device = push_service.device(accepted(member.request("GET", "/push"))["key"])
    state = accepted(member.request("PUT", "/push", json=device.subscription | {"language": "nb"}))
    assert state["subscribed"]
    return device


def test_only_the_member_whose_socket_is_looked_at_is_spared(host, push_service, pushing):
    ola, per = (host.api.join(host.code, name) for name in ("Ola", "Per"))
    looking, hidden, never_shown = (subscribe(each, push_service) for each in (host, ola, per))
    host_socket, ola_socket, per_socket = host.socket(), ola.socket(), host.api.socket(host.code)
    ola_socket.send(type="ping", looking=False)
    ola_socket.all_so_far("view")
    per_socket.send(type="hello", token=per.token, looking=False)
    per_socket.next("view")

    host.play("start")

    assert hidden.wait_for(1)[0]["body"] == "Et parti har begynt."
    assert never_shown.wait_for(1)[0]["title"] == f"Bord {host.code}"
    assert looking.received == []
    host_socket.send(type="ping", looking=False)
    assert looking.wait_for(1)[0]["kind"] == "turn"
    assert looking.claims[0]["sub"] == "https://yatzy.example"
    counted = f'yatzy_worker_pushes_total{{outcome="sent",service="{push_service.url}"}}'
    assert counted in httpx.get(f"{pushing[1].url}/metrics").text


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"endpoint": "https://push.example/" + "a" * 2048}, "endpoint"),
        ({"language": "sv"}, "language"),
        ({"keys": {"p256dh": "B" + "A" * 86}}, "keys.p256dh"),
        ({"keys": {"p256dh": "å"}}, "keys.p256dh"),
        ({"keys": {"auth": "AAAA"}}, "keys.auth"),
    ],
)
def test_a_malformed_subscription_is_refused_with_its_field(host, push_service, wrong, field):
    good = push_service.device("").subscription
    given = good | wrong | {"keys": good["keys"] | wrong.get("keys", {})}
    answer = host.request("PUT", "/push", json=given)

    assert refused(answer) == (422, "malformed")
    assert answer.json()["details"]["field"] == field


def test_a_subscription_can_be_ended_and_changes_have_a_rate(host, push_service):
    subscribe(host, push_service)
    assert not accepted(host.request("DELETE", "/push"))["subscribed"]
    tries = 2 * limits.SUBSCRIPTIONS_A_MEMBER.burst
    assert 429 in {host.request("DELETE", "/push").status_code for _ in range(tries)}


def test_a_server_without_a_key_says_so(api):
    host, guest = api.game()
    subscription = Device("https://push.example/a", "").subscription

    state = accepted(host.request("GET", "/push"))

    assert state == {"key": None, "subscribed": False, "can_nudge": False}
    assert refused(host.request("PUT", "/push", json=subscription)) == (409, "push_off")
    nudge = guest.request("POST", "/commands", json={"id": "1", "command": "nudge"})
    assert refused(nudge) == (409, "push_off")
