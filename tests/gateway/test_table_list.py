"""All of a device's tables in one request."""

from dataclasses import replace

from tests.gateway.clients import accepted, metric, refused
from tests.gateway.described import Description
from tests.support.processes import Part
from yatzy.table.limits import TABLES_A_TRANSFER
from yatzy_gateway import limits


def ask(api, *members):
    seats = [{"code": each.code, "token": each.token} for each in members]
    return api.http.post("/api/v1/my-tables", json={"tables": seats})


def test_each_seat_is_told_whose_turn_it_is(api):
    host, guest = api.game()
    host.command("name_table", name="Hytta")
    host.command("keep_table")
    view = host.command("set_clock", seconds=300)
    described = Description(accepted(api.http.get("/openapi.json")))
    answer = ask(api, host, replace(guest, code=guest.code.lower()), api.open("Per"))
    described.check_response(answer)

    own, others, waiting = accepted(answer)["tables"]

    assert own == {
        "name": "Hytta",
        "rules": "yatzy",
        "phase": "playing",
        "players": ["Åse", "Ola"],
        "turn": "Åse",
        "your_turn": True,
        "deadline": view["clock"]["deadline"],
        "kept": True,
        "leisurely": False,
        "subscribed": False,
    }
    assert others == own | {"your_turn": False}
    assert (waiting["players"], waiting["turn"], waiting["your_turn"]) == (["Per"], None, False)


def test_a_wrong_token_cannot_tell_a_table_from_none(api):
    host, guest = api.game()
    host.command("remove", name="Ola")
    guesses = [replace(host, token="guess"), replace(host, code="AAAAAA"), replace(host, code="*")]

    assert accepted(ask(api, *guesses, guest))["tables"] == [*["unknown"] * 3, "left"]


def test_it_is_no_visit_and_no_use_and_has_a_size_and_a_rate(api, connect, backend, running):
    host = api.open()
    before = host.command("keep_table")
    fresh = running(Part("gateway", **backend))
    lister = connect(fresh)

    assert len(accepted(ask(lister, *[host] * TABLES_A_TRANSFER))["tables"]) == TABLES_A_TRANSFER
    assert metric(fresh, "yatzy_gateway_tables") == 0
    assert host.view() == before
    assert refused(ask(lister, *[host] * (TABLES_A_TRANSFER + 1))) == (422, "malformed")
    tries = 2 * limits.TABLE_LISTS_AN_ADDRESS.burst
    assert any(ask(lister).status_code == 429 for _ in range(tries))
