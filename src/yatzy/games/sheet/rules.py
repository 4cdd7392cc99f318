"""One sheet game's rules as a value: the referee and the solver both work from it.

Boxes are numbered in the order of the sheet, and a set of boxes is a bit mask.
"""

from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Literal

from yatzy.games.dice import Dice, all_hands
from yatzy.games.names import Vocabulary
from yatzy.games.settings import Settings
from yatzy.games.sheet.box_names import box_vocabulary
from yatzy.games.sheet.boxes import UPPER_BOXES, Box, Scoring

Order = Literal["free", "forced", "upper_first"]
Joker = Literal["none", "free", "forced"]

ROLLS_A_TURN = 3
UPPER_MASK = (1 << UPPER_BOXES) - 1


@dataclass(frozen=True)
class SheetRules:
    """Equal for rules that play the same, whatever they are called."""

    name: str = field(compare=False)
    boxes: tuple[Box, ...] = field(repr=False)
    bonus: int
    bonus_threshold: int = 63
    dice_count: int = 5
    order: Order = "free"
    joker: Joker = "none"
    # Paid for each further five of a kind while the Yatzy box holds its points.
    extra_yatzy: int = 0
    saves_rolls: bool = False
    settings: Settings = field(default_factory=dict, compare=False)

    def __hash__(self) -> int:
        # Rules are the key of every cache, and hashing all the boxes each time shows in profiles.
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, each.name) for each in fields(self) if each.compare))

    @cached_property
    def all_boxes(self) -> int:
        return (1 << len(self.boxes)) - 1

    @cached_property
    def yatzy_box(self) -> int:
        return self.find_box("yatzy")

    @cached_property
    def box_bits(self) -> dict[str, int]:
        """By the box's own name."""
        return {box.name: 1 << number for number, box in enumerate(self.boxes)}

    @cached_property
    def entry_bits(self) -> dict[str, int]:
        """By the move that fills the box."""
        return {f"score {name}": bit for name, bit in self.box_bits.items()}

    @cached_property
    def box_names(self) -> Vocabulary:
        return box_vocabulary(tuple(self.box_bits), self.dice_count)

    def find_box(self, name: object, *, field: str = "box") -> int:
        """The number of a box, from any name that it goes by. Raises InvalidInputError."""
        bits = self.box_bits
        if not isinstance(name, str) or name not in bits:
            name = self.box_names.read(name, field)
        return bits[name].bit_length() - 1

    def names_in(self, mask: int) -> list[str]:
        return [name for name, bit in self.box_bits.items() if mask & bit]

    def boxes_in(self, mask: int) -> list[int]:
        return [box for box in range(len(self.boxes)) if mask >> box & 1]

    def score_table(self) -> tuple[tuple[int, ...], ...]:
        """Points by hand, in the order of `all_hands`, and then by box. Jokers aside."""
        return tuple(self._rows.values())

    def joker_scores(self, dice: Dice) -> tuple[int, ...]:
        """What five of a kind gives in each box when it counts as a joker."""
        plain = zip(self.boxes, self._rows[dice], strict=True)
        return tuple(box.joker_points or points for box, points in plain)

    def legal_boxes(self, open_boxes: int, dice: Dice) -> int:
        """The open boxes in which these dice may be entered."""
        if self.order == "forced":
            return open_boxes & -open_boxes
        if self.order == "upper_first":
            return open_boxes & UPPER_MASK or open_boxes
        if self.joker == "forced" and self._is_further_yatzy(open_boxes, dice):
            own_box = 1 << (dice[0] - 1)
            return open_boxes & own_box or open_boxes & ~UPPER_MASK or open_boxes
        return open_boxes

    def is_joker(self, open_boxes: int, dice: Dice) -> bool:
        return (
            self.joker != "none"
            and self._is_further_yatzy(open_boxes, dice)
            and not open_boxes >> (dice[0] - 1) & 1
        )

    def points(self, box: int, dice: Dice, open_boxes: int) -> int:
        """What goes in the box, without the bonus and `extra_points`."""
        return self.points_by_box(dice, open_boxes)[box]

    def points_by_box(self, dice: Dice, open_boxes: int) -> tuple[int, ...]:
        return self.joker_scores(dice) if self.is_joker(open_boxes, dice) else self._rows[dice]

    def extra_points(self, dice: Dice, yatzy_scored: bool) -> int:
        return self.extra_yatzy if yatzy_scored and dice.is_all_alike() else 0

    def bonus_at(self, upper: int) -> int:
        return self.bonus if upper >= self.bonus_threshold else 0

    def most_saved(self, open_boxes: int) -> int:
        """The rolls that the turns so far can have saved."""
        turns = len(self.boxes) - open_boxes.bit_count()
        return (ROLLS_A_TURN - 1) * turns if self.saves_rolls else 0

    def possible_upper_sums(self, open_boxes: int) -> frozenset[int]:
        """The sums that the filled upper boxes can have."""
        return _upper_sums(~open_boxes & UPPER_MASK, self.dice_count)

    def _is_further_yatzy(self, open_boxes: int, dice: Dice) -> bool:
        return dice.is_all_alike() and not open_boxes >> self.yatzy_box & 1

    @cached_property
    def _rows(self) -> dict[Dice, tuple[int, ...]]:
        return _rows_of(tuple(box.scoring for box in self.boxes), self.dice_count)


@cache
def _rows_of(scorings: tuple[Scoring, ...], dice_count: int) -> dict[Dice, tuple[int, ...]]:
    columns = (points_by_hand(scoring, dice_count).values() for scoring in scorings)
    return dict(zip(all_hands(dice_count), zip(*columns, strict=True), strict=True))


@cache
def points_by_hand(scoring: Scoring, dice_count: int) -> dict[Dice, int]:
    return {hand: scoring.points(hand) for hand in all_hands(dice_count)}


@cache
def _upper_sums(filled: int, dice_count: int) -> frozenset[int]:
    sums = {0}
    for face in range(1, UPPER_BOXES + 1):
        if filled >> (face - 1) & 1:
            sums = {so_far + face * hits for so_far in sums for hits in range(dice_count + 1)}
    return frozenset(sums)
