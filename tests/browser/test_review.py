"""The review says what it measures by and what changed, and Back stays within it."""

import re

from playwright.sync_api import expect

from tests.advice.games import play, reviewed
from tests.browser.game_files import UNCONFIRMED, exported, hand_in, open_review, sample


def test_the_review_names_a_rule_change(visitor):
    ase = visitor(locale="en")
    open_review(ase, sample("record-1.json"))
    expect(
        ase.page.get_by_text(re.compile(r"From round \d+: Order: Free → Upper first"))
    ).to_be_visible()


def test_back_returns_to_the_review_and_an_imported_game_has_no_table(visitor):
    game = sample("history-1.json")["games"][0]["game"]
    ase = visitor(locale="en")
    ase.page.clock.set_fixed_time(game["record"]["finished_at"] / 1000 + 60)
    expect(hand_in(ase.go("/history"), exported(game))).to_contain_text("One game was added")
    ase.page.get_by_role("link", name="Ola").click()
    retry, puzzle = ase.button("Try again", exact=False), ase.page.get_by_text("Puzzle 1 of")
    expect(retry).to_be_visible()
    has_table = ase.page.get_by_role("link", name="To the table").count()

    retry.click()
    expect(puzzle).to_be_visible()
    ase.page.go_back()
    retry.click()
    ase.button("To the review").click()
    ase.button(UNCONFIRMED).click()
    ase.page.go_back()
    expect(ase.dialog).to_have_count(0)
    expect(retry).to_be_visible()
    ase.page.go_back()
    expect(ase.page.get_by_role("heading", name="My games")).to_be_visible()
    assert not has_table


def test_the_review_says_which_measure_speaks_and_spares_the_optimal_move(visitor):
    record = play(["one-step", "optimal"], 1)
    perfect = reviewed(record, "yardstick")["players"][1]["choices"]
    doubted = next(number for number, choice in enumerate(perfect, 1) if choice["loss"] > 3)
    ase = visitor(locale="en")
    open_review(ase, record.to_json())
    verdict = ase.page.get_by_role("group", name="Verdict")
    ase.button("Next mark").click()
    expect(ase.page.get_by_text("This was level 3’s “Best choice”")).to_be_visible()
    expect(verdict).to_contain_text("Measured against: Perfect play")
    ase.check_screen("review-level-3")

    ase.page.goto(f"{ase.page.url.split('?')[0]}?player=2&choice={doubted}&measure=yardstick")
    expect(verdict).to_contain_text("Measured against: The yardstick")
    expect(verdict).to_contain_text("Perfect play makes this move")
    expect(ase.page.get_by_text(re.compile("Inaccuracy|Blunder|Turning point"))).to_have_count(0)
