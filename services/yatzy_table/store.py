"""Tables' events and timers in JetStream."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from nats.aio.client import Client

from yatzy.table.change import FORMAT
from yatzy.table.follow_ups import FollowUp
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import Table, TableEvent, TableTimer
from yatzy_runtime.clock import now
from yatzy_table import metrics
from yatzy_table.free_space import FreeSpace
from yatzy_table.messages import get_message, purge, subjects_in
from yatzy_table.streams import TIMER_SUBJECT, shard_of, table_subject

# The newest that this release reads.
TIMER_FORMAT = 2


class Stored(NamedTuple):
    event: TableEvent
    sequence: int


class EventStore:
    def __init__(self, client: Client, space: FreeSpace | None = None) -> None:
        self._client = client
        self._space = space or FreeSpace(client)

    async def append(self, event: TableEvent, after: int) -> Stored | None:
        """None unless the table's last event has the sequence `after`; 0 means it has none."""
        code, data = event.table.code, event.SerializeToString()
        headers = {"Nats-Expected-Last-Subject-Sequence": str(after)}
        answer = await self._space.write(table_subject(shard_of(code), code), data, headers)
        if not answer:
            metrics.CONFLICTS.inc()
            return None
        metrics.STORED_BYTES.inc(len(data))
        return Stored(event, answer["seq"])

    async def last(self, code: str) -> Stored | None:
        shard = shard_of(code)
        return await self._get(shard, {"last_by_subj": table_subject(shard, code)})

    async def at(self, code: str, sequence: int) -> Stored:
        if (stored := await self._get(shard_of(code), {"seq": sequence})) is None:
            raise refusal("storage_unavailable")
        return stored

    async def codes(self, shard: int) -> AsyncIterator[str]:
        """Every table of a stream. One that is opened or deleted meanwhile may be missed."""
        async for subject in subjects_in(self._client, shard, table_subject(shard, "*")):
            yield subject.rpartition(".")[2]

    async def delete(self, code: str, through: int) -> None:
        """The events up to a sequence."""
        shard = shard_of(code)
        await purge(self._client, shard, table_subject(shard, code), before=through + 1)

    async def set_timer(self, table: Table, *, once_for: str = "") -> None:
        """Of the timers that have the same `once_for`, the stream keeps the first."""
        timer = TableTimer(
            format=1,
            code=table.code,
            id=table.timer_id,
            version=table.version,
            due_at=table.due_at,
        )
        headers = {"Nats-Msg-Id": once_for} if once_for else None
        await self._space.write(TIMER_SUBJECT, timer.SerializeToString(), headers)

    async def set_follow_up(self, table: Table, follow_up: FollowUp, *, once_for: object) -> None:
        """It is done once this version of the table is stored."""
        timer = TableTimer(
            format=TIMER_FORMAT,
            code=table.code,
            version=table.version,
            due_at=now() + follow_up.delay,
            follow_up=follow_up.name,
        )
        headers = {"Nats-Msg-Id": f"{follow_up.name}.{table.code}.{once_for}"}
        await self._space.write(TIMER_SUBJECT, timer.SerializeToString(), headers)

    async def claim(self, job: str) -> bool:
        """True for the first worker to ask, as the stream drops a message whose id it has seen."""
        answer = await self._space.write(TIMER_SUBJECT, b"", {"Nats-Msg-Id": job})
        return not answer.get("duplicate")

    async def _get(self, shard: int, request: dict[str, Any]) -> Stored | None:
        if (found := await get_message(self._client, shard, request)) is None:
            return None
        event = TableEvent.FromString(found.data)
        if event.format > FORMAT:
            raise refusal("newer_format")
        return Stored(event, found.sequence)


def links_after(last: Stored) -> list[int]:
    """Each event points at a few earlier ones, so that any is found in a logarithmic number of
    reads. Version 12 (1100 in binary) points at 11, 10 and 8: the one before it, and that with its
    lowest set bit cleared, again and again. No consumer is needed, and no scan of other tables."""
    inherited = last.event.links
    kept = last.event.table.version.bit_count() - 1
    return [last.sequence, *inherited[len(inherited) - kept :]]


def linked_sequences(stored: Stored) -> dict[int, int]:
    """Stream sequences by version."""
    sequences = {}
    version = stored.event.table.version - 1
    for sequence in stored.event.links:
        sequences[version] = sequence
        version &= version - 1
    return sequences
