"""`python -m yatzy_analysis`: the gRPC server, with its health checks and reflection."""

import asyncio
import logging
import sys
from contextlib import suppress

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from yatzy.advice.engine import Engine
from yatzy.advice.scheduler import Scheduler
from yatzy.errors import NotOfferedError
from yatzy.games import GAMES
from yatzy.solver.work import chosen_threads
from yatzy.v1 import analysis_pb2_grpc, coach_pb2_grpc, sixty_six_pb2_grpc
from yatzy_analysis.analysis_service import AnalysisService
from yatzy_analysis.coach_service import CoachService
from yatzy_analysis.config import AnalysisSettings, read_large_tables
from yatzy_analysis.metrics import PENDING_SOLVES, observed
from yatzy_analysis.sixty_six_service import SixtySixService
from yatzy_runtime.admin import serving_probes
from yatzy_runtime.grpc_connection import SERVER_OPTIONS, listen
from yatzy_runtime.lifecycle import run_part

log = logging.getLogger(__name__)

# A review runs Python on a thread. By default it would keep the GIL from the event loop for 5 ms
# at a time, and a call needs the GIL several times.
_SWITCH_INTERVAL_SECONDS = 0.0002
_DRAIN_SECONDS = 3
_SERVICES = ("yatzy.v1.AnalysisService", "yatzy.v1.CoachService", "yatzy.v1.SixtySixService")


async def _serve(settings: AnalysisSettings, stop: asyncio.Event) -> None:
    """After a stop, running calls may finish."""

    async def obstacle(for_reading: bool) -> str:
        return "not ready" if stop.is_set() else ""

    engine = _start_engine(settings)
    server = grpc.aio.server(options=SERVER_OPTIONS)
    analysis = AnalysisService(engine, settings.analysis_queue)
    analysis_pb2_grpc.add_AnalysisServiceServicer_to_server(analysis, server)
    coach_pb2_grpc.add_CoachServiceServicer_to_server(CoachService(engine), server)
    sixty_six_pb2_grpc.add_SixtySixServiceServicer_to_server(SixtySixService(engine), server)
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    for name in _SERVICES:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection(
        (*_SERVICES, health.SERVICE_NAME, reflection.SERVICE_NAME), server
    )
    port = listen(server, settings)
    await server.start()
    try:
        async with serving_probes(settings.admin_host, settings.admin_port, obstacle):
            log.info("listening", extra={"port": port})
            await stop.wait()
    finally:
        await checks.enter_graceful_shutdown()
        await server.stop(_DRAIN_SECONDS)
        await asyncio.to_thread(engine.scheduler.close)


def _start_engine(settings: AnalysisSettings) -> Engine:
    engine = Engine(
        scheduler=Scheduler(settings.analysis_threads, settings.analysis_queue),
        # One core is left for answering.
        threads_a_solve=max(1, chosen_threads(None) - 1),
        may_build=read_large_tables(settings.large_tables),
        observer=observed,
    )
    PENDING_SOLVES.set_function(engine.scheduler.pending_solves)
    # Now, so that no call waits for an import.
    for game in GAMES.values():
        with suppress(NotOfferedError):
            engine.coach(game)
    return engine


def main() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    run_part("analysis", AnalysisSettings, _serve)


if __name__ == "__main__":
    main()
