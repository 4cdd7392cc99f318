"""A stream's messages out of NATS and into it, a batch at a time, so as to flood no slow link."""

import asyncio
import bisect
import contextlib
import itertools
from array import array
from collections.abc import AsyncIterator, Iterator

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig
from nats.js.client import JetStreamContext
from nats.js.errors import NotFoundError, ServiceUnavailableError

from yatzy.errors import YatzyError
from yatzy.table.follow_ups import COUNT_IN_DAY, counts_in_day
from yatzy.v1.table_pb2 import Table
from yatzy_runtime.clock import now
from yatzy_table.backup.message import Message, event_in
from yatzy_table.forwards import is_forward
from yatzy_table.store import EventStore
from yatzy_table.streams import is_event_subject, table_stream, table_subject
from yatzy_table.tasks import all_of

# NATS hangs up on a client that takes more than ten seconds over what it has been sent.
_BATCH_BYTES = 256 * 1024
_AT_ONCE = 64
_SECONDS = 30
_PAUSES_SECONDS = (0.01, 0.1, 0.5, 2, 5, 10)


async def stored_messages(client: Client, shard: int) -> AsyncIterator[Message]:
    """A table lives in one stream, so it is whole as of the moment of the last one.

    A message is deleted only after what replaces it is stored. So after a stretch from which
    any is missing, what has been stored meanwhile is read too.
    """
    jetstream, stream = client.jetstream(timeout=_SECONDS), table_stream(shard)
    state = (await jetstream.stream_info(stream)).state
    if not (end := await _last_sequence(jetstream, shard)):
        return
    batch = max(1, _BATCH_BYTES * state.messages // (state.bytes or 1))
    # In memory, so that a server whose disk is full can be backed up.
    config = ConsumerConfig(
        ack_policy=AckPolicy.NONE, mem_storage=True, num_replicas=1, inactive_threshold=4 * _SECONDS
    )
    consumer = await jetstream.add_consumer(stream, config)
    reader = await jetstream.pull_subscribe_bind(consumer.name, stream)
    numbers, sequence, pending = itertools.count(1), 0, consumer.num_pending or 0
    has_gap = False
    while sequence < end:
        try:
            received = await _fetch(reader, max(1, min(batch, pending)))
        except TimeoutError:
            if await _last_sequence(jetstream, shard) > sequence:
                raise
            break  # the rest has expired meanwhile
        for each in received:
            if each.metadata.sequence.consumer != next(numbers):
                raise YatzyError("backup_failed", f"NATS skipped a part of {stream}: try again")
            has_gap |= each.metadata.sequence.stream > sequence + 1
            sequence, pending = each.metadata.sequence.stream, each.metadata.num_pending
            yield Message(sequence, each.subject, each.data)
        if sequence >= end and has_gap:
            end, has_gap = await _last_sequence(jetstream, shard), False
    await reader.unsubscribe()
    with contextlib.suppress(nats.errors.Error):
        await jetstream.delete_consumer(stream, consumer.name)


async def _fetch(reader: JetStreamContext.PullSubscription, count: int) -> list[Msg]:
    """In a cluster, our server may hear of a new consumer later than we do. Until then it passes
    no request on, so asking again skips nothing."""
    for pause in _PAUSES_SECONDS:
        try:
            return await reader.fetch(count, _SECONDS)
        except ServiceUnavailableError:
            await asyncio.sleep(pause)
    return await reader.fetch(count, _SECONDS)


async def _last_sequence(jetstream: JetStreamContext, shard: int) -> int:
    try:
        last = await jetstream.get_last_msg(table_stream(shard), table_subject(shard, ">"))
    except NotFoundError:
        return 0
    return last.seq or 0


async def load(client: Client, messages: Iterator[Message], after: int) -> int:
    """Returns the number of tables. `after` is the stream's last sequence so far."""
    jetstream = client.jetstream(timeout=_SECONDS)
    old_sequences = array("Q")
    subjects: set[str] = set()
    with_timers: dict[str, Table] = {}

    def new_sequence(old: int) -> int:
        place = bisect.bisect_left(old_sequences, old)
        is_there = place < len(old_sequences) and old_sequences[place] == old
        return after + place + 1 if is_there else 0

    async def append(message: Message) -> None:
        old_sequences.append(message.sequence)
        data = message.data
        event = event_in(message)
        if is_event_subject(message.subject) and not (event and is_forward(event)):
            subjects.add(message.subject)
        if event:
            event.links[:] = map(new_sequence, list(event.links))
            data = event.SerializeToString()
            with_timers.pop(message.subject, None)
            if event.table.timer_id or counts_in_day(event.table):
                with_timers[message.subject] = event.table
        if (await jetstream.publish(message.subject, data)).seq != new_sequence(message.sequence):
            raise YatzyError("restore_failed", "NATS stored the events out of order")

    # The tasks of a batch begin in order, and so are their messages sent.
    while batch := list(itertools.islice(messages, _AT_ONCE)):
        await all_of(map(append, batch))
    store = EventStore(client)
    for table in with_timers.values():
        if table.timer_id:
            await store.set_timer(table)
        else:
            await store.set_follow_up(table, COUNT_IN_DAY, once_for=f"restored.{now()}")
    return len(subjects)
