"""Solved tables, kept in memory and on disk so that each is solved once."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path

import platformdirs

from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.solution_folder import LOCK_POLL_SECONDS, StoredSolution, trim
from yatzy.solver.solved_sheet import SolvedSheet, is_large, solve
from yatzy.solver.work import Progress

# With so few boxes open, even Maxi with saved rolls is solved in a tenth of a second.
ENDGAME_BOXES = 10

_MEGABYTE = 1_000_000
# What a table costs in memory besides its values, and all that a mapped one is counted for.
_OVERHEAD_BYTES = _MEGABYTE // 2

_Key = tuple[SheetRules, int]


class SolutionCache:
    """Safe for many threads, and for many processes on one folder.

    `disk_bytes` bounds the five-dice tables. Large ones stay until someone deletes them, so
    whoever calls `get` for visitors decides which of those may be built.
    """

    is_large = staticmethod(is_large)

    def __init__(
        self,
        folder: Path | None = None,
        *,
        memory_bytes: int = 256 * _MEGABYTE,
        disk_bytes: int = 512 * _MEGABYTE,
    ) -> None:
        self.memory_bytes = memory_bytes
        self.disk_bytes = disk_bytes
        self._folder = folder
        self._changed = threading.Condition()
        # By rules and open boxes, the longest unused first.
        self._tables: OrderedDict[_Key, SolvedSheet] = OrderedDict()
        self._being_made: set[_Key] = set()

    @property
    def folder(self) -> Path:
        """Unless one was given: `tables` in YATZY_CACHE, or else in the user's cache folder."""
        if self._folder is not None:
            return self._folder
        root = os.environ.get("YATZY_CACHE") or platformdirs.user_cache_dir("yatzy")
        return Path(root).expanduser() / "tables"

    @property
    def bytes_in_memory(self) -> int:
        with self._changed:
            return sum(map(_memory_of, self._tables.values()))

    def ready(self, rules: SheetRules) -> SolvedSheet | None:
        """The whole table if it is in memory. Never waits for the disk or a solve."""
        return self._recall((rules, rules.all_boxes))

    def is_stored(self, rules: SheetRules) -> bool:
        return StoredSolution(self.folder, rules).exists()

    def path_of(self, rules: SheetRules) -> Path:
        return StoredSolution(self.folder, rules).path

    def load(self, rules: SheetRules) -> SolvedSheet | None:
        """From memory or the disk, but never by solving."""
        if (table := self.ready(rules)) is None and (
            table := StoredSolution(self.folder, rules).load()
        ):
            self._remember((rules, rules.all_boxes), table)
        return table

    def get(
        self, rules: SheetRules, *, threads: int | None = None, progress: Progress | None = None
    ) -> SolvedSheet:
        """From memory, from the disk, or solved now. A large solve carries on where it stopped."""

        def make() -> SolvedSheet:
            table = StoredSolution(self.folder, rules).load_or_solve(threads, progress)
            trim(self.folder, self.disk_bytes)
            return table

        return self._once((rules, rules.all_boxes), make, progress)

    def endgame(self, position: Position) -> SolvedSheet | None:
        """A table for just this position and what can follow, unless too many boxes are open."""
        rules, open_boxes = position.rules, position.open
        if open_boxes.bit_count() > ENDGAME_BOXES:
            return None
        with self._changed:
            covering = (key for key in self._tables if not open_boxes & ~key[1] and key[0] == rules)
            key = next(covering, (rules, open_boxes))
            if table := self._recall(key):
                return table
        return self._once(key, lambda: solve(rules, open_boxes=open_boxes, threads=1), None)

    def _once(
        self, key: _Key, make: Callable[[], SolvedSheet], progress: Progress | None
    ) -> SolvedSheet:
        """One asker makes the table and the others wait. If it gives up, the next takes over."""
        while True:
            with self._changed:
                if table := self._recall(key):
                    return table
                if key not in self._being_made:
                    self._being_made.add(key)
                    break
                self._changed.wait(LOCK_POLL_SECONDS)
            if progress is not None:
                progress(0.0)
        try:
            table = make()
            self._remember(key, table)
            return table
        finally:
            with self._changed:
                self._being_made.remove(key)
                self._changed.notify_all()

    def _recall(self, key: _Key) -> SolvedSheet | None:
        with self._changed:
            if table := self._tables.get(key):
                self._tables.move_to_end(key)
            return table

    def _remember(self, key: _Key, table: SolvedSheet) -> None:
        """The newest table stays whatever its size, so that `ready` finds it after `get`."""
        with self._changed:
            self._tables[key] = table
            while len(self._tables) > 1 and self.bytes_in_memory > self.memory_bytes:
                self._tables.popitem(last=False)


def _memory_of(table: SolvedSheet) -> int:
    is_mapped = is_large(table.rules) and table.open_boxes == table.rules.all_boxes
    return _OVERHEAD_BYTES + (0 if is_mapped else table.nbytes)
