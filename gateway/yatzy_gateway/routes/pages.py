"""The pages: one document for every address that a person can visit, and its files."""

import asyncio
import contextlib

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from yatzy.errors import YatzyError
from yatzy.table.invitation import Invitation
from yatzy_gateway import link_preview
from yatzy_gateway.gateway import gateway_of
from yatzy_gateway.routes.caller import Caller
from yatzy_gateway.site import IMMUTABLE, NO_PAGES, SERVICE_WORKER, SiteFile

PAGES = (
    "/",
    "/rules",
    "/rules/{name}",
    "/advice",
    "/analysis",
    "/history",
    "/review/{game}",
    "/t/{code}/games",
    "/t/{code}/games/{game}",
    "/g/{link}",
    "/c/{link}",
    "/daily",
    "/progress",
    "/practice",
    "/move",
)
_INVITATION_SECONDS = 0.5

router = APIRouter(include_in_schema=False)


def _file(request: Request, name: str) -> SiteFile:
    if (file := gateway_of(request).site.files.get(name)) is None:
        raise HTTPException(404)
    return file


def _document(request: Request, invitation: Invitation | None = None) -> Response:
    site = gateway_of(request).site
    template = site.files.get("index.html")
    if template is None:
        return PlainTextResponse(NO_PAGES, 503)
    picture = f"{Caller(request).origin}/static/{site.build}/{link_preview.PICTURE}"
    languages = request.headers.get("accept-language", "")
    tags = link_preview.preview_tags(invitation, languages, picture)
    # The last placeholder to be filled, so that a name is never read as one.
    document = SiteFile(template.name, template.content.replace(link_preview.PLACEHOLDER, tags))
    response = document.response(request, "no-cache")
    response.headers.add_vary_header("Accept-Language")
    return response


async def _invitation_if_any(caller: Caller) -> Invitation | None:
    """It tells whether the table exists, and so counts as a guess like any other."""
    with contextlib.suppress(YatzyError):
        caller.gateway.rates.requests.take(caller.address)
        return await caller.invitation(caller.request.path_params["code"])
    return None


async def page(request: Request) -> Response:
    return _document(request)


async def table_page(request: Request) -> Response:
    # A slow look-up runs to its end without us: only then is a right guess given back.
    looking_up = asyncio.shield(_invitation_if_any(Caller(request)))
    try:
        invitation = await asyncio.wait_for(looking_up, _INVITATION_SECONDS)
    except TimeoutError:
        invitation = None
    response = _document(request, invitation)
    # Not said in robots.txt, which some chats obey when they fetch a preview.
    response.headers["X-Robots-Tag"] = "noindex"
    return response


async def nowhere(scope: Scope, receive: Receive, send: Send) -> None:
    """A person who mistyped an address gets the pages, which say so. A program gets JSON."""
    request = Request(scope)
    if "text/html" not in request.headers.get("accept", "") or scope["path"].startswith("/api/"):
        raise HTTPException(404)
    response = _document(request)
    response.status_code = 404
    await response(scope, receive, send)


async def static_file(request: Request) -> Response:
    # In a rolling upgrade a page may come from one release and ask another for its files.
    # It gets them, but must not keep them under that address.
    is_ours = request.path_params["build"] == gateway_of(request).site.build
    file = _file(request, request.path_params["name"])
    if is_ours:
        return file.response(request, IMMUTABLE)
    return file.for_another_release.response(request, "no-store")


async def service_worker(request: Request) -> Response:
    """At the root, since its address bounds the pages that it may serve."""
    return _file(request, SERVICE_WORKER).response(request, "no-cache")


async def robots(_: Request) -> Response:
    return PlainTextResponse("User-agent: *\nDisallow: /api/\n")


for path in PAGES:
    router.add_route(path, page, include_in_schema=False)
router.add_route("/t/{code}", table_page, include_in_schema=False)
router.add_route("/static/{build}/{name:path}", static_file, include_in_schema=False)
router.add_route(f"/{SERVICE_WORKER}", service_worker, include_in_schema=False)
router.add_route("/robots.txt", robots, include_in_schema=False)
