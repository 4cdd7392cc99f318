"""The JSON that the sheet games' coach gives. Holds and moves are in the usual notation."""

from typing import Literal, NotRequired

from yatzy.advice import shapes
from yatzy.games.sheet.shapes import Bonus, Column, SheetPosition
from yatzy.shapes import Shape


class Target(Shape):
    box: str
    chance: float
    """That this turn ends with points in the box."""


class Reason(Shape):
    """What a move leads to when play goes on by the measure: optimal play, or the yardstick's."""

    move: str
    points_now: int | None
    """An entry's points. Null for a hold."""
    turn_points: float
    """The points that this turn is expected to enter, with a further Yatzy's extra."""
    bonus_chance: float | None
    """That optimal play from here ends with the bonus. Null with six dice."""
    target: Target | None
    """The box most likely to get points after a hold. Null for an entry, or if none can."""
    ends_in: dict[str, float]
    """Each box that the turn can end in, struck out or not, with the chance of that."""
    box_worth: float | None
    """What the box that an entry uses up would add to the rest of the game if left open."""


class Candidate(Shape):
    box: str
    expectation: float


class CandidatesAdvice(shapes.Advice):
    """Level 2: in the alphabetical order of the player's language."""

    candidates: list[Candidate]


class BoxRow(Shape):
    box: str
    hold: str | None
    """`335` or `none`. Null when the dice are best entered as they lie."""
    expectation: float
    with_bonus: float


class BestChoice(Shape):
    box: str
    hold: str | None
    move: str


class BestChoiceAdvice(shapes.Advice):
    """Level 3: `boxes` best first."""

    best: BestChoice
    boxes: list[BoxRow]


class WhyBest(Shape):
    best: Reason
    runner_up: Reason | None
    """The best move that is worse. Null when all are tied."""


class PerfectAdvice(shapes.MoveValues):
    """Level 4. A move's expected final score is `total` plus its value in `moves`."""

    total: int
    best: str
    why: WhyBest


class Payoff(Shape):
    """The box whose points, entered in this turn, bring the best move most of its further wins."""

    box: str
    chance: float
    """That this turn ends with points in the box, after the best move."""
    safe_chance: float
    """The same after the safe move, and always less."""


class Disagreement(Shape):
    safe: str
    """The move with the most expected points. It has a lower chance than the best."""
    lead: float
    """The expected final score after `safe`, less the target or the best that an opponent can
    expect. Negative for a player who is behind."""
    payoff: Payoff | None
    """Null if the best move is an entry, or no box stands out."""


class AimedAdvice(shapes.MoveValues):
    """Level 4 under the aim `target` or `win`. Moves of equal chance go by their points."""

    aim: Literal["target", "win"]
    target: int | None
    total: int
    best: str
    points: dict[str, float]
    """Each move's expected further points under play for points, best first."""
    disagreement: Disagreement | None
    """Null if the best move also has the most expected points."""


class SheetQuestion(shapes.Question):
    """The move gives up `points` in `box`, the best entry on offer."""

    kind: Literal["reroll", "entry"]
    box: str
    points: int
    worst_points: NotRequired[int]
    """Of a reroll: the best entry after its worst outcome, however unlikely that is."""
    worst_dice: NotRequired[str]
    move_box: NotRequired[str]
    """Of an entry."""
    move_points: NotRequired[int]


class WhyBetter(Shape):
    played: Reason
    best: Reason


class SheetVerdict(shapes.DiceVerdict):
    why: NotRequired[WhyBetter]
    """Where something was lost."""


class WinVerdict(Shape):
    """One choice by the player's chance of winning."""

    best: str
    """The move that was made, if it won as often as any."""
    chance: float
    """After the move made."""
    best_chance: float
    safe_chance: float
    """After the move with the most expected points."""
    exact: bool


class ForTheWin(Shape):
    win: NotRequired[WinVerdict]
    """Where the review's `winning` covers this choice."""
    is_for_the_win: NotRequired[bool]
    """There, and true, if the move gave up points and won more often than the safe move. Its loss
    is booked, and no measure marks it."""


