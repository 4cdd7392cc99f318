"""The streams, their subjects, and their creation, which any number of workers may try at once."""

import zlib

import orjson
from nats.aio.client import Client
from nats.js import api
from nats.js.client import JetStreamContext

from yatzy.errors import InvalidInputError
from yatzy.table.subjects import events_subject
from yatzy_table.jetstream import TIMEOUT_SECONDS, or_refusal, raw_request

# A code's home stream follows from the code, so this number can never change.
SHARDS = 8
# With the added streams. Each worker checks all of them, and a restore's note has 4 KiB for all.
MOST_SHARDS = 64

TIMER_STREAM = "YATZY_TIMERS"
TIMER_SUBJECT = "yatzy.timers.set"
TIMER_DELIVERY = "yatzy.timers.fired"
TIMER_CONSUMER = "workers"
WORKER_GROUP = "workers"
# A timer whose worker has said nothing for this long goes to another.
TIMER_PATIENCE_SECONDS = 2
# How long the timer stream remembers the id of a message.
CLAIM_SECONDS = 6 * 3600

_NO_STREAM, _NO_CONSUMER, _NOT_A_CLUSTER = 10059, 10014, 10074


def shard_of(code: str) -> int:
    """The home stream, which has the table or a forward to it."""
    return zlib.crc32(code.encode()) % SHARDS


def shard_for_new(code: str, shards: int) -> int:
    """Evenly over all, and with no forward for a table that goes to one of the first."""
    drawn = zlib.crc32(code.encode()) // SHARDS % shards
    return drawn if drawn >= SHARDS else shard_of(code)


def table_stream(shard: int) -> str:
    return f"YATZY_TABLES_{shard}"


def table_subject(shard: int, code: str) -> str:
    return f"yatzy.store.{shard}.{code}"


def unused_subject(shard: int) -> str:
    """No table has this code, so a purge of it is a write that changes nothing."""
    return table_subject(shard, "-")


def document_subject(shard: int, owner: str, name: str) -> str:
    """In its table's stream, so that NATS orders it with the events, and a backup has both."""
    return f"{table_subject(shard, owner)}.{name}"


def owner_in(subject: str) -> str:
    return subject.split(".", 4)[3]


def is_event_subject(subject: str) -> bool:
    return subject.count(".") == 3


async def count_shards(client: Client) -> int:
    """How many table streams there are, or should be where one is missing."""
    request = orjson.dumps({"subject": "yatzy.store.>"})
    answer = await or_refusal(raw_request(client, "$JS.API.STREAM.NAMES", request)) or {}
    names = answer.get("streams") or ()
    return max([SHARDS, *(it + 1 for it in range(MOST_SHARDS) if table_stream(it) in names)])


async def ensure_streams(client: Client, replicas: int, shards: int = SHARDS) -> int:
    """Creates what is missing, raises a replica count that is too low, and gives the bytes stored.

    The loser of a race gets the stream that the winner made, or an error and a later try.
    """
    jetstream, stored_bytes = client.jetstream(timeout=TIMEOUT_SECONDS), 0
    for shard in range(shards):
        subjects = table_subject(shard, ">")
        republish = api.RePublish(src=subjects, dest=events_subject(">"))
        tables = api.StreamConfig(table_stream(shard), subjects=[subjects], republish=republish)
        stored_bytes += await _ensure_stream(jetstream, tables, replicas)
    timers = api.StreamConfig(
        TIMER_STREAM,
        subjects=[TIMER_SUBJECT],
        retention=api.RetentionPolicy.WORK_QUEUE,
        duplicate_window=CLAIM_SECONDS,
    )
    stored_bytes += await _ensure_stream(jetstream, timers, replicas)
    if not await or_refusal(jetstream.consumer_info(TIMER_STREAM, TIMER_CONSUMER), _NO_CONSUMER):
        consumer = api.ConsumerConfig(
            durable_name=TIMER_CONSUMER,
            deliver_subject=TIMER_DELIVERY,
            deliver_group=WORKER_GROUP,
            ack_wait=TIMER_PATIENCE_SECONDS,
            # A sleeping timer counts as pending, so the default would stall all past the 1,000th.
            max_ack_pending=-1,
        )
        await or_refusal(jetstream.add_consumer(TIMER_STREAM, consumer))
    return stored_bytes


async def _ensure_stream(jetstream: JetStreamContext, new: api.StreamConfig, replicas: int) -> int:
    found = await or_refusal(jetstream.stream_info(str(new.name)), _NO_STREAM)
    if found is None:
        # No limit of age or size: when storage is full it refuses the new, and keeps the old.
        change = jetstream.add_stream(
            new, storage=api.StorageType.FILE, discard=api.DiscardPolicy.NEW, num_replicas=replicas
        )
    elif (found.config.num_replicas or 1) < replicas:
        change = jetstream.update_stream(found.config, num_replicas=replicas)
    else:
        return found.state.bytes
    if made := await or_refusal(change, _NOT_A_CLUSTER):
        return made.state.bytes
    message = f"YATZY_STREAM_REPLICAS: {replicas} needs a NATS cluster; one server takes 1"
    raise InvalidInputError("bad_configuration", message, field="YATZY_STREAM_REPLICAS")
