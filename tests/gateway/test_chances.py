"""Live chances: sent to all at a table, only while the host shows them, and never needed."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.gateway.clients import accepted, refused
from tests.table.party import Party
from yatzy.table.view import TableViews
from yatzy_gateway.relay.chances_feed import ChancesFeed


def test_chances_are_sent_only_while_they_are_shown(api):
    host, guest = api.game()
    listening = guest.socket()
    host.play("score chance")
    assert refused(guest.request("GET", "/chances")) == (403, "chances_off")

    version = host.command("show_chances", shown=True)["version"]
    pushed = listening.next("chances")
    assert pushed["version"] == version
    assert sum(pushed["chances"]) == pytest.approx(1)
    assert {"type": "chances"} | accepted(guest.request("GET", "/chances")) == pushed
    assert host.socket().next("chances") == pushed

    spectator = api.join(host.code, "Kari", watch=True).socket()
    version = guest.play("roll")["version"]
    assert spectator.next("chances", version=version)["chances"] != pushed["chances"]

    hidden_from = host.command("show_chances", shown=False)["version"]
    guest.play("score chance")
    late = host.socket()
    assert refused(host.request("GET", "/chances")) == (403, "chances_off")
    assert max(each["version"] for each in listening.all_so_far("chances")) < hidden_from
    assert late.all_so_far("chances") == []


def test_alone_and_between_games_there_are_no_chances(api):
    host = api.open()
    socket = host.socket()
    host.command("show_chances", shown=True)
    assert refused(host.request("GET", "/chances")) == (409, "no_chances")
    host.play("start", "roll")
    assert refused(host.request("GET", "/chances")) == (409, "no_chances")
    assert socket.all_so_far("chances") == []


def test_play_goes_on_without_the_chances(connect, strict_gateway):
    host, _ = connect(strict_gateway).game()
    host.command("show_chances", shown=True)
    socket = host.socket()
    pushed = socket.next("chances")
    assert (pushed["chances"], pushed["error"]["code"]) == (None, "analysis_unavailable")
    assert refused(host.request("GET", "/chances")) == (503, "analysis_unavailable")
    socket.move("score chance")
    assert socket.next("done")["version"] == socket.view["version"] + 1


class SlowCoach:
    def __init__(self):
        self.asked, self.released = asyncio.Queue(), asyncio.Event()

    async def chances(self, standings, caller):
        self.asked.put_nowait(asyncio.current_task())
        await self.released.wait()
        return {"chances": [0.5, 0.5], "exact": False}


async def test_all_share_one_call_which_a_newer_version_drops():
    party, coach, told = Party("Åse", "Bo"), SlowCoach(), asyncio.Queue()
    feed = ChancesFeed("ACDEFH", coach, SimpleNamespace(followers=[1], tell_all=told.put_nowait))
    party.send("Åse", "show_chances", shown=True)
    party.move("Åse", "start")
    feed.follow(TableViews(party.table))
    dropped = await coach.asked.get()

    party.move("Åse", "roll")
    views, outbox = TableViews(party.table), SimpleNamespace(put=told.put_nowait)
    feed.stop()
    feed.follow(views)
    feed.show_again(views, outbox)
    by_http = asyncio.create_task(feed.ask(views.standings()))
    await coach.asked.get()
    await asyncio.wait([dropped])
    coach.released.set()
    await by_http
    assert b'"version":%d' % party.table.version in await told.get()

    feed.show_again(views, outbox)
    await feed.ask(views.standings())
    assert (dropped.cancelled(), coach.asked.qsize(), told.qsize()) == (True, 0, 1)
