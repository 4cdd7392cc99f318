"""The JSON that the coach of 66 gives."""

from typing import Literal

from yatzy.advice import shapes
from yatzy.games.sixty_six.shapes import OpenDeal, OpenHandsPosition
from yatzy.shapes import Shape


class EstimatedBest(shapes.Advice):
    basis: Literal["estimate"]
    unit: shapes.Unit
    best: str


class BestCard(EstimatedBest):
    """Level 3."""


class EstimatedMoves(EstimatedBest, shapes.MoveValues):
    """Level 4."""


class JudgedCard(Shape):
    player: int
    move: str
    best: str
    loss: int
    cards: dict[str, int]


class Hindsight(Shape):
    basis: Literal["hindsight"]
    unit: shapes.Unit
    plays: list[JudgedCard]


class ExactMoves(shapes.MoveValues, Hindsight):
    """Of a position with open hands."""


class CardChoice(shapes.ReviewedChoice):
    unit: shapes.Unit
    position: OpenHandsPosition


class SixtySixPlayer(shapes.ReviewedPlayer):
    choices: list[CardChoice]


class ReviewedDeal(OpenDeal):
    hindsight: Hindsight


class SixtySixReview(shapes.Review):
    players: list[SixtySixPlayer]
    deals: list[ReviewedDeal]


class SixtySixSimulated(shapes.Simulated):
    standard_error: float
