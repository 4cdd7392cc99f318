"""Who is at a table: arriving, sitting down, watching, leaving, and the host's role."""

import itertools
from collections.abc import Callable, MutableSequence, Sequence
from typing import TypeVar

from yatzy.games.names import folded, look_up
from yatzy.table import limits, playing, queries
from yatzy.table.change import Change
from yatzy.table.house_rules import rules_of
from yatzy.table.names import name_key
from yatzy.table.refusals import refusal
from yatzy.table.tokens import member_named
from yatzy.table.view import WATCHING_NAMES
from yatzy.v1.table_pb2 import Member, Seat, Table, Watching
from yatzy.v1.table_requests_pb2 import TableCommand

Item = TypeVar("Item")


def admit(
    change: Change, name: str, token_hash: bytes, password_hash: str, *, watch: bool = False
) -> Member:
    """Seats a newcomer who wants to play, if a seat is free. The first to come is the host."""
    table = change.table
    if namesake := member_named(table, name):
        raise refusal("name_taken", name=name, has_password=bool(namesake.password_hash))
    _require_free_name(table, name)
    is_seat_free = len(table.seats) < limits.SEATS
    has_seat = is_seat_free and not watch
    if not has_seat and table.host and not _may_watch(table, name):
        raise refusal("seats_only" if is_seat_free else "watching_not_allowed")
    # Spectators never use up the room that the seats need.
    if not has_seat and len(_spectators(table)) >= limits.PEOPLE - limits.SEATS:
        raise refusal("table_full", limit=limits.PEOPLE)
    member = table.members.add(
        id=change.new_id(), name=name, token_hashes=[token_hash], password_hash=password_hash
    )
    if has_seat:
        table.seats.add(id=change.new_id(), name=name, member=member.id)
    if not table.host:
        table.host, table.host_active_at = member.id, change.now
    return member


def take_seat(change: Change, member: Member, _: TableCommand.Plain) -> None:
    if queries.seats_of(change.table, member.id):
        raise refusal("already_seated")
    _add_seat(change, member.name).member = member.id
    change.log("seated", name=member.name)


def add_local_player(change: Change, member: Member, command: TableCommand.Named) -> None:
    table = change.table
    own = queries.seats_of(table, member.id)
    game, _ = rules_of(table)
    if not own:
        raise refusal("not_seated")
    if game.has_hidden_hands:
        raise refusal("hidden_hands", rules=game.name)
    if len(own) >= limits.SEATS_A_DEVICE:
        raise refusal("device_full", limit=limits.SEATS_A_DEVICE)
    _require_free_name(table, command.name)
    _add_seat(change, command.name).member = member.id
    change.log("local_player_added", name=command.name, by=member.name)


def add_bot(change: Change, member: Member, command: TableCommand.AddBot) -> None:
    change.require_host(member)
    strengths = rules_of(change.table)[0].computer_players
    by_folded_name = {folded(strength): strength for strength in strengths}
    wanted = command.player or strengths[-1]
    strength = look_up(wanted, by_folded_name, strengths, what="player", field="player")
    taken = _names_in_use(change.table)
    name = next(
        name for number in itertools.count(1) if name_key(name := f"Robo {number}") not in taken
    )
    _add_seat(change, name).bot = strength
    change.log("bot_added", name=name, player=strength)


def leave(change: Change, member: Member, _: TableCommand.Plain) -> None:
    change.log("left", name=member.name)
    _dismiss(change, member, removed=False)


def remove(change: Change, member: Member, command: TableCommand.Named) -> None:
    table = change.table
    person = member_named(table, command.name)
    if person is None:
        seat = seat_named(table, command.name)
        if seat.member != member.id:
            change.require_host(member)
        change.log("removed", name=seat.name, by=member.name)
        _discard(table.seats, lambda each: each.id == seat.id)
        _end_deserted_game(change)
    elif person.id == member.id:
        leave(change, member, TableCommand.Plain())
    else:
        change.require_host(member)
        change.log("removed", name=person.name, by=member.name)
        _dismiss(change, person, removed=True)


def hand_over(change: Change, member: Member, command: TableCommand.Named) -> None:
    change.require_host(member)
    heir = member_named(change.table, command.name)
    if heir is None:
        raise refusal("not_a_person", name=seat_named(change.table, command.name).name)
    if heir.id != member.id:
        make_host(change, heir, "handed_over")


def make_host(change: Change, heir: Member, reason: str) -> None:
    change.table.host, change.table.host_active_at = heir.id, change.now
    change.log("host_changed", name=heir.name, reason=reason)


