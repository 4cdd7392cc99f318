"""A release's processes and today's side by side on one NATS, replaced one at a time."""

import itertools

import httpx
import pytest

from tests.support.processes import NatsServer, Part
from tests.upgrade.http_table import HttpTable
from tests.upgrade.losses import assert_holds
from tests.upgrade.readings import read_log
from tests.upgrade.scenarios import ONE_OF_EACH_FAMILY, fewest_players
from tests.upgrade.stored import SETTINGS
from yatzy.record import read_record, verify

pytestmark = [pytest.mark.upgrade, pytest.mark.timeout(900)]


def play_through(gateways, tables):
    """A few moves at each table through each gateway. The oldest shows nothing that others lack."""
    for gateway, table in itertools.product(gateways, tables):
        table.url = gateway.url
        if table.view()["phase"] != "playing":
            table.start()
        view = play_to_a_choice(table, moves=2)
        if view["phase"] == "playing" and view["players"][view["turn"]]["advice_level"]:
            assert set(table.get("/advice")["moves"]) == set(view["legal"])
        views = []
        for other in gateways:
            table.url = other.url
            views.append(table.get(after=view["version"] - 1))
        assert_holds(views[0], views[-1])


def play_to_a_choice(table, moves):
    enough = len(table.moves) + moves
    return table.play_until(lambda view: len(table.moves) >= enough and len(view["legal"]) > 1)


def test_games_go_on_through_every_mix_of_released_and_new_processes(
    release, analysis_service, running, tmp_path
):
    nats = running(NatsServer(tmp_path, program=release.nats_server))
    # Each release's parts ask the other's analysis service.
    old_analysis = running(release.part("analysis"))
    old = {"nats_url": nats.url, "analysis_address": analysis_service.address}
    new = {"nats_url": nats.url, "analysis_address": old_analysis.address}
    old_worker = running(release.part("worker", **old))
    old_gateway = running(release.part("gateway", **old, **SETTINGS))
    tables = [fewest_players(old_gateway.url, rules) for rules in ONE_OF_EACH_FAMILY]
    tables.append(against_a_computer(old_gateway.url))
    play_through([old_gateway], tables)
    logs = [read_log(table) for table in tables]

    new_gateway = running(Part("gateway", **new, **SETTINGS))
    play_through([old_gateway, new_gateway], tables)
    for path, body in (("/games", None), ("/commands", {"id": "new", "command": "close_table"})):
        url = f"{new_gateway.url}/api/v1/tables/{tables[0].code}{path}"
        headers = {"Authorization": f"Bearer {tables[0].tokens[tables[0].host]}"}
        answer = httpx.request("POST" if body else "GET", url, json=body, headers=headers)
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
    for dice in ("real", "daily"):
        opening = {"name": "Åse", "rules": "yatzy", "dice": dice}
        assert httpx.post(f"{new_gateway.url}/api/v1/tables", json=opening).status_code == 503
    running(Part("worker", **new))
    # Either worker may start such a game, and the old one cannot read what the new one has begun.
    for _ in range(3):
        alone = HttpTable.open(new_gateway.url, "yatzy", "Åse")
        alone.start()
        assert alone.finish()["phase"] == "finished"
        verify(read_record(alone.get("/record")))
    play_through([old_gateway, new_gateway], tables)
    assert old_worker.stop() == 0
    play_through([old_gateway, new_gateway], tables)
    assert old_gateway.stop() == 0

    for table, log in zip(tables, logs, strict=True):
        assert table.finish()["phase"] == "finished"
        verify(read_record(table.get("/record")))
        assert_holds(log, read_log(table)[: len(log)])


def against_a_computer(url):
    """Its timers pass between the workers, and its advice crosses from one release to the other."""
    table = HttpTable.open(url, "ten-thousand", "Åse", target=1000, opening=0)
    table.command("add_bot", player="one-step")
    table.command("set_advice_level", name="Åse", level=4)
    table.command("set_pace", pace="fast")
    return table
