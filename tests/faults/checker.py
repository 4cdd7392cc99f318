"""Compares what the players were told with what is stored."""

import asyncio
from collections import defaultdict
from itertools import pairwise

import nats

from tests.faults.players import digest
from yatzy.record import RecordError, verify
from yatzy.table.command import fingerprint_of
from yatzy.table.queries import phase_of
from yatzy.table.recording import record_of
from yatzy.table.view import view
from yatzy.v1.table_pb2 import TableEvent
from yatzy_table.streams import SHARDS, table_stream


async def read_stored(url):
    """Every table's events in the streams' own order, read without the worker's code."""
    stored = defaultdict(list)
    async with await nats.connect(url) as client:
        jetstream = client.jetstream(timeout=30)
        for stream in map(table_stream, range(SHARDS)):
            sequences = range(1, (await jetstream.stream_info(stream)).state.last_seq + 1)
            for start in range(0, len(sequences), 200):
                reads = (jetstream.get_msg(stream, each) for each in sequences[start : start + 200])
                for message in await asyncio.gather(*reads):
                    event = TableEvent.FromString(message.data)
                    stored[event.table.code].append(event)
    return stored


def problems_of(ledger, events):
    checks = (_order, _acknowledged_moves, _views, _games)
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
            if ("start" if step.set_up else step.move) != move:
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
