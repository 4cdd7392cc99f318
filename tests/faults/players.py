"""Tables of players, who note all that they are told."""

import asyncio
import contextlib
import hashlib
import time
import uuid
from dataclasses import dataclass, field

import orjson
import websockets

from tests.faults import page
from tests.faults.bystander import Bystander
from tests.faults.patient_http import ask
from tests.table.party import hasty_choice

THINK_SECONDS = 0.15
CLOCK_SECONDS = 5


def digest(view):
    return hashlib.sha256(orjson.dumps(view, option=orjson.OPT_SORT_KEYS)).digest()[:8]


@dataclass
class Ledger:
    """What the players at one table were told."""

    code: str
    kind: str = "people"
    shard: int = 0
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

    @property
    def has_computer(self):
        return self.kind in ("computer", "clock")


class PlayingTable:
    """Plays game after game. `kind` is `people`, `computer`, `clock`, where people doze, `pad`,
    with real dice, or `http`, where the guest is a bot without a socket."""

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

    @property
    def is_resting(self):
        """Nothing is due until its clock runs out."""
        return self.dozing and time.time() < self._expected_at

    async def open(self, http, push_service, locate):
        """`locate` gives a code's stream, or None if the table is not wanted there."""

        async def post(path, body, token="", method="POST"):
            request = (method, f"/tables{path}", token)
            answer = await ask(http, self.gateways, self.chooser, *request, json=body)
            return answer.raise_for_status().json()

        dice, shard = {"dice": "real"} if self.kind == "pad" else {}, None
        while shard is None:
            opened = await post("", {"name": "Åse", **self.rules, **dice})
            code, token = opened["code"], opened["token"]
            shard = await locate(code)
        self.ledger = Ledger(code, self.kind, shard)
        guest = (await post(f"/{code}/join", {"name": "Bo"}))["token"]
        watcher = (await post(f"/{code}/join", {"name": "Cato", "watch": True}))["token"]
        for player in (token, guest):
            phone = push_service.device((await post(f"/{code}/push", None, player, "GET"))["key"])
            await post(f"/{code}/push", phone.subscription, player, "PUT")
            member = (await post(f"/{code}", None, player, "GET"))["you"]["member"]
            self.ledger.notified[member] = phone.received
        commands = [{"command": "set_pace", "pace": "fast"}]
        commands += [{"command": it} for it in ("keep_table", "close_table")]
        if self.kind != "pad":
            commands.append({"command": "draw_first"})
        if self.kind == "computer" or self.rules["rules"] == "sixty-six":
            commands.append({"command": "add_bot"})
        if self.kind == "clock":
            commands.append({"command": "set_clock", "seconds": CLOCK_SECONDS})
        commands.append({"command": "move", "move": "start"})
        for number, command in enumerate(commands):
            await post(f"/{code}/commands", {"id": f"opening-{number}", **command}, token)
        second = HttpBot(self, guest, http) if self.kind == "http" else PagePlayer(self, guest)
        self.players = [PagePlayer(self, token), second]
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
    """Chooses commands, and notes what it is told."""

    def __init__(self, table, token):
        self._table, self._token = table, token
        self._view = self._pending = None

    @property
    def relies_on_id_alone(self):
        return self._pending is not None and "version" not in self._pending

    def cut(self):
        """Its socket, if it has one."""

    def _decide(self):
        table, view = self._table, self._view
        if not view or table.dozing:
            return False
        command, luck = {"type": "command", "id": uuid.uuid4().hex}, table.chooser.random()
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
        entries = view["game"]["pad"]["entries"] if table.kind == "pad" else ()
        if entries and view["phase"] == "playing" and luck < 0.2:
            move = "erase"
        self._pending = command | {"command": "move", "move": move}
        # As a phone sends from its list. Its turn tells a late copy, unless that was erased since.
        if move.startswith("write") and luck > 0.6 and table.may_omit_version:
            turn = {"game_number": view["game_number"], "turn": len(entries) + 1}
            self._pending |= {"command": "enter", **turn}
            return True
        # Without a version, only its id keeps a move from counting twice.
        if table.chooser.random() < 0.5 or not table.may_omit_version:
            self._pending["version"] = view["version"]
        return True

    def _see(self, view, log):
        self._view = view
        seen = (view["version"], view["you"]["member"], digest(view), view["dice"])
        self._table.ledger.views.add(seen)
        self._table.notice(view, log)

    def _note_done(self, version):
        sent, self._pending = self._pending, None
        if sent["command"] != "nudge":
            step = sent.get("move") or {"undo": "undo", "rename": ""}[sent["command"]]
            own = self._table.ledger.acknowledged.setdefault(self._view["you"]["member"], [])
            own.append((sent["id"], step, version))

    @property
    def _think_seconds(self):
        return 0.01 if self._table.winding_down else THINK_SECONDS


