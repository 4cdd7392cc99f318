"""Finding nats-server: on PATH, else in the user's cache, where we put one when we can."""

import contextlib
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import platformdirs

from yatzy.errors import YatzyError
from yatzy_cli.serve import debian_packages

Version = tuple[int, ...]

_OLDEST = (2, 9)  # the first whose streams republish with their headers
# Debian 14's, Debian 13's in case the first has come to need a newer system, and the system's own.
_SUITES = ("forky", "trixie", None)
# A machine without a network should not wait for apt at every start.
_FETCH_AGAIN_SECONDS = 24 * 3600


def read_version(text: bytes) -> Version:
    """The first version number in the text, or an empty one."""
    found = re.search(rb"(\d+)\.(\d+)\.(\d+)", text)
    return tuple(map(int, found.groups())) if found else ()


def version_text(version: Version) -> str:
    return ".".join(map(str, version))


@dataclass(frozen=True)
class NatsProgram:
    path: Path
    version: Version

    @property
    def can_sync_writes(self) -> bool:
        return self.version >= (2, 10)


def programs_folder() -> Path:
    return platformdirs.user_cache_path("yatzy") / "programs"


def find_nats_server(data_version: Version = ()) -> NatsProgram:
    """One that syncs its writes if any can be had, and never one older than `data_version`."""
    on_path = shutil.which("nats-server")
    at_hand: list[Callable[[], Path]] = [Path(on_path).absolute] if on_path else []
    to_fetch: list[Callable[[], Path]] = []
    for suite in _SUITES:
        is_cached = _cache_folder(suite).exists()
        (at_hand if is_cached else to_fetch).append(partial(cached_nats_server, suite))
    in_vain = programs_folder() / "nats-server.not-fetched"
    last_resort: NatsProgram | None = None
    failures: list[YatzyError] = []
    for number, source in enumerate(at_hand + to_fetch):
        if last_resort and number == len(at_hand) and _is_recent(in_vain):
            return last_resort
        try:
            program = _checked(source(), data_version)
        except YatzyError as error:
            failures.append(error)
            continue
        if program.can_sync_writes:
            return program
        last_resort = last_resort or program
    if not last_resort:
        raise next((each for each in failures if each.code == "newer_data"), failures[0])
    with contextlib.suppress(OSError):
        in_vain.touch()
    return last_resort


def cached_nats_server(suite: str | None = None) -> Path:
    """The distribution's own build, or that of another Debian suite; fetched on first use."""
    folder = _cache_folder(suite)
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


def power_cut_warning(program: NatsProgram) -> str:
    return (
        f"nats-server {version_text(program.version)} cannot sync its writes, so a power cut can "
        f"lose the latest moves: {_how_to_install('2.10')}"
    )


def _checked(path: Path, data_version: Version) -> NatsProgram:
    try:
        answer = subprocess.run([path, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        answer = b""
    if not (version := read_version(answer)):
        raise _unusable(f"{path} does not run")
    if version < data_version:
        needed = version_text(data_version)
        raise YatzyError(
            "newer_data",
            f"nats-server {needed} has written these games, and {version_text(version)} "
            f"could damage them: {_how_to_install(needed)}",
        )
    if version < _OLDEST:
        raise _unusable(f"{path} is too old")
    return NatsProgram(path, version)


def _cache_folder(suite: str | None) -> Path:
    return programs_folder() / (f"nats-server-{suite}" if suite else "nats-server")


def _is_recent(note: Path) -> bool:
    return note.exists() and time.time() - note.stat().st_mtime < _FETCH_AGAIN_SECONDS


def _how_to_install(version: str) -> str:
    way = "`brew install nats-server`" if sys.platform == "darwin" else "see nats.io/download"
    return f"install nats-server {version} or later on PATH ({way})"


def _unusable(cause: str) -> YatzyError:
    return YatzyError("no_nats_server", f"{cause}: {_how_to_install('2.10')}, or pass --nats URL")
