"""What the pages say and allow while the network, the server or the analysis is slow or away."""

from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.seats import Seat
from tests.support.processes import pause


def alone(server, visitor, level=0):
    seat = Seat.open(server.url, "Åse")
    seat.command("set_advice_level", name="Åse", level=level)
    seat.move("start")
    return visitor(server=server).sit(seat)


def blunder(visitor):
    visitor.enter(next(box for box, points in visitor.previews().items() if not points))


def test_a_waiting_roll_says_so_and_freezes_the_dice(serve, visitor):
    ase = alone(serve, visitor)
    ase.roll()
    finger, kept = Finger(ase), ase.faces[0]
    held = ase.dice.and_(ase.page.get_by_role("button", pressed=True))
    ase.dice.first.tap()
    finger.aim(ase.dice.last)

    ase.context.set_offline(True)
    ase.roll_button.tap()
    finger.tap()
    ase.page.keyboard.press("2")
    expect(held).to_have_count(1)
    expect(ase.status).to_have_text("Trekket venter …")
    ase.check_screen("move-waiting")

    ase.context.set_offline(False)
    expect(ase.roll_button).to_contain_text("3 av 3")
    expect(ase.status).to_have_text("Din tur")
    assert [entry["held"] for entry in ase.logged("rolled")[1:]] == [str(kept)]


def test_a_waiting_change_says_so_and_cannot_be_repeated(serve, visitor):
    ase = visitor().sit(Seat.open(serve.url, "Åse"))
    finger = Finger(ase)
    finger.aim(ase.button("Legg til datamaskin"))
    ase.context.set_offline(True)
    finger.tap()
    ase.dialog.get_by_role("button").last.tap()
    expect(ase.status).to_have_text("Endringen venter …")
    finger.tap()
    ase.context.set_offline(False)
    assert len(ase.logged("bot_added")) == 1


def test_the_guard_needs_no_network(serve, visitor):
    ase = alone(serve, visitor, level=1)
    ase.roll()
    question = f"Du kan føre {max(ase.previews().values())} poeng"
    blunder(ase)
    expect(ase.dialog).to_contain_text(question)
    ase.close_dialog()
    ase.context.set_offline(True)
    blunder(ase)
    expect(ase.dialog).to_contain_text(question)


def test_a_slow_guard_says_that_it_is_out_and_is_back_for_the_next_blunder(private_serve, visitor):
    ase = alone(private_serve, visitor, level=1)
    [analysis] = private_serve.parts("analysis")
    pause(analysis)
    ase.roll()
    ase.enter("chance")
    expect(ase.dialog).to_contain_text("Vernet får ikke sjekket dette trekket")
    ase.check_screen("guard-out")
    ase.button("Spill likevel").tap()

    ase.begin_next_turn()
    ase.roll()
    expect(ase.top_bar).to_contain_text("Vernet svarer ikke")

    analysis.resume()
    expect(ase.top_bar).not_to_contain_text("Vernet")
    blunder(ase)
    expect(ase.dialog).to_contain_text("Du kan føre")


def test_no_socket_is_tried_until_the_server_answers_a_fetch(private_serve, visitor):
    """Firefox would hold the next one back for longer after each that failed."""
    ase = visitor(server=private_serve).sit(Seat.open(private_serve.url, "Åse"))
    ase.page.wait_for_load_state("networkidle")
    tries = []
    ase.page.on("websocket", lambda _: tries.append("socket"))
    private_serve.kill()
    for _ in range(2):
        ase.page.wait_for_event("requestfailed")
    assert tries == []
    private_serve.start()
    ase.wait_until_online()
    assert tries
