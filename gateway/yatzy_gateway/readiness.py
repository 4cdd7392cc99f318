"""Whether a game could be played through this gateway right now."""

import asyncio
import time

from yatzy_gateway.relay.rooms import Rooms
from yatzy_gateway.table_client import TableClient

# /readyz is open to all, and must not be a way of loading the workers.
_FRESH_SECONDS = 0.2
_NOT_READY = "the gateway is not ready for play; try again in a moment"


class Readiness:
    def __init__(self, tables: TableClient, rooms: Rooms) -> None:
        self._tables, self._rooms = tables, rooms
        self._probe: asyncio.Future[tuple[bool, str]] | None = None
        self._probed_at = 0.0

    async def obstacle(self, for_reading: bool) -> str:
        """Why not, or nothing."""
        if self._rooms.is_draining:
            return _NOT_READY
        now = time.monotonic()
        if self._probe is None or (self._probe.done() and now > self._probed_at + _FRESH_SECONDS):
            self._probe = asyncio.gather(self._tables.store_answers(), self._tables.lack_of_room())
            self._probed_at = now
        store_answers, no_room = await asyncio.shield(self._probe)
        if store_answers:
            return "" if for_reading else no_room
        return no_room or _NOT_READY
