"""The solved tables that the sheet games' coach works from."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from yatzy import solver
from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Pace, Progress
from yatzy.errors import NotOfferedError
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.cache import ENDGAME_BOXES
from yatzy.solver.encoding import RULES_REMEMBERED
from yatzy.solver.solved_sheet import is_large

Solved = TypeVar("Solved")

# The standard error of a percentile among so many is half a point at most.
_PERFECT_GAMES = 10_000


class SheetTables:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._cache, self._threads = engine, engine.cache, engine.threads_a_solve
        # A file's name is a hash of all the rules' scores, which takes milliseconds.
        self._name_of = lru_cache(RULES_REMEMBERED)(lambda rules: self._cache.path_of(rules).name)
        self._damaged: set[SheetRules] = set()

    def solved(self, rules: SheetRules) -> solver.SolvedSheet:
        def load(_: Progress) -> solver.SolvedSheet | None:
            if (table := self._cache.load(rules)) is None:
                self._damaged.add(rules)
            return table

        def build(progress: Progress) -> solver.SolvedSheet:
            table = self._cache.get(rules, threads=self._threads, progress=progress)
            self._damaged.discard(rules)
            return table

        if not is_large(rules):
            return self._get(rules, rules.all_boxes, build)
        if self.is_within_reach(rules) and (table := self._get(rules, rules.all_boxes, load)):
            return table
        if not self._engine.may_build(rules):
            raise NotOfferedError(
                "not_offered",
                f"this server has no table for these {rules.name} rules; its operator can "
                "build one with `yatzy prepare`, or allow it in YATZY_LARGE_TABLES",
                rules=rules.name,
            )
        return self._get(rules, rules.all_boxes, build, Pace.LARGE)

    def covering(self, position: Position) -> solver.SolvedSheet:
        """The whole table; or, where that is large and few boxes are open, one for just those."""
        rules, boxes = position.rules, position.open
        if not is_large(rules) or boxes.bit_count() > ENDGAME_BOXES:
            return self._cache.ready(rules) or self.solved(rules)
        return self._cache.covering(position) or self._get(
            rules, boxes, lambda _: solver.solve(rules, open_boxes=boxes, threads=1), Pace.QUICK
        )

    def is_within_reach(self, rules: SheetRules) -> bool:
        """Whether `solved` can succeed without building a large table."""
        if not is_large(rules) or self._cache.ready(rules):
            return True
        return rules not in self._damaged and (self._cache.folder / self._name_of(rules)).exists()

    def yardstick(self, rules: SheetRules) -> solver.Yardstick:
        return self._get(rules, "yardstick", lambda _: solver.yardstick(rules))

    def perfect_games(self, rules: SheetRules) -> solver.Simulation:
        """Seeded games of optimal play, for those who cannot wait for the exact distribution."""
        table, threads = self.solved(rules), self._threads

        def play(progress: Progress) -> solver.Simulation:
            return solver.simulate(
                rules, "optimal", _PERFECT_GAMES, 0, table=table, threads=threads, progress=progress
            )

        return self._get(rules, "perfect games", play)

    def distribution(self, rules: SheetRules) -> solver.Distribution:
        table = self.solved(rules)
        known = table.known_distribution()
        return known or self._get(rules, "distribution", table.distribution, Pace.LONG)

    def _get(
        self,
        rules: SheetRules,
        what: int | str,
        solve: Callable[[Progress], Solved],
        pace: Pace | None = None,
    ) -> Solved:
        pace = pace or (Pace.SLOW if is_large(rules) else Pace.QUICK)
        return self._engine.solved(rules.name, (rules, what), solve, pace)
