"""A move is followed through the three parts, by a collector on loopback."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.gateway.clients import Api, refused
from tests.support.processes import Part
from tests.support.waiting import wait_until
from yatzy_runtime import tracing


@pytest.fixture
def collector():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def paths_in(bodies):
    """Each span as the way to it from the start of its trace."""
    found = {}
    for body in list(bodies):
        for group in ExportTraceServiceRequest.FromString(body).resource_spans:
            service = next(it for it in group.resource.attributes if it.key == "service.name")
            part = service.value.string_value.removeprefix("yatzy-")
            found |= {it.span_id: (part, it) for each in group.scope_spans for it in each.spans}

    def path(span_id):
        if span_id not in found:
            return "?"
        part, span = found[span_id]
        own = f"{part}: {span.name} {span.status.message}".strip()
        return f"{path(span.parent_span_id)} > {own}" if span.parent_span_id else own

    return set(map(path, found))


def test_moves_are_followed_through_gateway_worker_and_analysis(nats_server, running, collector):
    analysis = Part("analysis")
    shared = {"nats_url": nats_server.url, "analysis_address": analysis.address}
    parts = [analysis, Part("worker", **shared), Part("gateway", **shared)]
    for part in parts:
        part.env["OTEL_EXPORTER_OTLP_ENDPOINT"] = f"http://127.0.0.1:{collector.server_port}"
        part.env["OTEL_BSP_SCHEDULE_DELAY"] = "50"
    *_, gateway = map(running, parts)
    with contextlib.closing(Api(gateway)) as api:
        host = api.open("Hemmelig")
        host.command("add_bot")
        host.command("set_advice_level", name="Hemmelig", level=4)
        host.command("set_pace", pace="fast")
        host.play("start")
        assert refused(host.try_move("score chance")) == (409, "roll_first")
        socket = host.socket()
        socket.move("roll")
        socket.next("advice")
        host.play("score chance")
        worker = "gateway: command > gateway: ask a worker > worker: answer"
        wanted = {
            f"{worker} > worker: decide",
            f"{worker} > worker: store",
            "gateway: command roll_first > gateway: ask a worker > worker: answer roll_first",
            "gateway: command > gateway: show > gateway: ask the analysis"
            " > analysis: CoachService.Advise",
            "worker: computer's move > worker: ask the analysis"
            " > analysis: CoachService.ChooseMove",
        }
        wait_until(lambda: wanted <= paths_in(collector.bodies), "the spans")
    sent = b"".join(collector.bodies)
    assert host.code.encode() in sent
    assert not any(secret.encode() in sent for secret in (host.token, "Hemmelig", "roll the dice"))


def test_without_a_collector_a_function_is_left_as_it_is():
    assert tracing.traced("anything")(paths_in) is paths_in
