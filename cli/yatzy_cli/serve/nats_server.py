"""The NATS server behind `yatzy serve`: a child of its own, or the one that --nats names."""

import asyncio
import logging
import os
import secrets
from pathlib import Path

import nats.errors

from yatzy.errors import YatzyError
from yatzy_cli.serve.nats_program import NatsProgram
from yatzy_cli.serve.supervisor import Child
from yatzy_runtime import nats_connection
from yatzy_runtime.config import NatsSettings

_USER = "yatzy"
_CONNECT_SECONDS = 5


class BuiltInNats:
    """On loopback, with a new password for each run, which only its owner can read."""

    def __init__(self, program: NatsProgram, folder: Path, lock: int, port: int) -> None:
        # It starts with a letter, or the server would read it as a number.
        password = "p" + secrets.token_hex(24)
        sync = "sync_interval: always" if program.can_sync_writes else ""
        self._log = folder / "nats.log"
        self._log.write_bytes(b"")
        with open(folder / "nats.conf", "w", opener=_private) as file:
            file.write(
                "# Written anew by each `yatzy serve`.\n"
                f"listen: 127.0.0.1:{port}\n"
                f'authorization {{ user: {_USER}, password: "{password}" }}\n'
                f'jetstream {{\n  store_dir: "."\n  {sync}\n}}\n'
                'log_file: "nats.log"\n'
            )
        command = [str(program.path), "--config", "nats.conf"]
        self.child = Child("nats-server", command, descriptors=[lock], folder=folder)
        self.client_environment = {
            "YATZY_NATS_URL": f"nats://127.0.0.1:{port}",
            "YATZY_NATS_USER": _USER,
            "YATZY_NATS_PASSWORD": password,
            **dict.fromkeys(
                ("YATZY_NATS_CA_FILE", "YATZY_NATS_CERT_FILE", "YATZY_NATS_KEY_FILE"), ""
            ),
        }

    async def is_ready(self) -> bool:
        return b"Server is ready" in self._log.read_bytes()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


async def check_external(url: str) -> None:
    """The parts would wait for ever for a server that is not there; a person wants to be told."""
    settings = NatsSettings.load(nats_url=url)
    nats_connection.log.setLevel(logging.ERROR)
    where = url.rpartition("@")[2]
    try:
        async with asyncio.timeout(_CONNECT_SECONDS):
            client = await nats_connection.connect_nats(settings, "yatzy serve")
    except (TimeoutError, nats.errors.Error):
        raise YatzyError(
            "no_nats_server",
            f"No NATS server at {where} lets us in: check the address and the credentials, "
            "or leave out --nats",
        ) from None
    try:
        await client.jetstream().account_info()
    except nats.errors.Error:
        raise YatzyError(
            "no_jetstream", f"The NATS server at {where} has no JetStream: start it with -js"
        ) from None
    finally:
        await client.close()
