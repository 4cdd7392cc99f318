"""The day's figures are exact, though workers and NATS are killed while games end."""

import itertools
import random
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import yatzy
from tests.support.processes import Part
from tests.support.waiting import wait_until
from tests.table.party import hasty_choice

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

GAMES = 400


def ask(http, path, body=None, token=""):
    """Again and again, as a client should."""
    headers = {"Idempotency-Key": uuid.uuid4().hex, "Authorization": f"Bearer {token or '-'}"}

    def answer():
        response = http.request("POST" if body else "GET", path, json=body, headers=headers)
        return response.status_code != 503 and response.raise_for_status().json()

    return wait_until(answer, path)


def play(http, number):
    opened = ask(http, "/tables", {"name": "Åse", "dice": "daily"})
    table, token, chooser = f"/tables/{opened['code']}", opened["token"], random.Random(number)
    legal = ["start"]
    while legal:
        move = {"id": uuid.uuid4().hex, "move": hasty_choice(legal, chooser)}
        legal = ask(http, f"{table}/moves", move, token)["legal"]
    return ask(http, f"{table}/record", token=token)


def test_the_histograms_are_those_of_the_games(running, nats_server, analysis_service):
    settings = {"nats_url": nats_server.url, "analysis_address": analysis_service.address}
    workers = [running(Part("worker", **settings)) for _ in range(3)]
    gateway = running(Part("gateway", **settings, rate_limits="off"))
    http = httpx.Client(base_url=f"{gateway.url}/api/v1", trust_env=False, timeout=30)
    with http, ThreadPoolExecutor(16) as pool:
        games, kills = [pool.submit(play, http, number) for number in range(GAMES)], 0
        for victim in itertools.cycle([*workers, *workers, nats_server]):
            time.sleep(0.5)
            if all(game.done() for game in games):
                break
            victim.kill()
            victim.start()
            kills += 1
        records = [game.result() for game in games]
        wait_until(lambda: ask(http, "/daily")["games"] >= GAMES, "every game to be counted")
        players = [yatzy.review(record)["players"][0] for record in records]
        day = ask(http, "/daily")

    print(f"{GAMES} games through {kills} kills")
    assert kills >= 14
    assert {record["fairness"]["commitment"] for record in records} == {day["commitment"]}
    for name, figure in (("totals", "total"), ("losses", "loss")):
        counted = {bar["points"]: bar["games"] for bar in day[name]}
        assert counted == Counter(int(player[figure]) for player in players)
