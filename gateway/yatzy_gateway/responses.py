"""JSON answers."""

from collections.abc import Mapping

import orjson
from fastapi import Response


def json_response(
    document: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    """Skips FastAPI's own encoding and checking, which cost more than the rest of a move."""
    return Response(orjson.dumps(document), status, headers, "application/json")


def encoded_json_response(content: bytes) -> Response:
    return Response(content, media_type="application/json")
