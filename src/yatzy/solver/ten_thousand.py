"""The exact solver for 10 000: one turn, played as well as possible for one of four aims."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from yatzy._solver import ten_thousand as core
from yatzy.games.dice import FACES
from yatzy.games.ten_thousand.moves import SetAside
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import STEP, TenThousandRules
from yatzy.games.ten_thousand.scoring import Scoring

# points:   the points that the turn banks
# overtake: the chance that this one turn passes the leader, a tie counting half
# turns:    minus the turns that a player alone still needs, this one included
# win:      the chance of beating one perfect opponent, a shared win counting half
Aim = Literal["points", "overtake", "turns", "win"]

# No turn passes a lead this long with a chance that a double can tell from a longer one's.
_HOPELESS_LEAD = 100_000


@dataclass(frozen=True, slots=True)
class TurnValues:
    aim: Aim
    _turn: core.Turn
    # In a turn for points, those beyond this count for nothing.
    enough: int | None = None

    @property
    def start(self) -> float:
        """Before the turn's first roll."""
        return self._scale * self._turn.start()

    @property
    def bust(self) -> float:
        return self._scale * self._turn.bust()

    def bust_rate(self) -> float:
        """How often the turn ends in a bust."""
        return self._turn.bust_rate()

    def bank(self, points: int) -> float:
        return self._scale * self._turn.bank(points // STEP)

    def roll(self, points: int, dice: int) -> float:
        """Of rolling so many dice with `points` set aside."""
        return self._scale * self._turn.roll(points // STEP, dice)

    def of_moves(self, position: Position) -> dict[SetAside, float]:
        """Best first. Of tied moves, a bank comes before a roll, and more points before fewer."""
        values = {}
        for move in position.moves():
            points = position.points_with(move.dice)
            dice = position.dice_left(move.dice)
            values[move] = self.bank(points) if move.banks else self.roll(points, dice)
        order = sorted(
            values,
            key=lambda move: (-values[move], not move.banks, -position.points_with(move.dice)),
        )
        return {move: values[move] for move in order}

    @property
    def _scale(self) -> int:
        return STEP if self.aim == "points" else 1


@lru_cache(maxsize=256)
def turn_for_points(scoring: Scoring, least_to_bank: int, enough: int | None = None) -> TurnValues:
    """Points beyond `enough` count for nothing."""
    limit = {} if enough is None else {"enough": enough // STEP}
    return TurnValues(
        "points", core.turn_for_points(_rolls(scoring), least_to_bank // STEP, **limit), enough
    )


@lru_cache(maxsize=64)
def turn_to_overtake(scoring: Scoring, least_to_bank: int, lead: int) -> TurnValues:
    steps = min(lead, _HOPELESS_LEAD) // STEP
    return TurnValues(
        "overtake", core.turn_to_overtake(_rolls(scoring), least_to_bank // STEP, steps)
    )


class Race:
    """The game for one, solved."""

    def __init__(self, rules: TenThousandRules) -> None:
        self._race = core.solve_race(_rolls(rules.scoring), _contest(rules))

    def turn(self, total: int) -> TurnValues:
        return TurnValues("turns", self._race.turn(total // STEP))


class Duel:
    """The game for two, solved. That takes seconds; `progress` may raise to stop it."""

    def __init__(
        self, rules: TenThousandRules, progress: Callable[[float], None] = lambda _: None
    ) -> None:
        self._duel = core.solve_duel(_rolls(rules.scoring), _contest(rules), progress)
        # A double for each seat and pair of totals.
        self.nbytes = 2 * 8 * (rules.target // STEP) ** 2

    def turn(self, totals: tuple[int, ...], seat: int) -> TurnValues:
        """`totals` begin with the player who had the first turn."""
        return TurnValues(
            "win", self._duel.turn(seat, totals[seat] // STEP, totals[1 - seat] // STEP)
        )


@lru_cache(maxsize=32)
def _rolls(scoring: Scoring) -> core.Rolls:
    table = [
        ([dice.count(face) for face in FACES], points // STEP)
        for dice, points in scoring.table.items()
    ]
    return core.rolls(scoring.dice_count, table)


def _contest(rules: TenThousandRules) -> core.Contest:
    steps = (rules.target // STEP, rules.opening // STEP, rules.turn_minimum // STEP)
    return core.contest(*steps, getattr(core.Ending, rules.ending))
