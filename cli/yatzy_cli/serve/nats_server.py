"""The NATS server that `yatzy serve` runs when it is given none."""

import os
import re
import secrets
from functools import partial
from pathlib import Path

from yatzy.errors import YatzyError
from yatzy_cli.serve import data_folder
from yatzy_cli.serve.nats_program import find_nats_server
from yatzy_cli.serve.supervisor import Child

_USER = "yatzy"
_ACCESS = re.compile(r'^listen: (\S+)$.*password: "(\w+)"', re.MULTILINE | re.DOTALL)


def client_settings(folder: Path) -> dict[str, str | None]:
    """Those that reach the server which runs on the folder, whatever the variables say."""
    file = folder / "nats.conf"
    if not (found := _ACCESS.search(file.read_text()) if file.exists() else None):
        raise YatzyError("not_serving", f"The yatzy serve on {folder} is starting: try again")
    return {
        "nats_url": f"nats://{found[1]}",
        "nats_user": _USER,
        "nats_password": found[2],
        **dict.fromkeys(("nats_ca_file", "nats_cert_file", "nats_key_file")),
    }


class BuiltInNats:
    """On loopback, with a new password for each run, which only its owner can read."""

    def __init__(self, folder: Path, lock: int, port: int) -> None:
        self.program = find_nats_server(data_folder.server_version(folder))
        data_folder.note_server_version(folder, self.program.version)
        # It starts with a letter, or the server would read it as a number.
        password = "p" + secrets.token_hex(24)
        sync = "sync_interval: always" if self.program.can_sync_writes else ""
        self._log = folder / "nats.log"
        self._log.write_bytes(b"")
        with open(folder / "nats.conf", "w", opener=partial(os.open, mode=0o600)) as file:
            file.write(
                "# Written anew by each `yatzy serve`.\n"
                f"listen: 127.0.0.1:{port}\n"
                f'authorization {{ user: {_USER}, password: "{password}" }}\n'
                # Its own limit would be a share of what is free at its start. The workers watch
                # the disk itself.
                f'jetstream {{\n  store_dir: "."\n  max_file_store: 1000T\n  {sync}\n}}\n'
                'log_file: "nats.log"\n'
            )
        command = [str(self.program.path), "--config", "nats.conf"]
        self.child = Child(
            "nats-server",
            command,
            descriptors=[lock],
            folder=folder,
            before_start=partial(data_folder.require_room, folder),
        )
        self.client_environment = {
            "YATZY_NATS_URL": f"nats://127.0.0.1:{port}",
            "YATZY_NATS_USER": _USER,
            "YATZY_NATS_PASSWORD": password,
            "YATZY_STORAGE_FOLDER": str(folder),
            **dict.fromkeys(
                ("YATZY_NATS_CA_FILE", "YATZY_NATS_CERT_FILE", "YATZY_NATS_KEY_FILE"), ""
            ),
        }

    async def is_ready(self) -> bool:
        return b"Server is ready" in self._log.read_bytes()
