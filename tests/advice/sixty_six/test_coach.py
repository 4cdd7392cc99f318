import json

import pytest

from tests.advice.games import ENGINE
from tests.games.sixty_six.deals import AUCTIONS, NO_BLIND, cautious_choice
from tests.table.party import Party
from yatzy.advice.coach import Trial
from yatzy.errors import InvalidInputError
from yatzy.games import find_game
from yatzy.games.sixty_six.contract import Kind
from yatzy.record import RecordError, read_record, verify

GAME = find_game("sixty-six")
COACH = ENGINE.coach(GAME)
SEAT = {"rules": "sixty-six", "hand": "AS 10S KS QS", "calls": NO_BLIND}
# A durch depends on whether player 2 keeps the ten of hearts guarded.
HANDS = ["AS 10S KS QS JS 9S AH KH", "AC 10C KC QC JC 9C QH JH", "AD 10D KD QD JD 9D 10H 9H"]


def open_deal(kind, *cards):
    moves = [*AUCTIONS[kind], *(f"play {card}" for card in cards)]
    return {"rules": "sixty-six", "hands": HANDS, "moves": moves}


def test_level_3_is_one_suggestion_labelled_as_an_estimate():
    advice = COACH.advise(SEAT, 3, "en")
    assert advice == {"basis": "estimate", "unit": "stakes", "best": "kolor spades"}


def test_level_4_adds_every_legal_move_best_first():
    moves = COACH.advise(SEAT, 4, "en")["moves"]
    assert len(moves) == 6
    assert list(moves.values()) == sorted(moves.values(), reverse=True)


def test_the_advice_is_never_to_call_blind():
    moves = COACH.advise({"rules": "sixty-six"}, 4, "en")["moves"]
    assert list(moves)[:2] == ["pass", "never blind"]


def test_open_hands_get_exact_values_in_stakes():
    values = COACH.move_values(open_deal(Kind.DURCH, "AS", "AC", "9H"))
    assert (values["play AH"], values["play 10S"], values["play KH"]) == (24, 24, -24)


def test_hindsight_marks_the_cards_that_changed_the_result():
    advice = COACH.advise(open_deal(Kind.DURCH, "AS", "AC", "9H", "KH", "JH", "10H"), 4, "en")
    assert (advice["basis"], advice["unit"], advice["moves"]) == ("hindsight", "stakes", {})
    losses = [(play["player"], play["loss"]) for play in advice["plays"]]
    assert losses == [(0, 0), (1, 0), (2, 16), (0, 48), (1, 0), (2, 0)]


def test_hindsight_in_warszawa_is_in_card_points():
    advice = COACH.advise(open_deal(Kind.WARSZAWA, "AS"), 4, "en")
    assert advice["unit"] == "card_points"
    assert advice["plays"][0]["cards"]["AS"] == -120


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": HANDS[:2]}, "3 lists of 8"),
        ({"hands": "AS"}, "3 lists of 8"),
        ({"hands": [HANDS[0]] * 3}, "appears twice"),
        ({"moves": ["play AS"]}, "move 1: .* until the auction is over"),
        (open_deal(Kind.DURCH, "AH", "AC"), "move 11: AC cannot be played: you must follow suit"),
        (open_deal(Kind.DURCH, "KH", "JH", "10H", "AD"), "the deal is over"),
        ({"moves": []}, "where a card is to be played"),
    ],
)
def test_an_impossible_open_deal_is_refused_with_its_cause(change, cause):
    with pytest.raises(InvalidInputError, match=cause):
        COACH.move_values(open_deal(Kind.DURCH) | change)


@pytest.fixture(scope="module")
def record():
    party = Party("Åse", "Ola", "Kari", "Jan", rules="sixty-six", settings={"deals": 5}, seed=3)
    party.move("Åse", "start")
    while (seen := party.view())["phase"] == "playing":
        who = seen["players"][seen["turn"]]["name"]
        party.move(who, cautious_choice(party.view(who)["legal"], party.random))
    return party.record()


def test_a_review_has_every_deal_and_each_players_choices(record):
    review = COACH.review(record, "hindsight")
    assert [deal["number"] for deal in review["deals"]] == [1, 2, 3, 4, 5]
    for seat, player in enumerate(review["players"]):
        assert player["total"] == sum(d["settlement"]["changes"][seat] for d in review["deals"])
        dealt = {deal["number"] for deal in review["deals"] if deal["dealer"] == seat}
        assert not dealt & {choice["round"] for choice in player["choices"]}
    choices = [choice for player in review["players"] for choice in player["choices"]]
    assert {(c["loss"] > 0, c["best"] != c["move"], c["mark"]) for c in choices} == {
        (False, False, None),
        (True, True, "hindsight"),
    }


def test_the_shuffles_can_be_checked_afterwards(record):
    verify(record)
    written = record.to_json()
    shuffle = written["set_up"][0]["shuffle"]
    shuffle[0], shuffle[1] = shuffle[1], shuffle[0]
    with pytest.raises(RecordError, match="shuffle"):
        verify(read_record(json.dumps(written).encode()))


def test_a_simulation_gives_stakes_against_easy_players():
    shares = []
    figures = COACH.simulate(
        GAME.read_settings({"seats": 3}), Trial("easy", 4, 1, 1), shares.append
    )
    assert (figures["mean"], shares) == (0, [0.25, 0.5, 0.75, 1])