class SheetChoice(shapes.DiceChoice, SheetVerdict, ForTheWin):
    rolls_left: int
    scores: dict[str, int]
    """The sheet before the move."""
    previews: dict[str, int]
    """What each legal entry would give."""
    position: SheetPosition
    other_measures: dict[str, SheetVerdict]


class ReviewedColumn(Column):
    from_index: int
    """It stood so before the choice with this `index`, and until the next in the list."""


class SheetPlayer(shapes.DicePlayer):
    scores: dict[str, int]
    columns: list[ReviewedColumn]
    """The player's column through the game, under the rules then in force."""
    percentile: float | None
    """The share, 0 to 1, of perfectly played games that score less. Null where unknown, and for
    a player with turns left out."""
    choices: list[SheetChoice]
    loss_for_the_win: NotRequired[float]
    """The part of `loss` that the moves with `is_for_the_win` made, which `best_played` forgives.
    Reviews stored by earlier releases lack it."""


class WinPoint(shapes.Chances):
    index: int
    """Of the choice that the roll led to, or of the choice itself."""
    after: Literal["start", "roll", "choice"]
    rounds: float
    """How many the table had played, from 0 to the number of boxes. It rises with each point."""


class Decider(Shape):
    """The roll or choice that raised a winner's chance most, from which it never fell back."""

    index: int
    kind: Literal["roll", "choice"]
    seat: int
    """Who rolled or chose."""
    winner: int
    before: float
    """The winner's chance."""
    after: float


class Winning(Shape):
    curve: list[WinPoint]
    """It ends with the result. In Maxi without its table, it begins in the last ten rounds."""
    decided_by: Decider | None
    """Null if all shared the win, or it was settled before the curve begins."""


class WithWinning(Shape):
    winning: NotRequired[Winning]
    """With two or more players, and no turn left out. Those stored by earlier releases lack it."""


class SheetReview(shapes.DiceReview, WithWinning):
    """To see it by another measure, lay `other_measures[name]` over the object that holds it."""

    boxes: list[str]
    upper_boxes: int
    saves_rolls: bool
    bonus: Bonus
    """At the end of the game."""
    players: list[SheetPlayer]
    other_measures: dict[str, shapes.Honours]


class SheetPuzzle(shapes.Puzzle):
    position: SheetPosition
    boxes: list[str]
    upper_boxes: int
    saves_rolls: bool
    column: Column
    previews: dict[str, int]
    """What each legal entry would give."""
    reasons: dict[str, Reason]
    """By move."""


class DrawnPuzzle(shapes.Drawn):
    puzzle: SheetPuzzle


class SheetSimulated(shapes.Simulated):
    yatzy_rate: float


class WorkedExample(Shape):
    """With one roll left: `points` in `box` with `chance`, beside a sure entry."""

    dice: str
    box: str
    points: int
    chance: float
    expectation: float
    sure_box: str
    sure_points: int


class FaceTip(Shape):
    """A first turn that enters `count` of a face in its upper box."""

    box: str
    count: int
    bonus_chance: float | None
    expected_score: float


class HoldTip(Shape):
    """A first roll with a pair and a draw to a straight, and the expected score of each."""

    dice: str
    pair: str
    pair_score: float
    draw: str
    draw_score: float


class Tips(Shape):
    surplus: list[FaceTip]
    """Two, three and four each of ones and sixes."""
    pair_or_draw: HoldTip
    chance_last: float
    """What Chance adds as the only open box, and as one of all."""
    chance_first: float
    cheapest_box: str


class SheetFigures(shapes.Figures):
    """Those that may be null need the solved table."""

    hands: int
    holds: int
    example: WorkedExample
    turn_expectations: dict[str, float]
    bonus_term: float
    guard: dict[str, float]
    """`reroll`: the points at risk; `entry`: the share of the best entry."""
    marks: dict[str, float]
    par: float | None
    bonus_rate: float | None
    box_worth: dict[str, float] | None
    """Par, less the value of an empty sheet with that box struck out."""
    tips: Tips | None
    """Null also when the order is not free."""
