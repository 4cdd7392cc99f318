"""One game of 10 000 by one measure: where each player's result came from."""

from collections.abc import Collection
from dataclasses import dataclass, field

from yatzy.advice.marks import TIE, mark_for, may_be_marked
from yatzy.advice.shapes import Unit
from yatzy.advice.ten_thousand.aims import BestTurn
from yatzy.advice.ten_thousand.levels import reason
from yatzy.advice.ten_thousand.marks import MARKS_BY_UNIT
from yatzy.advice.ten_thousand.shapes import TenThousandVerdict
from yatzy.games.ten_thousand.moves import SetAside
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.state import TenThousandState
from yatzy.solver.ten_thousand import TurnValues, turn_for_points

_UNITS_BY_PLAYERS: dict[int, Unit] = {1: "turns", 2: "chance"}


@dataclass(slots=True)
class Account:
    """par + luck − loss is the value of the game as it stands."""

    par: float = 0.0
    luck: float = 0.0
    loss: float = 0.0
    stand_in_loss: float = 0.0
    # The part of the luck that came from the player's own rolls.
    own_luck: float = 0.0
    has_rolled: bool = False
    verdicts: list[TenThousandVerdict] = field(default_factory=list)
    curve: list[tuple[float, float]] = field(default_factory=list)

    @property
    def value(self) -> float:
        return self.par + self.luck - self.loss


class Ledger:
    """Is told of each turn's start, rolls, choices and end, in the order of play."""

    def __init__(self, measure: str, players: int, best_turn: BestTurn) -> None:
        self.measure, self._best_turn = measure, best_turn
        self.unit: Unit = (
            "points" if measure == "yardstick" else _UNITS_BY_PLAYERS.get(players, "points")
        )
        self.marks = MARKS_BY_UNIT[self.unit]
        self.accounts = [Account() for _ in range(players)]
        self._seat = 0
        self._turn: TurnValues
        # A turn's value v stands for base + scale · v in the ledger's unit.
        self._base, self._scale = 0.0, 1.0
        self._last_luck = 0.0

    def begin_turn(self, state: TenThousandState, seat: int) -> None:
        """Also in the middle of a turn, when the target or the ending has changed."""
        rules, player = state.rules, state.players[seat]
        if self.measure == "yardstick":
            self._turn = turn_for_points(rules.scoring, rules.least_to_bank(player.total))
        else:
            self._turn = self._best_turn(rules, *state.standing(seat))
        self._seat = seat
        self._base = {"points": player.total, "turns": -player.turns, "chance": 0}[self.unit]
        # Passing the leader is worth the points that it takes, and falling short is worth none.
        self._scale = max(state.totals) - player.total if self._turn.aim == "overtake" else 1
        # In points, each turn brings its own par. Otherwise par moves only when the rules do.
        position = state.position()
        start = self._in_unit(self._turn.start if position is None else self._best(position))
        self._own.par += start - self._own.value
        if (other := self._opponent) is not None:
            other.par += 1 - start - other.value
        for account in (self._own, self._opponent):
            if account is not None and not account.curve:
                account.curve.append((0, account.value))

    def roll(self, position: Position | None) -> None:
        """`position` is None after a bust."""
        best = self._turn.bust if position is None else self._best(position)
        self._last_luck = self._in_unit(best) - self._own.value
        self._own.luck += self._last_luck
        self._own.own_luck += self._last_luck
        self._own.has_rolled = True
        if (other := self._opponent) is not None:
            other.luck -= self._last_luck

    def move_values(self, position: Position) -> dict[str, float]:
        return {str(move): self._in_unit(v) for move, v in self._turn.of_moves(position).items()}

    def choose(
        self,
        position: Position,
        move: SetAside,
        at: float,
        by_stand_in: bool,
        optimal: Collection[str] = (),
    ) -> TenThousandVerdict:
        values = {each: self._in_unit(v) for each, v in self._turn.of_moves(position).items()}
        best = next(iter(values))
        loss = values[best] - values[move]
        if loss < TIE:
            best, loss = move, 0.0
        verdict: TenThousandVerdict = {
            "best": str(best),
            "value": values[move],
            "best_value": values[best],
            "loss": loss,
            "mark": mark_for(loss, self.marks) if may_be_marked(str(move), optimal) else None,
            "luck": self._last_luck,
        }
        if loss:
            verdict["why"] = {"played": reason(position, move), "best": reason(position, best)}
        if verdict["mark"]:
            verdict["moves"] = self.move_values(position)
        self._own.verdicts.append(verdict)
        self._own.loss += loss
        self._own.stand_in_loss += loss * by_stand_in
        self._own.curve.append((at, values[move]))
        if (other := self._opponent) is not None:
            other.luck += loss
        return verdict

    def end_turn(self, state: TenThousandState) -> None:
        if self.unit == "points":
            # Points that the turn was not played for, such as those past the target.
            self._own.luck += state.players[self._seat].total - self._own.value
        if state.seat is None:
            for account, player in zip(self.accounts, state.players, strict=True):
                account.curve.append((player.turns, account.value))

    def _best(self, position: Position) -> float:
        return max(self._turn.of_moves(position).values())

    def _in_unit(self, turn_value: float) -> float:
        return self._base + self._scale * turn_value

    @property
    def _own(self) -> Account:
        return self.accounts[self._seat]

    @property
    def _opponent(self) -> Account | None:
        """Between two, what one loses the other gains, and can only call luck."""
        return self.accounts[1 - self._seat] if self.unit == "chance" else None
