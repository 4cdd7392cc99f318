"""Compares what the players were told with what is stored."""

import asyncio
import contextlib
from collections import defaultdict
from itertools import pairwise

import nats
from nats.js.errors import NotFoundError

from tests.faults import lasting
from tests.faults.players import digest
from yatzy.record import RecordError, replay, verify
from yatzy.table.command import fingerprint_of
from yatzy.table.queries import phase_of
from yatzy.table.recording import record_of
from yatzy.table.view import view
from yatzy.v1.table_pb2 import TableEvent
from yatzy_table.forwards import is_forward
from yatzy_table.streams import SHARDS, shard_of, table_stream, table_subject


async def read_stored(url, purged_events, stream_count):
    """Every table's events in the streams' own order, with those that have been purged; how many
    are left; and which streams have its events, or a forward to which."""
    found, places = defaultdict(dict), defaultdict(set)

    async def read(shard):
        stream, events, sequence = table_stream(shard), table_subject(shard, "*"), 0
        with contextlib.suppress(NotFoundError):
            while True:
                message = await jetstream.get_msg(stream, sequence + 1, events, next=True)
                sequence, code = message.seq, message.subject.rpartition(".")[2]
                if is_forward(event := TableEvent.FromString(message.data)):
                    places[code].add((shard, event.forward.stream))
                else:
                    places[code].add((shard, None))
                    found[code][sequence] = message.data

    async with await nats.connect(url) as client:
        jetstream = client.jetstream(timeout=30)
        await asyncio.gather(*map(read, range(stream_count)))
    left = {code: len(events) for code, events in found.items()}
    for file in purged_events.glob("*.events"):
        for sequence, data in map(str.split, file.read_text().splitlines()):
            found[file.name.partition(".")[0]][int(sequence)] = bytes.fromhex(data)
    stored = {
        code: [TableEvent.FromString(data) for _, data in sorted(events.items())]
        for code, events in found.items()
    }
    return stored, left, places


def problems_of_places(places):
    """A table is at home, or in one added stream with a forward to that at home."""
    for code, found in places.items():
        home, shards = shard_of(code), [shard for shard, forward in found if forward is None]
        added = [shard for shard in shards if shard >= SHARDS]
        expected = {(home, added[0]), (added[0], None)} if added else {(home, None)}
        if shards and found != expected:
            yield f"{code}: its events and forwards are astray: {found}"


def problems_of(ledger, events):
    checks = (_order, _acknowledged_moves, _views, _games, _pad, *lasting.CHECKS)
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
    if ledger.kind == "http" and len(ledger.acknowledged) < 2:
        yield "the bot or its opponent never moved"
    check = replay if ledger.kind == "pad" else verify
    for number, game in lasting.finished_games(events).items():
        try:
            check(record_of(game))
        except RecordError as error:
            yield f"game {number} fails verification: {error.message}"


def _pad(ledger, events):
    """A finished pad holds what was written and not taken back."""
    if ledger.kind != "pad":
        return
    if not any(event.step.move.startswith("write") for event in events):
        yield "nothing was written on the pad"
    for number, game in lasting.finished_games(events).items():
        written = []
        for step in (event.step for event in game):
            if step.undone or step.move == "erase":
                del written[-1:]
            elif step.move.startswith("write"):
                written.append(step.move)
        # An entry names the dice where its points show that they were all alike.
        entries = view(game[-1].table, 0)["game"]["pad"]["entries"]
        held = [entry["move"].partition(" with ")[0] for entry in entries]
        if held != written:
            yield f"the pad of game {number} is not what was written: {set(held) ^ set(written)}"
        if record_of(game).dice != "real":
            yield f"game {number} is not marked as played with real dice"


def is_computer_move(event):
    step = event.step
    return bool(step.move and (step.by or event.table.game.players[step.player].bot))
