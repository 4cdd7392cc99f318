"""The sheet games. Bad arguments raise ValueError or TypeError."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, final

import numpy as np
from numpy.typing import NDArray

# Open boxes as a mask, upper sum, dice as a number (33355), rolls left, yatzy_scored.
_Position: TypeAlias = tuple[int, int, int, int, int]
# Open boxes, upper sum, yatzy_scored, total, saved rolls, and a table for points.
_Standing: TypeAlias = tuple[int, int, bool, int, int, Evaluator]
_Progress: TypeAlias = Callable[[float], object] | None

MOST_GAMES: int
MOST_THREADS: int
PACKED_STEP: float

def available_builds() -> list[str]: ...

@final
class Rules:
    def __init__(
        self,
        *,
        dice: int,
        scores: Sequence[Sequence[int]],
        joker_scores: Sequence[Sequence[int]],
        yatzy_box: int,
        bonus: float,
        threshold: int,
        order: str,
        joker: str,
        extra_yatzy: int,
        saves_rolls: bool,
    ) -> None: ...

@final
class Tally:
    @property
    def entered(self) -> list[float]: ...
    @property
    def scored(self) -> list[float]: ...
    @property
    def points(self) -> list[float]: ...
    @property
    def bonuses(self) -> float: ...

@final
class LightModels:
    def __init__(self, rules: Rules) -> None: ...
    def bonus_term(self, open_boxes: int, upper: int, /) -> float: ...
    def opening_expectations(self) -> list[float]: ...
    def plans(self, position: _Position, /) -> list[tuple[int, int, float, float]]: ...
    def worst_case(self, position: _Position, held: int, /) -> tuple[int, int, int]: ...
    def chance_of_making(self, position: _Position, held: int, box: int, /) -> float: ...

class Evaluator:
    def sheet_value(self, open_boxes: int, upper: int, scored: bool, saved: int, /) -> float: ...
    def moves(self, position: _Position, ranked: bool) -> list[tuple[int, float]]: ...
    def rank_batch(
        self, positions: NDArray[np.int64], progress: _Progress, /
    ) -> tuple[NDArray[np.int16], NDArray[np.float64]]: ...
    def endings(self, position: _Position, held: int, /) -> Tally: ...

@final
class Layout:
    def __init__(self, rules: Rules, scope: int) -> None: ...
    def state_of(self, open_boxes: int, upper: int, /) -> int: ...
    def layer_sizes(self) -> list[int]: ...

@final
class Solution(Evaluator):
    def __init__(self, layout: Layout, layers: Sequence[memoryview]) -> None: ...
    def solve_next_layer(
        self, build: str, threads: int, progress: _Progress, /
    ) -> NDArray[np.uint8]: ...
    def row_values(self, open_boxes: int, scored: bool, saved: int, /) -> NDArray[np.float64]: ...
    def distribution(
        self, build: str, threads: int, progress: _Progress, /
    ) -> tuple[NDArray[np.float64], Tally]: ...

@final
class Yardstick(Evaluator):
    def __init__(self, models: LightModels, prices: Sequence[float], roll_price: float) -> None: ...

@final
class Strategy:
    @staticmethod
    def naive(rules: Rules) -> Strategy: ...
    @staticmethod
    def one_step(models: LightModels) -> Strategy: ...
    @staticmethod
    def whole_turn(evaluator: Evaluator) -> Strategy: ...
    def choose(self, position: _Position, /) -> int: ...
    def simulate(
        self,
        open_boxes: int,
        games: int,
        seed: int,
        threads: int,
        judge: Evaluator | None,
        marks: Sequence[float],
        progress: _Progress,
        /,
    ) -> tuple[NDArray[np.int32], Tally, list[int], float]: ...

@final
class ScoreCurves:
    @staticmethod
    def solve(
        rules: Rules,
        open_boxes: int,
        played_by: Evaluator | None,
        build: str,
        threads: int,
        progress: _Progress,
    ) -> ScoreCurves:
        """The spread under a table's play for points; without a table, the reach."""
    @staticmethod
    def stored_reach(
        rules: Rules, open_boxes: int, layers: Sequence[memoryview]
    ) -> ScoreCurves: ...
    def layers(self) -> list[NDArray[np.uint8]]: ...
    def at_least(self, open_boxes: int, upper: int, scored: bool, further: int, /) -> float: ...

@final
class AimedTurn:
    @property
    def exact(self) -> bool: ...
    def moves(self, dice: int, rolls_left: int, /) -> list[tuple[int, float]]: ...
    def chances_before_rolling(self) -> list[float]: ...
    def chances_after(self, dice: int, rolls_left: int, move: int, /) -> list[float]: ...
    def scoring_after(
        self, dice: int, rolls_left: int, move: int, /
    ) -> list[tuple[float, float]]: ...

@final
class Shelf:
    def __init__(self, most_bytes: int) -> None: ...
    @property
    def nbytes(self) -> int: ...

@final
class Strategist:
    def __init__(
        self, rules: Rules, shelf: Shelf, build: str, whole_games: Sequence[ScoreCurves]
    ) -> None: ...
    @staticmethod
    def is_far(
        rules: Rules, open_boxes: int, upper: int, scored: bool, lacking: int, /
    ) -> bool: ...
    def plan(
        self,
        players: Sequence[_Standing],
        target: int | None,
        may_solve: bool,
        progress: _Progress,
        /,
    ) -> AimedTurn: ...
    def duel(
        self,
        points: Evaluator,
        players: Sequence[Strategy | None],
        open_boxes: int,
        games: int,
        seed: int,
        threads: int,
        progress: _Progress,
        /,
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]: ...
