"""The sheet games. Bad arguments raise ValueError or TypeError."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, final

import numpy as np
from numpy.typing import NDArray

# Open boxes as a mask, upper sum, dice as a number (33355), rolls left, yatzy_scored.
_Position: TypeAlias = tuple[int, int, int, int, int]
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
    def layer_sizes(self) -> list[int]: ...

@final
class Solution(Evaluator):
    def __init__(self, layout: Layout, layers: Sequence[memoryview]) -> None: ...
    def solve_next_layer(
        self, build: str, threads: int, progress: _Progress, /
    ) -> NDArray[np.uint8]: ...
    def distribution(self, progress: _Progress, /) -> tuple[NDArray[np.float64], Tally]: ...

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
