"""The files of the pages, held in memory and named after their content."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fastapi import Request, Response

# Written by web/build.mjs.
WEB_FOLDER = Path(__file__).parent / "web"
NO_PAGES = (
    "This Yatzy has its API but no pages, which are built with Node 18 or later and npm. "
    "Install those and then Yatzy again, with pip's --force-reinstall --no-cache-dir, "
    "or use `make run` in its source."
)
IMMUTABLE = "public, max-age=31536000, immutable"

# The machine's own table of types may lack these, or have them wrong.
_TEXT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
SERVICE_WORKER = "service-worker.js"
_TEMPLATES = (".html", ".webmanifest", SERVICE_WORKER)


@dataclass(frozen=True)
class SiteFile:
    name: str
    content: bytes

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    @cached_property
    def for_another_release(self) -> "SiteFile":
        """A script tells the page that it does not belong, and the page then reloads."""
        mark = b"\nglobalThis.yatzyMixedReleases = true;\n" if self.name.endswith(".js") else b""
        return SiteFile(self.name, self.content + mark)

    def response(self, request: Request, cache_control: str) -> Response:
        headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
        text_type = _TEXT_TYPES.get(Path(self.name).suffix)
        if text_type and _accepts_gzip(request.headers.get("accept-encoding", "")):
            headers["Content-Encoding"] = "gzip"
            return Response(self._compressed, 200, headers, text_type)
        media_type = text_type or mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return Response(self.content, 200, headers, media_type)


def _accepts_gzip(accepted: str) -> bool:
    for coding in accepted.lower().replace(" ", "").split(","):
        name, _, weight = coding.partition(";q=")
        if name == "gzip":
            return not weight or bool(weight.strip("0."))
    return False


class Site:
    """Any change to any file changes `build`, and with it every file's address."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or WEB_FOLDER
        contents = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.is_file() and not path.name.startswith(".")
        }
        digest = hashlib.sha256()
        for name, content in contents.items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.build = digest.hexdigest()[:12]
        self.has_pages = "index.html" in contents
        prefix = f"/static/{self.build}".encode()
        self.files = {
            name: SiteFile(
                name,
                content.replace(b"{{static}}", prefix) if name.endswith(_TEMPLATES) else content,
            )
            for name, content in contents.items()
        }
