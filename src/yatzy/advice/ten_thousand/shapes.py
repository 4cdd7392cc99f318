"""The JSON that the coach of 10 000 gives."""

from typing import Literal, NotRequired

from yatzy.advice import shapes
from yatzy.games.ten_thousand.shapes import TenThousandPosition, WayToSetAside
from yatzy.shapes import Shape


class SetAsideFacts(Shape):
    dice: str
    turn_points: int
    dice_left: int
    bust_chance: float


class SetAsideValues(SetAsideFacts):
    roll: float
    bank: float | None


class TurnReason(SetAsideFacts):
    move: str
    banks: bool


class TenThousandCandidates(shapes.Advice):
    """Level 2: unranked, and with no word on banking."""

    candidates: list[SetAsideFacts]


class TenThousandBestChoice(shapes.Advice):
    """Level 3: by the points of this turn."""

    best: str
    choices: list[SetAsideValues]
    penalty: NotRequired[int]
    """As at level 4."""
    exact: NotRequired[bool]
    """False under a `bust_penalty`."""


class WhyBestInTurn(Shape):
    best: TurnReason
    runner_up: TurnReason | None


class TenThousandPerfectPlay(shapes.MoveValues):
    """Level 4: by what the turn is best played for."""

    best: str
    aim: str
    enough: int | None
    penalty: NotRequired[int]
    """Under a `bust_penalty`: what a bust in this turn costs. Later penalties are not counted."""
    why: WhyBestInTurn


class TenThousandQuestion(shapes.Question, TurnReason):
    kind: Literal["bank", "roll"]
    most_points: int
    may_bank: bool
    """With `most_points`."""


class WhyBetterInTurn(Shape):
    played: TurnReason
    best: TurnReason


class TenThousandVerdict(shapes.DiceVerdict):
    why: NotRequired[WhyBetterInTurn]


class TenThousandChoice(shapes.DiceChoice, TenThousandVerdict):
    totals: list[int]
    least_to_bank: int
    is_opening: bool
    choices: dict[str, WayToSetAside]
    position: TenThousandPosition
    other_measures: dict[str, TenThousandVerdict]


class TenThousandPlayer(shapes.DicePlayer):
    turns: int
    choices: list[TenThousandChoice]


class MeasureSummary(shapes.Honours):
    measure: str
    unit: shapes.Unit
    marks: dict[str, float]


class TenThousandReview(shapes.DiceReview):
    """To see it by another measure, lay `other_measures[name]` over the object that holds it."""

    players: list[TenThousandPlayer]
    other_measures: dict[str, MeasureSummary]


class TenThousandPuzzle(shapes.Puzzle):
    position: TenThousandPosition
    least_to_bank: int
    is_opening: bool
    choices: dict[str, WayToSetAside]
    reasons: dict[str, TurnReason]
    """By move."""


class TurnFigures(Shape):
    expected_turn_score: float
    bust_rate: float
    expected_opening_turn_score: float
    opening_bust_rate: float
    bank_from: list[int]
    """With one die left, and up. It stops short of all the dice where those must be rolled."""


class TenThousandFigures(shapes.Figures, TurnFigures):
    expected_turns_alone: float
    exact: bool
    """False under a `bust_penalty`, which these figures leave out."""
    marks: dict[shapes.Unit, dict[str, float]]
    guarded_mark: str


class TenThousandSimulated(shapes.Simulated):
    mean_turn_score: float
    bust_rate: float
