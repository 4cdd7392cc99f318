"""Commands and heartbeats that wait for the common tick."""

import asyncio

import pytest

from tests.gateway.clients import metric
from tests.support.processes import Part
from yatzy_gateway.tick import CROWD_OF_TABLES, seconds_to_tick


@pytest.mark.parametrize(
    ("now", "after", "seconds"), [(7, 0, 0), (7.001, 0, 0.019), (7.019, 0, 0.001), (7, 9.995, 10)]
)
async def test_the_next_tick(monkeypatch, now, after, seconds):
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        assert seconds_to_tick(after) == pytest.approx(seconds)


def test_commands_keep_their_order_on_a_crowded_gateway(backend, running, connect):
    gateway = running(Part("gateway", **backend, rate_limits="off"))
    api = connect(gateway)
    for _ in range(CROWD_OF_TABLES):
        api.open().view()
    assert metric(gateway, "yatzy_gateway_tables") >= CROWD_OF_TABLES
    socket, moves = api.open().socket(), ["start", "roll", "score chance"]
    for move in moves:
        socket.move(move, id=move.replace(" ", "-"))
    assert [socket.next("done")["id"].replace("-", " ") for _ in moves] == moves
