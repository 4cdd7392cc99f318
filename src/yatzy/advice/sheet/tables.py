"""The solved tables that the coach works from. Nothing here waits: see `SOLVES.require`."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from weakref import WeakKeyDictionary, WeakValueDictionary

from yatzy import solver
from yatzy.advice.errors import NotOfferedError
from yatzy.advice.solves import SOLVES, Pace, Progress
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.cache import ENDGAME_BOXES

# The standard error of a percentile among so many is half a point at most.
_PERFECT_GAMES = 10_000


class Tables:
    def __init__(self) -> None:
        # A service narrows these two.
        self.may_build: Callable[[SheetRules], bool] = lambda _: True
        self.threads: int | None = None
        self._cache = solver.SolutionCache()
        self._path_of = lru_cache(maxsize=64)(self._find_path)
        self._damaged: set[SheetRules] = set()
        # The solver bounds what it keeps. These only tell, without waiting, what it has.
        self._yardsticks = WeakValueDictionary[SheetRules, solver.Yardstick]()
        self._endgames = WeakValueDictionary[tuple[SheetRules, int], solver.SolvedSheet]()
        self._perfect_games = WeakKeyDictionary[solver.SolvedSheet, solver.Simulation]()

    def solved(self, rules: SheetRules) -> solver.SolvedSheet:
        if (table := self._cache.ready(rules)) is not None:
            return table
        is_large = self._cache.is_large(rules)
        if is_large and self._is_on_disk(rules):
            return SOLVES.require(
                ("load", rules),
                lambda: self._cache.ready(rules),
                lambda _: self._load(rules),
                rules=rules.name,
                pace="slow",
            )
        if is_large and not self.may_build(rules):
            raise NotOfferedError(
                "not_offered",
                f"this server has no table for these {rules.name} rules; its operator can "
                "build one with `yatzy prepare`, or allow it in YATZY_LARGE_TABLES",
                rules=rules.name,
            )
        return SOLVES.require(
            ("table", rules),
            lambda: self._cache.ready(rules),
            lambda progress: self._build(rules, progress),
            rules=rules.name,
            pace="large" if is_large else "quick",
        )

    def covering(self, position: Position) -> solver.SolvedSheet:
        """The whole table; or, where that is large and few boxes are open, one for just those."""
        rules = position.rules
        if (table := self._cache.ready(rules)) is not None:
            return table
        if not self._cache.is_large(rules) or position.open.bit_count() > ENDGAME_BOXES:
            return self.solved(rules)
        key = (rules, position.open)

        def solve(_: Progress) -> None:
            if (endgame := self._cache.endgame(position)) is not None:
                self._endgames[key] = endgame

        return SOLVES.require(key, lambda: self._endgames.get(key), solve, rules=rules.name)

    def is_within_reach(self, rules: SheetRules) -> bool:
        """Whether `solved` can succeed without building a large table."""
        return (
            not self._cache.is_large(rules)
            or self._cache.ready(rules) is not None
            or self._is_on_disk(rules)
        )

    def yardstick(self, rules: SheetRules) -> solver.Yardstick:
        return SOLVES.require(
            ("yardstick", rules),
            lambda: self._yardsticks.get(rules),
            lambda _: self._yardsticks.setdefault(rules, solver.yardstick(rules)),
            rules=rules.name,
            pace=self._pace_of_play(rules),
        )

    def perfect_games(self, rules: SheetRules) -> solver.Simulation:
        """Seeded games of optimal play, for those who cannot wait for the exact distribution."""
        table = self.solved(rules)

        def play(progress: Progress) -> None:
            self._perfect_games[table] = solver.simulate(
                rules,
                "optimal",
                _PERFECT_GAMES,
                seed=0,
                table=table,
                threads=self.threads,
                progress=progress,
            )

        return SOLVES.require(
            ("perfect games", rules),
            lambda: self._perfect_games.get(table),
            play,
            rules=rules.name,
            pace=self._pace_of_play(rules),
        )

    def distribution(self, rules: SheetRules) -> solver.Distribution:
        table = self.solved(rules)
        return SOLVES.require(
            ("distribution", rules),
            table.known_distribution,
            table.distribution,
            rules=rules.name,
            pace="long",
        )

    def _pace_of_play(self, rules: SheetRules) -> Pace:
        return "slow" if self._cache.is_large(rules) else "quick"

    def _is_on_disk(self, rules: SheetRules) -> bool:
        return rules not in self._damaged and self._path_of(rules, self._cache.folder).exists()

    def _find_path(self, rules: SheetRules, _folder: Path) -> Path:
        return self._cache.path_of(rules)

    def _load(self, rules: SheetRules) -> None:
        if self._cache.load(rules) is None:
            self._damaged.add(rules)

    def _build(self, rules: SheetRules, progress: Progress) -> None:
        self._cache.get(rules, threads=self.threads, progress=progress)
        self._damaged.discard(rules)


TABLES = Tables()
