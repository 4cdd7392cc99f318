"""The solved tables that the sheet games' coach works from."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar, cast

from yatzy import solver
from yatzy.advice.engine import Engine
from yatzy.advice.jobs import NOBODY, Pace, Progress
from yatzy.advice.shapes import Anchors
from yatzy.advice.sheet.anchors import measure_anchors
from yatzy.errors import NotOfferedError
from yatzy.games.sheet.contest import Contest
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.aims import AimedTurn, Strategist, needs_whole_game
from yatzy.solver.cache import ENDGAME_BOXES
from yatzy.solver.encoding import RULES_REMEMBERED
from yatzy.solver.reach import (
    HIGHEST_USUAL_BONUS,
    HIGHEST_USUAL_EXTRA,
    ScoreCurves,
    StoredReach,
    has_large_extra,
)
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
        self._damaged_reaches: set[SheetRules] = set()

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
        if is_large(rules := position.rules):
            return self.knowing(rules, position.open)
        return self._cache.ready(rules) or self.solved(rules)

    def knowing(self, rules: SheetRules, boxes: int) -> solver.SolvedSheet:
        """Whichever table for these open boxes is quickest to get."""
        if boxes.bit_count() > ENDGAME_BOXES:
            return self._cache.ready(rules) or self.solved(rules)
        return self._cache.knowing(rules, boxes) or self._get(
            rules, boxes, lambda _: solver.solve(rules, open_boxes=boxes, threads=1), Pace.QUICK
        )

    def aimed_turn(self, contest: Contest) -> AimedTurn:
        rules = contest.rules
        points = [self.knowing(rules, sheet.open) for sheet in contest.sheets]
        reach, scheduler = self._ready_reach(rules), self._engine.scheduler
        progress, may_solve = scheduler.progress(), True
        if reach is None and needs_whole_game(contest):
            if self._has_no_room_for_reach(rules):
                may_solve = False
            elif contest.at_once and progress:
                # Only a server can build it meanwhile.
                scheduler.submit(lambda _: self.reach(rules), NOBODY, Pace.INSTANT, waits=False)
                may_solve = False
            else:
                reach = self.reach(rules)
        strategist = Strategist(rules, self._cache.shelf, [reach] if reach else [])
        return strategist.plan(contest, points, progress, may_solve=may_solve)

    def _has_no_room_for_reach(self, rules: SheetRules) -> bool:
        if rules.extra_yatzy > HIGHEST_USUAL_EXTRA:
            return True
        return has_large_extra(rules) and not self._engine.may_build(rules)

    def _ready_reach(self, rules: SheetRules) -> ScoreCurves | None:
        return cast(ScoreCurves | None, self._cache.recall((rules, "reach")))

    def reach(self, rules: SheetRules) -> ScoreCurves:
        def load(_: Progress) -> ScoreCurves | None:
            if (table := stored.load()) is None:
                self._damaged_reaches.add(rules)
            return table

        def build(progress: Progress) -> ScoreCurves:
            table = self._cache.reach(rules, threads=self._threads, progress=progress)
            self._damaged_reaches.discard(rules)
            return table

        if table := self._ready_reach(rules):
            return table
        stored = StoredReach(self._cache.folder, rules)
        is_stored = rules not in self._damaged_reaches and stored.path.exists()
        if is_stored and (table := self._get(rules, "reach", load)):
            return table
        if rules.bonus > HIGHEST_USUAL_BONUS and not self._engine.may_build(rules):
            raise NotOfferedError(
                "not_offered",
                f"with a bonus over {HIGHEST_USUAL_BONUS}, this server takes a target only "
                "later in the game; its operator can allow these rules in YATZY_LARGE_TABLES",
                rules=rules.name,
            )
        return self._get(rules, "reach", build, Pace.LARGE)

    def is_within_reach(self, rules: SheetRules) -> bool:
        """Whether `solved` can succeed without building a large table."""
        if not is_large(rules) or self._cache.ready(rules):
            return True
        return rules not in self._damaged and (self._cache.folder / self._name_of(rules)).exists()

    def knows(self, position: Position) -> bool:
        """Whether `covering` can succeed without building a large table."""
        return position.open.bit_count() <= ENDGAME_BOXES or self.is_within_reach(position.rules)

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

    def anchors(self, rules: SheetRules) -> Anchors:
        table, yardstick = self.solved(rules), self.yardstick(rules)
        measure = partial(measure_anchors, table, yardstick, self._threads)
        return self._get(rules, "anchors", measure, Pace.SLOW)

    def distribution(self, rules: SheetRules) -> solver.Distribution:
        # With 500 for each further Yatzy, following every score takes 700 MB.
        if rules.extra_yatzy > HIGHEST_USUAL_EXTRA and not self._engine.may_build(rules):
            raise NotOfferedError(
                "not_offered",
                f"with an extra_yatzy over {HIGHEST_USUAL_EXTRA}, this server gives no exact "
                "distribution; simulate instead, or have these rules allowed in YATZY_LARGE_TABLES",
                rules=rules.name,
            )
        table = self.solved(rules)
        follow = partial(table.distribution, threads=self._threads)
        return table.known_distribution() or self._get(rules, "distribution", follow, Pace.SLOW)

    def _get(
        self,
        rules: SheetRules,
        what: int | str,
        solve: Callable[[Progress], Solved],
        pace: Pace | None = None,
    ) -> Solved:
        pace = pace or (Pace.SLOW if is_large(rules) else Pace.QUICK)
        return self._engine.solved(rules.name, (rules, what), solve, pace)
