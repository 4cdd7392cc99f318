"""What the analysis offers for a family of games. Services and commands know no more than this."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from yatzy.advice.errors import NotOfferedError
from yatzy.advice.jobs import Pace, Progress, ignore_progress
from yatzy.games.interface import Game, JsonObject
from yatzy.games.settings import Settings

if TYPE_CHECKING:
    from yatzy.advice.engine import Engine
    from yatzy.record import Record


class Coach(ABC):
    """Safe to call from several threads.

    A position is the JSON of `Game.position`, or one that somebody typed: the coach reads it,
    and raises InvalidInputError. Levels, players, measures and settings arrive checked.

    A table comes from `engine.solved`. In a server, a method that lacks one is left, and called
    again once it is solved, so no method may have side effects.
    """

    # What a review can measure moves against, the default first.
    measures: tuple[str, ...] = ("optimal",)
    # Of a question about one position. A server gives a thread to what is not instant.
    pace = Pace.INSTANT

    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    @abstractmethod
    def move_values(self, position: JsonObject) -> dict[str, float]:
        """Every legal move's value, best first."""

    @abstractmethod
    def advise(self, position: JsonObject, level: int, language: str) -> JsonObject:
        """What the level allows, and no more. Level 4 has `moves`, as `move_values` gives them."""

    def guard(self, position: JsonObject, level: int, move: str) -> JsonObject | None:
        """The question to put before a wasteful move, which comes in its one spelling."""
        return None

    def guard_all(self, position: JsonObject, level: int) -> dict[str, JsonObject]:
        """What `guard` says of each legal move that it questions."""
        return {}

    @abstractmethod
    def choose_move(self, position: JsonObject, player: str, seed: int) -> str:
        """The move of one of `Game.computer_players`."""

    @abstractmethod
    def review(self, record: "Record", measure: str) -> JsonObject:
        """Devices store it, so it has a `format` number and needs nothing else to be shown."""

    def explain(self, game: Game[Any], settings: Settings) -> JsonObject:
        """The figures that the pages quote."""
        return {}

    def prepare(self, game: Game[Any], settings: Settings) -> None:
        """Asks for the tables that a game under these rules will need."""
        return

    def solve(
        self, game: Game[Any], settings: Settings, threads: int | None, progress: Progress
    ) -> JsonObject:
        """Solves afresh, on all cores if `threads` is None. Gives figures by name."""
        raise _not_offered("whole-game solution", game, "a sheet game or ten-thousand")

    def optimum(self, game: Game[Any], settings: Settings) -> JsonObject:
        """The figures of `solve`, from a kept table where solving takes time."""
        return self.solve(game, settings, 1, ignore_progress)

    def simulate(
        self,
        game: Game[Any],
        settings: Settings,
        player: str,
        games: int,
        seed: int,
        threads: int | None,
        progress: Progress,
    ) -> JsonObject:
        """`mean`, `sd` and other figures by name; `histogram` is `[[score, games], …]`."""
        raise _not_offered("simulation", game, "another game")

    def distribution(self, game: Game[Any], settings: Settings) -> JsonObject:
        """The exact distribution of the final score under optimal play."""
        raise _not_offered("score distribution", game, "a sheet game with five dice")


def headline(optimum: JsonObject) -> float:
    """The one figure that stands for a solution."""
    return float(
        optimum["expected_score" if "expected_score" in optimum else "expected_turn_score"]
    )


def _not_offered(what: str, game: Game[Any], instead: str) -> NotOfferedError:
    message = f"{game.name} has no {what}; choose {instead}"
    return NotOfferedError("not_offered", message, rules=game.name)
