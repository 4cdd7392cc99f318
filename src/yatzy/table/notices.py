"""What a subscribed device is still to be told, worked out from the table as it is now.

A table's story is a rising series of moments: a game begins, each of its turns does, and it ends.
A subscription holds the last one that is dealt with, so none is told twice: not after a repeat,
and not when an undo brings a turn round again.
"""

from typing import Literal, NamedTuple

from yatzy.table import queries
from yatzy.table.tokens import find_member
from yatzy.v1.table_documents_pb2 import Subscription, Subscriptions
from yatzy.v1.table_pb2 import Table

Kind = Literal["begun", "turn", "nudge", "over"]

_STEPS_A_GAME = 2**32


class Notice(NamedTuple):
    kind: Kind
    moment: int
    # For a nudge: who sent it, and when.
    by: str = ""
    nudged_at: int = 0

    @property
    def can_wait(self) -> bool:
        """A turn is still worth telling once the player looks away. The rest they have seen."""
        return self.kind in ("turn", "nudge")


def moment_of(table: Table) -> int:
    step = table.game.turns + 1 if queries.is_playing(table) else _STEPS_A_GAME - 1
    return _beginning(table) + step


def _beginning(table: Table) -> int:
    return table.games_started * _STEPS_A_GAME


def awaited_member(table: Table) -> int:
    """Whom the game waits for. 0 between games, and while a computer is to move."""
    if not queries.is_playing(table) or queries.is_time_up(table):
        return 0
    seat = queries.seat_of_player(table, table.game.turn)
    return 0 if seat is None or seat.stand_in else seat.member


def is_in_force(subscription: Subscription, table: Table) -> bool:
    member = find_member(table, subscription.token_hash)
    return member is not None and member.id == subscription.member


def notice_due(table: Table, stored: Subscriptions, device: Subscription) -> Notice | None:
    seats = queries.seats_of(table, device.member)
    if not is_in_force(device, table) or queries.acting_player(table, seats) is None:
        return None
    moment = moment_of(table)
    if not queries.is_playing(table):
        notice = Notice("over", moment)
    elif awaited_member(table) != device.member:
        notice = Notice("begun", _beginning(table))
    else:
        nudge = stored.nudges.get(device.member)
        if nudge and nudge.moment == moment and nudge.at > device.nudged_at:
            return Notice("nudge", moment, nudge.by, nudge.at)
        notice = Notice("turn", moment)
    return notice if notice.moment > device.told else None


def has_news(before: Table, after: Table) -> bool:
    """Whether a change may make a notice due, or end a subscription."""
    if (after.games_started, after.record_to) != (before.games_started, before.record_to):
        return True
    if (member := awaited_member(after)) in after.subscribers and (
        member != awaited_member(before) or moment_of(after) != moment_of(before)
    ):
        return True
    return not _subscribers_tokens(before) <= _subscribers_tokens(after)


def _subscribers_tokens(table: Table) -> set[bytes]:
    members = (member for member in table.members if member.id in table.subscribers)
    return {token_hash for member in members for token_hash in member.token_hashes}
