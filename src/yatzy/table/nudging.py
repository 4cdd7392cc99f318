"""A reminder from the others to whoever is on turn."""

import math

from yatzy.table import limits, queries
from yatzy.table.command import Aside, fingerprint_of
from yatzy.table.notices import awaited_member, is_in_force, moment_of
from yatzy.table.refusals import RefusalError, refusal
from yatzy.v1.table_documents_pb2 import LastNudge, Subscriptions
from yatzy.v1.table_pb2 import Member, Table


class Nudge(Aside):
    """Notifies whoever is on turn that you are waiting. A player gets one a day at most."""

    def add_to(self, stored: Subscriptions, table: Table, sender: Member, now: int) -> bool:
        """False if it is there already."""
        command = fingerprint_of(f"{sender.id} {self.id}")
        if any(each.command == command for each in stored.nudges.values()):
            return False
        if obstacle := obstacle_to_nudge(stored, table, sender, now):
            raise obstacle
        nudge = LastNudge(by=sender.name, at=now, moment=moment_of(table), command=command)
        stored.nudges[awaited_member(table)].CopyFrom(nudge)
        return True


def obstacle_to_nudge(
    stored: Subscriptions, table: Table, sender: Member, now: int
) -> RefusalError | None:
    if not queries.seats_of(table, sender.id):
        return refusal("not_seated")
    if not queries.is_playing(table):
        return refusal("no_game")
    awaited, name = awaited_member(table), table.game.players[table.game.turn].name
    if awaited in (0, sender.id):
        return refusal("nobody_to_nudge")
    if not any(it.member == awaited and is_in_force(it, table) for it in stored.devices):
        return refusal("not_subscribed", name=name)
    last = stored.nudges.get(awaited)
    if last and (wait := last.at + limits.NUDGE_PAUSE_HOURS * limits.HOUR - now) > 0:
        return refusal("nudged_already", name=name, hours=math.ceil(wait / limits.HOUR))
    return None
