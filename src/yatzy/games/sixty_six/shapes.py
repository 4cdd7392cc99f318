"""The JSON of 66. People are named by seat, and cards as in `AH` and `10S`."""

from typing import Literal, NotRequired

from yatzy.games.interface import GameDescription, GamePosition, GameView, Happening
from yatzy.shapes import Shape


class ContractView(Shape):
    game: str
    declarer: int
    trump: str | None
    blind: bool
    multiplier: int
    stake: int
    """Between two players, before any grade."""
    target: int | None


class PlayView(Shape):
    seat: int
    card: str
    marriage: int


class TrickView(Shape):
    plays: list[PlayView]
    winner: int
    points: int


class CallView(Shape):
    seat: int
    stage: str
    call: str


class DealPlayer(Shape):
    seat: int
    cards: int
    tricks: int
    side_points: int
    marriages: int


class PaymentView(Shape):
    payer: int
    payee: int
    factors: dict[str, int]
    stakes: int


class SettlementView(Shape):
    result: str
    grade: str | None
    woda_points: int
    losers: list[int]
    payments: list[PaymentView]
    changes: list[int]


class PublicDeal(Shape):
    number: int
    dealer: int
    players: list[DealPlayer]
    calls: list[CallView]
    contract: ContractView | None
    table: list[PlayView]
    last_trick: NotRequired[TrickView | None]


class RunningDeal(PublicDeal):
    stage: str
    turn: int | None


class OpenDeal(PublicDeal):
    """A finished deal. The log's has no `tricks` or `last_trick`, as it tells of each card."""

    dealt: list[list[str]]
    hands: list[list[str]]
    moves: list[str]
    tricks: NotRequired[list[TrickView]]
    settlement: SettlementView


class ScoreRow(Shape):
    game: str | None
    changes: list[int]


class RankView(Shape):
    rank: str
    points: int


class SixtySixView(GameView):
    seats: int
    deals: int
    totals: list[int]
    rows: list[ScoreRow]
    deal: RunningDeal | None
    hand: list[str]
    """The viewer's own."""
    marriage_leads: dict[str, int]
    last_deal: OpenDeal | None
    figures: dict[str, int]
    ranks: list[RankView]


class Dealt(Happening):
    kind: Literal["dealt"]
    deal: int


class Called(Happening):
    kind: Literal["called"]
    call: str


class Played(Happening, PlayView):
    kind: Literal["played"]


class TookTrick(Happening):
    kind: Literal["took_trick"]
    points: int


class Settled(Happening):
    kind: Literal["settled"]
    deal: int
    result: str
    game: str | None
    stakes: int
    open: NotRequired[OpenDeal]
    """In a deal's first such entry."""


class SixtySixPosition(GamePosition):
    hand: list[str]
    calls: NotRequired[list[str]]
    played: NotRequired[list[str]]
    marriages: NotRequired[list[str]]
    """Those of `played` that announced one."""


class OpenHandsPosition(GamePosition):
    hands: list[list[str]]
    """Three of eight cards, as they were dealt."""
    moves: NotRequired[list[str]]


class WorkedSettlement(Shape):
    contract: ContractView | None
    settlement: SettlementView


class SixtySixDescription(GameDescription):
    rules: str
    family: str
    ranks: list[RankView]
    games: list[str]
    figures: dict[str, int]
    rulings: list[str]
    still_open: list[str]
    examples: list[WorkedSettlement]
