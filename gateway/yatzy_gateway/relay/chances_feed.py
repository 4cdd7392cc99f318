"""Everyone's chance of winning at one table, asked once for all who follow it on this gateway."""

import asyncio

from yatzy.advice.shapes import Chances
from yatzy.errors import YatzyError
from yatzy.games.interface import Standings
from yatzy.table.view import TableViews
from yatzy_gateway.refusals import error_body, refusal_for
from yatzy_gateway.relay.advice_feed import RETRY_SECONDS
from yatzy_gateway.relay.outbox import Outbox, encoded
from yatzy_gateway.relay.presence import Presence
from yatzy_gateway.schemas.socket import ChancesMessage
from yatzy_runtime.coach_client import CoachClient


class _SharedCall:
    """One call to the analysis, which is given up when the last to wait for it does."""

    def __init__(self, coach: CoachClient, standings: Standings, code: str) -> None:
        self._standings = standings
        self._task = asyncio.create_task(coach.chances(standings, code))
        self._waiting = 0

    def will_answer(self, standings: Standings) -> bool:
        task = self._task
        has_failed = task.cancelling() or (task.done() and task.exception())
        return standings == self._standings and not has_failed

    async def answer(self) -> Chances:
        self._waiting += 1
        try:
            return await asyncio.shield(self._task)
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._task.cancel()


class ChancesFeed:
    __slots__ = ("_call", "_coach", "_code", "_frame", "_presence", "_pushing")

    def __init__(self, code: str, coach: CoachClient, presence: Presence) -> None:
        self._code, self._coach, self._presence = code, coach, presence
        self._call: _SharedCall | None = None
        # Both are for the latest version.
        self._pushing: asyncio.Task[None] | None = None
        self._frame = b""

    async def ask(self, standings: Standings) -> Chances:
        if self._call is None or not self._call.will_answer(standings):
            self._call = _SharedCall(self._coach, standings, self._code)
        return await self._call.answer()

    def follow(self, views: TableViews) -> None:
        """Sends them to every socket. The version before must have been stopped."""
        if self._pushing is None and (standings := views.standings()):
            self._pushing = asyncio.create_task(self._push(views.table.version, standings))

    def show_again(self, views: TableViews, outbox: Outbox) -> None:
        if self._frame:
            outbox.put(self._frame)
        self.follow(views)

    def stop(self) -> None:
        if self._pushing:
            self._pushing.cancel()
        self._pushing, self._frame = None, b""

    async def _push(self, version: int, standings: Standings) -> None:
        """Keeps asking while the analysis is down or solving, and anyone listens."""
        message = ChancesMessage(type="chances", version=version, chances=None, exact=False)
        while self._presence.followers:
            try:
                return self._tell({**message, **await self.ask(standings)})
            except YatzyError as error:
                refusal = refusal_for(error)
                self._tell(message | {"error": error_body(refusal)})
                if refusal.status != 503:
                    return None
                await asyncio.sleep(RETRY_SECONDS)
        self._pushing, self._frame = None, b""
        return None

    def _tell(self, message: object) -> None:
        self._frame = encoded(message)
        self._presence.tell_all(self._frame)
