"""The ASGI application: which routes there are, and what surrounds them."""

from fastapi import FastAPI
from starlette.types import ASGIApp

from yatzy_gateway.gateway import Gateway
from yatzy_gateway.refusals import install_handlers
from yatzy_gateway.routes import analysis, health, pages, rules
from yatzy_gateway.safety_headers import SafetyHeaders


def create_app(gateway: Gateway) -> ASGIApp:
    app = FastAPI(title="Yatzy", version="1", docs_url=None, redoc_url=None)
    app.state.gateway = gateway
    install_handlers(app)
    for part in (rules, analysis, health, pages):
        app.include_router(part.router)
    return SafetyHeaders(app)
