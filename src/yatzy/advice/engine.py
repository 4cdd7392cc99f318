"""The one object that owns the coaches, the solved tables and the threads."""

import threading
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from pkgutil import resolve_name
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from yatzy.advice.coach import Coach
from yatzy.advice.jobs import Job, Pace, Progress, ignore_progress
from yatzy.advice.scheduler import Scheduler
from yatzy.advice.shapes import Review
from yatzy.errors import NotOfferedError
from yatzy.games import find_game
from yatzy.games.fields import Fields
from yatzy.games.interface import Game
from yatzy.games.names import one_of
from yatzy.games.settings import Settings
from yatzy.games.sheet.rules import SheetRules
from yatzy.record import read_record
from yatzy.solver import SolutionCache
from yatzy.solver.cache import Key

Solved = TypeVar("Solved")
# Given a rule set's name, it wraps the solving, and gives what is told of the progress.
Observer = Callable[[str], AbstractContextManager[Progress]]

# Imported when first wanted.
_COACHES = {
    "sheet": "yatzy.advice.sheet.coach:SheetCoach",
    "sixty-six": "yatzy.advice.sixty_six.coach:SixtySixCoach",
    "ten-thousand": "yatzy.advice.ten_thousand.coach:TenThousandCoach",
}


class Engine:
    """Safe for many threads.

    A coach that is called directly solves what it lacks on the caller's thread. A server calls it
    through `scheduler.submit`, which solves in the order of who is waiting.
    """

    def __init__(
        self,
        cache: SolutionCache | None = None,
        scheduler: Scheduler | None = None,
        *,
        threads_a_solve: int | None = None,
        may_build: Callable[[SheetRules], bool] = lambda _: True,
        observer: Observer = lambda _: nullcontext(ignore_progress),
    ) -> None:
        self.cache = cache or SolutionCache()
        self.scheduler = scheduler or Scheduler()
        self.threads_a_solve = threads_a_solve
        # Is asked before a large table is built.
        self.may_build = may_build
        self._observer = observer
        self._coaches: dict[str, Coach] = {}
        self._solving: WeakValueDictionary[Key, threading.Lock] = WeakValueDictionary()

    def coach(self, game: Game) -> Coach:
        if game.name not in self._coaches:
            if game.family not in _COACHES:
                raise NotOfferedError("not_offered", f"there is no analysis of {game.family}")
            self._coaches[game.name] = resolve_name(_COACHES[game.family])(self, game)
        return self._coaches[game.name]

    def coach_under(self, rules: object, settings: Any) -> tuple[Coach, Settings]:
        """For a rule set and house rules as someone gave them."""
        game = find_game(rules)
        return self.coach(game), game.read_settings(settings)

    def review(
        self, contents: bytes | str | Mapping[str, Any], measure: str | None = None
    ) -> Review:
        record = read_record(contents)
        coach = self.coach(find_game(record.rules))
        return coach.review(record, one_of(measure or coach.measures[0], coach.measures, "measure"))

    def solved(
        self, rules: str, key: Key, solve: Callable[[Progress], Solved], pace: Pace = Pace.QUICK
    ) -> Solved:
        """For coaches: what is kept under the key, solved once however many ask."""
        if (kept := self.cache.recall(key)) is not None:
            return cast(Solved, kept)

        def work(report: Progress) -> object:
            with self._solving.setdefault(key, threading.Lock()):
                if (kept := self.cache.recall(key)) is not None:
                    return kept
                with self._observer(rules) as show:

                    def progress(share: float) -> None:
                        show(share)
                        report(share)

                    return self.cache.remember(key, solve(progress))

        return cast(Solved, self.scheduler.solve(Job(pace, work, key), rules))


def game_of(position: object) -> Game:
    """The game that a position names, which is `yatzy` if it names none."""
    rules = position.get("rules") if isinstance(position, dict) else None
    return find_game(rules or Fields(position, "position").get("rules", "yatzy"))
