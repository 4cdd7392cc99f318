"""Tables of players on real WebSockets, who note all that they are told."""

import asyncio
import contextlib
import hashlib
import itertools
import time
from dataclasses import dataclass, field

import httpx
import orjson
import websockets

from tests.faults.bystander import Bystander
from tests.table.party import hasty_choice

THINK_SECONDS = 0.15
CLOCK_SECONDS = 5
_PING_SECONDS = 1
_SILENCE_SECONDS = 3


def digest(view):
    return hashlib.sha256(orjson.dumps(view, option=orjson.OPT_SORT_KEYS)).digest()[:8]


@dataclass
class Ledger:
    """What the players at one table were told."""

    code: str
    has_computer: bool = False
    # (version, member, the view's digest, the dice)
    views: set = field(default_factory=set)
    # By member, in the order sent: (command id, move, version in the acknowledgement)
    acknowledged: dict = field(default_factory=dict)
    # The lines of chat that were acknowledged, in order; and (number, text) as sockets got them.
    said: list = field(default_factory=list)
    heard: set = field(default_factory=set)
    # For each transfer, how many devices got the seat.
    claims: list = field(default_factory=list)
    # The ids of shared links, by game number.
    links: dict = field(default_factory=dict)
    strangers_answers: set = field(default_factory=set)
    # What each player's phone was notified of, by member.
    notified: dict = field(default_factory=dict)
    # In the end: all that a member can read, and how many events the stream still holds.
    served: dict = field(default_factory=dict)
    is_spared: bool = False
    events_left: int = 0


class PlayingTable:
    """Plays game after game. `kind` is `people`, `computer`, or `clock`, where people doze."""

    def __init__(self, kind, rules, gateways, chooser):
        self.kind, self.rules, self.gateways, self.chooser = kind, rules, gateways, chooser
        self.version = 0
        # The changes of the game itself, since other events would hide a stall.
        self.steps = 0
        self.is_over = False
        self.winding_down = False
        # When the next event should come, and by how much the latest one since a reset was late.
        self._expected_at = time.time()
        self.longest_stall = 0.0
        self.dozing = kind == "clock"
        self.may_omit_version = True
        self.players = []

    async def open(self, http: httpx.AsyncClient, push_service):
        async def post(path, body, token="", method="POST"):
            url = f"{self.gateways[0].url}/api/v1/tables{path}"
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            answer = await http.request(method, url, json=body, headers=headers)
            return answer.raise_for_status().json()

        opened = await post("", {"name": "Åse", **self.rules})
        code, token = opened["code"], opened["token"]
        self.ledger = Ledger(code, has_computer=self.kind != "people")
        guest = (await post(f"/{code}/join", {"name": "Bo"}))["token"]
        watcher = (await post(f"/{code}/join", {"name": "Cato", "watch": True}))["token"]
        for player in (token, guest):
            phone = push_service.device((await post(f"/{code}/push", None, player, "GET"))["key"])
            await post(f"/{code}/push", phone.subscription, player, "PUT")
            member = (await post(f"/{code}", None, player, "GET"))["you"]["member"]
            self.ledger.notified[member] = phone.received
        commands = [{"command": "set_pace", "pace": "fast"}]
        commands += [{"command": it} for it in ("keep_table", "close_table", "draw_first")]
        if self.kind == "computer" or self.rules["rules"] == "sixty-six":
            commands.append({"command": "add_bot"})
        if self.kind == "clock":
            commands.append({"command": "set_clock", "seconds": CLOCK_SECONDS})
        commands.append({"command": "move", "move": "start"})
        for number, command in enumerate(commands):
            await post(f"/{code}/commands", {"id": f"opening-{number}", **command}, token)
        self.players = [Player(self, token), Player(self, guest)]
        self.bystander = Bystander(self, http, watcher)

    def notice(self, view, log):
        """`log` is None after a gap, in which anything may have happened."""
        if view["version"] <= self.version:
            return
        self.version, self.is_over = view["version"], view["phase"] == "finished"
        if log is not None and all(each["kind"] == "renamed" for each in log):
            return
        now = time.time()
        self.longest_stall = max(self.longest_stall, now - self._expected_at)
        self.steps += 1
        due = (view["computer_moves_at"] or 0) / 1000
        if self.kind == "clock" and self.steps > 1:
            self.dozing = not self.winding_down and due > 0 and self.chooser.random() < 0.05
        computer_is_next = self.dozing or (due and view["players"][view["turn"]]["bot"])
        self._expected_at = max(now, due) if computer_is_next else now + THINK_SECONDS


