import json
from pkgutil import resolve_name

import pytest

from tests.games.play import random_states
from tests.games.sixty_six.deals import AUCTIONS, random_deals
from yatzy.errors import InvalidInputError, YatzyError
from yatzy.games import find_game
from yatzy.games.chance import SeededChance
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.position import Position

GAME = find_game("sixty-six")
ALL_PASS = ["pass"] * 9


class Unshuffled:
    def shuffle(self, count):
        return tuple(range(count))


def play(*moves, first=0, state=None, **given):
    settings = GAME.read_settings(given)
    state = state or GAME.set_up(settings, settings["seats"], first, Unshuffled()).state
    for move in moves:
        state = GAME.apply(state, GAME.seat_to_move(state), move, Unshuffled()).state
    return state


def test_the_defaults_are_four_seats_and_twelve_deals():
    assert GAME.read_settings() == {"seats": 4, "deals": 12}


@pytest.mark.parametrize("seats", [3, 4])
def test_the_deal_moves_left_and_a_passed_out_deal_counts(seats):
    states = [play(*ALL_PASS * done, seats=seats, deals=5, first=1) for done in range(6)]
    dealers = [GAME.view(state, None)["deal"]["dealer"] for state in states[:-1]]
    assert dealers == [number % seats for number in range(5)]
    assert [GAME.seat_to_move(s) for s in states] == [*((d + 1) % seats for d in dealers), None]


def test_a_dealer_holds_cards_only_at_a_table_of_three():
    assert GAME.view(play(*["pass"] * 6), 3)["hand"] == []
    assert len(GAME.view(play(*["pass"] * 6, seats=3), 2)["hand"]) == 8


def test_the_shuffle_is_dealt_four_at_a_time_from_the_dealers_left():
    assert GAME.view(play(*["pass"] * 3, first=2), 2)["hand"] == ["KC", "QC", "JC", "9C"]
    hand = GAME.view(play(*["pass"] * 6, first=2), 3)["hand"]
    assert hand == ["JS", "9S", "AH", "10H", "AC", "10C", "JD", "9D"]


def test_a_hand_is_sorted_with_trumps_first_and_by_the_games_ranks():
    assert GAME.view(play(*AUCTIONS[Kind.KOLOR]), 1)["hand"][:2] == ["AH", "10H"]
    assert GAME.view(play(*AUCTIONS[Kind.MIZERKA]), 2)["hand"][:4] == ["AS", "KS", "QS", "10S"]


def test_who_has_said_never_blind_is_not_asked_again():
    second_deal = play("pass", "never blind", *ALL_PASS[2:])
    assert GAME.seat_to_move(second_deal) == 2
    stored = GAME.decode(GAME.encode(play("pass", "pass", state=second_deal)))
    assert (GAME.view(stored, 1)["deal"]["stage"], GAME.seat_to_move(stored)) == ("four_cards", 1)


def test_fewer_deals_than_have_been_played_end_the_game_after_the_one_in_play():
    state = GAME.change_settings(play(*ALL_PASS * 2), GAME.read_settings({"deals": 1}))
    assert GAME.view(state, None)["deals"] == 3
    assert GAME.seat_to_move(play(*ALL_PASS, state=state)) is None


@pytest.mark.parametrize("seats", [3, 4])
def test_the_score_always_sums_to_zero_and_the_state_stays_small(seats):
    settings = GAME.read_settings({"seats": seats, "deals": 60})
    for state in random_states(GAME, settings, seats, seed=seats):
        assert sum(GAME.totals(state)) == 0
        assert len(GAME.encode(state)) < 1024
    assert any(GAME.totals(state))


def test_a_damaged_state_is_refused_or_read_but_never_crashes():
    stored = GAME.encode(play(*AUCTIONS[Kind.KOLOR], "play 9C"))
    refused = 0
    for place in range(len(stored)):
        try:
            GAME.decode(stored[:place] + bytes([stored[place] ^ 0x25]) + stored[place + 1 :])
        except YatzyError:
            refused += 1
    assert refused > 24


def test_a_wrong_number_of_players_is_refused():
    with pytest.raises(InvalidInputError, match="needs 4 players"):
        GAME.set_up(GAME.read_settings(), 3, 0, SeededChance(1))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        (" Play  ah ", "play AH"),
        ("play TS", "play 10S"),
        ("10♦", "play 10D"),
        ("play ♥️Q", "play QH"),
        ("play ace of spades", "play AS"),
        ("KOLOR ♣", "kolor clubs"),
        ("no_trumps", "no trumps"),
        ("Bez atu", "no trumps"),
        ("throw-in", "throw in"),
        ("pas", "pass"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.read_move(typed) == move


@pytest.mark.parametrize("typed", ["", "play", "play 8H", "kolor", "roll", "play AH KH", None])
def test_what_is_no_move_is_refused_with_the_choices(typed):
    with pytest.raises(InvalidInputError, match="kolor SUIT"):
        GAME.read_move(typed)


def test_each_ruling_names_its_place_in_the_code():
    for place in rulings.RULINGS.values():
        assert resolve_name("yatzy.games.sixty_six." + place.replace(".", ":", 1)) is not None


def test_a_position_is_read_back_as_it_was_written():
    for seed in range(40):
        for deal in list(random_deals(seed))[:-1]:
            position = deal.position()
            assert Position.read(json.loads(json.dumps(position.to_json()))) == position


ON_LEAD = {"hand": "AH 10H KH QH 9S JS 9C 9D", "calls": AUCTIONS[Kind.KOLOR]}


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"hand": "AH"}, "hand", "holds 8 cards, not 1"),
        ({"hand": "AH AH"}, "hand", "AH appears twice"),
        ({"hand": ["1H"]}, "hand", "is not a card"),
        ({"hand": 8}, "hand", "list"),
        ({"played": "AH"}, "played", "AH appears twice"),
        ({"calls": ["durch"]}, "calls", "call 1"),
        ({"calls": "pass"}, "calls", "list"),
        ({"calls": ["pass"] * 1000}, "calls", "at most"),
        ({"calls": ALL_PASS}, "calls", "over"),
        ({"calls": [], "played": "AS"}, "played", "until the auction"),
        ({"marriages": "KS"}, "marriages", "card that was led"),
        ({"played": "AS", "marriages": "AS"}, "marriages", "cannot have announced"),
        ({"played": "KS", "marriages": "KS", "hand": "AH 10H KH QH QS JS 9C 9D"}, "hand", "no QS"),
        ({"settings": {"seats": 5}}, "settings.seats", "choose from 3, 4"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(change, field, cause):
    with pytest.raises(InvalidInputError, match=cause) as refusal:
        Position.read(ON_LEAD | change)
    assert refusal.value.field == field
