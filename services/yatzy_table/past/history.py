"""Pages of a table's log, and its games' records: from the folded games, and the events since."""

import zlib
from collections.abc import Awaitable, Callable
from typing import TypeVar

import orjson

from yatzy.errors import ignoring
from yatzy.games.interface import LogEntry
from yatzy.record.fair_dice import commitment_to
from yatzy.table.folding import GamesPage, ListedGame, entries_in, listed, part_of
from yatzy.table.limits import GAMES_A_PAGE
from yatzy.table.log import LogPage, log_entries
from yatzy.table.queries import games_ended, is_playing
from yatzy.table.recording import record_of
from yatzy.table.refusals import RefusalError, refusal
from yatzy.table.shared_dice import secret_at
from yatzy.v1.table_documents_pb2 import FoldedGame, Ledger
from yatzy.v1.table_pb2 import Table
from yatzy.v1.table_requests_pb2 import ReadGames, ReadLog, ReadRecord
from yatzy_runtime.clock import now
from yatzy_table.past.event_reader import EventReader
from yatzy_table.past.folder import Folder
from yatzy_table.store import Stored

AnswerT = TypeVar("AnswerT")

EVENTS_A_PAGE = 100
# Events without entries are rare, but a table's allowances hold some 2,000 in a row.
_EMPTY_PAGES = 25
_GAMES_BACK = 20


def as_document(content: object) -> bytes:
    # Compressed, the longest record still fits in one NATS message.
    return zlib.compress(orjson.dumps(content), 1)


def _with_days_secret(document: bytes, table: Table) -> bytes:
    """A record is stored without a secret that was still hidden, so no reader can leak it."""
    if not table.shared_dice.day:
        return document
    record = orjson.loads(zlib.decompress(document))
    record["fairness"]["secret"] = secret_at(table.shared_dice, max(now(), table.changed_at)).hex()
    return as_document(record)


