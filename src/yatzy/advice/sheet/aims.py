"""Level 4 for a target or for the win, and everyone's chances."""

from collections.abc import Sequence

from yatzy.advice.marks import TIE, best_of
from yatzy.advice.shapes import Chances
from yatzy.advice.sheet.shapes import AimedAdvice, Disagreement, Payoff
from yatzy.advice.sheet.tables import SheetTables
from yatzy.games.sheet.contest import Contest, read_standings
from yatzy.games.sheet.position import Position
from yatzy.solver.aims import AimedTurn


def aimed_play(position: Position, contest: Contest, tables: SheetTables) -> AimedAdvice:
    turn, total = tables.aimed_turn(contest), contest.sheets[0].total
    chances = turn.move_values(position)
    points = tables.knowing(position.rules, position.open).move_values(position)
    best, safe = next(iter(chances)), safest(chances, points)
    disagreement: Disagreement | None = None
    if safe != best:
        disagreement = {
            "safe": safe,
            "lead": total + points[safe] - _total_to_beat(contest, tables),
            "payoff": _payoff(position, turn, best, safe) if best.startswith("hold") else None,
        }
    return {
        "moves": chances,
        "unit": "chance",
        "exact": turn.exact,
        "aim": "win" if contest.target is None else "target",
        "target": contest.target,
        "total": total,
        "best": best,
        "points": points,
        "disagreement": disagreement,
    }


def safest(chances: dict[str, float], points: dict[str, float]) -> str:
    """Of the moves with the most expected points, the one with the best chance."""
    most_points = best_of(points)
    return next(move for move in chances if move in most_points)


def chances(standings: object, tables: SheetTables) -> Chances:
    contest, seat, position = read_standings(standings)
    turn = tables.aimed_turn(contest)
    if position is None:
        from_mover = turn.chances_before_rolling()
    else:
        from_mover = turn.chances_after(position, next(iter(turn.move_values(position))))
    return {"chances": by_seat(from_mover, seat), "exact": turn.exact}


def by_seat(from_mover: Sequence[float], seat: int) -> list[float]:
    return [from_mover[each - seat] for each in range(len(from_mover))]


def _total_to_beat(contest: Contest, tables: SheetTables) -> float:
    if contest.target is not None:
        return contest.target
    return max(
        each.total
        + tables.knowing(contest.rules, each.open).sheet_value(
            each.open, each.upper, each.yatzy_scored, each.saved_rolls
        )
        for each in contest.sheets[1:]
    )


def _payoff(position: Position, turn: AimedTurn, best: str, safe: str) -> Payoff | None:
    after_best, after_safe = (turn.scoring_after(position, move) for move in (best, safe))
    gains = [
        won - safely_won for (_, won), (_, safely_won) in zip(after_best, after_safe, strict=True)
    ]
    box = gains.index(max(gains))
    chance, safe_chance = after_best[box][0], after_safe[box][0]
    if chance <= safe_chance + TIE or gains[box] <= sum(max(gain, 0) for gain in gains) / 2:
        return None
    return {"box": position.rules.boxes[box].name, "chance": chance, "safe_chance": safe_chance}