def heirs(table: Table) -> list[Member]:
    """Who may replace an absent host, longest here first. Spectators only if no one has a seat."""
    others = [member for member in table.members if member.id != table.host]
    seated = {seat.member for seat in table.seats}
    if table.host in seated or any(member.id in seated for member in others):
        return [member for member in others if member.id in seated]
    return others


def successor(table: Table, present: Sequence[int]) -> Member | None:
    """The best next host. `present` has those whose presence is surest first."""
    places = {member: place for place, member in enumerate(present)}

    def objections(member: Member) -> tuple[bool, bool, bool, int]:
        seats = queries.seats_of(table, member.id)
        has_stand_in = all(seat.stand_in for seat in seats)
        return member.id not in places, not seats, has_stand_in, places.get(member.id, 0)

    others = (member for member in table.members if member.id != table.host)
    return min(others, key=objections, default=None)


def set_watching(change: Change, member: Member, command: TableCommand.SetWatching) -> None:
    table = change.table
    change.require_host(member)
    table.watching = command.who
    table.watch_list[:] = {name_key(name): name for name in command.names}.values()
    if change.is_empty():
        return
    change.log("watching_set", who=WATCHING_NAMES[command.who])
    for spectator in _spectators(table):
        if spectator.id != member.id and not _may_watch(table, spectator.name):
            change.log("removed", name=spectator.name, by=member.name)
            _dismiss(change, spectator, removed=True)


def stand_in(change: Change, member: Member, command: TableCommand.Named) -> None:
    change.require_host(member)
    seat = seat_named(change.table, command.name)
    if seat.bot:
        raise refusal("not_a_person", name=seat.name)
    if not seat.stand_in:
        seat.stand_in = True
        change.log("stand_in", name=seat.name)


def resume(change: Change, member: Member, _: TableCommand.Plain) -> None:
    for seat in queries.seats_of(change.table, member.id):
        playing.end_stand_in(change, seat)


def set_password(change: Change, member: Member, command: TableCommand.SetPassword) -> None:
    member.password_hash = command.password_hash


def seat_named(table: Table, name: str) -> Seat:
    key = name_key(name)
    for seat in table.seats:
        if name_key(seat.name) == key:
            return seat
    raise refusal("not_playing" if member_named(table, name) else "no_such_player", name=name)


def _names_in_use(table: Table) -> set[str]:
    names = [each.name for each in table.members] + [each.name for each in table.seats]
    if queries.is_playing(table):
        # Someone who has left still heads a column.
        names += [each.name for each in table.game.players]
    return {name_key(name) for name in names}


def _require_free_name(table: Table, name: str) -> None:
    if name_key(name) in _names_in_use(table):
        raise refusal("name_taken", name=name)


def _add_seat(change: Change, name: str) -> Seat:
    if len(change.table.seats) >= limits.SEATS:
        raise refusal("no_free_seat")
    return change.table.seats.add(id=change.new_id(), name=name)


def _spectators(table: Table) -> list[Member]:
    seated = {seat.member for seat in table.seats}
    return [member for member in table.members if member.id not in seated]


def _may_watch(table: Table, name: str) -> bool:
    if table.watching == Watching.WATCHING_LISTED:
        return name_key(name) in {name_key(listed) for listed in table.watch_list}
    return table.watching != Watching.WATCHING_NO_ONE


def _dismiss(change: Change, member: Member, *, removed: bool) -> None:
    table, gone = change.table, member.id
    table.departures.add(token_hashes=member.token_hashes, removed=removed)
    del table.departures[: -limits.REMEMBERED_DEPARTURES]
    _discard(table.seats, lambda seat: seat.member == gone)
    _discard(table.members, lambda each: each.id == gone)
    if not queries.is_playing(table):
        _discard(table.next_seed.contributions, lambda each: each.member == gone)
    if table.host == gone:
        if heir := successor(table, change.present):
            make_host(change, heir, "left")
        else:
            table.host = 0
    _end_deserted_game(change)


def _end_deserted_game(change: Change) -> None:
    table = change.table
    people = {seat.id for seat in table.seats if seat.member}
    if queries.is_playing(table) and not any(each.seat in people for each in table.game.players):
        playing.end_early(change, "everyone_left")


def _discard(items: MutableSequence[Item], unwanted: Callable[[Item], bool]) -> None:
    for index in reversed(range(len(items))):
        if unwanted(items[index]):
            del items[index]
