"""A flood of `POST /analysis`, through a gateway and an analysis service of the test's own."""

import http.client
import json
from contextlib import ExitStack, closing

from tests.services.analysis.calls import metric
from tests.support.processes import Part
from tests.support.waiting import PATIENCE, wait_until


def test_a_flood_holds_up_no_other_address_and_ends_when_its_caller_hangs_up(backend, running):
    analysis = running(Part("analysis"))
    settings = backend | {"analysis_address": analysis.address}
    gateway = running(Part("gateway", **settings, trusted_proxies="127.0.0.1"))

    def ask(stack, address, target):
        connection = http.client.HTTPConnection(gateway.url[len("http://") :], timeout=PATIENCE)
        position = {"rules": "ten-thousand", "dice": "115234", "totals": [0, 0], "seat": 0}
        body = json.dumps(position | {"settings": {"target": target}}).encode()
        connection.request("POST", "/api/v1/analysis", body, {"X-Forwarded-For": address})
        return stack.enter_context(closing(connection))

    with ExitStack() as stack:
        for target in range(19_550, 20_001, 50):
            ask(stack, "192.0.2.1", target)
        wait_until(lambda: metric(analysis, "yatzy_solves_pending") == 10)
        assert "moves" in json.load(ask(stack, "192.0.2.2", 1000).getresponse())
    wait_until(lambda: metric(gateway, "yatzy_gateway_refusals_total", code="caller_gone") == 10)
    wait_until(lambda: metric(analysis, "yatzy_solves_pending") == 1, "all but the first to go")
