"""Probes and metrics, for an operator."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from yatzy_gateway.gateway import gateway_of
from yatzy_gateway.refusals import try_again
from yatzy_gateway.schemas.base import errors

router = APIRouter(tags=["Health"], default_response_class=PlainTextResponse)


@router.get("/healthz")
async def check_alive() -> str:
    """200 for as long as the process answers, also while NATS is away."""
    return "ok\n"


@router.get("/readyz", response_class=Response, responses=errors(503))
async def check_ready(request: Request) -> Response:
    """200 when a table worker answers and can read its store. Play needs no analysis."""
    if not await gateway_of(request).readiness.is_ready():
        raise try_again("not_ready", "the gateway is not ready for play")
    return PlainTextResponse("ok\n")


@router.get("/metrics")
async def get_metrics() -> Response:
    """This process's metrics, as Prometheus text."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
