"""Installs the server in colyseus/ on demand, and runs it on loopback."""

import contextlib
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import psutil

from loadtests.stack import Stack
from tests.support.ports import free_port
from tests.support.processes import Process
from tests.upgrade.releases import CHECKOUT

Patching = Literal["default", "at-once"]

OLDEST_NODE = 22

_SOURCE = Path(__file__).with_name("colyseus")
_BUILD = CHECKOUT / "build/load/colyseus"
_WITH_NODE = CHECKOUT / "scripts/with-node.sh"
_INSTALL = "install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund"


class _Server(Process):
    def is_ready(self) -> bool:
        return "ready" in self.output.splitlines()


@cache
def node_version() -> str:
    command = [_WITH_NODE, "node", "--print", "process.versions.node"]
    return subprocess.check_output(command, text=True).strip()


def has_recent_node() -> bool:
    return int(node_version().partition(".")[0]) >= OLDEST_NODE


@cache
def _build() -> None:
    """The compiler checks the types, which `make lint` cannot without Colyseus installed."""
    shutil.copytree(_SOURCE, _BUILD, dirs_exist_ok=True)
    for arguments in (_INSTALL, "run build"):
        command = [_WITH_NODE, "npm", "--loglevel=error", *arguments.split()]
        ran = subprocess.run(command, cwd=_BUILD, capture_output=True, text=True)
        if ran.returncode:
            raise RuntimeError(f"npm {arguments} failed:\n{ran.stdout}{ran.stderr}")


@contextlib.contextmanager
def running_colyseus(patching: Patching) -> Iterator[Stack]:
    _build()
    port = free_port()
    command = [_WITH_NODE, "node", _BUILD / "dist/server.js", port, patching]
    server = _Server(command, {"NODE_ENV": "production"})
    try:
        server.start()
        yield Stack(f"http://127.0.0.1:{port}", "", 0, {"Colyseus": psutil.Process(server.pid)})
    finally:
        server.kill()
