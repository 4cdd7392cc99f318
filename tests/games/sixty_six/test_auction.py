import pytest

from tests.games.sixty_six.deals import AUCTIONS, NO_BLIND, auction_of, contract_of
from yatzy.errors import IllegalMoveError
from yatzy.games.sixty_six.auction import Auction, Stage
from yatzy.games.sixty_six.cards import Suit
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.moves import MOVES

PASSES = ["pass"] * 3
ON_EIGHT = [*NO_BLIND, *PASSES]
SUIT_STANDS = [*NO_BLIND, "pass", "kolor spades", *PASSES]


def speakers(auction, stage):
    return [call.player for call in auction.calls if call.stage is stage]


@pytest.mark.parametrize("kind", Kind)
def test_each_game_can_be_reached(kind):
    auction = auction_of(*AUCTIONS[kind])
    assert (auction.stage, auction.contract, auction.turn) == (Stage.PLAY, contract_of(kind), None)


def test_cards_come_none_then_four_then_eight():
    assert [auction_of(*["pass"] * n).cards_dealt for n in (0, 2, 3, 5, 6)] == [0, 0, 4, 4, 8]


def test_the_first_blind_call_stands_and_skips_the_round_on_four_cards():
    auction = auction_of("pass", "blind clubs")
    assert auction.contract == Contract(Kind.KOLOR, 1, Suit.CLUBS, blind=True)
    assert (auction.stage, auction.turn) == (Stage.EIGHT_CARDS, 0)


@pytest.mark.parametrize("calls", [["no trumps"], ["pass", "no trumps"]])
def test_the_blind_doubling_lapses_when_the_call_is_beaten_even_by_its_caller(calls):
    assert not auction_of("blind clubs", *calls).contract.blind


def test_a_suit_ends_the_round_on_four_cards_and_overrides_warszawa():
    auction = auction_of(*NO_BLIND, "warszawa", "kolor spades")
    assert auction.contract == Contract(Kind.KOLOR, 1, Suit.SPADES)
    assert (auction.stage, auction.turn) == (Stage.EIGHT_CARDS, 0)


@pytest.mark.parametrize("below", [["kolor hearts"], ["warszawa", "pass", "pass"]])
def test_any_call_on_eight_cards_beats_a_suit_and_warszawa(below):
    assert auction_of(*NO_BLIND, *below).legal_calls() == ["pass", "no trumps", "mizerka", "durch"]


def test_calls_on_eight_cards_rise_and_each_has_one_voice():
    auction = auction_of(*ON_EIGHT, "no trumps", "mizerka")
    assert auction.legal_calls() == ["pass", "durch"]
    after = auction.after("pass")
    assert (after.stage, after.contract) == (Stage.DOUBLING, Contract(Kind.MIZERKA, 1))


def test_nobody_is_asked_to_beat_a_durch():
    assert auction_of(*ON_EIGHT, "durch").stage is Stage.DOUBLING


def test_a_deal_without_a_call_is_passed_out():
    assert auction_of(*ON_EIGHT, *PASSES).stage is Stage.PASSED_OUT


def test_only_the_player_whose_suit_stands_may_throw_in():
    auction = auction_of(*SUIT_STANDS)
    assert (auction.turn, auction.legal_calls()) == (1, ["play on", "throw in"])
    assert auction.after("throw in").stage is Stage.THROWN_IN
    assert auction_of(*SUIT_STANDS[:-1], "no trumps").stage is Stage.DOUBLING


def test_defence_and_declarer_raise_in_turn_up_to_sixteen():
    auction, multipliers = auction_of(*SUIT_STANDS, "play on"), []
    for call in ("pass", "kontra", "rekontra", "sup", "kontrapartia"):
        auction = auction.after(call)
        multipliers.append(auction.contract.multiplier)
    assert multipliers == [1, 2, 4, 8, 16]
    assert speakers(auction, Stage.DOUBLING) == [2, 0, 1, 2, 1]
    assert auction.stage is Stage.PLAY


def test_doubling_ends_when_the_side_on_turn_passes():
    assert auction_of(*SUIT_STANDS, "play on", "kontra", "pass").stage is Stage.PLAY


def test_in_warszawa_the_callers_opponents_raise_in_turn():
    raises = ("pass", "kontra", "rekontra", "sup", "kontrapartia")
    auction = auction_of(*AUCTIONS[Kind.WARSZAWA][:-2], *raises)
    assert speakers(auction, Stage.DOUBLING) == [1, 2, 1, 2, 1]


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], "play AH", "auction_not_over"),
        ([], "kolor hearts", "called_on_four"),
        (NO_BLIND, "blind hearts", "blind_before_cards"),
        (NO_BLIND, "never blind", "blind_before_cards"),
        (NO_BLIND, "mizerka", "called_on_eight"),
        ([*NO_BLIND, "warszawa"], "warszawa", "warszawa_stands"),
        (ON_EIGHT, "warszawa", "called_on_four"),
        ([*ON_EIGHT, "mizerka"], "mizerka", "call_too_low"),
        ([*ON_EIGHT, "mizerka"], "no trumps", "call_too_low"),
        ([*ON_EIGHT, "mizerka"], "kontra", "raise_too_early"),
        ([*ON_EIGHT, "durch"], "rekontra", "raise_out_of_order"),
        ([*ON_EIGHT, "durch"], "throw in", "only_suit_throws_in"),
        (SUIT_STANDS, "pass", "play_on_or_throw_in"),
        (AUCTIONS[Kind.DURCH], "kontra", "auction_over"),
    ],
)
def test_an_illegal_call_is_refused_with_its_rule(before, move, code):
    with pytest.raises(IllegalMoveError) as refusal:
        auction_of(*before).after(move)
    assert refusal.value.code == code


def test_every_auction_ends_and_every_call_occurs():
    longest, heard, seen, open_auctions = 0, set(), set(), [Auction()]
    while open_auctions:
        auction = open_auctions.pop()
        longest = max(longest, len(auction.calls))
        key = (auction.stage, auction.waiting, auction.contract, len(auction.calls))
        if key not in seen:
            seen.add(key)
            heard.update(auction.legal_calls())
            open_auctions += map(auction.after, auction.legal_calls())
    assert heard == {move for move in MOVES if move == "play on" or not move.startswith("play")}
    assert longest == 3 + 3 + 3 + 1 + 6
