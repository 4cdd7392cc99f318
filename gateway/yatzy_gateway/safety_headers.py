"""The headers that tell a browser to trust nothing but our own files."""

import re

from starlette.types import Message, Scope, Send

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"font-src 'self'; media-src 'self'; manifest-src 'self'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_ALWAYS = (
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation.
    (b"referrer-policy", b"no-referrer"),
    (b"x-frame-options", b"DENY"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=(), payment=()"),
)
# Browsers ignore these on plain HTTP, and complain of the second.
_OVER_TLS = (
    (b"strict-transport-security", b"max-age=31536000"),
    (b"cross-origin-opener-policy", b"same-origin"),
)
_PLAIN_HOST = re.compile(rb"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")


def _policy(scope: Scope) -> bytes:
    """Names the socket's address as well: before 15.4, Safari leaves it out of 'self'."""
    host: bytes = next((value for name, value in scope["headers"] if name == b"host"), b"")
    if not _PLAIN_HOST.fullmatch(host):
        return _POLICY
    return b"%s ws://%s wss://%s" % (_POLICY, host, host)


def with_safety_headers(scope: Scope, send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *_ALWAYS]
            headers.append((b"content-security-policy", _policy(scope)))
            if scope["scheme"] == "https":
                headers += _OVER_TLS
            if all(name != b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return send_with_headers
