"""A game of 10 000 as the pages draw it. Nothing in it is hidden."""

from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.shapes import TenThousandView, TurnView, WayToSetAside
from yatzy.games.ten_thousand.state import TenThousandState, Turn


def view(state: TenThousandState, seat: int | None) -> TenThousandView:
    rules, position = state.rules, state.position()
    in_turn = None if state.seat is None else state.players[state.seat]
    return {
        "dice_count": rules.dice_count,
        "target": rules.target,
        "turn": state.seat,
        "last_round": in_turn is not None and max(state.totals) >= rules.target,
        "rules_change_waits": state.next_rules is not None,
        "least_to_bank": 0 if in_turn is None else rules.least_to_bank(in_turn.total),
        "is_opening": in_turn is not None and rules.is_opening(in_turn.total),
        "dice": "" if position is None else str(position.dice),
        "current": _turn(state.turn),
        "previous": _turn(state.previous_turn),
        "choices": {} if position is None else choices(position),
        "scores": [
            {
                "total": player.total,
                "turns": player.turns,
                "last_turn": player.last_turn,
                "bust": _turn(player.bust),
            }
            for player in state.players
        ],
    }


def choices(position: Position) -> dict[str, WayToSetAside]:
    """Each way to set dice aside, and what may follow it."""
    scoring = position.rules.scoring
    return {
        str(kept): {
            "points": points,
            "may_bank": position.points_with(kept) >= position.least_to_bank,
            "dice_left": position.dice_left(kept),
            "bust_chance": scoring.bust_chance(position.dice_left(kept)),
        }
        for kept, points in scoring.choices(position.dice).items()
    }


def _turn(turn: Turn | None) -> TurnView | None:
    if turn is None:
        return None
    return {
        "seat": turn.seat,
        "points": turn.points,
        "faces": list(turn.faces),
        "set_aside": list(turn.set_aside),
        "banked": str(turn.banked),
        "rolls": turn.rolls,
    }
