"""The HTTP requests of a table under load: getting everyone seated, and fetching a record."""

import secrets
import time
from dataclasses import dataclass

import urllib3

from loadtests.match import PATIENCE_SECONDS, RULES, Plan, check

_AT_ONCE = 64


@dataclass(frozen=True)
class Seats:
    code: str
    tokens: list[str]


class Seating:
    """Blocking, and safe to use from several threads or greenlets."""

    def __init__(self, gateway: str) -> None:
        # httpx would take twice the CPU of the gateway, and most of a short run.
        self._http = urllib3.connection_from_url(
            gateway, maxsize=_AT_ONCE, timeout=PATIENCE_SECONDS, retries=False
        )

    def open(self, plan: Plan) -> Seats:
        host, *guests = plan.names
        opened = self._call("POST", "/tables", body={"name": host, "rules": RULES}).json()
        path, tokens = f"/tables/{opened['code']}", [opened["token"]]
        for name in guests:
            tokens.append(self._call("POST", f"{path}/join", body={"name": name}).json()["token"])
        for name in plan.names[: plan.advised]:
            self._call("PUT", f"{path}/advice-levels", tokens[0], {"name": name, "level": 4})
        return Seats(opened["code"], tokens)

    def record(self, seats: Seats) -> bytes:
        return self._call("GET", f"/tables/{seats.code}/record", seats.tokens[0]).data

    def close(self) -> None:
        self._http.close()

    def _call(
        self, method: str, path: str, token: str = "", body: object = None
    ) -> urllib3.BaseHTTPResponse:
        headers = {"Idempotency-Key": secrets.token_hex(16)}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        for _ in range(PATIENCE_SECONDS):
            response = self._http.request(method, f"/api/v1{path}", json=body, headers=headers)
            if response.status != 503:
                break
            time.sleep(1)
        check(response.status < 400, f"{method} was answered with {response.status}")
        return response
