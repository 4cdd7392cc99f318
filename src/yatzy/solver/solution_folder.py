"""Solved tables on disk, in a folder that several processes may share."""

import fcntl
import logging
import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from yatzy.errors import YatzyError
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.solution_file import SectionFile, fingerprint
from yatzy.solver.solved_sheet import BONUS_NUDGE, Layers, LayerSolver, SolvedSheet, is_large
from yatzy.solver.work import Progress, part_of

_LOCK_POLL_SECONDS = 0.05
# Another process's solve may be standing still for more urgent work.
_SMALL_LOCK_SECONDS = 10.0

log = logging.getLogger(__name__)


class StoredSolution:
    """One rule set's files.

    A small table is written whole, with its nudged twin, and read into memory. A large one grows
    a layer at a time under another name, and is mapped.
    """

    def __init__(self, folder: Path, rules: SheetRules) -> None:
        self.rules = rules
        self._folder = folder
        self._fingerprint = fingerprint(rules)
        self._solver = LayerSolver(rules, rules.all_boxes)
        self._file = self._file_ending(".table")
        self.path = self._file.path

    def exists(self) -> bool:
        """Whole and from this version. Damage within shows only when it is loaded."""
        return self._is_whole(self._file.read(mapped=True, verify=False))

    def load(self) -> SolvedSheet | None:
        sections = self._file.read(mapped=is_large(self.rules))
        if not self._is_whole(sections):
            return None
        note_use(self.path)
        return self._solved(sections)

    def load_or_solve(self, threads: int | None, progress: Progress | None) -> SolvedSheet:
        if table := self.load():
            return table
        if not is_large(self.rules):
            return self._solve_small(threads, progress)
        try:
            return self._solve_large(threads, progress)
        except OSError as error:
            raise YatzyError(
                "table_not_stored",
                f"cannot store the table for {self.rules.name} in {self._folder}: "
                f"{error.strerror}; make room there, or set YATZY_CACHE to another folder",
            ) from error

    def _solve_small(self, threads: int | None, progress: Progress | None) -> SolvedSheet:
        """A folder that cannot be written to costs only the next process's time."""
        with locked_if_possible(self.path, progress, _SMALL_LOCK_SECONDS):
            if table := self.load():
                return table
            self._report_if_unsound()
            nudged = LayerSolver(self.rules, self.rules.all_boxes, BONUS_NUDGE)
            sections = self._solver.solve(threads, None, part_of(progress, 0.0, 0.5))
            sections += nudged.solve(threads, None, part_of(progress, 0.5, 1.0))
            try:
                self._file.write(sections)
            except OSError as error:
                log.warning("could not keep the table for %s: %s", self.rules.name, error)
            return self._solved(sections)

    def _solve_large(self, threads: int | None, progress: Progress | None) -> SolvedSheet:
        partial = self._file_ending(".partial")

        def report_other_process() -> None:
            if progress is not None:
                done = len(partial.read(mapped=True, verify=False))
                progress(self._solver.shares[min(done, self._solver.layer_count)])

        with _locked(self.path.with_suffix(".lock"), report_other_process):
            if table := self.load():
                return table
            self._report_if_unsound()
            self.path.unlink(missing_ok=True)
            layers = partial.read(mapped=True)[: self._solver.layer_count]
            for layer in self._solver.extend(layers, threads, None, progress):
                partial.append(layers, layer)
                layers[:] = partial.read(mapped=True, verify=False)
            partial.path.replace(self.path)
            return self._solved(layers)

    def _report_if_unsound(self) -> None:
        if os.access(self.path, os.F_OK):
            log.warning("%s is damaged or from another version, and is solved again", self.path)

    def _is_whole(self, sections: Layers) -> bool:
        return len(sections) == self._solver.layer_count * (1 if is_large(self.rules) else 2)

    def _solved(self, sections: Layers) -> SolvedSheet:
        count = self._solver.layer_count
        distribution = self._file_ending(".distribution")
        layers, nudged = sections[:count], sections[count:] or None
        return SolvedSheet(self.rules, self.rules.all_boxes, layers, nudged, distribution)

    def _file_ending(self, suffix: str) -> SectionFile:
        size = "large" if is_large(self.rules) else "small"
        name = f"{size}-{self._fingerprint.hex()[:24]}{suffix}"
        return SectionFile(self._folder / name, self._fingerprint)


def note_use(path: Path) -> None:
    """The time of the last use decides what `trim` removes."""
    with suppress(OSError):
        os.utime(path)


def trim(folder: Path, most_bytes: int, kind: str = "small") -> None:
    """Removes the files of a kind of table, the longest unused first, until the rest fit."""
    files = []
    with suppress(OSError):
        for path in folder.glob(f"{kind}-*"):
            # Another process may be trimming too.
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
    kept = 0
    for _, size, path in sorted(files, reverse=True):
        kept += size
        if kept > most_bytes:
            with suppress(OSError):
                path.unlink()


@contextmanager
def locked_if_possible(table: Path, progress: Progress | None, seconds: float) -> Iterator[None]:
    with ExitStack() as stack:
        lock = table.with_suffix(".lock")
        with suppress(OSError):
            stack.enter_context(_locked(lock, lambda: progress and progress(0.0), seconds))
            # Lock files must not pile up. At worst, two processes solve the same table.
            stack.callback(lock.unlink, missing_ok=True)
        yield


@contextmanager
def _locked(
    path: Path, while_waiting: Callable[[], object], seconds: float = math.inf
) -> Iterator[None]:
    """The system releases the lock when its holder dies, so none is ever left stale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + seconds
    with path.open("ab") as file:
        while True:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise
                while_waiting()
                time.sleep(_LOCK_POLL_SECONDS)
        yield
