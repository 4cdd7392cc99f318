"""A table's standings, and the reviews that they wait for.

A review is dear, so games get one only at a kept table, or once someone asks for the standings.
"""

import zlib

from yatzy.errors import InvalidInputError, NotOfferedError, ignoring
from yatzy.games import find_game
from yatzy.table.appraisal import MEASURE_TO_ASK, ReviewPart, enter_review
from yatzy.table.follow_ups import APPRAISE
from yatzy.table.standings import TableStandings, standings_of
from yatzy.v1.table_documents_pb2 import Appraisal, FoldedGame
from yatzy_runtime.clock import now
from yatzy_runtime.coach_client import CoachClient
from yatzy_table.documents import Documents
from yatzy_table.past.folder import Folder
from yatzy_table.store import EventStore, Stored

APPRAISAL = "appraisal"
# All tables' standings take turns with the people who wait for a review, as one caller.
_CALLER = "standings"
# A follow-up can be lost, so a reader sets it anew, but only this often.
_REMINDER_MILLISECONDS = 600_000


class Appraiser:
    def __init__(
        self, store: EventStore, documents: Documents, folder: Folder, coach: CoachClient
    ) -> None:
        self._store, self._documents, self._folder, self._coach = store, documents, folder, coach

    async def standings(self, head: Stored, rules: str) -> TableStandings:
        table = head.event.table
        rules = find_game(rules or table.rules).name
        ledger = await self._folder.whole_ledger(head)
        appraisal = (await self._documents.read(Appraisal, table.code, APPRAISAL)).content
        if appraisal.games < ledger.games:
            once_for = f"{ledger.games}.{now() // _REMINDER_MILLISECONDS}"
            with ignoring("storage_full", "storage_unavailable"):
                await self._store.set_follow_up(table, APPRAISE, once_for=once_for)
        return standings_of(table, ledger, appraisal, rules)

    async def appraise(self, head: Stored) -> float | None:
        """The follow-up. One game at a time, so that a table with thousands holds up no other."""
        table = head.event.table
        appraisal = await self._documents.read(Appraisal, table.code, APPRAISAL)
        number = appraisal.content.games + 1
        if number > (await self._folder.ledger(table)).games:
            return None
        game = await self._folder.game(table.code, number)
        enter_review(appraisal.content, game, await self._review(game))
        # After a conflict, another follow-up is at the same work.
        return 0 if await self._documents.write(appraisal) else None

    async def _review(self, game: FoldedGame) -> ReviewPart | None:
        """None for an abandoned game, and for one that has no such review, as in 66."""
        if not game.record:
            return None
        try:
            return await self._coach.review(zlib.decompress(game.record), MEASURE_TO_ASK, _CALLER)
        except (InvalidInputError, NotOfferedError):
            return None
