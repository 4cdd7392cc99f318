"""The ASGI application: which routes there are, and what surrounds them."""

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from yatzy_gateway.gateway import Gateway
from yatzy_gateway.refusals import install_handlers
from yatzy_gateway.relay.connection import serve_socket
from yatzy_gateway.routes import (
    advice,
    analysis,
    api_page,
    health,
    pages,
    past_games,
    push,
    records,
    rules,
    same_dice,
    table_list,
    tables,
    transfers,
)
from yatzy_gateway.routes.move_shortcut import code_of_move, serve_move
from yatzy_gateway.safety_headers import with_safety_headers


def create_api() -> FastAPI:
    api = FastAPI(
        title="Yatzy",
        version="1",
        description=api_page.INTRODUCTION,
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    api.router.default = pages.nowhere
    install_handlers(api)
    at_a_table = (tables, table_list, past_games, same_dice, transfers, push, advice)
    for part in (*at_a_table, rules, analysis, records, health, pages, api_page):
        api.include_router(part.router)
    return api


def create_app(gateway: Gateway) -> ASGIApp:
    api = create_api()
    api.state.gateway = gateway

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # Sockets and moves go past FastAPI, whose layers would add to each.
        if scope["type"] == "websocket":
            await serve_socket(gateway, scope, receive, send)
        elif code := code_of_move(scope):
            scope["app"] = api
            await serve_move(code, scope, receive, with_safety_headers(scope, send))
        else:
            await api(scope, receive, with_safety_headers(scope, send))

    return app
