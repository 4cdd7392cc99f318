"""The lean driver, with its pace and its metering, at the tables of a Colyseus server."""

import asyncio

import urllib3
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from loadtests.colyseus_match import PLAYERS, ColyseusMatch
from loadtests.colyseus_wire import JOINED
from loadtests.lean_driver import LeanDriver
from loadtests.match import PATIENCE_SECONDS, CheckFailedError, Plan, check
from loadtests.stack import Stack


class _Ear(WSListener):
    def __init__(self, table: "ColyseusTable", person: int) -> None:
        self._table, self._person = table, person

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type != WSMsgType.BINARY:
            return
        payload = frame.get_payload_as_bytes()
        if payload[0] == JOINED:
            # The room sends its state once this is acknowledged.
            transport.send(WSMsgType.BINARY, bytes([JOINED]))
        else:
            self._table.hear(self._person, payload)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._table.fail(CheckFailedError("a socket was closed"))


class ColyseusTable:
    def __init__(self, match: ColyseusMatch) -> None:
        self.match = match
        self.is_sound = True
        self._sockets: list[WSTransport] = []
        self._settled = asyncio.Event()
        self._fault: Exception | None = None

    async def connect(self, urls: list[str]) -> None:
        for person, url in enumerate(urls):
            transport, _ = await ws_connect(
                lambda person=person: _Ear(self, person),
                url,
                websocket_handshake_timeout=PATIENCE_SECONDS,
            )
            self._sockets.append(transport)
        await self._until_settled()

    async def move(self) -> None:
        person, message = self.match.next_move()
        self._sockets[person].send(WSMsgType.BINARY, message)
        await self._until_settled()
        self.match.check_screens()

    def hear(self, person: int, frame: bytes) -> None:
        try:
            self.match.hear(person, frame)
        except Exception as fault:
            self.fail(fault)
        if self.match.is_settled:
            self._settled.set()

    def fail(self, fault: Exception) -> None:
        self._fault = self._fault or fault
        self._settled.set()

    def close(self) -> None:
        for transport in self._sockets:
            transport.disconnect(graceful=False)

    async def _until_settled(self) -> None:
        if not (self._fault or self.match.is_settled):
            self._settled.clear()
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._settled.wait()
        if self._fault:
            raise self._fault


def _reserve_seats(server: str) -> list[str]:
    """Opens a room, and gives the address of each player's socket."""
    urls, path = [], "create/yatzy"
    for _ in range(PLAYERS):
        url = f"{server}/matchmake/{path}"
        response = urllib3.request("POST", url, json={}, timeout=PATIENCE_SECONDS, retries=False)
        check(response.status == 200, f"a seat was refused with {response.status}")
        seat = response.json()
        room = f"{server.replace('http', 'ws', 1)}/{seat['processId']}/{seat['roomId']}"
        urls.append(f"{room}?sessionId={seat['sessionId']}")
        path = f"joinById/{seat['roomId']}"
    return urls


class ColyseusDriver(LeanDriver):
    def __init__(self, stack: Stack, pace_seconds: float = 2) -> None:
        super().__init__(stack, Plan(players=PLAYERS), pace_seconds)

    async def seat(self, total: int) -> None:
        for seed in range(self.tables, total):
            table = ColyseusTable(ColyseusMatch(seed))
            self._tables.append(table)
            await table.connect(await asyncio.to_thread(_reserve_seats, self._stack.gateway_url))

    async def _step(self, table: ColyseusTable) -> bool:
        try:
            await table.move()
        except Exception as fault:
            self.faults[f"Colyseus, {type(fault).__name__}: {fault}"] += 1
            table.is_sound = False
            return False
        self._window.move_seconds.append(table.match.seconds)
        self.games_checked += table.match.is_finished
        return table.match.is_finished
