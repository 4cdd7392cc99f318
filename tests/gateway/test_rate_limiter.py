"""The counting behind the limits, on a clock of the test's own."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from yatzy.table.refusals import RefusalError
from yatzy_gateway import limits
from yatzy_gateway.rate_limiter import OpenConnections, RateLimiter, address_of


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("yatzy_gateway.rate_limiter.time", clock)
    return clock


def taken(limiter, key):
    for count in range(100):
        try:
            limiter.take(key)
        except RefusalError as refusal:
            return count, refusal.details["retry_after"]
    return None


def test_a_bucket_gives_its_burst_then_its_rate_and_saves_no_more_than_the_burst(clock):
    limiter = RateLimiter(limits.Rate(3, 6, "things"))
    assert taken(limiter, "a") == taken(limiter, "b") == (3, 10)
    clock.now += 24
    assert taken(limiter, "a") == (2, 6)
    limiter.give_back("a")
    assert taken(limiter, "a") == (1, 6)
    clock.now += 3600
    assert taken(limiter, "a") == (3, 10)
    assert len(limiter) == 1, "a full bucket is forgotten"


def test_the_number_of_keys_is_bounded(clock):
    limiter = RateLimiter(limits.Rate(3, 6, "things"))
    for key in range(60_000):
        limiter.take(key)
    assert len(limiter) == 50_000


def test_an_address_may_hold_so_many_connections_and_gets_them_back():
    connections = OpenConnections(enabled=True)
    for _ in range(2):
        with ExitStack() as held:
            for _ in range(limits.SOCKETS_AN_ADDRESS):
                held.enter_context(connections.holding("a"))
            with pytest.raises(RefusalError, match="open connections"):
                held.enter_context(connections.holding("a"))
            held.enter_context(connections.holding("b"))


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ("not:an:address", "not:an:address"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(host, counted_as):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == counted_as
