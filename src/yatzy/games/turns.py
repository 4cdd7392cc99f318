"""The first check on any move in a game that is played in turn."""

from yatzy.errors import IllegalMoveError


def require_turn(seat_to_move: int | None, seat: int) -> None:
    if seat_to_move is None:
        raise IllegalMoveError("game_over", "the game is over")
    if seat != seat_to_move:
        raise IllegalMoveError("not_your_turn", "it is not your turn")