class Player:
    """Resends until acknowledged, and tries any gateway after a silence, as the page does."""

    def __init__(self, table, token):
        self._table, self._token = table, token
        self._ids = itertools.count()
        self._view = self._pending = self._socket = None

    async def play(self):
        table = self._table
        while True:
            gateway = table.chooser.choice(table.gateways).url.replace("http", "ws")
            url = f"{gateway}/api/v1/tables/{table.ledger.code}/socket"
            with contextlib.suppress(OSError, websockets.WebSocketException):
                self._socket = await websockets.connect(url, open_timeout=2, proxy=None)
                try:
                    await self._converse()
                finally:
                    self.cut()
            await asyncio.sleep(0.1)

    @property
    def relies_on_id_alone(self):
        return self._pending is not None and "version" not in self._pending

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    async def _send(self, message):
        await self._socket.send(orjson.dumps(message).decode())

    async def _converse(self):
        await self._send({"type": "hello", "token": self._token, "looking": False})
        heard_at, asked_at, self._is_new = time.time(), 0, True
        while time.time() - heard_at < _SILENCE_SECONDS:
            try:
                async with asyncio.timeout(0.01 if self._table.winding_down else THINK_SECONDS):
                    self._hear(orjson.loads(await self._socket.recv()))
                heard_at = time.time()
                continue
            except TimeoutError:
                pass
            if self._pending is None and self._decide():
                # Now and then a double click.
                if self._table.chooser.random() < 0.1:
                    await self._send(self._pending)
            elif time.time() - asked_at < _PING_SECONDS:
                continue
            await self._send(self._pending or {"type": "ping"})
            asked_at = time.time()

    def _decide(self):
        table, view = self._table, self._view
        if not view or table.dozing:
            return False
        command, luck = {"type": "command", "id": str(next(self._ids))}, table.chooser.random()
        if not view["legal"] and luck > 0.98:
            self._pending = command | {"command": "nudge"}
            return True
        if view.get("can_undo") and luck < 0.15:
            self._pending = command | {"command": "undo", "version": view["version"]}
            return True
        if not view["legal"]:
            return False
        if luck > 0.98 and table.may_omit_version and not table.winding_down:
            self._pending = command | {"command": "rename", "name": f"Name {luck:.9f}"}
            return True
        if table.winding_down and view["phase"] == "finished":
            return False
        move = hasty_choice(view["legal"], table.chooser)
        self._pending = command | {"command": "move", "move": move}
        # Without a version, only its id keeps a move from counting twice.
        if table.chooser.random() < 0.5 or not table.may_omit_version:
            self._pending["version"] = view["version"]
        return True

    def _hear(self, message):
        ledger = self._table.ledger
        if message["type"] == "view":
            before, view = self._view, message["view"]
            self._view = view
            ledger.views.add((view["version"], view["you"]["member"], digest(view), view["dice"]))
            is_pushed = before and before["version"] + 1 == view["version"] and not self._is_new
            self._is_new = False
            self._table.notice(view, message["log"] if is_pushed else None)
        elif message["type"] == "chat":
            ledger.heard.add((message["message"]["number"], message["message"]["text"]))
        elif not self._pending or message.get("id") != self._pending["id"]:
            return
        elif message["type"] == "done" and self._pending["command"] != "nudge":
            step = {"move": self._pending.get("move"), "undo": "undo", "rename": ""}
            told = (message["id"], step[self._pending["command"]], message["version"])
            ledger.acknowledged.setdefault(self._view["you"]["member"], []).append(told)
            self._pending = None
        elif message.get("status", 200) < 500:
            self._pending = None
