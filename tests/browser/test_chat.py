"""The chat at a table."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.seats import Seat
from tests.browser.test_people import LONG_NAMES, full_table
from tests.browser.visitor import DESKTOP
from yatzy.table.limits import CHAT_LINE_LENGTH, CHAT_LINES

CHAT = re.compile("^Chat")
KEYBOARD_PX = 330
# As on a phone, where the keyboard lies over the page and only the visual viewport shrinks.
_RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def said(seat):
    return [line["text"] for line in seat.get("/chat")["messages"]]


def lines_at(visitor):
    return visitor.dialog.get_by_role("listitem")


def test_lines_are_shown_counted_heard_muted_and_turned_off(serve, visitor):
    seats = full_table(serve.url)
    seats[0].move("start")
    seats[0].move("roll")
    host = visitor().sit(seats[0])
    seats[1].command("say", text="God kveld!")
    host.button("Chat, 1 ulest").wait_for()
    host.dice.first.focus()

    long_line = "<b>Kom igjen</b> " + "bestemor " * 19 + "!"
    seats[2].command("say", text=long_line)
    fresh = host.page.locator(".chat-fresh")
    expect(fresh).to_contain_text("<b>Kom igjen</b>")
    shown, sheet = fresh.bounding_box(), host.page.locator(".sheet").bounding_box()
    assert shown["y"] + shown["height"] <= sheet["y"]
    expect(host.page.locator(".spoken")).to_contain_text(f"{LONG_NAMES[2]}: {long_line}")
    expect(host.dice.first).to_be_focused()
    host.check_screen("chat-fresh")

    host.button("Chat, 2 uleste").tap()
    host.button("Bravo").tap()
    expect(lines_at(host)).to_contain_text(["God kveld!", long_line, "👏"])
    expect(host.dialog).to_contain_text(f"Høyst {CHAT_LINES} meldinger")
    host.check_screen("chat")
    host.page.evaluate(_RAISE_KEYBOARD, KEYBOARD_PX)
    above_keyboard = host.page.viewport_size["height"] - KEYBOARD_PX
    for part in (host.button("Lukk"), lines_at(host).last, host.dialog.get_by_role("textbox")):
        expect(part).to_be_in_viewport(ratio=0.9)
        box = part.bounding_box()
        assert box["y"] + box["height"] <= above_keyboard

    host.dialog.get_by_label("Demp").check()
    host.page.go_back()
    expect(host.dialog).to_have_count(0)
    expect(host.button("Chat, dempet")).to_be_visible()
    host.page.reload()
    seats[1].command("say", text="Hallo?")
    host.button("Chat, dempet").tap()
    expect(lines_at(host)).to_have_count(4)

    seats[0].command("set_chat", on=False)
    expect(host.dialog).to_have_count(0)
    expect(host.button(CHAT)).to_have_count(0)
    seats[0].command("set_chat", on=True)
    host.button(CHAT).tap()
    expect(lines_at(host)).to_have_count(4)


def test_typing_makes_no_move_and_a_line_without_an_answer_holds_none_up(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    seat.invite("Ola")
    seat.move("start")
    seat.move("roll")
    ase = visitor(DESKTOP).sit(seat)
    ase.button(CHAT).click()
    field = ase.dialog.get_by_role("textbox")
    field.fill("🎲" * (CHAT_LINE_LENGTH + 1))
    field.press("Enter")
    expect(ase.dialog).to_contain_text(f"høyst {CHAT_LINE_LENGTH} tegn. Denne har 201")
    field.clear()

    ase.page.route("**/commands", lambda route: route.abort())
    ase.page.keyboard.type("r 1 2 u")
    ase.page.keyboard.press("Enter")
    expect(ase.dialog).to_contain_text("Meldingen sendes når nettet er tilbake")
    ase.check_screen("chat-unsent")
    ase.close_dialog()
    assert seat.view["game"]["rolls_made"] == 1
    expect(ase.page.locator(".die.held")).to_have_count(0)
    ase.roll()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    # The page keeps trying, so the way is never left open while it is there. The later route wins.
    ase.page.route("**/commands", lose_the_answer)
    with ase.page.expect_event("requestfailed", lambda request: request.method == "POST"):
        ase.page.reload()
    assert said(seat) == ["r 1 2 u"]
    ase.go("/robots.txt").page.unroute("**/commands")
    with ase.page.expect_response("**/commands"):
        ase.go(f"/t/{seat.code}")
    assert said(seat) == ["r 1 2 u"]


def test_what_an_operator_removes_leaves_an_open_page(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    guest = seat.invite("Rampete")
    host = visitor().sit(seat)

    def operator(command, *arguments):
        words = ["tables", command, seat.code, *arguments, "--data", serve.data]
        subprocess.run([sys.executable, "-m", "yatzy_cli", *words], check=True)

    host.button(CHAT).tap()
    for text in ("Hei", "Noe stygt"):
        guest.command("say", text=text)
    expect(lines_at(host)).to_contain_text(["Hei", "Noe stygt"])

    operator("remove-chat", "2")
    expect(lines_at(host)).to_have_count(1)
    guest.command("say", text="Unnskyld")
    expect(lines_at(host)).to_contain_text(["Hei", "Unnskyld"])

    operator("remove-name", "Rampete")
    expect(lines_at(host).first).to_contain_text("Anon 1")
