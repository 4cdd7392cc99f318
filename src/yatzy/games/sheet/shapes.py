"""The JSON of the sheet games. Dice are sorted, as in `33355`; faces lie as on the table."""

from typing import Literal, NotRequired

from yatzy.games.interface import GameDescription, GamePosition, GameView, Happening
from yatzy.shapes import Shape


class Bonus(Shape):
    threshold: int
    points: int


class Column(Shape):
    scores: dict[str, int]
    """The filled boxes."""
    upper: int
    to_bonus: int
    bonus: int
    bonus_lost: bool
    extra: int
    """What further Yatzys have paid."""
    saved_rolls: int
    total: int


class LastEntry(Shape):
    seat: int
    box: str
    points: int
    faces: list[int]


class SheetLayout(Shape):
    upper_boxes: int
    bonus: Bonus
    dice_count: int
    saves_rolls: bool


class SheetView(GameView, SheetLayout):
    boxes: list[str]
    has_extra: bool
    turn: int | None
    round: int
    dice: str
    faces: list[int]
    held: list[bool]
    rolls_made: int
    rolls_left: int
    previews: dict[str, int]
    """What the dice would give in each box that may take them."""
    extra_preview: int
    last_entry: LastEntry | None
    sheets: list[Column]


class Rolled(Happening):
    kind: Literal["rolled"]
    dice: str
    held: str
    roll: int


class Scored(Happening):
    kind: Literal["scored"]
    box: str
    points: int
    dice: str
    extra: int


class BonusEarned(Happening):
    kind: Literal["bonus"]
    points: int


class SheetPosition(GamePosition):
    open: NotRequired[list[str]]
    """`["all"]` for an empty sheet, which is also the default."""
    upper: NotRequired[int]
    dice: str
    rolls_left: int
    yatzy_scored: NotRequired[bool]
    total: NotRequired[int]


class ScoredDice(Shape):
    dice: str
    points: int


class BoxDescription(Shape):
    name: str
    scoring: dict[str, str | int | bool | list[int] | list[list[int]] | None]
    """`kind` is `face`, `groups`, `straight` or `all_dice`. The other keys are its parameters."""
    joker_points: int | None
    possible_points: list[int]
    example: ScoredDice


class SheetDescription(GameDescription, SheetLayout):
    name: str
    rolls: int
    order: str
    joker: str
    extra_yatzy: int
    boxes: list[BoxDescription]
