"""`yatzy backup` and `yatzy restore`. They reach NATS by the same variables as a worker."""

import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import nats.errors
import typer
import uvloop
from nats.aio.client import Client

from yatzy.errors import YatzyError
from yatzy_runtime.logs import configure_logging
from yatzy_runtime.nats_connection import be_patient_and_stay, cause_of, connect_promptly
from yatzy_table.backup import archive
from yatzy_table.config import WorkerSettings


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    events = _with_nats(file, lambda client, _: archive.back_up(client, file))
    print(f"Saved {events:,} events in {file}")


def restore(
    file: Annotated[Path, typer.Argument(dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the tables there.")] = False,
    delete_first: Annotated[
        bool,
        typer.Option("--delete-first", help="With --replace: delete them at once, to make room."),
    ] = False,
) -> None:
    work = partial(archive.restore, replace=replace, delete_first=delete_first)
    tables = _with_nats(file, lambda client, settings: work(client, file, settings))
    print(f"Tables restored: {tables:,}")


def _with_nats(file: Path, work: Callable[[Client, WorkerSettings], Awaitable[int]]) -> int:
    settings = WorkerSettings.load(log_format="text")
    configure_logging(settings, "backup")
    # What goes wrong is told once, in the last line.
    logging.getLogger("yatzy_runtime").setLevel(logging.ERROR)

    async def run() -> int:
        client = await connect_promptly(settings, "backup")
        be_patient_and_stay(client)
        try:
            return await work(client, settings)
        except (nats.errors.Error, TimeoutError) as error:
            raise YatzyError("nats_failed", cause_of(error)) from None
        except OSError as error:
            raise YatzyError("bad_file", f"{file}: {error.strerror}") from None
        finally:
            with contextlib.suppress(nats.errors.Error, OSError):
                await client.close()

    return uvloop.run(run())
