"""The NATS server that `yatzy serve` runs when it is given none."""

import os
import secrets
from pathlib import Path

from yatzy_cli.serve.nats_program import NatsProgram
from yatzy_cli.serve.supervisor import Child

_USER = "yatzy"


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
