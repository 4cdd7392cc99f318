"""How a sheet game was won: everyone's chance after each roll and choice, and what decided it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from yatzy.advice.sheet.aims import by_seat, safest
from yatzy.advice.sheet.shapes import Decider, Winning, WinPoint, WinVerdict
from yatzy.advice.sheet.tables import SheetTables
from yatzy.games.sheet.contest import Contest
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.state import SheetState
from yatzy.record import Move
from yatzy.solver.aims import AimedTurn

# Devices store reviews.
_DECIMALS = 7


class WinLedger:
    def __init__(self, tables: SheetTables) -> None:
        self._tables = tables
        self._curve: list[WinPoint] = []
        self._seats: dict[int, int] = {}
        self._planned: tuple[Contest, AimedTurn] | None = None

    def judge(
        self,
        index: int,
        made: Move,
        state: SheetState,
        position: Position,
        rounds: tuple[float, float],
    ) -> WinVerdict:
        """Books the roll and the move. `rounds` is what the table had played before and after."""
        turn = self._turn(Contest(state.rules, tuple(state.sheets_from(made.seat))))
        chances = turn.move_values(position)
        points = self._tables.knowing(position.rules, position.open).move_values(position)
        best = next(iter(chances))

        def book(after: Literal["start", "roll", "choice"], at: float, of_all: list[float]) -> None:
            self._curve.append(
                {
                    "index": index,
                    "after": after,
                    "rounds": round(at, 4),
                    "chances": [_shortened(it) for it in by_seat(of_all, made.seat)],
                    "exact": turn.exact,
                }
            )

        if not self._curve:
            book("start", rounds[0], turn.chances_before_rolling())
        book("roll", sum(rounds) / 2, turn.chances_after(position, best))
        book("choice", rounds[1], turn.chances_after(position, made.move))
        self._seats[index] = made.seat
        return {
            "best": made.move if chances[made.move] == chances[best] else best,
            "chance": chances[made.move],
            "best_chance": chances[best],
            "safe_chance": chances[safest(chances, points)],
            "exact": turn.exact,
        }

    def close(self, totals: Sequence[int]) -> Winning:
        winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
        # The rules may have changed after the last choice.
        self._curve[-1]["chances"] = [
            (seat in winners) / len(winners) for seat in range(len(totals))
        ]
        rises = [it for seat in winners if (it := self._greatest_lasting_rise(seat))]
        decider = max(rises, key=_rise, default=None) if len(winners) < len(totals) else None
        return {"curve": self._curve, "decided_by": decider}

    def _turn(self, contest: Contest) -> AimedTurn:
        """One plan serves all of a turn's choices."""
        if self._planned is None or self._planned[0] != contest:
            self._planned = contest, self._tables.aimed_turn(contest)
        return self._planned[1]

    def _greatest_lasting_rise(self, winner: int) -> Decider | None:
        lasting: list[Decider] = []
        lowest_since = 1.0
        for point, earlier in pairwise(reversed(self._curve)):
            before, after = earlier["chances"][winner], point["chances"][winner]
            lowest_since = min(lowest_since, after)
            if before < lowest_since:
                lasting.append(
                    {
                        "index": point["index"],
                        "kind": "roll" if point["after"] == "roll" else "choice",
                        "seat": self._seats[point["index"]],
                        "winner": winner,
                        "before": before,
                        "after": after,
                    }
                )
        return max(lasting, key=_rise, default=None)


def _rise(decider: Decider) -> float:
    return decider["after"] - decider["before"]


def _shortened(chance: float) -> float:
    """Only what is sure becomes 0 or 1."""
    step = 10**-_DECIMALS
    return chance if chance in (0, 1) else round(min(max(chance, step), 1 - step), _DECIMALS)
