"""`yatzy backup` and `yatzy restore`. They reach NATS by the same variables as a worker."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yatzy.errors import YatzyError

if TYPE_CHECKING:
    from nats.aio.client import Client


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Copy every table from NATS into a file, while play goes on."""
    from yatzy_table.backup import archive

    events = _with_nats(file, lambda client, _: archive.back_up(client, file))
    print(f"Saved {events:,} events in {file}")


def restore(
    file: Annotated[Path, typer.Argument(dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Delete the tables there.")] = False,
) -> None:
    """Put the tables of a backup into NATS. Stop the workers first."""
    from yatzy_table.backup import archive

    tables = _with_nats(
        file, lambda client, replicas: archive.restore(client, file, replicas, replace=replace)
    )
    print(f"Tables restored: {tables:,}")


def _with_nats(file: Path, work: "Callable[[Client, int], Awaitable[int]]") -> int:
    import asyncio

    import nats.errors

    from yatzy_runtime.logs import configure_logging
    from yatzy_runtime.nats_connection import connect_promptly
    from yatzy_table.config import WorkerSettings

    settings = WorkerSettings.load(log_format="text")
    configure_logging(settings, "backup")

    async def run() -> int:
        client = await connect_promptly(settings, "backup")
        try:
            return await work(client, settings.stream_replicas)
        except nats.errors.Error as error:
            raise YatzyError("nats_failed", f"NATS stopped answering ({error})") from None
        except OSError as error:
            raise YatzyError("bad_file", f"{file}: {error.strerror}") from None
        finally:
            await client.close()

    return asyncio.run(run())
