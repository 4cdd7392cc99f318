"""The ways in which a box can turn dice into points."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from yatzy.games.dice import Dice


@dataclass(frozen=True, slots=True)
class Face:
    """The sum of one face."""

    face: int

    def points(self, dice: Dice) -> int:
        return self.face * dice.count(self.face)


@dataclass(frozen=True, slots=True)
class Groups:
    """Groups of like dice, each of another face: (3, 2) is a full house.

    Any one of the `shapes` will do. It pays the dice in the groups, unless it has `fixed` points
    or `counts_all_dice`.
    """

    shapes: tuple[tuple[int, ...], ...]
    fixed: int | None = None
    counts_all_dice: bool = False

    def points(self, dice: Dice) -> int:
        best = max(self._sums(dice), default=None)
        if best is None:
            return 0
        if self.fixed is not None:
            return self.fixed
        return sum(dice) if self.counts_all_dice else best

    def _sums(self, dice: Dice) -> Iterable[int]:
        for shape in self.shapes:
            for faces in permutations(set(dice), len(shape)):
                groups = list(zip(faces, shape, strict=True))
                if all(dice.count(face) >= size for face, size in groups):
                    yield sum(face * size for face, size in groups)


@dataclass(frozen=True, slots=True)
class Straight:
    """`length` faces in a row, beginning at one of `starts`."""

    length: int
    starts: tuple[int, ...]
    fixed: int

    def points(self, dice: Dice) -> int:
        runs = (range(start, start + self.length) for start in self.starts)
        return self.fixed if any(all(face in dice for face in run) for run in runs) else 0


@dataclass(frozen=True, slots=True)
class AllDice:
    """The sum of the dice, whatever they are."""

    def points(self, dice: Dice) -> int:
        return sum(dice)


Scoring = Face | Groups | Straight | AllDice