class History:
    """Logs and last records need no write, so they can be read while the storage is full."""

    def __init__(self, folder: Folder, reader: EventReader) -> None:
        self._folder, self._reader = folder, reader

    async def log_page(self, head: Stored, request: ReadLog) -> bytes:
        return await self._despite_purge(head, lambda it: self._log_page(head, it, request))

    async def last_record(self, head: Stored) -> bytes:
        table = head.event.table
        if not table.record_to:
            raise refusal("no_record")
        record = await self._despite_purge(head, lambda it: self._last_record(head, it))
        return _with_days_secret(record, table)

    async def numbered_record(self, head: Stored, number: int) -> bytes:
        return _with_days_secret((await self.finished_game(head, number)).record, head.event.table)

    async def record_by(self, head: Stored, request: ReadRecord) -> bytes:
        table, commitment = head.event.table, request.commitment
        if is_playing(table) and commitment_to(table.game.seed.secret) == commitment:
            raise refusal("game_in_progress")
        if request.likely_game:
            game = await self._folder.game(table.code, request.likely_game)
            if game.commitment == commitment:
                return game.record
        return await self._despite_purge(head, lambda it: self._search(head, it, commitment))

    async def finished_game(self, head: Stored, number: int) -> FoldedGame:
        await self._folder.whole_ledger(head)
        if not (game := await self._folder.game(head.event.table.code, number)).record:
            raise refusal("no_such_game")
        return game

    async def games_page(self, head: Stored, request: ReadGames) -> bytes:
        code, ledger = head.event.table.code, await self._folder.whole_ledger(head)
        number, games = ledger.last_finished, list[ListedGame]()
        if request.HasField("before") and request.before <= number:
            number = (await self._folder.game(code, request.before)).previous_finished
        while number and len(games) < GAMES_A_PAGE:
            game = await self._folder.game(code, number)
            games.append(listed(game))
            number = game.previous_finished
        return as_document(GamesPage(games=games, more=bool(number)))

    async def _despite_purge(
        self, head: Stored, read: Callable[[Ledger], Awaitable[AnswerT]]
    ) -> AnswerT:
        """Events that go while they are being read are in the next ledger."""
        ledger = await self._folder.ledger(head.event.table)
        while True:
            try:
                return await read(ledger)
            except RefusalError as error:
                if error.code != "storage_unavailable":
                    raise
                folded, ledger = ledger.games, await self._folder.ledger(head.event.table)
                if ledger.games == folded:
                    raise

    async def _log_page(self, head: Stored, ledger: Ledger, request: ReadLog) -> bytes:
        """`more` says whether the log goes on in the direction of reading."""
        forwards = request.HasField("after")
        end = head.event.table.version + 1
        if request.HasField("before"):
            end = min(end, request.before)
        unread = range(request.after + 1, end)
        entries: list[LogEntry] = []
        for _ in range(_EMPTY_PAGES):
            if entries or not unread:
                break
            if forwards:
                page, unread = unread[:EVENTS_A_PAGE], unread[EVENTS_A_PAGE:]
            else:
                page, unread = unread[-EVENTS_A_PAGE:], unread[:-EVENTS_A_PAGE]
            entries = await self._entries(head, ledger, page)
        return as_document(LogPage(entries=entries, more=bool(entries and unread)))

    async def _entries(self, head: Stored, ledger: Ledger, versions: range) -> list[LogEntry]:
        code, entries = head.event.table.code, list[LogEntry]()
        folded = range(versions.start, min(versions.stop, ledger.last_version + 1))
        game = await self._game_with(code, ledger, folded[0]) if folded else FoldedGame()
        while folded:
            own = folded[: game.last_version + 1 - folded.start]
            for part in range(part_of(game, own[0]), part_of(game, own[-1]) + 1):
                entries += entries_in(await self._folder.log_part(code, game, part), own)
            if folded := folded[len(own) :]:
                game = await self._folder.game(code, game.game_number + 1)
        if since := range(max(versions.start, ledger.last_version + 1), versions.stop):
            for event in await self._reader.events(head, since):
                entries += log_entries(event)
        return entries

    async def _game_with(self, code: str, ledger: Ledger, version: int) -> FoldedGame:
        """Goes back in doubling steps, and then halves. So a recent version is found as quickly
        however many games there are."""
        low, high, step = 1, ledger.games, 1
        while low <= high:
            number = max(high + 1 - step, (low + high) // 2)
            game = await self._folder.game(code, number)
            if version < game.first_version:
                high, step = number - 1, 2 * step
            elif version > game.last_version:
                low = number + 1
            else:
                return game
        raise refusal("storage_unavailable")

    async def _last_record(self, head: Stored, ledger: Ledger) -> bytes:
        table = head.event.table
        ledger = await self._with_latest_game(head, ledger)
        if ledger.last_version < table.record_to:
            return await self._unfolded_record(head, table)
        return (await self._folder.game(table.code, ledger.last_finished)).record

    async def _search(self, head: Stored, ledger: Ledger, commitment: bytes) -> bytes:
        """A game's first event still tells which versions the game before it spans."""
        ledger = await self._with_latest_game(head, ledger)
        table, number = head.event.table, ledger.last_finished
        for _ in range(_GAMES_BACK):
            if table.record_to > ledger.last_version:
                start = (await self._reader.at(head, table.record_from)).event.table
                if commitment_to(start.game.seed.secret) == commitment:
                    return await self._unfolded_record(head, table)
                table = start
            elif number:
                if (game := await self._folder.game(table.code, number)).commitment == commitment:
                    return game.record
                number = game.previous_finished
        raise refusal("no_record")

    async def _with_latest_game(self, head: Stored, ledger: Ledger) -> Ledger:
        """Folding a game that has just ended saves reading it twice. No backlog is waited for."""
        if ledger.games + 1 == games_ended(head.event.table):
            with ignoring("storage_full", "storage_unavailable"):
                return await self._folder.whole_ledger(head)
        return ledger

    async def _unfolded_record(self, head: Stored, table: Table) -> bytes:
        events = self._reader.in_order(head, range(table.record_from, table.record_to + 1))
        # Only the game's own steps are kept, however much else happened between them.
        steps = [event async for event in events if event.HasField("step")]
        return as_document(record_of(steps).to_json())
