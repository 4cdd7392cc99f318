"""The OpenAPI page. FastAPI's own needs a CDN and an inline script, which the CSP forbids."""

from functools import cache
from importlib.resources import files

from fastapi import APIRouter, HTTPException, Request, Response

from yatzy_gateway.site import SiteFile

_OURS, _SWAGGER = files("yatzy_gateway") / "api_page", files("fastapi_offline") / "static"
_START = b'SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });\n'
_FOLDERS = {"index.html": _OURS, "swagger-ui.css": _SWAGGER, "swagger-ui-bundle.js": _SWAGGER}
INTRODUCTION = (_OURS / "introduction.md").read_text("utf-8")

router = APIRouter(include_in_schema=False)


@cache
def _file(name: str) -> SiteFile:
    if name == "start.js":
        return SiteFile(name, _START)
    if name not in _FOLDERS:
        raise HTTPException(404)
    return SiteFile(name, (_FOLDERS[name] / name).read_bytes())


def page_file(request: Request) -> Response:
    """Not async, so that it runs on a thread: the first call compresses over a megabyte."""
    name = request.path_params.get("name")
    return _file(name or "index.html").response(request, "max-age=3600" if name else "no-cache")


for path in ("/docs", "/docs/{name}"):
    router.add_route(path, page_file, include_in_schema=False)
