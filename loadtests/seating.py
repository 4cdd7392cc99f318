"""The HTTP requests of a table under load: getting everyone seated, and fetching a record."""

import secrets
import time
from dataclasses import dataclass

import httpx

from loadtests.match import PATIENCE_SECONDS, RULES, Plan


@dataclass(frozen=True)
class Seats:
    code: str
    tokens: list[str]


class Seating:
    """Blocking, and safe to use from several threads or greenlets."""

    def __init__(self, gateway: str) -> None:
        self._http = httpx.Client(
            base_url=f"{gateway}/api/v1", timeout=PATIENCE_SECONDS, trust_env=False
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
        return self._call("GET", f"/tables/{seats.code}/record", seats.tokens[0]).content

    def close(self) -> None:
        self._http.close()

    def _call(self, method: str, path: str, token: str = "", body: object = None) -> httpx.Response:
        headers = {"Idempotency-Key": secrets.token_hex(16)}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        for _ in range(PATIENCE_SECONDS):
            response = self._http.request(method, path, json=body, headers=headers)
            if response.status_code != 503:
                break
            time.sleep(1)
        return response.raise_for_status()
