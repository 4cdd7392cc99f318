"""A game that has ended, as one small message in place of all its events."""

import zlib
from collections.abc import Iterator
from typing import cast

import orjson

from yatzy.games.interface import LogEntry
from yatzy.record.fair_dice import DiceSource, commitment_to
from yatzy.shapes import Shape
from yatzy.table import log
from yatzy.table.queries import games_ended
from yatzy.table.recording import record_of
from yatzy.v1.table_documents_pb2 import FoldedGame, FoldedLog, Ledger
from yatzy.v1.table_pb2 import TableEvent

# Part of the stored format. It keeps the log of the longest game within NATS's size of a message.
VERSIONS_A_PART = 2000


class ListedResult(log.Result):
    bot: str | None


class ListedGame(Shape):
    game_number: int
    rules: str
    finished_at: int
    """Milliseconds since 1970."""
    results: list[ListedResult]
    """In the order of play, by the names of that time."""
    commitment: str
    """Empty with real or shared dice."""
    dice: DiceSource


class GamesPage(Shape):
    games: list[ListedGame]
    """Newest first."""
    more: bool


class Folding:
    """Takes a table's events one by one, from where the ledger ends until the next game has."""

    def __init__(self, ledger: Ledger) -> None:
        self.game = FoldedGame(
            game_number=ledger.games + 1,
            first_version=ledger.last_version + 1,
            previous_finished=ledger.last_finished,
        )
        # The parts of the log that follow the one in `game`.
        self.further_logs: list[FoldedLog] = []
        self._entries: list[LogEntry] = []
        self._steps: list[TableEvent] = []

    def add(self, event: TableEvent) -> bool:
        """Whether that was the last."""
        game, table = self.game, event.table
        game.last_version = table.version
        for entry in log.log_entries(event):
            self._entries.append(entry)
            if (renamed := cast(log.Renamed, entry))["kind"] == "renamed":
                game.renamings.add(
                    version=table.version, old=renamed["old_name"], new=renamed["name"]
                )
        if event.step.set_up:
            self._steps.clear()
        if event.HasField("step"):
            self._steps.append(event)
        is_last = games_ended(table) == game.game_number
        if is_last or part_of(game, table.version + 1) > part_of(game, table.version):
            self._close_part()
        if is_last and table.record_to == table.version:
            self._add_record()
        return is_last

    def _close_part(self) -> None:
        entries = zlib.compress(orjson.dumps(self._entries), 9)
        self._entries.clear()
        if self.game.HasField("log"):
            self.further_logs.append(FoldedLog(entries=entries))
        else:
            self.game.log.entries = entries

    def _add_record(self) -> None:
        game, record = self.game, record_of(self._steps)
        game.record = zlib.compress(orjson.dumps(record.to_json()), 9)
        game.commitment = commitment_to(self._steps[-1].table.game.seed.secret)
        game.real_dice = record.dice == "real"
        game.shared_dice = record.dice if record.has_shared_dice else ""
        game.rules, game.finished_at = record.rules, record.finished_at
        for it in record.players:
            game.results.add(name=it.name, bot=it.bot or "", total=it.total, place=it.place)


def part_of(game: FoldedGame, version: int) -> int:
    """Part 0 is in the game itself."""
    return (version - game.first_version) // VERSIONS_A_PART


def entries_in(part: FoldedLog, versions: range) -> Iterator[LogEntry]:
    entries: list[LogEntry] = orjson.loads(zlib.decompress(part.entries))
    return (entry for entry in entries if entry["version"] in versions)


def listed(game: FoldedGame) -> ListedGame:
    dice = cast(DiceSource, game.shared_dice or ("real" if game.real_dice else "server"))
    return {
        "game_number": game.game_number,
        "rules": game.rules,
        "finished_at": game.finished_at,
        "results": [
            {"name": it.name, "total": it.total, "place": it.place, "bot": it.bot or None}
            for it in game.results
        ],
        "commitment": game.commitment.hex() if dice == "server" else "",
        "dice": dice,
    }
