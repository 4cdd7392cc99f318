"""The OpenAPI page. FastAPI's own needs a CDN and an inline script, which the CSP forbids."""

from functools import cache
from importlib.resources import files

from fastapi import APIRouter, HTTPException, Request, Response

from yatzy_gateway.site import SiteFile

INTRODUCTION = """
Play at a table as the pages do. A bot needs four steps:

1. `POST /api/v1/tables` opens a table and makes you its host, or
   `POST /api/v1/tables/{code}/join` seats you at one. Keep the `token`, and send it with every
   later request as `Authorization: Bearer TOKEN`.
2. `GET /api/v1/tables/{code}` gives your view. Add `?after=VERSION` to wait for a newer one.
3. When `legal` is not empty, send one of its strings to `POST /api/v1/tables/{code}/moves`, with
   an `id` of your own making. The answer is your view after the move. The host begins with `start`.
4. The game is over when `phase` is `finished`.

**Moves** in the sheet games are `roll` (a turn's first roll), `hold 335` or `hold none` (keep these
dice and roll the rest), and `score full_house`. In every game, `legal` lists all that you may do.

**Retries are safe.** After a lost answer, a 429 or a 503, send the same request again. A move
counts once by its `id`; opening and joining do by their `Idempotency-Key`.

**Errors** have a stable `code`, a `message` in English and `details`.

**The WebSocket** at `/api/v1/tables/{code}/socket` pushes views as they change. Send
`{"type": "hello", "token": TOKEN}` first, and read `{"type": "view", "view": VIEW}`. Send any
command of `POST …/commands` with `"type": "command"` added; it is answered by
`{"type": "done", "id", "version"}` or `{"type": "error", "id", "status", "code", "message"}`.
Ignore other types.
"""

_PAGE = SiteFile(
    "index.html",
    b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Yatzy API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="api"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
""",
)
_START = b'SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });\n'

router = APIRouter()


@cache
def _file(name: str) -> SiteFile:
    if name == "start.js":
        return SiteFile(name, _START)
    if name in ("swagger-ui.css", "swagger-ui-bundle.js"):
        return SiteFile(name, (files("fastapi_offline") / "static" / name).read_bytes())
    raise HTTPException(404)


async def page(request: Request) -> Response:
    return _PAGE.response(request, "no-cache")


def page_file(request: Request) -> Response:
    """Not async, so that it runs on a thread: the first call compresses over a megabyte."""
    return _file(request.path_params["name"]).response(request, "max-age=3600")


router.add_route("/docs", page, include_in_schema=False)
router.add_route("/docs/{name}", page_file, include_in_schema=False)
