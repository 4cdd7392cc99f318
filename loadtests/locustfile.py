"""Locust's users: whole tables over WebSockets, and clients of the gRPC service.

Locust patches its process with gevent, so `python -m loadtests locust` runs it as a child.
"""

import functools
import itertools
import json
import random
import time
from pathlib import Path
from typing import Any

import gevent
import grpc
import grpc.experimental.gevent
import websocket
from gevent.event import Event
from locust import User, events, task
from locust.env import Environment
from locust.exception import StopUser

from loadtests.match import MIXED, PATIENCE_SECONDS, Match, Plan, check, hello, socket_url
from loadtests.seating import Seating
from yatzy.v1 import analysis_pb2, analysis_pb2_grpc

grpc.experimental.gevent.init_gevent()

_SEEDS = itertools.count()
_seating = functools.cache(Seating)


@events.init_command_line_parser.add_listener
def _add_options(parser: Any) -> None:
    parser.add_argument("--analysis", help="HOST:PORT of the analysis service")
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--figures", help="a file for the figures, as JSON")


@events.test_start.add_listener
def _quit_after_the_last_game(environment: Environment) -> None:
    def watch(runner: Any) -> None:
        while runner.state != "running" or any(
            runner.user_classes_count[kind.__name__] for kind in (Table, BusyTable)
        ):
            time.sleep(0.2)
        runner.quit()

    gevent.spawn(watch, environment.runner)


@events.quitting.add_listener
def _write_figures(environment: Any) -> None:
    """Locust's own CSV files leave out the last second."""
    figures = {
        entry.name: {
            "count": entry.num_requests,
            "failed": entry.num_failures,
            "percentiles": [entry.get_response_time_percentile(n / 100) for n in range(100)],
        }
        for entry in environment.stats.entries.values()
    }
    Path(environment.parsed_options.figures).write_text(json.dumps(figures))


class _ReportingUser(User):
    abstract = True

    def report(self, name: str, seconds: float, fault: Exception | None = None) -> None:
        events.request.fire(
            request_type="",
            name=name,
            response_time=1000 * seconds,
            response_length=0,
            exception=fault,
        )

    def think(self) -> None:
        time.sleep(self.environment.parsed_options.pace * random.uniform(0.5, 1.5))


class Table(_ReportingUser):
    """Everyone at one table of four. They play one game, and leave."""

    plan = Plan()

    def on_start(self) -> None:
        self.match = Match(self.plan, next(_SEEDS))
        self.heard = Event()
        self.fault: Exception | None = None
        self.sockets: dict[int, tuple[websocket.WebSocket, gevent.Greenlet]] = {}

    @task
    def play_a_game(self) -> None:
        began = time.perf_counter()
        fault: Exception | None = TimeoutError("the run ended before the game")
        try:
            self._play()
            fault = None
        except Exception as error:
            fault = error
        finally:
            self.report("game", time.perf_counter() - began, fault)
            for person in list(self.sockets):
                self._hang_up(person)
        raise StopUser

    def _play(self) -> None:
        self.seats = _seating(self.host).open(self.plan)
        for person in range(len(self.seats.tokens)):
            self._connect(person)
        self._settle()
        while not self.match.is_finished:
            self.think()
            self._move()
        self.match.check_result(_seating(self.host).record(self.seats))

    def _move(self) -> None:
        if (dropped := self.match.drop_someone()) is not None:
            began = time.perf_counter()
            self._hang_up(dropped)
            self._connect(dropped)
            self._settle()
            self.report("reconnect", time.perf_counter() - began)
        person, message = self.match.next_move()
        self.sockets[person][0].send(message.decode())
        self._settle()
        self.report("move", self.match.seconds)
        while self.match.advice_seconds:
            self.report("advice", self.match.advice_seconds.pop())

    def _settle(self) -> None:
        while not self.fault and not self.match.is_settled:
            check(not self.match.was_busy, "the server was busy")
            self.heard.clear()
            check(self.heard.wait(PATIENCE_SECONDS), "no answer came")
        if self.fault:
            raise self.fault

    def _connect(self, person: int) -> None:
        url = socket_url(str(self.host), self.seats.code)
        socket = websocket.create_connection(url, skip_utf8_validation=True, http_no_proxy=["*"])
        socket.send(hello(self.seats.tokens[person]).decode())
        self.sockets[person] = socket, gevent.spawn(self._listen, person, socket)

    def _listen(self, person: int, socket: websocket.WebSocket) -> None:
        while not self.fault:
            try:
                self.match.hear(person, socket.recv())
            except Exception as fault:
                self.fault = fault
            self.heard.set()

    def _hang_up(self, person: int) -> None:
        socket, listener = self.sockets.pop(person)
        listener.kill()
        socket.shutdown()


class BusyTable(Table):
    """Six players and two spectators, with advice for two, on connections that drop."""

    plan = MIXED


class AnalysisClient(_ReportingUser):
    """Another service. With Chance alone open, the right answer is known by hand."""

    def on_start(self) -> None:
        address = self.environment.parsed_options.analysis
        self.channel = grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])
        self.stub = analysis_pb2_grpc.AnalysisServiceStub(self.channel)

    def on_stop(self) -> None:
        self.channel.close()

    @task
    def analyze(self) -> None:
        faces = random.choices(range(1, 7), k=5)
        position = analysis_pb2.Position(
            open=["chance"], dice="".join(map(str, faces)), rolls_left=1
        )
        began, fault = time.perf_counter(), None
        try:
            request = analysis_pb2.AnalyzeRequest(position=position)
            best = self.stub.Analyze(request, timeout=PATIENCE_SECONDS).analysis.values[0]
            check(abs(best - sum(max(face, 3.5) for face in faces)) < 1e-6, "a wrong value")
        except Exception as error:
            fault = error
        self.report("gRPC Analyze", time.perf_counter() - began, fault)
        self.think()
