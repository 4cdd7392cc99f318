"""A bot that plays one game over HTTP, with the standard library alone.

python examples/bot.py http://localhost:8000          opens a table and plays alone
python examples/bot.py http://localhost:8000 K7MP3X   joins a table
"""

import json
import sys
import time
import urllib.error
import urllib.request
import uuid
from collections import Counter
from typing import Any


def call(url: str, token: str = "", body: object = None) -> Any:
    """Repeats a request that may succeed later. Its key, or a move's id, makes it count once."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urllib.request.urlopen(urllib.request.Request(url, data, headers)) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            if error.code not in (429, 503):
                sys.exit(json.load(error)["message"])
            time.sleep(int(error.headers.get("Retry-After", 1)))


def choose(view: dict[str, Any]) -> str:
    """Collects the most common face, and then takes the most points."""
    legal: list[str] = view["legal"]
    if not any(move.startswith("score ") for move in legal):
        return legal[0]
    face, count = Counter(view["dice"]).most_common(1)[0]
    if (hold := f"hold {face * count}") in legal:
        return hold
    points = view["game"]["previews"]
    return f"score {max(points, key=points.get)}"


def play(server: str, code: str = "") -> None:
    tables = f"{server.rstrip('/')}/api/v1/tables"
    if code:
        token = call(f"{tables}/{code}/join", body={"name": "Bot"})["token"]
    else:
        opened = call(tables, body={"name": "Bot", "rules": "yatzy"})
        code, token = opened["code"], opened["token"]
    view, has_moved = call(f"{tables}/{code}", token), False
    while not (has_moved and view["phase"] == "finished"):
        if view["legal"]:
            move = {"id": str(uuid.uuid4()), "move": choose(view)}
            view, has_moved = call(f"{tables}/{code}/moves", token, move), True
        else:
            view = call(f"{tables}/{code}?after={view['version']}", token)
    for player in view["players"]:
        print(f"{player['name']}: {player['total']}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    play(*sys.argv[1:])
