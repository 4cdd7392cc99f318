"""Compares what the players were told with what is stored."""

import contextlib
from collections import defaultdict
from itertools import pairwise

import nats
from nats.js.errors import NotFoundError

from tests.faults import lasting
from tests.faults.players import digest
from yatzy.record import RecordError, verify
from yatzy.table.command import fingerprint_of
from yatzy.table.queries import phase_of
from yatzy.table.recording import record_of
from yatzy.table.view import view
from yatzy.v1.table_pb2 import TableEvent
from yatzy_table.streams import SHARDS, table_stream, table_subject


async def read_stored(url, purged_events):
    """Every table's events in the streams' own order, with those that have been purged."""
    found = defaultdict(dict)
    async with await nats.connect(url) as client:
        jetstream = client.jetstream(timeout=30)
        for shard in range(SHARDS):
            stream, events, sequence = table_stream(shard), table_subject(shard, "*"), 0
            with contextlib.suppress(NotFoundError):
                while True:
                    message = await jetstream.get_msg(stream, sequence + 1, events, next=True)
                    sequence = message.seq
                    found[message.subject.rpartition(".")[2]][sequence] = message.data
    left = {code: len(events) for code, events in found.items()}
    for file in purged_events.glob("*.events"):
        for sequence, data in map(str.split, file.read_text().splitlines()):
            found[file.name.partition(".")[0]][int(sequence)] = bytes.fromhex(data)
    stored = {
        code: [TableEvent.FromString(data) for _, data in sorted(events.items())]
        for code, events in found.items()
    }
    return stored, left


def problems_of(ledger, events):
    checks = (_order, _acknowledged_moves, _views, _games, *lasting.CHECKS)
    return [f"{ledger.code}: {problem}" for check in checks for problem in check(ledger, events)]


def _order(ledger, events):
    for place, event in enumerate(events, 1):
        if event.table.version != place:
            yield f"event {place} has version {event.table.version}"
            return


def _acknowledged_moves(ledger, events):
    for member, acknowledged in ledger.acknowledged.items():
        stored = defaultdict(list)
        for before, event in pairwise(events):
            recent = _recent_commands(event, member)
            if recent != _recent_commands(before, member):
                stored[recent[-len(fingerprint_of("")) :]].append(event)
        previous = 0
        for command, move, told_version in acknowledged:
            found = stored[fingerprint_of(command)]
            what = f"member {member}'s acknowledged move {command} ({move})"
            if len(found) != 1:
                yield f"{what} is stored {len(found)} times"
                continue
            step, version = found[0].step, found[0].table.version
            if ("start" if step.set_up else "undo" if step.undone else step.move) != move:
                yield f"{what} is stored as {step.move}"
            if not previous < version <= told_version:
                yield f"{what} is out of order, at version {version}"
            previous = version


def _recent_commands(event, member):
    return next((each.recent_commands for each in event.table.members if each.id == member), b"")


def _views(ledger, events):
    tables = {event.table.version: event.table for event in events}
    for version, member, seen, dice in sorted(ledger.views):
        stored = view(tables[version], member) if version in tables else None
        if stored and stored["dice"] != dice:
            yield f"member {member} saw the dice {dice} at version {version}, now {stored['dice']}"
        elif not stored or digest(stored) != seen:
            yield f"member {member} saw a version {version} that is not stored"


def _games(ledger, events):
    last = events[-1].table
    if phase_of(last) != "finished":
        awaited = "a timer" if last.due_at else "a player"
        yield f"the game never ended: it waits for {awaited} at version {last.version}"
    if ledger.has_computer and not any(map(is_computer_move, events)):
        yield "no computer ever moved"
    for table in (each.table for each in events if each.table.record_to == each.table.version):
        span = range(table.record_from, table.record_to + 1)
        try:
            verify(record_of([event for event in events if event.table.version in span]))
        except RecordError as error:
            yield f"game {table.games_started} fails verification: {error.message}"


def is_computer_move(event):
    step = event.step
    return bool(step.move and (step.by or event.table.game.players[step.player].bot))
