"""In 10 000, the way a turn ended stays on the screen until its player has gone on."""

import re

from playwright.sync_api import expect

from tests.browser.seats import Seat
from tests.browser.test_ten_thousand import richest


def bust(seat):
    """Rolls on until the turn is lost, and gives the view."""
    view = seat.move("roll")
    while view["game"]["current"]:
        view = seat.move(f"hold {richest(view)}")
    return view


def last_dice(view):
    return view["game"]["previous"]["faces"]


def test_ones_own_bust_outlasts_a_computers_turn_and_a_reload(serve, visitor):
    seat = Seat.open(serve.url, "Åse", "ten-thousand")
    seat.command("add_local_player", name="Ola")
    seat.command("add_bot", player="naive")
    seat.command("set_pace", pace="fast")
    seat.move("start")
    ase = visitor(locale="en-GB").sit(seat)
    page = ase.page
    while seat.wait_for(lambda view: "roll" in view["legal"])["turn"] != 1:
        bust(seat)
    faces = ", ".join(map(str, last_dice(bust(seat))))
    seat.wait_for(lambda view: "roll" in view["legal"])

    told = page.get_by_role("main").get_by_role("status").filter(has_text="Ola went bust")
    expect(told.get_by_role("img", name=faces, exact=True)).to_be_visible()
    page.reload()
    expect(told.get_by_role("img", name=faces, exact=True)).to_be_visible()
    ase.check_screen("10000-own-bust")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(told).to_have_count(0)


def test_the_turn_that_ends_the_game_is_shown_with_the_result(serve, visitor):
    host = Seat.open(serve.url, "Åse", "ten-thousand", target=50, opening=0, ending="last_turn")
    seats = [host, host.invite("Ola")]
    view = host.move("start")
    while not view["game"]["last_round"]:
        move = f"bank {richest(view)}" if view["game"]["current"] else "roll"
        view = seats[view["turn"]].move(move)
    loser, name = seats[view["turn"]], view["players"][view["turn"]]["name"]
    watcher = visitor(locale="en-GB", viewport={"width": 360, "height": 600}).sit(loser)
    view = bust(loser)
    assert view["phase"] == "finished"
    page = watcher.page
    expect(page.get_by_role("heading", name=re.compile("won|wins"))).to_be_visible()
    page.reload()
    expect(page.get_by_role("paragraph").filter(has_text=f"{name} went bust")).to_be_in_viewport()
    last_die = page.get_by_role("group", name="Dice").get_by_role("button").last
    expect(last_die).to_have_accessible_name(re.compile(f"{last_dice(view)[-1]}$"))
    expect(last_die).to_be_in_viewport(ratio=1)
    watcher.check_screen("10000-last-bust")


def test_a_game_won_before_the_first_seat_has_rolled_ends_in_turn_1(serve, visitor):
    host = Seat.open(serve.url, "Åse", "ten-thousand", target=50, opening=0, ending="first")
    seats = [host, host.invite("Ola")]
    view = host.move("start")
    while view["phase"] == "playing" or view["game"]["scores"][0]["turns"]:
        if view["phase"] == "finished":
            view = host.move("start")
        elif view["turn"] == 0:
            view = bust(host)
        else:
            view = seats[1].move(f"bank {richest(view)}" if view["game"]["current"] else "roll")
    expect(visitor(locale="en-GB").sit(host).page.get_by_text("Turn 1", exact=True)).to_be_visible()
