"""Who plays the next game, when it has fewer places than there are seated.

People go before computers, and take turns to sit out. `table.seats` is their queue; the order
round the table is that of the seats' ids.
"""

from yatzy.table.queries import rules_of
from yatzy.v1.table_pb2 import Seat, Table


def in_seat_order(table: Table) -> list[Seat]:
    return sorted(table.seats, key=lambda seat: seat.id)


def next_lineup(table: Table) -> list[Seat]:
    game, settings = rules_of(table)
    places = game.player_counts(settings)[-1]
    return sorted(_queue(table)[:places], key=lambda seat: seat.id)


def first_of(table: Table, seats: list[Seat]) -> int:
    """Which of them begins, unless the dice choose."""
    return next((at for at, seat in enumerate(seats) if seat.id == table.next_first_seat), 0)


def next_first(table: Table) -> str | None:
    """The name of whoever begins the next game, if that is known."""
    seats = next_lineup(table)
    return seats[first_of(table, seats)].name if seats and not table.draws_first else None


def sitting_out(table: Table) -> list[Seat]:
    playing = {seat.id for seat in next_lineup(table)}
    return [seat for seat in in_seat_order(table) if seat.id not in playing]


def clear_game(table: Table) -> None:
    """Forgets the game, but not who had to wait for it."""
    places = {seat.id: place for place, seat in enumerate(_queue(table))}
    table.seats.sort(key=lambda seat: places[seat.id])
    table.ClearField("game")


def _queue(table: Table) -> list[Seat]:
    played = {player.seat for player in table.game.players}
    return sorted(
        table.seats, key=lambda seat: (bool(seat.bot), not seat.bot and seat.id in played)
    )
