"""nats-server, each part and `yatzy serve` as real processes that can be killed and restarted.

Each is a context manager: entering starts it and waits until it is ready, leaving kills it.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.support.ports import free_port, is_listening
from tests.support.waiting import PATIENCE, http_status, wait_until
from yatzy.errors import YatzyError
from yatzy_cli.serve.nats_program import cached_nats_server, find_nats_server

# A late 2.10 can start unable to vote: see "NATS versions" in docs/operations.md.
OLDEST_FOR_A_CLUSTER = (2, 11)
_SUITES = {"2.9": "bookworm", "2.10": "trixie", "2.15": "forky"}
_WITH_ROOM = Path(__file__).parents[2] / "k8s/base/with-room.sh"
_PACKAGES = {"gateway": "yatzy_gateway", "worker": "yatzy_table", "analysis": "yatzy_analysis"}


class Process:
    def __init__(self, command, env=None, cwd=None):
        self.command = [str(word) for word in command]
        self.env = {key: str(value) for key, value in (env or {}).items()}
        self.cwd = cwd
        self.popen = None
        self._log = tempfile.NamedTemporaryFile("ab", suffix=".log")  # noqa: SIM115

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        print(self.output[-4000:], end="")  # pytest shows it when a test has failed
        self._log.close()

    @property
    def pid(self):
        return self.popen.pid

    @property
    def output(self):
        """Standard output and error since the latest start."""
        return Path(self._log.name).read_text(errors="replace")

    def is_ready(self):
        return True

    def start(self, wait=True):
        self._log.truncate(0)
        self.popen = subprocess.Popen(
            self.command,
            env=os.environ | self.env,
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        return self.wait_ready() if wait else self

    def wait_ready(self):
        def ready():
            assert self.popen.poll() is None, f"{self.command} ended:\n{self.output}"
            return self.is_ready()

        wait_until(ready, f"{self.command} to be ready")
        return self

    def stop(self):
        """SIGTERM; returns the exit status."""
        self.popen.terminate()
        return self.popen.wait(PATIENCE)

    def pause(self):
        pause(psutil.Process(self.pid))

    def resume(self):
        psutil.Process(self.pid).resume()

    def children(self):
        return psutil.Process(self.pid).children(recursive=True)

    def kill(self):
        """SIGKILL for the process and everything below it."""
        if self.popen is None or self.popen.poll() is not None:
            return
        children = self.children()
        self.popen.kill()
        for child in children:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        self.popen.wait()
        wait_until(lambda: not any(map(is_alive, children)), "the children to end")


def pause(process):
    """SIGSTOP. On a busy machine the process may answer for a while after the signal is sent."""
    process.suspend()
    wait_until(lambda: process.status() == psutil.STATUS_STOPPED, "the process to stand still")


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def recent_nats_server():
    """The path of a server that is fit for a cluster, and can sync its writes."""
    usual = find_nats_server()
    return usual.path if usual.version >= OLDEST_FOR_A_CLUSTER else debian_nats_server("2.15")


def debian_nats_server(series):
    """The path of Debian's build of 2.9 or 2.10, or of its newest, which is 2.15 or later."""
    try:
        return cached_nats_server(_SUITES[series])
    except YatzyError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"needs nats-server {series}: {error.message}")


def only_this_server(program, folder):
    """Variables under which `yatzy serve` has no other, as it finds neither a cache nor apt."""
    return {"PATH": str(program.parent), "XDG_CACHE_HOME": str(folder / "no-cache")}


class NatsServer(Process):
    """One JetStream server. `config` is added to its configuration file. It keeps its
    streams in `folder`, or on a SmallDisk. With a reserve, it is started as the manifests do it."""

    def __init__(
        self, folder, config="", program=None, jetstream="", disk=None, reserve_mebibytes=0
    ):
        self.port, self.monitor_port = free_port(), free_port()
        self.url = f"nats://127.0.0.1:{self.port}"
        self.folder, self.disk = Path(folder), disk
        self.folder.mkdir(parents=True, exist_ok=True)
        file = self.folder / "nats.conf"
        store, enter = (disk.mount_point, disk.enter) if disk else (self.folder, [])
        file.write_text(
            f"listen: 127.0.0.1:{self.port}\nhttp: 127.0.0.1:{self.monitor_port}\n"
            f'jetstream {{\nstore_dir: "{store}"\n{jetstream}\n}}\n{config}\n'
        )
        guard = ["sh", _WITH_ROOM, store] if reserve_mebibytes else []
        command = [*enter, *guard, program or find_nats_server().path, "--config", file]
        super().__init__(command, {"RESERVE_MIB": reserve_mebibytes})

    def is_ready(self):
        return "Server is ready" in self.output and is_listening(self.port)


class Part(Process):
    """`gateway`, `worker` or `analysis`, set by keywords: nats_url=… is YATZY_NATS_URL.

    `url` answers /healthz, /readyz and /metrics, and the API for a gateway. `address` is the
    analysis service's gRPC address.
    """

    def __init__(self, name, **settings):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        own = {"host": "127.0.0.1", "port": port} if name == "gateway" else {"admin_port": port}
        if name == "analysis":
            self.address = settings.setdefault("analysis_listen", f"127.0.0.1:{free_port()}")
        else:
            settings.setdefault("analysis_address", f"127.0.0.1:{free_port()}")
        super().__init__([sys.executable, "-m", "yatzy_cli", name], _variables(own | settings))

    def is_ready(self):
        return http_status(f"{self.url}/readyz") == 200


class Serve(Process):
    """The whole product at `url`. After `kill()`, `start()` brings it back with the same data."""

    def __init__(self, data, *flags, program=(sys.executable, "-m", "yatzy_cli"), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = Path(data)
        command = [*program, "serve", "--port", self.port, "--data", data, *flags]
        super().__init__(command, _variables(settings))

    def is_ready(self):
        return self.url in self.output

    def parts(self, name):
        """The live processes of `nats-server`, `gateway`, `worker` or `analysis`."""
        found = []
        for child in psutil.Process(self.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                words = child.cmdline()
                if words and _PACKAGES.get(name, name) in (Path(words[0]).name, words[-1]):
                    found.append(child)
        return found


def _variables(settings):
    return {f"YATZY_{key.upper()}": value for key, value in settings.items()}
