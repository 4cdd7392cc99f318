"""The JSON that the sheet games' coach gives. Holds and moves are in the usual notation."""

from typing import Literal, NotRequired, TypedDict

from yatzy.games.interface import JsonObject

REVIEW_FORMAT = 1


class Target(TypedDict):
    box: str
    # That this turn ends with points in the box.
    chance: float


class Reason(TypedDict):
    """What a move leads to when play goes on by the measure: optimal play, or the yardstick's."""

    move: str
    # An entry's points. None for a hold.
    points_now: int | None
    # The points that this turn is expected to enter, with a further Yatzy's extra.
    turn_points: float
    # That optimal play from here ends with the bonus. None with six dice.
    bonus_chance: float | None
    # The box most likely to get points after a hold. None for an entry, or if nothing can score.
    target: Target | None
    # Each box that the turn can end in, struck out or not, with the chance of that.
    ends_in: dict[str, float]
    # What the box that an entry uses up would add to the rest of the game if left open.
    box_worth: float | None


class Candidate(TypedDict):
    box: str
    expectation: float


class CandidatesAdvice(TypedDict):
    """Level 2: in the alphabetical order of the player's language."""

    candidates: list[Candidate]


class BoxRow(TypedDict):
    box: str
    # `335` or `none`. None when the dice are best entered as they lie.
    hold: str | None
    expectation: float
    with_bonus: float


class BestChoice(TypedDict):
    box: str
    hold: str | None
    move: str


class BestChoiceAdvice(TypedDict):
    """Level 3: `boxes` best first."""

    best: BestChoice
    boxes: list[BoxRow]


class WhyBest(TypedDict):
    best: Reason
    # The best move that is worse. None when all are tied.
    runner_up: Reason | None


class PerfectAdvice(TypedDict):
    """Level 4. A move's expected final score is `total` plus its value in `moves`."""

    moves: dict[str, float]
    total: int
    best: str
    why: WhyBest


class Question(TypedDict):
    """The guard's: the move gives up `points` in `box`, the best entry on offer."""

    kind: Literal["reroll", "entry"]
    move: str
    box: str
    points: int
    # Of a reroll: the best entry after its worst outcome, however unlikely that is.
    worst_points: NotRequired[int]
    worst_dice: NotRequired[str]
    # Of an entry.
    move_box: NotRequired[str]
    move_points: NotRequired[int]


class WhyBetter(TypedDict):
    played: Reason
    best: Reason


class Verdict(TypedDict):
    """One choice by one measure. `value` and `best_value` are expected final scores."""

    best: str
    value: float
    best_value: float
    loss: float
    mark: str | None
    # Of the roll that led to this choice.
    luck: float
    # Where something was lost.
    why: NotRequired[WhyBetter]
    # Where there is a mark, for trying again: every move's further points, best first.
    moves: NotRequired[dict[str, float]]


class Choice(Verdict):
    # Its place among all players' choices, from 0.
    index: int
    round: int
    move: str
    dice: str
    rolls_left: int
    # The sheet before the move.
    scores: dict[str, int]
    # What each legal entry would give.
    previews: dict[str, int]
    position: JsonObject
    by_stand_in: bool
    is_level_3_best: bool
    # No measure marks one of these. None where the table that would tell has not been built.
    optimal_moves: list[str] | None
    other_measures: dict[str, Verdict]


class Account(TypedDict):
    """One player's game by one measure: total = par + luck − loss."""

    par: float
    luck: float
    loss: float
    # The part of `loss` that a stand-in made.
    stand_in_loss: float
    # The player's own, by name.
    marks: dict[str, int]
    # [rounds played, expected final score]: at the start, then after each choice.
    curve: list[tuple[float, float]]


class PlayerReview(Account):
    name: str
    # The computer player in this seat, if any.
    bot: str | None
    total: int
    # The finished sheet.
    scores: dict[str, int]
    # The share, 0 to 1, of perfectly played games that score less. None where unknown.
    percentile: float | None
    choices: list[Choice]
    other_measures: dict[str, Account]


class Honours(TypedDict):
    """Seats, several on a tie."""

    best_played: list[int]
    luckiest: list[int]


class RuleChange(TypedDict):
    before_index: int
    settings: JsonObject


class Review(Honours):
    """To see it by another measure, lay `other_measures[name]` over the object that holds it."""

    format: int
    rules: str
    family: str
    # At the start of the game.
    settings: JsonObject
    rule_changes: list[RuleChange]
    boxes: list[str]
    # At the end of the game: `threshold` and `points`.
    bonus: dict[str, int]
    measure: str
    marks: dict[str, float]
    players: list[PlayerReview]
    other_measures: dict[str, Honours]


class WorkedExample(TypedDict):
    """With one roll left: `points` in `box` with `chance`, beside a sure entry."""

    dice: str
    box: str
    points: int
    chance: float
    expectation: float
    sure_box: str
    sure_points: int


class FaceTip(TypedDict):
    """A first turn that enters `count` of a face in its upper box."""

    box: str
    count: int
    bonus_chance: float | None
    expected_score: float


class HoldTip(TypedDict):
    """A first roll with a pair and a draw to a straight, and the expected score of each."""

    dice: str
    pair: str
    pair_score: float
    draw: str
    draw_score: float


class Tips(TypedDict):
    # Two, three and four each of ones and sixes.
    surplus: list[FaceTip]
    pair_or_draw: HoldTip
    # What Chance adds as the only open box, and as one of all.
    chance_last: float
    chance_first: float
    cheapest_box: str


class Figures(TypedDict):
    """Those that may be None need the solved table."""

    hands: int
    holds: int
    example: WorkedExample
    turn_expectations: dict[str, float]
    bonus_term: float
    # `reroll`: the points at risk; `entry`: the share of the best entry.
    guard: dict[str, float]
    marks: dict[str, float]
    par: float | None
    bonus_rate: float | None
    # Par, less the value of an empty sheet with that box struck out.
    box_worth: dict[str, float] | None
    # None also when the order is not free.
    tips: Tips | None
