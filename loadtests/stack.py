"""The product under load, on loopback, and what its processes use."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from tests.support.processes import NatsServer, Part

_PAUSE_WATCH = Path(__file__).with_name("pause_watch")


@dataclass(frozen=True)
class Stack:
    gateway_url: str
    analysis_address: str
    nats_monitor_port: int
    processes: dict[str, psutil.Process]
    pauses: Path | None = None

    def cpu_seconds(self) -> dict[str, float]:
        return {name: sum(each.cpu_times()[:2]) for name, each in self.processes.items()}

    def resident_bytes(self) -> dict[str, int]:
        return {name: each.memory_info().rss for name, each in self.processes.items()}

    def longest_pause(self) -> float:
        """Of a gateway or a worker since they were ready, for garbage collection, in seconds."""
        return max(map(float, self.pauses.read_text().split()), default=0) if self.pauses else 0

    def stored_bytes(self) -> int:
        url = f"http://127.0.0.1:{self.nats_monitor_port}/jsz"
        return int(httpx.get(url, trust_env=False).json()["bytes"])


@contextlib.contextmanager
def running_stack(
    nats_program: Path | None = None,
    jetstream: str = "",
    workers: int = 1,
    *,
    as_installed: bool = False,
    new_part: Callable[..., Part] = Part,
) -> Iterator[Stack]:
    """The parts, over an empty store. `jetstream` is added to NATS's configuration.

    `as_installed` keeps the rate limits, and starts with no solved tables.
    """
    with contextlib.ExitStack() as exits:
        folder = exits.enter_context(tempfile.TemporaryDirectory(prefix="yatzy-load-"))
        nats = NatsServer(folder, program=nats_program, jetstream=jetstream)
        analysis = new_part(
            "analysis", **({"cache": Path(folder, "cache")} if as_installed else {})
        )
        shared = {"nats_url": nats.url, "analysis_address": analysis.address}
        gateway = new_part("gateway", rate_limits="on" if as_installed else "off", **shared)
        names = ["worker", *(f"worker {number}" for number in range(2, workers + 1))]
        parts = {
            "gateway": gateway,
            # A computer's wait for an undo would hide its wait for the analysis.
            **{name: new_part("worker", undo_seconds=0, **shared) for name in names},
            "NATS": nats,
            "analysis": analysis,
        }
        pauses = Path(folder, "pauses")
        for part in parts.values():
            if part not in (nats, analysis):
                part.env |= {"PYTHONPATH": str(_PAUSE_WATCH), "PAUSES_FILE": str(pauses)}
        for part in reversed(parts.values()):
            exits.callback(part.kill)
            part.start(wait=False)
        for part in parts.values():
            part.wait_ready()
        pauses.write_text("")
        processes = {name: psutil.Process(part.pid) for name, part in parts.items()}
        yield Stack(gateway.url, analysis.address, nats.monitor_port, processes, pauses)
