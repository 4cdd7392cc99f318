"""The way in: watching, names that are taken, and what the host's choices really do."""

from playwright.sync_api import expect

from tests.browser.seats import Seat


def try_to_watch(visitor, code, name):
    visitor.go(f"/t/{code}").page.get_by_label("Navnet ditt").fill(name)
    visitor.button("Bare se på").tap()
    return visitor


def test_an_invitation_shows_the_people_and_the_game_before_it_asks_for_a_name(serve, visitor):
    seat = Seat.open(serve.url, "<b>Åse</b>", "maxi", order="forced")
    seat.invite("Ola")
    seat.command("add_bot", player="naive")
    seat.move("start")
    kari = visitor(viewport={"width": 320, "height": 568}).go(f"/t/{seat.code}")
    main = kari.page.get_by_role("main")
    expect(main.get_by_role("heading")).to_have_text("<b>Åse</b> inviterer deg til Maxi Yatzy")
    people = main.get_by_role("list", name="Ved bordet").get_by_role("listitem")
    expect(people).to_have_text(["<b>Åse</b>", "Ola", "Robo 1"])
    expect(main).to_contain_text("Rekkefølge: Tvungen")
    expect(main).to_contain_text("Et parti pågår")
    name = main.get_by_label("Navnet ditt")
    expect(name).to_be_in_viewport()
    assert people.last.bounding_box()["y"] < name.bounding_box()["y"]
    kari.check_screen("invitation")


def test_a_list_of_spectators_begins_with_those_who_are_watching(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    for name in ("Bo", "Cecilie", "Dag", "Eli", "Finn", "Per", "Kari"):
        seat.invite(name)
    ase = visitor().sit(seat)
    who = ase.page.get_by_role("combobox").filter(has_text="Bare noen navn")
    who.select_option(label="Bare noen navn")
    names = ase.page.get_by_label("Navn, med komma mellom")
    expect(names).to_have_value("Per, Kari")

    who.select_option(label="Ingen")
    expect(ase.dialog).to_have_accessible_name("Fjerne Per og Kari?")
    ase.button("Avbryt").tap()
    expect(who.get_by_role("option", selected=True)).to_have_text("Bare noen navn")

    names.fill("kari, Ola")
    names.press("Enter")
    expect(ase.dialog).to_have_accessible_name("Fjerne Per?")
    ase.button("Fjern fra bordet").tap()
    view = seat.wait_for(lambda view: view["watch"]["names"] == ["kari", "Ola"])
    assert [each["name"] for each in view["spectators"]] == ["Kari"]


def test_one_can_join_only_to_watch_and_no_spectators_does_not_shut_the_table(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    per = try_to_watch(visitor(), seat.code, "Per")
    expect(per.top_bar).to_contain_text("Du ser på")
    assert [player["name"] for player in seat.view["players"]] == ["Åse"]
    per.button("Ta plass").tap()
    seat.wait_for(lambda view: len(view["players"]) == 2)

    seat.command("set_watching", who="no_one")
    expect(per.page.get_by_role("main")).to_contain_text("Dette stenger ikke bordet")
    per.button("Logg").tap()
    expect(per.dialog).to_contain_text("Ledige plasser er åpne for alle")

    kari = try_to_watch(visitor(), seat.code, "Kari")
    expect(kari.page.get_by_role("alert")).to_contain_text("en plass er ledig")
    kari.check_screen("join-to-watch")
    kari.button("Bli med").tap()
    assert kari.wait_until_online().seat.view["role"] == "player"


def test_a_spectator_can_read_whose_turn_it_is_beside_a_clock_and_a_free_seat(serve, visitor):
    seat = Seat.open(serve.url, "Gunnhild")
    seat.command("set_clock", seconds=300)
    seat.move("start")
    per = try_to_watch(visitor(), seat.code, "Per")
    expect(per.status).to_have_text("Gunnhild har tur")
    expect(per.button("Ta plass")).to_be_visible()
    per.check_screen("watching")
    assert per.status.evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_ones_own_name_says_how_to_get_the_seat_back(serve, visitor):
    seat = Seat.open(serve.url, "Åse")
    new = visitor(viewport={"width": 360, "height": 600}).try_to_join(seat.code, "åse")
    alert, password = new.page.get_by_role("alert"), new.page.get_by_label("Passord", exact=True)
    expect(alert).to_contain_text("uten passord. Er det deg, står det nedenfor")
    expect(alert.page.get_by_role("link", name="Jeg har en kode")).to_be_visible()
    expect(password).to_be_hidden()
    new.check_screen("name-taken")

    seat.command("set_password", password="blåbær")
    new.button("Bli med").tap()
    expect(alert).to_contain_text("Er det deg, skriver du passordet ditt")
    expect(password).to_be_visible()
    expect(alert).to_be_in_viewport(ratio=0.99)


def test_the_widest_code_stays_clear_of_the_qr_code(serve, visitor):
    host = Seat.open(serve.url, "Åse")
    page = visitor(locale="en", viewport={"width": 360, "height": 600}).sit(host).page
    code = page.get_by_text(host.code, exact=True)
    assert code.evaluate(
        "(code) => { code.textContent = 'WMWMWM'; return code.scrollWidth <= code.clientWidth; }"
    )


def test_what_was_typed_stays_when_the_language_is_changed(serve, visitor):
    code = Seat.open(serve.url, "Åse").code
    page = visitor().go().page
    page.get_by_label("Har du fått en kode?").fill(code)
    page.get_by_label("Språk").select_option("en")
    expect(page.get_by_label("Got a code?")).to_have_value(code)

    page = visitor().go(f"/t/{code}").page
    page.get_by_label("Navnet ditt").fill("Mormor")
    page.get_by_label("Språk").select_option("en")
    expect(page.get_by_label("Your name")).to_have_value("Mormor")


def test_players_whose_names_begin_alike_head_their_columns_differently(serve, visitor):
    seat = Seat.open(serve.url, "Kari")
    for name in ("Åse", "Karl"):
        seat.invite(name)
    seat.move("start")
    kari = visitor(viewport={"width": 360, "height": 600}).sit(seat)
    letters = "(head) => getComputedStyle(head.firstElementChild, '::before').content"
    heads = [
        kari.page.get_by_role("columnheader", name=name).first for name in ("Kari", "Åse", "Karl")
    ]
    assert [head.evaluate(letters) for head in heads] == ['"KI"', '"Ås"', '"KL"']
    kari.check_screen("names-that-begin-alike")
