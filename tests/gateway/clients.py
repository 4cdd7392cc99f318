"""Plain clients of a gateway, over real HTTP and real WebSockets."""

import contextlib
import itertools
import json
import time
import uuid
from dataclasses import dataclass, replace

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE

_ADDRESSES = (f"198.18.{n // 250}.{n % 250 + 1}" for n in itertools.count())


def new_address():
    """For X-Forwarded-For. Nothing is ever sent to it."""
    return next(_ADDRESSES)


def refused(response):
    """The status and code of an error, whose body must have the one shape."""
    body = response.json()
    assert set(body) == {"code", "message", "details"}, body
    assert body["message"]
    return response.status_code, body["code"]


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def metric(part, name, otherwise=None):
    with httpx.Client(trust_env=False, verify=False, timeout=PATIENCE) as http:
        lines = http.get(f"{part.url}/metrics").text.splitlines()
    values = (float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))
    return next(values, otherwise)


class Api:
    def __init__(self, part, address=None):
        self.url = part.url
        self.headers = {"X-Forwarded-For": address or new_address()}
        self._stack = contextlib.ExitStack()
        self.http = self._stack.enter_context(
            httpx.Client(
                base_url=part.url,
                headers=self.headers,
                timeout=PATIENCE,
                trust_env=False,
                verify=False,  # There is no TLS here, and loading the certificates is slow.
            )
        )

    def close(self):
        self._stack.close()

    def try_open(self, name="Åse", headers=None, **fields):
        body = {"name": name, "rules": "yatzy", **fields}
        return self.http.post("/api/v1/tables", json=body, headers=headers)

    def try_join(self, code, name, headers=None, **fields):
        body = {"name": name, **fields}
        return self.http.post(f"/api/v1/tables/{code}/join", json=body, headers=headers)

    def open(self, name="Åse", **fields):
        return Member(self, **accepted(self.try_open(name, **fields)))

    def join(self, code, name, **fields):
        return Member(self, code, accepted(self.try_join(code, name, **fields))["token"])

    def game(self, level=0):
        """Åse and Ola, just after Åse's first roll."""
        host = self.open()
        guest = self.join(host.code, "Ola")
        if level:
            accepted(host.request("PUT", "/advice-levels", json={"name": "Åse", "level": level}))
        host.play("start", "roll")
        return host, guest

    def socket(self, code, **options):
        url = f"{self.url.replace('http', 'ws')}/api/v1/tables/{code}/socket"
        options = {"open_timeout": PATIENCE, "close_timeout": 0.1, "max_queue": None, **options}
        connection = connect(url, additional_headers=self.headers, proxy=None, **options)
        return Socket(self._stack.enter_context(connection))


@dataclass(frozen=True)
class Member:
    api: Api
    code: str
    token: str

    def through(self, api):
        return replace(self, api=api)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api/v1/tables/{self.code}{path}"
        return self.api.http.request(method, url, headers=headers, **options)

    def view(self):
        return accepted(self.request("GET"))

    def try_move(self, move, **fields):
        return self.request("POST", "/moves", json={"id": uuid.uuid4().hex, "move": move, **fields})

    def play(self, *moves):
        return [accepted(self.try_move(move)) for move in moves][-1]

    def command(self, command, **fields):
        body = {"id": uuid.uuid4().hex, "command": command, **fields}
        return accepted(self.request("POST", "/commands", json=body))

    def play_alone(self):
        view = self.play("start")
        while view["phase"] == "playing":
            view = self.play(next(move for move in view["legal"] if not move.startswith("hold")))
        return view

    def socket(self, language="en", **options):
        """Greeted, and with its first view in `.view`."""
        socket = self.api.socket(self.code, **options)
        socket.send(type="hello", token=self.token, language=language)
        socket.view = socket.next("view")["view"]
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def send_at_once(self, texts):
        """In one write, so that the server gets them faster than any rate, however busy we are."""
        frames = (Frame(Opcode.TEXT, text.encode()).serialize(mask=True) for text in texts)
        self.connection.socket.sendall(b"".join(frames))

    def move(self, move, **fields):
        self.send(type="command", command="move", move=move, **{"id": uuid.uuid4().hex, **fields})

    def receive(self):
        self.heard.append(json.loads(self.connection.recv(PATIENCE)))
        return self.heard[-1]

    def next(self, kind, **wanted):
        # Heartbeats would keep a bare `receive` from ever giving up.
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            message = self.receive()
            if message["type"] == kind and wanted.items() <= message.items():
                return message
        raise AssertionError(f"no {kind} with {wanted} came")

    def view_of(self, version):
        while (view := self.next("view")["view"])["version"] < version:
            pass
        return view

    def all_so_far(self, kind):
        """A ping goes round first, so that whatever was on its way has come."""
        self.send(type="ping")
        self.next("heartbeat")
        return [message for message in self.heard if message["type"] == kind]

    def close_code(self):
        try:
            self.next("nothing")
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
