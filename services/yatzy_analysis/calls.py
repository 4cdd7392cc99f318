"""What happens around every call: metrics, errors turned into statuses, and the engine's work."""

import asyncio
import functools
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import grpc

from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Asker, Pace, Progress, Rank
from yatzy.errors import YatzyError
from yatzy_analysis.metrics import CALL_SECONDS, CALLS
from yatzy_runtime.grpc_errors import to_status
from yatzy_runtime.tracing import HEADER, traced

log = logging.getLogger(__name__)

Context = grpc.aio.ServicerContext[Any, Any]
Service = TypeVar("Service")
Request = TypeVar("Request")
Response = TypeVar("Response")


class EngineService:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def _run(
        self, ask: Callable[[Progress], Response], asker: Asker, pace: Pace = Pace.BRIEF
    ) -> Response:
        """A call that ends, by its deadline or otherwise, gives up its place."""
        answer = self._engine.scheduler.submit(ask, asker, pace)
        return answer.result() if answer.done() else await asyncio.wrap_future(answer)


def peer(context: Context, rank: Rank = Rank.PUBLIC) -> Asker:
    """Without the port, so that more connections give no greater share."""
    return Asker(rank, context.peer().rpartition(":")[0])


def _trace_of(_service: object, _request: object, context: Context) -> str:
    return next((str(it) for key, it in context.invocation_metadata() or () if key == HEADER), "")


def rpc(
    method: Callable[[Service, Request, Context], Awaitable[Response]],
) -> Callable[[Service, Request, Context], Coroutine[Any, Any, Response]]:
    name = method.__qualname__
    seconds, succeeded = CALL_SECONDS.labels(name), CALLS.labels(name, "OK")

    @traced(name, follows=_trace_of)
    @functools.wraps(method)
    async def handle(service: Service, request: Request, context: Context, /) -> Response:
        began = time.perf_counter()
        try:
            response = await method(service, request, context)
        except asyncio.CancelledError:
            CALLS.labels(name, "CANCELLED").inc()
            raise
        except YatzyError as error:
            code, message, trailers = to_status(error)
            CALLS.labels(name, code.name).inc()
            await context.abort(code, message, trailers)
        except Exception:
            CALLS.labels(name, "INTERNAL").inc()
            log.exception("call failed", extra={"method": name})
            await context.abort(grpc.StatusCode.INTERNAL, "the analysis failed; see its log")
        finally:
            seconds.observe(time.perf_counter() - began)
        succeeded.inc()
        return response

    return handle
