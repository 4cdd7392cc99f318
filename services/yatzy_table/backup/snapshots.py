"""One stream out of JetStream and back in, by the server's own snapshot protocol."""

from typing import IO, Any

import orjson
from nats.aio.client import Client

from yatzy.errors import YatzyError
from yatzy_table.jetstream import call

_CHUNK_BYTES = 128 * 1024
_SECONDS = 60
_RESTORE_SECONDS = 3600  # the last answer comes when the whole stream is unpacked


async def download(client: Client, stream: str, file: IO[bytes]) -> dict[str, Any]:
    """Write the snapshot to `file`, and return the description that `upload` needs."""
    chunks = await client.subscribe(client.new_inbox())
    request = {"deliver_subject": chunks.subject, "no_consumers": True, "chunk_size": _CHUNK_BYTES}
    subject = f"$JS.API.STREAM.SNAPSHOT.{stream}"
    answer = await call(client, subject, orjson.dumps(request), seconds=_SECONDS)
    while (chunk := await chunks.next_msg(_SECONDS)).data:
        file.write(chunk.data)
        if chunk.reply:
            await chunk.respond(b"")
    await chunks.unsubscribe()
    # The empty last message carries a status when the server gave up half way.
    if (chunk.headers or {}).get("Status", "204") != "204":
        raise YatzyError("backup_failed", f"NATS broke off the copy of {stream}: {chunk.headers}")
    return {"config": answer["config"], "state": answer["state"]}


async def upload(client: Client, description: dict[str, Any], file: IO[bytes]) -> None:
    subject = f"$JS.API.STREAM.RESTORE.{description['config']['name']}"
    answer = await call(client, subject, orjson.dumps(description), seconds=_SECONDS)
    while chunk := file.read(_CHUNK_BYTES):
        reply = await client.request(answer["deliver_subject"], chunk, timeout=_SECONDS)
        if reply.data:
            raise YatzyError("restore_failed", f"NATS refused the backup: {reply.data.decode()}")
    await call(client, answer["deliver_subject"], seconds=_RESTORE_SECONDS)
