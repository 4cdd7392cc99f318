"""Finding nats-server: on PATH, else in the user's cache, where we put one when we can."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from yatzy.errors import YatzyError
from yatzy_cli.serve import debian_packages

_OLDEST = (2, 9)  # the first whose streams republish with their headers


@dataclass(frozen=True)
class NatsProgram:
    path: Path
    version: tuple[int, ...]

    @classmethod
    def at(cls, path: Path) -> "NatsProgram":
        try:
            answer = subprocess.run([path, "--version"], capture_output=True, timeout=30).stdout
        except (OSError, subprocess.TimeoutExpired):
            answer = b""
        if found := re.search(rb"(\d+)\.(\d+)\.(\d+)", answer):
            return cls(path, tuple(map(int, found.groups())))
        raise _unusable(f"{path} does not run")

    @property
    def can_sync_writes(self) -> bool:
        return self.version >= (2, 10)


def programs_folder() -> Path:
    return platformdirs.user_cache_path("yatzy") / "programs"


def find_nats_server() -> NatsProgram:
    on_path = shutil.which("nats-server")
    program = NatsProgram.at(Path(on_path).absolute() if on_path else cached_nats_server())
    if program.version < _OLDEST:
        raise _unusable(f"{program.path} is too old")
    return program


def cached_nats_server(suite: str | None = None) -> Path:
    """The distribution's own build, or that of another Debian suite; fetched on first use."""
    folder = programs_folder() / (f"nats-server-{suite}" if suite else "nats-server")
    if not folder.exists():
        if sys.stderr.isatty() and shutil.which("apt-get"):
            print(f"Fetching nats-server into {folder}…", file=sys.stderr)
        try:
            debian_packages.unpack("nats-server", folder, suite=suite)
        except debian_packages.UnpackError as error:
            raise _unusable(f"nats-server is not on PATH and cannot be fetched ({error})") from None
    if program := next(folder.glob("usr/*bin/nats-server"), None):
        return program
    raise YatzyError("no_nats_server", f"{folder} has lost its nats-server: delete that folder")


def _unusable(cause: str) -> YatzyError:
    way = "`brew install nats-server`" if sys.platform == "darwin" else "see nats.io/download"
    return YatzyError(
        "no_nats_server",
        f"{cause}: install nats-server 2.9 or later on PATH ({way}), or pass --nats URL",
    )
