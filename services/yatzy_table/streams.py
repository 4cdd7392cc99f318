"""The streams, their subjects, and their creation, which any number of workers may try at once."""

import zlib
from typing import Any

import orjson
from nats.aio.client import Client

from yatzy.errors import InvalidInputError
from yatzy.table.subjects import EVENTS_PREFIX
from yatzy_table.jetstream import JetStreamError, call

# A table's stream follows from its code, so this number can never change.
SHARDS = 8

TIMER_STREAM = "YATZY_TIMERS"
TIMER_SUBJECT = "yatzy.timers.set"
TIMER_DELIVERY = "yatzy.timers.fired"
TIMER_CONSUMER = "workers"
WORKER_GROUP = "workers"
# A timer whose worker has said nothing for this long goes to another.
TIMER_PATIENCE_SECONDS = 2
# How long the timer stream remembers the id of a message.
CLAIM_SECONDS = 6 * 3600

_NANOSECONDS = 10**9
_NO_STREAM, _NO_CONSUMER, _NOT_A_CLUSTER = 10059, 10014, 10074


def shard_of(code: str) -> int:
    return zlib.crc32(code.encode()) % SHARDS


def table_stream(shard: int) -> str:
    return f"YATZY_TABLES_{shard}"


def table_subject(shard: int, code: str) -> str:
    return f"yatzy.store.{shard}.{code}"


async def ensure_streams(client: Client, replicas: int) -> int:
    """Creates what is missing, raises a replica count that is too low, and gives the bytes stored.

    The loser of a race gets the stream that the winner made, or an error and a later try.
    """
    stored_bytes = 0
    for shard in range(SHARDS):
        subjects = table_subject(shard, ">")
        config = {
            "name": table_stream(shard),
            "subjects": [subjects],
            "republish": {"src": subjects, "dest": EVENTS_PREFIX + ">"},
        }
        stored_bytes += await _ensure_stream(client, config, replicas)
    timers = {
        "name": TIMER_STREAM,
        "subjects": [TIMER_SUBJECT],
        "retention": "workqueue",
        "duplicate_window": CLAIM_SECONDS * _NANOSECONDS,
    }
    stored_bytes += await _ensure_stream(client, timers, replicas)
    await _ensure_timer_consumer(client)
    return stored_bytes


async def _ensure_stream(client: Client, config: dict[str, Any], replicas: int) -> int:
    name = config["name"]
    try:
        found = await call(client, f"$JS.API.STREAM.INFO.{name}", expected=(_NO_STREAM,))
    except JetStreamError:
        # No limit of age or size: when storage is full it refuses the new, and keeps the old.
        action, config = "CREATE", config | {"storage": "file", "discard": "new"}
    else:
        if found["config"]["num_replicas"] >= replicas:
            return int(found["state"]["bytes"])
        action, config = "UPDATE", found["config"]
    wanted = orjson.dumps(config | {"num_replicas": replicas})
    try:
        made = await call(
            client, f"$JS.API.STREAM.{action}.{name}", wanted, expected=(_NOT_A_CLUSTER,)
        )
    except JetStreamError:
        message = f"YATZY_STREAM_REPLICAS: {replicas} needs a NATS cluster; one server takes 1"
        raise InvalidInputError(
            "bad_configuration", message, field="YATZY_STREAM_REPLICAS"
        ) from None
    return int(made["state"]["bytes"])


async def _ensure_timer_consumer(client: Client) -> None:
    path = f"{TIMER_STREAM}.{TIMER_CONSUMER}"
    try:
        await call(client, f"$JS.API.CONSUMER.INFO.{path}", expected=(_NO_CONSUMER,))
    except JetStreamError:
        config = {
            "durable_name": TIMER_CONSUMER,
            "deliver_subject": TIMER_DELIVERY,
            "deliver_group": WORKER_GROUP,
            "ack_policy": "explicit",
            "ack_wait": TIMER_PATIENCE_SECONDS * _NANOSECONDS,
            # A sleeping timer counts as pending, so the default would stall all past the 1,000th.
            "max_ack_pending": -1,
        }
        request = orjson.dumps({"stream_name": TIMER_STREAM, "config": config})
        await call(client, f"$JS.API.CONSUMER.DURABLE.CREATE.{path}", request)
