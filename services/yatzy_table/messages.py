"""Reading, listing and deleting what the table streams hold, whatever it is."""

import binascii
import time
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import orjson
from nats.aio.client import Client

from yatzy_runtime.nats_client import NatsClient
from yatzy_table.jetstream import or_refusal, raw_request
from yatzy_table.streams import table_stream, unused_subject

_NO_MESSAGE = 10037
_SLOW_SECONDS = 30


class Found(NamedTuple):
    data: bytes
    sequence: int


async def get_message(client: Client, shard: int, request: dict[str, Any]) -> Found | None:
    await _rule_out_a_deposed_leader(client, shard)
    # Not a direct get, which a replica that lags may answer.
    subject = f"$JS.API.STREAM.MSG.GET.{table_stream(shard)}"
    answer = await or_refusal(raw_request(client, subject, orjson.dumps(request)), _NO_MESSAGE)
    if answer is None:
        return None
    return Found(binascii.a2b_base64(answer["message"]["data"]), answer["message"]["seq"])


async def _rule_out_a_deposed_leader(client: Client, shard: int) -> None:
    """One that wakes from a pause still answers reads, and knows no seat that was taken since. But
    it gets no write through, not even a purge of nothing."""
    stream = table_stream(shard)
    if isinstance(client, NatsClient) and client.doubts(stream):
        began, request = time.monotonic(), orjson.dumps({"filter": unused_subject(shard)})
        await or_refusal(raw_request(client, f"$JS.API.STREAM.PURGE.{stream}", request))
        client.confirm(stream, began)


async def subjects_in(client: Client, shard: int, pattern: str) -> AsyncIterator[str]:
    """One that comes or goes meanwhile may be missed."""
    # nats-py's `stream_info` takes no offset, and so gives only the first page.
    subject, offset = f"$JS.API.STREAM.INFO.{table_stream(shard)}", 0
    while True:
        request = orjson.dumps({"subjects_filter": pattern, "offset": offset})
        asking = raw_request(client, subject, request, seconds=_SLOW_SECONDS)
        answer = await or_refusal(asking) or {}
        subjects = answer["state"].get("subjects") or {}
        for each in subjects:
            yield each
        offset += len(subjects)
        if not subjects or offset >= answer.get("total", 0):
            return


async def purge(client: Client, shard: int, pattern: str, before: int | None = None) -> None:
    # To some servers a purge up to sequence 1 is a purge of everything.
    if before != 1:
        jetstream = client.jetstream(timeout=_SLOW_SECONDS)
        await or_refusal(jetstream.purge_stream(table_stream(shard), seq=before, subject=pattern))
