"""Today's code goes on with the tables that a release stored, by each way to upgrade."""

import contextlib
import copy
import re
import shutil
import time
from dataclasses import dataclass

import pytest

from tests.support.processes import NatsServer, Serve
from tests.support.waiting import wait_until
from tests.upgrade.http_table import body_of, request
from tests.upgrade.losses import assert_holds
from tests.upgrade.readings import read_log, read_log_backwards, read_table
from tests.upgrade.releases import todays_yatzy
from tests.upgrade.stored import SETTINGS, for_each
from yatzy.record import read_record, verify

pytestmark = [pytest.mark.upgrade, pytest.mark.timeout(900)]

# What a computer's moves leave alone in a view.
LASTING = ("code", "rules", "settings", "host", "you", "role", "game_number", "pace", "fairness")


@dataclass(frozen=True)
class Upgraded:
    started_at: float
    tables: dict
    # Taken before any test has changed a table.
    readings: dict


@pytest.fixture(scope="module", params=["data folder", "backup", "recent backup to old server"])
def upgraded(request, release, stored, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    with contextlib.ExitStack() as stack:

        def restored(backup, program=None):
            server = stack.enter_context(NatsServer(folder / "nats", program=program))
            said = todays_yatzy("restore", backup, YATZY_NATS_URL=server.url)
            assert f"Tables restored: {len(stored.tables)}\n" in said
            return "--nats", server.url

        match request.param:
            case "data folder":
                shutil.copytree(stored.data, folder / "data")
                flags = ()
            case "backup":
                flags = restored(stored.backup)
            case "recent backup to old server":
                flags = restored(stored.recent_backup, release.nats_server)

        started_at = 1000 * time.time()
        cache = shutil.copytree(stored.cache, folder / "cache")
        product = stack.enter_context(Serve(folder / "data", *flags, cache=cache, **SETTINGS))
        # Reading a table mends its lost timer, and would hide the loss.
        wait_until(lambda: computer_moves(product), "a stored timer to fire with no one looking")
        tables = copy.deepcopy(stored.tables)
        for table in tables.values():
            table.url = product.url
        yield Upgraded(started_at, tables, for_each(tables, read_table))


def computer_moves(product):
    (worker,) = product.parts("worker")
    metrics = request("GET", f"http://127.0.0.1:{worker.environ()['YATZY_ADMIN_PORT']}/metrics")
    return float(re.search(r"^yatzy_worker_computer_moves_total (.+)", metrics.text, re.M)[1])


def host_reading(stored, name):
    return stored.readings[name]["members"][stored.tables[name].host]


def test_everyone_reads_with_their_old_token_all_that_they_read_before(stored, upgraded):
    still = {name: read for name, read in stored.readings.items() if name not in stored.moving}

    assert_holds(still, upgraded.readings)


def test_tables_that_play_by_themselves_keep_their_past(stored, upgraded):
    for name in stored.moving:
        before, after = host_reading(stored, name), host_reading(upgraded, name)

        assert_holds({key: before["view"][key] for key in LASTING}, after["view"])
        assert_holds(before["log"], after["log"][: len(before["log"])])


def test_clocks_computers_and_stand_ins_go_on(stored, upgraded):
    def wait_for_computers(name):
        table, view = upgraded.tables[name], host_reading(stored, name)["view"]
        wanted = {
            (
                player["name"],
                None if player["bot"] else "stand_in" if player["stand_in"] else "clock",
            )
            for player in view["players"]
        }

        def movers():
            since = [entry for entry in read_log(table) if entry["at"] > upgraded.started_at]
            return {(entry["name"], entry.get("by")) for entry in since if "seat" in entry}

        table.command("set_pace", pace="fast")
        wait_until(lambda: wanted <= movers(), f"moves for {wanted}")

    for_each({name: name for name in stored.moving}, wait_for_computers)


def test_a_password_reclaims_its_seat_and_a_wrong_one_does_not(stored, upgraded):
    seats = [(name, who) for name, table in stored.tables.items() for who in table.passwords]
    assert seats
    for name, who in seats:
        table = upgraded.tables[name]

        wrong = table.knock(who, table.passwords[who] + "!")
        token = body_of(table.knock(who, table.passwords[who]))["token"]

        assert (wrong.status_code, wrong.json().get("code")) == (401, "wrong_password")
        you = stored.readings[name]["members"][who]["view"]["you"]
        assert_holds(you, body_of(table.ask("GET", "", token))["you"])
        assert_holds(you, table.view(who)["you"])


def test_a_command_that_is_sent_again_after_the_upgrade_counts_once(stored, upgraded):
    for name in stored.tables.keys() - stored.moving:
        table, (sender, command) = upgraded.tables[name], stored.tables[name].last_command
        version = table.view()["version"]

        again = table.ask("POST", "/commands", table.tokens[sender], json=command)

        assert body_of(again)["version"] == version, name


def test_every_game_is_played_to_its_end_with_the_dice_that_were_promised(stored, upgraded):
    def finish(name):
        table, before = upgraded.tables[name], host_reading(stored, name)
        view = before["view"]
        table.command("set_pace", pace="fast")
        if view["phase"] != "playing":
            table.start()

        assert table.finish()["phase"] == "finished"

        record = table.get("/record")
        verify(read_record(record))
        promise = view["fairness"]["next"] or view["fairness"]["current"]
        assert_holds(
            {key: promise[key] for key in ("commitment", "contributions")}, record["fairness"]
        )
        assert moves_of_people(record) == table.moves
        winners = [seat for seat, player in enumerate(view["players"]) if player["place"] == 1]
        assert len(winners) != 1 or record["first"] == winners[0]
        log = read_log(table)
        assert_holds(before["log"], log[: len(before["log"])])
        assert read_log_backwards(table) == log
        check_games_are_listed(table, log, before["record"])
        assert read_log(table) == log

    for_each({name: name for name in stored.tables}, finish)


def check_games_are_listed(table, log, released_record):
    results = [entry["results"] for entry in log if entry["kind"] == "game_finished"]
    assert_holds(results[::-1], [game["results"] for game in table.get("/games")["games"]])
    if number := released_record.get("game_number"):
        assert_holds(released_record, table.get("/record", game=number))
    assert sum(table.get("/standings")["rule_sets"].values()) == len(results)


def moves_of_people(record):
    return [
        step["move"]
        for step in record["steps"]
        if "move" in step and not step.get("by") and not record["players"][step["seat"]]["bot"]
    ]