class HttpBot(Player):
    def __init__(self, table, token, http):
        super().__init__(table, token)
        self._http = http

    async def play(self):
        while True:
            self._see((await self._ask("GET", "")).raise_for_status().json(), None)
            while self._decide():
                await self._send()
            await asyncio.sleep(self._think_seconds)

    async def _send(self):
        is_move = self._pending["command"] == "move"
        left_out = ("type", "command") if is_move else ("type",)
        body = {key: value for key, value in self._pending.items() if key not in left_out}
        answer = await self._ask("POST", "/moves" if is_move else "/commands", json=body)
        if answer.is_success:
            self._note_done(answer.json()["version"])
        else:
            assert answer.status_code in (409, 429), answer.text
            self._pending, answer = None, await self._ask("GET", "")
        self._see(answer.raise_for_status().json(), None)
        await asyncio.sleep(self._think_seconds)

    def _ask(self, method, path, **options):
        table = self._table
        request = (method, f"/tables/{table.ledger.code}{path}", self._token)
        return ask(self._http, table.gateways, table.chooser, *request, **options)


class PagePlayer(Player):
    """Resends, gives up on a socket and reconnects no sooner than the page does."""

    def __init__(self, table, token):
        super().__init__(table, token)
        self._socket = None
        self._failures = self._refusals = 0

    async def play(self):
        table = self._table
        while True:
            with contextlib.suppress(OSError, websockets.WebSocketException):
                self._socket = await self._connect()
                try:
                    await self._converse()
                finally:
                    self.cut()
            await asyncio.sleep(page.pause_before_reconnecting(self._failures, table.chooser))
            self._failures += 1

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    async def _connect(self):
        """As through a load balancer, which passes over a gateway that does not listen."""
        table = self._table
        for gateway in table.chooser.sample(table.gateways, len(table.gateways)):
            url = f"{gateway.url.replace('http', 'ws')}/api/v1/tables/{table.ledger.code}/socket"
            with contextlib.suppress(ConnectionRefusedError):
                return await websockets.connect(
                    url, open_timeout=2 * page.ANSWER, ping_interval=None, proxy=None
                )
        raise ConnectionRefusedError

    async def _send(self, message):
        self._asked_at = self._asked_at or time.time()
        await self._socket.send(orjson.dumps(message).decode())

    async def _converse(self):
        self._heard_at, self._asked_at = time.time(), time.time() + page.ANSWER
        self._is_online, self._is_behind, self._due_at = False, False, 0
        await self._send({"type": "hello", "token": self._token, "looking": False})
        # The page notices a silence at its next tick, which may be a whole one away.
        while not self._asked_at or time.time() < self._asked_at + page.ANSWER + page.TICK:
            try:
                async with asyncio.timeout(self._seconds_to_listen()):
                    self._hear(orjson.loads(await self._socket.recv()))
                self._heard_at, self._asked_at = time.time(), 0
            except TimeoutError:
                if self._is_online:
                    await self._act()

    def _seconds_to_listen(self):
        if self._is_online and self._pending:
            return min(max(self._due_at - time.time(), 0.01), THINK_SECONDS)
        return self._think_seconds

    async def _act(self):
        if self._pending is None and self._decide():
            self._due_at = self._refusals = 0
            # Now and then a double click.
            if self._table.chooser.random() < 0.1:
                await self._send(self._pending)
        if self._pending and self._due_at <= time.time():
            self._due_at = time.time() + page.ANSWER + page.TICK
            await self._send(self._pending)
        elif self._is_behind:
            self._is_behind = False
            await self._send({"type": "refresh"})
        elif not self._asked_at and time.time() > self._heard_at + page.QUIET:
            await self._send({"type": "ping"})

    def _hear(self, message):
        if message["type"] == "view":
            view = message["view"]
            is_pushed = self._is_online and self._view["version"] + 1 == view["version"]
            self._is_online, self._failures = True, 0
            self._see(view, message["log"] if is_pushed else None)
        elif message["type"] == "chat":
            line = message["message"]
            self._table.ledger.heard.add((line["number"], line["text"]))
        elif message["type"] == "heartbeat":
            self._is_behind = self._is_online and message["version"] > self._view["version"]
        elif not self._pending or message.get("id") != self._pending["id"]:
            return
        elif message["type"] == "done":
            self._note_done(message["version"])
        elif message["status"] < 500:
            self._pending = None
        else:
            self._due_at = time.time() + page.pause_after(message, self._refusals)
            self._refusals += message["code"] in page.SOON_OVER
