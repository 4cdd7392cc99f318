"""The commands of a table with real dice, where any phone may write for anyone."""

from typing import Annotated

from pydantic import Field

from yatzy.games.pad import MOST_TURNS, Pad
from yatzy.games.pads import find_referee
from yatzy.models import WholeNumber
from yatzy.record.fair_dice import OwnSource
from yatzy.table import limits, lineup, log, playing, queries
from yatzy.table.change import Change
from yatzy.table.command import Command, in_any_case
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import Member

MoveText = Annotated[str, Field(min_length=1, max_length=limits.MOVE_LENGTH)]


class SetDice(Command):
    """The host chooses between the server's dice and real ones, between games."""

    dice: Annotated[OwnSource, in_any_case(OwnSource, "dice")]

    def carry_out(self, change: Change, member: Member) -> None:
        table, is_real = change.table, self.dice == "real"
        change.require_host(member)
        if table.real_dice == is_real:
            return
        if queries.is_playing(table):
            raise refusal("game_in_progress")
        if table.locked:
            raise refusal("rules_locked")
        find_referee(table.rules, real_dice=is_real)
        if is_real and any(seat.bot for seat in table.seats):
            raise refusal("computers_seated")
        lineup.clear_game(table)
        table.real_dice = is_real
        change.log(log.DiceSet(kind="dice_set", name=member.name, dice=self.dice))
        if is_real:
            for seat in table.seats:
                playing.end_stand_in(change, seat)
            if table.clock_seconds:
                table.clock_seconds = 0
                change.log(log.ClockSet(kind="clock_set", seconds=0))


class Enter(Command):
    """With real dice: writes, corrects or erases one turn's entry, whoever's turn it is.

    An entry is safe to send late and twice. If the turn has it already, nothing happens. If the
    turn has another than you knew of, the answer is 409 `entry_differs`.
    """

    game_number: WholeNumber = Field(ge=1, examples=[1])
    turn: WholeNumber = Field(ge=1, le=MOST_TURNS, examples=[1])
    """Counted over all players, from 1: the place in the view's `game.pad.entries`."""
    move: MoveText = Field(examples=["write full_house 19"])
    """Any move, for the turn that is under way. For an earlier one, a `write` or `erase`."""
    replaces: MoveText | None = None
    """The entry's `move` as you saw it, to correct or erase it."""
    by_dice: MoveText | None = None
    """Such as `score full_house`. It is made instead, if the dice on the table give the same."""
    may_end: bool = True
    """If false, a move that would end the game gets 409 `would_end`, so that you can ask first."""

    is_needed_for_play = True

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        pad, _ = queries.rules_of(table)
        if not queries.may_write(table, member.id):
            raise refusal("not_seated")
        if self.game_number != table.games_started or not table.HasField("game"):
            raise refusal("game_is_past")
        if not isinstance(pad, Pad):
            raise refusal("real_dice_only")
        move, state = pad.read_move(self.move), pad.decode(table.game.state)
        if move.startswith("correct"):
            raise refusal("not_an_entry")
        last_turn = pad.turn_count(state)
        entry = pad.entry(state, self.turn) if self.turn <= last_turn else None
        found, is_next = entry and entry["move"], self.turn == last_turn + 1
        if move == "clear" and not (is_next and state.position()):
            return
        if found == (None if move == "erase" else move):
            return
        if found != (self.replaces and pad.read_move(self.replaces)):
            raise refusal("entry_differs", turn=self.turn, entry=entry)
        if not queries.is_playing(table):
            raise refusal("game_is_past")
        if entry:
            player, move = entry["seat"], self._as_change(move, last_turn)
        elif is_next:
            player, by_dice = table.game.turn, self.by_dice and pad.read_move(self.by_dice)
            if by_dice and pad.entry_by_dice(state, player, by_dice) == move:
                move = by_dice
        else:
            raise refusal("turn_not_reached", turn=self.turn)
        playing.make_move(change, player, move, writer=member.name)
        if not self.may_end and not queries.is_playing(table):
            raise refusal("would_end")

    def _as_change(self, move: str, last_turn: int) -> str:
        if move.startswith("write "):
            return move.replace("write", f"correct {self.turn}", 1)
        if move != "erase":
            raise refusal("not_an_entry")
        if self.turn != last_turn:
            raise refusal("not_the_last_entry")
        return move
