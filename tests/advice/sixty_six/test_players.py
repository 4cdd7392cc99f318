import itertools
import random
from dataclasses import fields

import numpy as np
import pytest

from tests.games.sixty_six.deals import AUCTIONS, NO_BLIND, after_all, hand, random_deals
from yatzy.advice.sixty_six import strong, tournament
from yatzy.advice.sixty_six.open_hands import mask_of, one_deal
from yatzy.advice.sixty_six.sampling import possible_deals, sample_deals
from yatzy.errors import IllegalMoveError, InvalidInputError
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.position import Position

PLAYERS = tournament.PLAYER_OF_NAME
PASSES = ["pass"] * 3
ON_EIGHT = [*NO_BLIND, *PASSES]
HEARTS_STAND = [*NO_BLIND, "kolor hearts", *PASSES]


def position(cards, calls, played=""):
    return Position.read({"hand": cards, "calls": calls, "played": played})


def deals_that_replay(deal):
    """By brute force: the splits of the unseen cards with which the referee allows all the play."""
    me, left, right = ((deal.turn + step) % 3 for step in range(3))
    unseen = deal.hand(left) | deal.hand(right)
    for cards in itertools.combinations(unseen, len(deal.hand(left))):
        now = {me: deal.hand(me), left: frozenset(cards), right: unseen - set(cards)}
        dealt = [sorted(now[each] | deal.tricks.played_by(each)) for each in range(3)]
        try:
            if after_all(Deal.of_hands(4, dealt), deal.moves).tricks == deal.tricks:
                yield tuple(mask_of(now[each]) for each in range(3))
        except IllegalMoveError:
            continue


@pytest.mark.parametrize("kind", [Kind.KOLOR, Kind.NO_TRUMPS, Kind.WARSZAWA])
def test_the_possible_deals_are_just_those_that_fit_the_play(kind):
    for seed in range(4):
        for deal in list(random_deals(seed, kind))[13:-1:2]:
            found = {tuple(row) for row in possible_deals(deal.position()).tolist()}
            assert found == set(deals_that_replay(deal))


def test_the_real_deal_is_always_possible_and_samples_are_whole_deals():
    generator = np.random.default_rng(1)
    for deal in (deal for seed in range(12) for deal in list(random_deals(seed))[:-1]):
        seen = deal.position()
        samples = sample_deals(seen, 8, generator)
        played = mask_of(play.card for play in deal.tricks.plays()) if deal.tricks else 0
        assert set(samples.sum(axis=1) + played) == {2**24 - 1}
        assert set(samples[:, seen.player] & mask_of(seen.hand)) == {mask_of(seen.hand)}
        if deal.tricks:
            real = one_deal([deal.hand(player) for player in range(3)])
            assert (possible_deals(seen) == real).all(axis=1).any()


def test_the_caller_of_a_suit_is_thought_to_hold_it_unless_the_call_was_blind():
    def hearts_of_caller(calls):
        seen = position("AS 10S KS 9C JC 9D JD QD", calls)
        hearts = sample_deals(seen, 400, np.random.default_rng(1))[:, 0]
        return np.bitwise_count(hearts & mask_of(hand("9H JH QH KH 10H AH"))).mean()

    assert hearts_of_caller(["blind hearts", "pass"]) == pytest.approx(3, abs=0.2)
    assert hearts_of_caller([*NO_BLIND, "kolor hearts", "pass"]) > 3.3


def test_a_position_that_no_deal_fits_is_refused():
    # Neither of the others follows suit, though five spades are out.
    seen = position("AH 10H KH QH JH 9H AC", AUCTIONS[Kind.DURCH], "AS 9C 9D")
    with pytest.raises(InvalidInputError, match="no deal fits"):
        strong.choose(seen, 1)


def test_a_position_has_room_for_one_hand_only():
    assert [field.name for field in fields(Position)] == [
        "seats",
        "player",
        "hand",
        "auction",
        "tricks",
    ]


@pytest.mark.parametrize("player", ["easy", "strong"])
@pytest.mark.parametrize(
    ("cards", "calls", "move"),
    [
        ("AS 10S KS QS", NO_BLIND, "kolor spades"),
        ("9S 9H 9C JD", NO_BLIND, "warszawa"),
        ("KS QH 10C 10D", NO_BLIND, "pass"),
        ("AS 10S AH 10H AC 10C AD 10D", HEARTS_STAND[:-3], "durch"),
        ("AS 10S AH 10H AC 10C AD 9D", ON_EIGHT, "no trumps"),
        ("9S 10S 9H 10H 9C 10C 9D 10D", ON_EIGHT, "mizerka"),
        ("KS 10S QH 10H JC KC 9D QD", ON_EIGHT, "pass"),
        ("9H JS QS 9S JC 9C JD QD", HEARTS_STAND, "throw in"),
        ("AH 10H KH QH AS 9C JD QD", HEARTS_STAND, "play on"),
        ("AH 10H KH QH AS AC AD 9D", [*HEARTS_STAND, "play on"], "kontra"),
        ("9H JS QS 9S JC 9C JD QD", [*HEARTS_STAND, "play on"], "pass"),
    ],
)
def test_both_players_make_the_obvious_calls(player, cards, calls, move):
    assert PLAYERS[player](position(cards, calls), 1) == move


def test_neither_calls_blind_but_a_stand_in_leaves_the_choice_open():
    assert PLAYERS["strong"](position("", []), 1) == "never blind"
    assert PLAYERS["easy"](position("", []), 1) == "pass"


def test_the_strong_player_redoubles_a_sure_game():
    seen = position("AH 10H KH QH JH AS AC AD", [*HEARTS_STAND, "play on", "kontra"])
    assert strong.choose(seen, 1) == "rekontra"


def test_the_strong_player_finds_the_marriage_that_wins_at_once():
    seen = position("KH QH 9C JC 9D JD", AUCTIONS[Kind.KOLOR], "AS 10S KS AD QD KD")
    assert list(strong.estimate(seen, 1).items())[:2] == [("play QH", 7), ("play KH", 7)]


@pytest.mark.parametrize("player", ["easy", "strong"])
def test_a_player_moves_legally_and_repeatably_whatever_the_others_did(player):
    choose = random.Random(1)
    for seed in range(10):
        for deal in choose.sample(list(random_deals(seed))[:-1], 4):
            seen = deal.position()
            move = PLAYERS[player](seen, seed)
            assert move in seen.legal_moves()
            assert PLAYERS[player](seen, seed) == move


def stakes(candidate, others, deals):
    return tournament.summary(
        [
            tournament.rotated_stakes(deal, PLAYERS[candidate], PLAYERS[others], seed)
            for deal, seed in tournament.shuffled_deals(4, deals, seed=1)
        ]
    )


def test_rotation_takes_out_the_luck_of_the_cards():
    assert stakes("easy", "easy", 20) == {"mean": 0, "sd": 0, "unit": "stakes", "standard_error": 0}


@pytest.mark.parametrize(("others", "deals"), [("easy", 40), ("random", 12)])
def test_the_strong_player_wins_a_short_match(others, deals):
    figures = stakes("strong", others, deals)
    assert figures["mean"] > figures["standard_error"]
