"""What a table's code tells before joining: the invitation, and the link's preview in a chat."""

import time
from html.parser import HTMLParser

import pytest

from tests.gateway.clients import accepted, refused
from tests.gateway.described import Description
from tests.support.processes import NatsServer, Part
from yatzy.table.limits import SEATS
from yatzy_gateway import limits


class Head(HTMLParser):
    """A document's title and meta tags, as a chat reads them."""

    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.title, self.meta = "", {}
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        if tag == "meta" and "content" in named:
            self.meta[named.get("property") or named["name"]] = named["content"]

    def handle_data(self, text):
        if self.lasttag == "title":
            self.title += text.strip()


def invitation(api, code):
    return api.http.get(f"/api/v1/tables/{code}/invitation")


def title(api, code, **headers):
    return Head(api.http.get(f"/t/{code}", headers=headers)).title


def test_it_names_those_who_have_a_seat_and_is_as_described(api):
    host = api.open("Kari", rules="ten-thousand", settings={"target": 2000})
    leaver = api.join(host.code, "Ola")
    api.join(host.code, "Per", watch=True)
    bot = accepted(host.request("POST", "/bots", json={}))["players"][-1]
    view = host.play("start")
    leaver.command("leave")
    api.join(host.code, "Liv")

    response = invitation(api, host.code.lower())

    Description(accepted(api.http.get("/openapi.json"))).check_response(response)
    assert accepted(response) == {
        "code": host.code,
        "name": None,
        "closed": False,
        "rules": "ten-thousand",
        "settings": view["settings"],
        "phase": "playing",
        "host": "Kari",
        "players": [
            {"name": "Kari", "bot": None},
            {"name": bot["name"], "bot": bot["bot"]},
            {"name": "Liv", "bot": None},
        ],
        "free_seats": SEATS - 3,
    }


@pytest.mark.parametrize("who", ["no_one", "listed"])
def test_someone_who_could_neither_sit_nor_watch_learns_no_names(api, who):
    host = api.open("Kari")
    host.command("set_watching", who=who, names=["Per"])
    assert accepted(invitation(api, host.code))["host"] == "Kari"
    for _ in range(SEATS - 1):
        accepted(host.request("POST", "/bots", json={}))

    closed = accepted(invitation(api, host.code))
    assert (closed["host"], closed["players"], closed["free_seats"]) == (None, [], 0)
    assert title(api, host.code) == "Du er invitert til Yatzy"

    host.command("set_watching", who="anyone")
    assert len(accepted(invitation(api, host.code))["players"]) == SEATS


@pytest.mark.parametrize("code", ["AAAAAC", "no code"])
def test_an_unknown_table_has_no_invitation_and_the_general_tags(api, code):
    assert refused(invitation(api, code)) == (404, "no_such_table")
    assert api.http.get(f"/t/{code}").text == api.http.get("/").text


@pytest.mark.parametrize(
    ("languages", "expected"),
    [
        ("", "Kari inviterer deg til Maxi Yatzy"),
        ("de, en;q=0, pl;q=x, *", "Kari inviterer deg til Maxi Yatzy"),
        ("nn-NO,en;q=0.9", "Kari inviterer deg til Maxi Yatzy"),
        ("sv, en-GB;q=0.8, pl;q=0.8", "Kari invites you to play Maxi Yatzy"),
        ("en;q=0.5, PL", "Kari zaprasza Cię do gry w Maxi Yatzy"),
    ],
)
def test_a_link_names_the_host_and_the_game_in_the_readers_language(api, languages, expected):
    code = api.open("Kari", rules="maxi").code
    response = api.http.get(f"/t/{code}", headers={"Accept-Language": languages})
    head = Head(response)
    assert head.title == head.meta["og:title"] == expected
    assert code in head.meta["description"]
    assert "Accept-Language" in response.headers["vary"]


@pytest.mark.parametrize("name", ["</title><b>", "\"><i a='&amp;", "{{static}}", "{{preview}}{0}"])
def test_a_name_stays_text(api, name):
    head = Head(api.http.get(f"/t/{api.open(name).code}"))
    assert head.title == head.meta["og:title"] == f"{name} inviterer deg til Yatzy"


def test_the_picture_is_small_and_at_the_address_that_players_use(api, connect, strict_gateway):
    for client, origin in ((api, api.url), (connect(strict_gateway), "https://yatzy.example")):
        address = Head(client.http.get("/")).meta["og:image"]
        assert address.startswith(f"{origin}/static/")
        picture = client.http.get(address.removeprefix(origin))
        assert picture.headers["content-type"] == "image/jpeg"
        assert len(picture.content) < 60_000


def test_chats_may_fetch_a_table_and_search_engines_may_not_list_it(api):
    assert "/t/" not in api.http.get("/robots.txt").text
    assert api.http.get(f"/t/{api.open().code}").headers["x-robots-tag"] == "noindex"
    assert "x-robots-tag" not in api.http.get("/").headers


def test_the_page_shares_the_limit_on_wrong_codes_and_right_ones_are_free(connect, strict_gateway):
    strict, burst = connect(strict_gateway), limits.WRONG_CODES_AN_ADDRESS.burst
    code = strict.open("Kari").code
    assert all("Kari" in title(strict, code) for _ in range(burst + 1))
    for _ in range(burst):
        title(strict, "AAAAAC")

    # On a slow machine a new guess may have been earned meanwhile.
    assert any(title(strict, "AAAAAC") == title(strict, code) for _ in range(10))
    assert any(title(strict, "AAAAAC") and invitation(strict, code).is_error for _ in range(3))


def test_the_page_does_not_wait_for_a_worker_or_for_nats(connect, running, tmp_path):
    nats = running(NatsServer(tmp_path))
    worker = running(Part("worker", nats_url=nats.url))
    api = connect(running(Part("gateway", nats_url=nats.url)))
    code = api.open().code

    for mishap in (worker.pause, nats.kill):
        mishap()
        began = time.monotonic()
        assert title(api, code) == "Yatzy"
        assert time.monotonic() - began < 3  # A look-up gives up after eight seconds.
    worker.kill()
