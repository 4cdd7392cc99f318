"""A backup is a zip file: a snapshot of each table stream, and a manifest that describes them.

A table lives in one stream, so it is whole as of one moment. Timers are left out, as no snapshot of
theirs could match every stream's; a restore sets them anew from the tables.
"""

import contextlib
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson
from nats.aio.client import Client

from yatzy.errors import YatzyError
from yatzy_table import streams
from yatzy_table.backup import snapshots
from yatzy_table.jetstream import JetStreamError, call
from yatzy_table.store import EventStore

FORMAT = 1

_MANIFEST = "manifest.json"
_STREAMS = [streams.table_stream(shard) for shard in range(streams.SHARDS)]
_NOT_FOUND = (10059, 10014)  # no such stream, no such consumer


async def back_up(client: Client, path: Path) -> int:
    """Returns the number of events. An older file at `path` stays until the new one is whole."""
    if await _info(client, f"STREAM.INFO.{_STREAMS[0]}") is None:
        raise YatzyError("no_tables", "No table worker has ever used this NATS server")
    described = {}
    with _replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for stream in _STREAMS:
            with archive.open(stream, "w", force_zip64=True) as file:
                described[stream] = await snapshots.download(client, stream, file)
        archive.writestr(_MANIFEST, orjson.dumps({"format": FORMAT, "streams": described}))
    return sum(each["state"]["messages"] for each in described.values())


async def restore(client: Client, path: Path, replicas: int, *, replace: bool) -> int:
    """Returns the number of tables. Nothing is deleted until the file is known to be sound."""
    described = _checked_manifest(path)
    await _make_room(client, replicas, replace)
    with zipfile.ZipFile(path) as archive:
        for stream, description in described.items():
            description["config"]["num_replicas"] = replicas
            with archive.open(stream) as file:
                await snapshots.upload(client, description, file)
    await streams.ensure_streams(client, replicas)
    return await _set_timers(EventStore(client))


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, "backup")
        draft.touch(0o600)  # it holds password hashes, and the secrets behind dice to come
        yield draft
        draft.replace(path)


def _checked_manifest(path: Path) -> dict[str, Any]:
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = orjson.loads(archive.read(_MANIFEST))
            if manifest["format"] > FORMAT:
                raise YatzyError("newer_format", f"{path} is from a newer Yatzy: upgrade first")
            if archive.testzip() is None and set(_STREAMS) <= set(archive.namelist()):
                return {stream: manifest["streams"][stream] for stream in _STREAMS}
    except (zipfile.BadZipFile, LookupError, TypeError, ValueError, RuntimeError, EOFError):
        pass
    raise YatzyError("bad_backup", f"{path} is damaged, or was not written by `yatzy backup`")


async def _make_room(client: Client, replicas: int, replace: bool) -> None:
    timers = await _info(client, f"CONSUMER.INFO.{streams.TIMER_STREAM}.{streams.TIMER_CONSUMER}")
    if timers and timers.get("push_bound"):
        raise YatzyError("workers_running", "Table workers are running: stop them first")
    # This also finds out, while nothing is lost yet, whether the servers can keep so many copies.
    await streams.ensure_streams(client, replicas)
    for stream in _STREAMS:
        found = await call(client, f"$JS.API.STREAM.INFO.{stream}")
        if found["state"]["messages"] and not replace:
            raise YatzyError("tables_exist", "There are tables already: --replace deletes them")
    for stream in (*_STREAMS, streams.TIMER_STREAM):
        await call(client, f"$JS.API.STREAM.DELETE.{stream}", seconds=60)


async def _set_timers(store: EventStore) -> int:
    tables = 0
    for shard in range(streams.SHARDS):
        async for code in store.codes(shard):
            tables += 1
            if (last := await store.last(code)) and last.event.table.timer_id:
                await store.set_timer(last.event.table)
    return tables


async def _info(client: Client, subject: str) -> dict[str, Any] | None:
    try:
        return await call(client, f"$JS.API.{subject}", expected=_NOT_FOUND)
    except JetStreamError:
        return None
