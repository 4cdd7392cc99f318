"""The commands that bend the order of play: who begins, and an entry that is taken back."""

from pydantic import Field

from yatzy.table import lineup, log, playing, queries
from yatzy.table.change import Change
from yatzy.table.command import Command, Name
from yatzy.table.refusals import refusal
from yatzy.table.seating import seat_named
from yatzy.v1.table_pb2 import Member, Table


class Undo(Command):
    """Takes back your last entry on a sheet, or bank in 10 000, until the next roll."""

    version: playing.Version | None = None
    """Any version since the entry. An entry that was made after it is then left alone."""

    is_needed_for_play = True
    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        table, game = change.table, change.table.game
        entry = queries.open_entry(table)
        seat = queries.seat_of_player(table, entry.player) if entry else None
        if entry is None or seat is None or seat.member != member.id:
            raise refusal("nothing_to_undo")
        if self.version is not None and self.version < entry.version:
            raise refusal("stale_version", version=table.version)
        game.state, game.turn = entry.state, entry.player
        playing.end_stand_in(change, seat)
        # The clock goes on from where it stood, so that undoing buys no time.
        game.turn_started_at, game.moved_at = change.now - entry.turn_milliseconds, change.now
        game.turns -= 1
        game.moves += 1
        game.undos += 1
        change.event.step.undone = True
        change.log(log.Undone(kind="undone", seat=entry.player, name=seat.name))
        game.ClearField("last_entry")


class ChooseFirst(Command):
    """The host names who begins the next game. After that the winner begins again."""

    name: Name

    def carry_out(self, change: Change, member: Member) -> None:
        table = _between_games(change, member)
        seat = seat_named(table, self.name)
        if seat in lineup.sitting_out(table):
            raise refusal("not_playing", name=seat.name)
        table.next_first_seat, table.draws_first = seat.id, False
        if not change.is_empty():
            _log_first(change)


class DrawFirst(Command):
    """The host has the checkable dice choose who begins, in every game from now on."""

    drawn: bool = Field(default=True, examples=[True])

    def carry_out(self, change: Change, member: Member) -> None:
        table = _between_games(change, member)
        if table.draws_first != self.drawn:
            table.draws_first = self.drawn
            _log_first(change)


def _between_games(change: Change, member: Member) -> Table:
    change.require_host(member)
    if queries.is_playing(change.table):
        raise refusal("game_in_progress")
    return change.table


def _log_first(change: Change) -> None:
    entry = log.FirstSet(kind="first_set")
    if name := lineup.next_first(change.table):
        entry["name"] = name
    change.log(entry)
