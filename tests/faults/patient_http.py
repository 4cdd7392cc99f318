"""HTTP as docs/api.md tells a bot to use it."""

import asyncio
import uuid

import httpx

# Longer than a gateway waits for the workers.
_PATIENCE_SECONDS = 10


async def ask(http, gateways, chooser, method, path, token="", **options):
    """The same request again, at any gateway, until one answers."""
    headers = {"Idempotency-Key": uuid.uuid4().hex}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    while True:
        url = f"{chooser.choice(gateways).url}/api/v1{path}"
        try:
            answer = await http.request(
                method, url, headers=headers, timeout=_PATIENCE_SECONDS, **options
            )
        except httpx.TransportError:
            await asyncio.sleep(0.2)
            continue
        if answer.status_code != 503:
            return answer
        await asyncio.sleep(int(answer.headers["Retry-After"]))
