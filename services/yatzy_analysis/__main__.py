"""`python -m yatzy_analysis`."""

import asyncio
import logging
import sys

from yatzy_analysis.config import AnalysisSettings
from yatzy_analysis.server import running_server
from yatzy_runtime.admin import serving_probes
from yatzy_runtime.lifecycle import run_part

log = logging.getLogger(__name__)

# A review runs Python on a thread. By default it would keep the GIL from the event loop for 5 ms
# at a time, and a call needs the GIL several times.
_SWITCH_INTERVAL_SECONDS = 0.0002


async def _serve(settings: AnalysisSettings, stop: asyncio.Event) -> None:
    async def obstacle(for_reading: bool) -> str:
        return "not ready" if stop.is_set() else ""

    probes = serving_probes(settings.admin_host, settings.admin_port, obstacle)
    async with running_server(settings) as port, probes:
        log.info("listening", extra={"port": port})
        await stop.wait()


def main() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    run_part("analysis", AnalysisSettings, _serve)


if __name__ == "__main__":
    main()
