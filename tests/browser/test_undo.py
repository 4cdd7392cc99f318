"""Taking an entry back."""

import re

from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.seats import Seat
from tests.browser.test_people import LONG_NAMES
from tests.browser.visitor import DESKTOP

UNDO = re.compile("^Angre")


def kinds_logged(seat, *kinds):
    return [entry["kind"] for entry in seat.get("/log")["entries"] if entry["kind"] in kinds]


def test_a_shared_phone_undoes_with_doubled_taps_and_the_others_see_it(serve, visitor):
    seat = Seat.open(serve.url, LONG_NAMES[0])
    seat.command("add_local_player", name=LONG_NAMES[1])
    guests = [seat.invite(name) for name in LONG_NAMES[2:]]
    seat.command("set_advice_level", name=LONG_NAMES[0], level=3)
    seat.move("start")
    rolled = seat.move("roll")
    best = max(rolled["game"]["previews"], key=rolled["game"]["previews"].get)
    phone, guest = visitor().sit(seat), visitor(DESKTOP).sit(guests[0])
    phone.choose_in_menu("Slå av vernet")
    finger, offered, faces = Finger(phone), phone.previews(), phone.faces
    places = [phone.dice.first.bounding_box(), phone.control("roll").bounding_box()]

    finger.double_tap(phone.entry(best))
    expect(phone.status).to_have_text(f"Din tur, {LONG_NAMES[1]}")
    expect(phone.button(UNDO)).to_contain_text(f"{offered[best]} på")
    assert [phone.dice.first.bounding_box(), phone.control("roll").bounding_box()] == places
    expect(guest.status).to_contain_text(LONG_NAMES[1])
    expect(guest.button(UNDO)).to_have_count(0)
    phone.check_screen("undo-shared")

    finger.aim(phone.button(UNDO))
    finger.tap()
    finger.tap_again(after=0.6)
    expect(guest.toasts).to_contain_text(f"{LONG_NAMES[0]} angret")
    expect(phone.page.locator(".advice-best")).to_be_visible()
    expect(phone.page.locator(".sheet .entry, .die.held")).to_have_count(0)
    assert (phone.previews(), phone.faces) == (offered, faces)
    assert kinds_logged(seat, "rolled", "scored", "undone") == ["rolled", "scored", "undone"]

    phone.enter(best)
    expect(phone.button(UNDO)).to_be_visible()
    phone.roll()
    expect(phone.button(UNDO)).to_have_count(0)


def test_the_guard_still_asks_after_an_undo_by_keyboard(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    seat.command("set_advice_level", name="Åse", level=1)
    seat.move("start")
    while (previews := seat.move("roll")["game"]["previews"])["yatzy"]:
        seat.move(f"score {next(iter(previews))}")
    seat.move("score chance")
    ase = visitor(DESKTOP).sit(seat)
    ase.button(UNDO).focus()
    ase.page.keyboard.press("Enter")
    expect(ase.dice.first).to_be_focused()

    ase.enter("yatzy")
    expect(ase.dialog.get_by_role("switch")).to_be_visible()


def test_a_bank_is_undone_by_its_key_with_the_same_dice_picked(serve, visitor):
    seat = Seat.open(serve.url, "Åse", "ten-thousand", opening=0)
    seat.command("add_local_player", name="Ola")
    seat.move("start")
    while not (choices := seat.move("roll")["game"]["choices"]):
        pass
    ase = visitor().sit(seat)
    for face in max(choices, key=lambda dice: choices[dice]["points"]):
        ase.page.get_by_role("button", name=re.compile(f": {face}$"), pressed=False).first.tap()
    bank = ase.button(re.compile("^Stå på"))
    label = bank.inner_text()
    Finger(ase).double_tap(bank)
    expect(ase.button(UNDO)).to_contain_text(label.replace("Stå", "Sto"))
    ase.check_screen("undo-bank")

    ase.page.keyboard.press("u")
    expect(bank).to_have_text(label)
    assert [player["total"] for player in seat.view["players"]] == [0, 0]
    assert kinds_logged(seat, "banked", "undone") == ["banked", "undone"]


def test_an_undo_that_waited_leaves_a_later_entry_alone(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    seat.move("start")
    seat.play_turn()
    ase, held, release = visitor(), [], []

    def hold_undo_back(socket):
        server = socket.connect_to_server()
        release.append(server.send)
        socket.on_message(lambda text: (held.append if '"undo"' in text else server.send)(text))

    ase.page.route_web_socket("**/socket", hold_undo_back)
    ase.sit(seat).button(UNDO).click()
    expect(ase.status).to_have_text("Endringen venter")
    later = seat.play_turn()
    release[-1](held[0])

    expect(ase.page.get_by_text("for sent å angre")).to_be_visible()
    assert seat.view["game"] == later["game"]


def test_undo_shows_its_time_running_out_and_a_double_click_selects_nothing(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    seat.command("add_local_player", name="Ola")
    # A computer moves when the clock runs out too, and that leaves a busy machine more time.
    seat.command("set_clock", seconds=15)
    seat.move("start")
    ase = visitor(DESKTOP).sit(seat)
    seat.play_turn()
    bars = "(it) => it.getAnimations({ subtree: true }).map((bar) => bar.effect.getTiming())"
    [bar] = ase.button(UNDO).evaluate(bars)
    assert 0 < bar["duration"] < 16_000
    assert bar["easing"].startswith("steps")
    ase.button(UNDO).dblclick()
    assert ase.page.evaluate("getSelection().toString()") == ""
