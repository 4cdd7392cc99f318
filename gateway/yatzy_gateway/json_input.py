"""JSON from outside, read within the limits on size, time and nesting."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from yatzy.table.refusals import RefusalError
from yatzy_gateway import limits


def read_json(text: str) -> Any:
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise RefusalError(422, "broken_json", f"this is not JSON: {error}") from None
    limit = limits.NESTING
    if text.count("[") + text.count("{") > limit and _is_deeper(document, limit):
        raise RefusalError(422, "too_deep", f"JSON may be nested at most {limit} deep", limit=limit)
    return document


def _is_deeper(document: object, levels: int) -> bool:
    if not isinstance(document, dict | list):
        return False
    items = document.values() if isinstance(document, dict) else document
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in items)


def too_large(limit: int) -> RefusalError:
    return RefusalError(413, "too_large", f"a message may have at most {limit} bytes", limit=limit)


async def read_body(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large(limit)
    except (TimeoutError, ClientDisconnect):
        message = f"the body did not arrive within {limits.BODY_SECONDS} s"
        raise RefusalError(408, "too_slow", message) from None
    return bytes(body)


def document_in(body: bytes) -> Any:
    """In JSON's own encodings. Asking chardet for more would add 0.16 ms to every move."""
    try:
        return read_json(body.decode(json.detect_encoding(body))) if body else None
    except UnicodeDecodeError:
        raise RefusalError(422, "broken_json", "this is not JSON: it is not UTF-8") from None


class _ReadRequest(Request):
    """Holds its JSON already, whatever content type was declared: `curl -d` declares a form."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [each for each in request.scope["headers"] if each[0] != b"content-type"]
        request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
        super().__init__(request.scope, request.receive)
        self._content = body
        self._document = document_in(body)

    async def body(self) -> bytes:
        return self._content

    async def json(self) -> Any:
        return self._document


class JsonRoute(APIRoute):
    """A route whose body is read within the limits."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle

        async def read_and_handle(request: Request) -> Response:
            body = await read_body(request, limits.MESSAGE_BYTES)
            return await handle(_ReadRequest(request, body))

        return read_and_handle
