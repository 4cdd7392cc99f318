"""Waiting on conditions, with limits long enough for a loaded machine."""

import asyncio
import time
import urllib.error
import urllib.request

PATIENCE = 90
DIRECT_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


async def eventually(condition, what="the condition", timeout=PATIENCE):
    """`wait_until` for async tests; `condition` may be async too."""
    deadline = time.monotonic() + timeout
    while True:
        value = condition()
        if value := await value if asyncio.iscoroutine(value) else value:
            return value
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.05)


def http_status(url):
    """The status of a GET, or None when nothing answers."""
    try:
        with DIRECT_HTTP.open(url, timeout=5) as response:
            return response.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code
    except OSError:
        return None
