"""One NATS server and worker for all of the gateway's tests, with two gateways in front."""

import contextlib

import pytest

from tests.gateway.clients import Api
from tests.support.processes import NatsServer, Part


@pytest.fixture(scope="session")
def backend(tmp_path_factory, analysis_service):
    """The settings that lead a gateway to the shared NATS server and analysis service."""
    with NatsServer(tmp_path_factory.mktemp("nats")) as nats:
        settings = {"nats_url": nats.url, "analysis_address": analysis_service.address}
        with Part("worker", **settings):
            yield settings


@pytest.fixture(scope="session")
def gateway(backend):
    with Part("gateway", **backend, rate_limits="off", log_level="debug") as part:
        yield part


@pytest.fixture(scope="session")
def strict_gateway(backend):
    """With its limits on, and no analysis. Each test comes from an address of its own."""
    with Part(
        "gateway",
        nats_url=backend["nats_url"],
        trusted_proxies="127.0.0.1",
        allowed_origins="https://friend.example",
        public_url="https://yatzy.example",
    ) as part:
        yield part


@pytest.fixture
def connect():
    """`connect(part, address=None)` gives an Api, whose sockets are closed after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *given, **named: stack.enter_context(contextlib.closing(Api(*given, **named)))


@pytest.fixture
def api(connect, gateway):
    return connect(gateway)
