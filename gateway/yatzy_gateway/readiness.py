"""Whether a game could be played through this gateway right now."""

import asyncio
import time

from yatzy.table.codes import ALPHABET, LENGTH
from yatzy.table.refusals import RefusalError
from yatzy_gateway.table_client import TableClient

_ANY_CODE = ALPHABET[0] * LENGTH
# /readyz is open to all, and must not be a way of loading the workers.
_FRESH_SECONDS = 0.2


class Readiness:
    def __init__(self, tables: TableClient) -> None:
        self._tables = tables
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0
        self.is_draining = False

    async def is_ready(self) -> bool:
        if self.is_draining:
            return False
        now = time.monotonic()
        if self._probe is None or (self._probe.done() and now > self._probed_at + _FRESH_SECONDS):
            self._probe, self._probed_at = asyncio.create_task(self._store_answers()), now
        return await asyncio.shield(self._probe)

    async def _store_answers(self) -> bool:
        try:
            await self._tables.probe(_ANY_CODE)
        except RefusalError as error:
            # Were a busy gateway taken out of service, the others would follow it one by one.
            return error.code in ("no_such_table", "busy")
        return True
