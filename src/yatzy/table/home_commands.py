"""The commands that make a table a home: its name, its life, its pace and its door."""

from pydantic import Field, field_validator

from yatzy.table import limits, log, queries, seating
from yatzy.table.change import Change
from yatzy.table.command import Command
from yatzy.table.names import clean_name
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import Member, Table


class NameTable(Command):
    """The host names the table. An empty name removes it."""

    name: str = Field(examples=["Hytta"])

    @field_validator("name")
    @classmethod
    def _cleaned(cls, typed: str) -> str:
        return clean_name(typed, limits.TABLE_NAME_LENGTH) if typed.strip() else ""

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if change.table.name != self.name:
            change.table.name = self.name
            change.log(log.TableNamed(kind="table_named", name=member.name, table_name=self.name))


class KeepTable(Command):
    """The host has the table kept for long: the view's `expires_at` says until when."""

    kept: bool = Field(default=True, examples=[True])

    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if change.table.kept != self.kept:
            change.table.kept = self.kept
            change.log(log.Switched(kind="kept_set", name=member.name, on=self.kept))


class Renew(Command):
    """Counts as a use of a kept table, once a day. Opening a socket does the same."""

    is_needed_for_play = True
    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        if can_be_renewed(change.table, change.now):
            change.table.changed_at = change.now


def can_be_renewed(table: Table, now: int) -> bool:
    return table.kept and now >= table.changed_at + limits.DAY


class SetLeisurely(Command):
    """The host makes the table one for play over days, or live again. A clock that suits only
    the other kind is turned off."""

    leisurely: bool = Field(default=True, examples=[True])

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        table = change.table
        if table.leisurely == self.leisurely:
            return
        table.leisurely = self.leisurely
        change.log(log.Switched(kind="leisurely_set", name=member.name, on=self.leisurely))
        is_long = table.clock_seconds >= limits.LEISURELY_CLOCK_SECONDS
        if table.clock_seconds and is_long != self.leisurely:
            table.clock_seconds = 0
            change.log(log.ClockSet(kind="clock_set", seconds=0))


class TakeOver(Command):
    """A player becomes host of a leisurely table, from the view's `host_replaceable_at` on."""

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        if member.id == table.host:
            return
        if member not in seating.heirs(table):
            raise refusal("not_seated")
        if not table.leisurely or change.now < queries.host_replaceable_at(table):
            raise refusal("host_not_silent", days=limits.HOST_SILENT_DAYS)
        seating.make_host(change, member, "away")


class CloseTable(Command):
    """The host shuts out newcomers. Members stay, and can come back on a new device."""

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if not change.table.closed:
            change.table.closed = True
            change.log(log.Mention(kind="table_closed", name=member.name))


class OpenTable(Command):
    """The host lets newcomers in again."""

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if change.table.closed:
            change.table.closed = False
            change.log(log.Mention(kind="table_opened", name=member.name))
