"""The commands about who sits, watches, hosts and leaves."""

import itertools
from typing import Annotated

from pydantic import BeforeValidator, Field

from yatzy.table import limits, log, playing, queries, seating, tonight
from yatzy.table.change import Change
from yatzy.table.command import Command, Name, Password, ShortText, in_any_case
from yatzy.table.names import name_key
from yatzy.table.refusals import refusal
from yatzy.table.tokens import member_named
from yatzy.v1.table_pb2 import Member, Seat


class TakeSeat(Command):
    """A spectator takes a free seat."""

    is_needed_for_play = True

    def carry_out(self, change: Change, member: Member) -> None:
        if queries.seats_of(change.table, member.id):
            raise refusal("already_seated")
        seating.add_seat(change, member.name).member = member.id
        change.log(log.Mention(kind="seated", name=member.name))


class AddLocalPlayer(Command):
    """Seats one more player, whose moves are made with your token."""

    name: Name

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        own = queries.seats_of(table, member.id)
        game, _ = queries.rules_of(table)
        if not own:
            raise refusal("not_seated")
        if game.has_hidden_hands:
            raise refusal("hidden_hands", rules=game.name)
        if len(own) >= limits.SEATS_A_DEVICE and not table.real_dice:
            raise refusal("device_full", limit=limits.SEATS_A_DEVICE)
        seating.require_free_name(table, self.name)
        seating.add_seat(change, self.name).member = member.id
        change.log(log.AddedOrRemoved(kind="local_player_added", name=self.name, by=member.name))


class AddBot(Command):
    """The host seats a computer player."""

    player: ShortText | None = None
    """One of the rule set's `computer_players`. Its `default_player` if left out."""

    is_needed_for_play = True
    may_need_solving = True

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        change.require_servers_dice()
        strength = queries.rules_of(change.table)[0].read_player(self.player)
        taken = seating.names_in_use(change.table)
        name = next(
            name for number in itertools.count(1) if name_key(name := f"Robo {number}") not in taken
        )
        seating.add_seat(change, name).bot = strength
        change.log(log.BotAdded(kind="bot_added", name=name, player=strength))


class Leave(Command):
    """Gives up your seats, and ends your token."""

    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        seating.dismiss(change, member, by=member)


class Remove(Command):
    """The host removes anyone. Others may remove a player whom they added."""

    name: Name

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        if person := member_named(table, self.name):
            seating.dismiss(change, person, by=member)
            return
        seat = seating.seat_named(table, self.name)
        if seat.member != member.id:
            change.require_host(member)
        change.log(log.AddedOrRemoved(kind="removed", name=seat.name, by=member.name))
        table.seats.remove(seat)
        seating.end_deserted_game(change)


class Rename(Command):
    """Changes your name. Your standings follow it."""

    name: Name
    old_name: Name | None = None
    """To rename a player whom you added."""

    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        key = name_key(self.old_name or member.name)
        holders: list[Member | Seat] = [member, *queries.seats_of(table, member.id)]
        holders = [each for each in holders if name_key(each.name) == key]
        if not holders:
            raise refusal("no_such_player", name=self.old_name)
        old = holders[0].name
        if old == self.name:
            return
        if name_key(self.name) != key:
            seating.require_free_name(table, self.name)
        if len(table.renamings) >= limits.RENAMINGS:
            raise refusal("too_many_renamings", limit=limits.RENAMINGS)
        table.renamings.add(version=table.version + 1, old=old, new=self.name)
        tonight.follow_name(table.tonight, old, self.name)
        for holder in holders:
            holder.name = self.name
            for player in table.game.players:
                if player.seat == holder.id:
                    player.name = self.name
        table.watch_list[:] = [self.name if name_key(it) == key else it for it in table.watch_list]
        change.log(log.Renamed(kind="renamed", name=self.name, old_name=old))


class HandOver(Command):
    """The host passes the role on."""

    name: Name

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        heir = member_named(change.table, self.name)
        if heir is None:
            raise refusal("not_a_person", name=seating.seat_named(change.table, self.name).name)
        if heir.id != member.id:
            seating.make_host(change, heir, "handed_over")


class SetWatching(Command):
    """The host chooses who may watch without a seat. Free seats stay open to anyone."""

    who: Annotated[log.WhoMayWatch, in_any_case(log.WhoMayWatch, "who")]
    names: Annotated[
        tuple[Name, ...],
        Field(max_length=limits.PEOPLE),
        BeforeValidator(lambda given: given or ()),
    ] = ()

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        change.require_host(member)
        table.watching = log.WATCHING_NUMBERS[self.who]
        table.watch_list[:] = {name_key(name): name for name in self.names}.values()
        if change.is_empty():
            return
        change.log(log.WatchingSet(kind="watching_set", who=self.who))
        for spectator in seating.spectators(table):
            if spectator.id != member.id and not seating.may_watch(table, spectator.name):
                seating.dismiss(change, spectator, by=member)


class StandIn(Command):
    """The host lets a computer play for someone who is away."""

    name: Name

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        change.require_servers_dice()
        seat = seating.seat_named(change.table, self.name)
        if seat.bot:
            raise refusal("not_a_person", name=seat.name)
        if not seat.stand_in:
            seat.stand_in = True
            change.log(log.Mention(kind="stand_in", name=seat.name))


class Resume(Command):
    """Takes your seats back from a stand-in."""

    is_needed_for_play = True

    def carry_out(self, change: Change, member: Member) -> None:
        for seat in queries.seats_of(change.table, member.id):
            playing.end_stand_in(change, seat)


class SetPassword(Command):
    """Sets your password. An empty one removes it."""

    # The gateway puts its hash in its place, and a worker sees only that.
    password: Password

    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        member.password_hash = self.password
