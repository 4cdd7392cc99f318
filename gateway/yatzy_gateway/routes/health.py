"""Probes and metrics, for an operator."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from yatzy.table.refusals import RefusalError
from yatzy_gateway.gateway import gateway_of
from yatzy_gateway.refusals import errors

router = APIRouter(tags=["Health"], default_response_class=PlainTextResponse)


@router.get("/healthz")
async def check_alive() -> str:
    """200 for as long as the process answers, also while NATS is away."""
    return "ok\n"


@router.get("/readyz", response_class=Response, responses=errors(503))
async def check_ready(request: Request) -> Response:
    """200 when a table worker answers, and its store can be read and has room. With
    `?for=reading` it need have no room. Play needs no analysis."""
    for_reading = request.query_params.get("for") == "reading"
    if cause := await gateway_of(request).readiness.obstacle(for_reading):
        raise RefusalError(503, "not_ready", cause, retry_after=1)
    return PlainTextResponse("ok\n")


@router.get("/metrics")
async def get_metrics(request: Request) -> Response:
    """This process's metrics, as Prometheus text, unless the operator keeps them private."""
    if not gateway_of(request).settings.public_metrics:
        raise HTTPException(404)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
