"""OpenTelemetry traces, when its own variable names a collector.

That is known at import, so without one `traced` leaves each function as it is.
"""

import contextlib
import functools
import inspect
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from importlib import metadata
from typing import TYPE_CHECKING, Any, TypeVar, cast

from yatzy.errors import YatzyError

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

log = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., Any])

_ENDPOINTS = [os.environ.get(f"OTEL_EXPORTER_OTLP{it}_ENDPOINT") for it in ("_TRACES", "")]
_COLLECTOR = next(filter(None, _ENDPOINTS), "")
HEADER = "traceparent"

_tracer: "Tracer | None" = None


def start_tracing(part: str) -> None:
    global _tracer
    if not _COLLECTOR:
        return
    if not _COLLECTOR.lower().startswith(("http://", "https://")):
        log.warning("No traces are sent: write the collector's address as http://HOST:4318")
        return
    try:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except ImportError:
        log.warning("A collector is named, but traces need the extra: pip install 'yatzy[tracing]'")
        return
    service = {"service.name": f"yatzy-{part}", "service.version": metadata.version("yatzy")}
    # Not the global one, with which FastAPI would send addresses that give access to a game.
    provider = TracerProvider(resource=Resource.create(service))
    # What is left is sent at the exit, which a collector that is down must not hold up for long.
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(timeout=2)))
    _tracer = provider.get_tracer("yatzy")


def current_trace() -> str:
    """For another process to go on from. Empty outside a trace."""
    if _tracer is None:
        return ""
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    carrier: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(carrier)
    return carrier.get(HEADER, "")


def traced(
    name: str,
    *,
    begins: Callable[..., Mapping[str, str]] | None = None,
    follows: Callable[..., str] | None = None,
) -> Callable[[Function], Function]:
    """Makes each call a span of the trace that is under way, if there is one.

    Given the call's arguments, `begins` gives the attributes of a new trace, and `follows` what
    `current_trace` said elsewhere.
    """

    def span_of(*given: Any, **named: Any) -> contextlib.AbstractContextManager[None]:
        if begins:
            return _span(name, "", begins(*given, **named))
        parent = follows(*given, **named) if follows else current_trace()
        return _span(name, parent, {}) if parent else contextlib.nullcontext()

    def decorate(function: Function) -> Function:
        if not _COLLECTOR:
            return function

        def call(*given: Any, **named: Any) -> Any:
            with span_of(*given, **named):
                return function(*given, **named)

        async def wait(*given: Any, **named: Any) -> Any:
            with span_of(*given, **named):
                return await function(*given, **named)

        wrapper = wait if inspect.iscoroutinefunction(function) else call
        return cast(Function, functools.wraps(function)(wrapper))

    return decorate


@contextlib.contextmanager
def _span(name: str, parent: str, attributes: Mapping[str, str]) -> Iterator[None]:
    if _tracer is None:
        yield
        return
    from opentelemetry.trace import StatusCode
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    context = TraceContextTextMapPropagator().extract({HEADER: parent})
    with _tracer.start_as_current_span(
        name, context, attributes=attributes, record_exception=False, set_status_on_exception=False
    ) as span:
        try:
            yield
        except Exception as error:
            # Never the message, which may name a hidden card.
            cause = error.code if isinstance(error, YatzyError) else type(error).__name__
            span.set_status(StatusCode.ERROR, cause)
            raise
