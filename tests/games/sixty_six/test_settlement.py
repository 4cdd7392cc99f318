import itertools

import pytest

from tests.games.sixty_six.deals import after_all, contract_of, deal_of, random_deals
from yatzy.games import find_game
from yatzy.games.sixty_six import settlement as rules
from yatzy.games.sixty_six.cards import DECK
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.deal import Deal

KOLOR, NO_TRUMPS, MIZERKA, DURCH, WARSZAWA = Kind
GRADES = {"woda": 1, "sztych": 2, "bez_sztycha": 3}
DOUBLINGS = list(enumerate((1, 2, 4, 8, 16)))


def changes(settlement):
    """Players 0, 1 and 2, and the dealer."""
    return [settlement.change(place) for place in range(4)]


def check_row(contract, grade, defender_pays, dealer_pays):
    for seats, sign in itertools.product((3, 4), (1, -1)):
        dealer = dealer_pays if seats == 4 else 0
        expected = [2 * defender_pays + dealer, -defender_pays, -defender_pays, -dealer]
        settlement = rules.settle_game(contract, sign > 0, grade, seats)
        assert changes(settlement) == [sign * each for each in expected]


@pytest.mark.parametrize(("kind", "b"), [(KOLOR, 1), (KOLOR, 2), (NO_TRUMPS, 1)])
@pytest.mark.parametrize(("raises", "k"), DOUBLINGS)
def test_in_a_race_each_defender_pays_b_g_k_and_the_dealer_b(kind, b, raises, k):
    for grade, g in GRADES.items():
        check_row(contract_of(kind, blind=b == 2, raises=raises), grade, b * g * k, b)


@pytest.mark.parametrize(("kind", "price"), [(MIZERKA, 6), (DURCH, 8)])
@pytest.mark.parametrize(("raises", "k"), DOUBLINGS)
def test_mizerka_and_durch_have_fixed_prices(kind, price, raises, k):
    check_row(contract_of(kind, raises=raises), None, price * k, price)


@pytest.mark.parametrize(
    ("losers", "raises", "seats", "expected"),
    [
        ((1,), 0, 4, [2, -6, 2, 2]),
        ((1,), 2, 4, [8, -18, 8, 2]),
        ((0, 2), 1, 4, [-6, 8, -6, 4]),
        ((0, 1, 2), 3, 4, [-2, -2, -2, 6]),
        ((1,), 0, 3, [2, -4, 2, 0]),
        ((0, 1, 2), 0, 3, [0, 0, 0, 0]),
    ],
)
def test_in_warszawa_each_loser_pays_each_who_did_not_lose(losers, raises, seats, expected):
    contract = contract_of(WARSZAWA, raises=raises)
    assert changes(rules.settle_warszawa(contract, losers, seats)) == expected


@pytest.mark.parametrize(
    ("points", "tricks", "grade"),
    [(33, 2, "woda"), (65, 4, "woda"), (32, 2, "sztych"), (0, 1, "sztych"), (0, 0, "bez_sztycha")],
)
def test_the_grade_comes_from_the_losing_side(points, tricks, grade):
    assert rules.grade_of(points, tricks) == grade


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ("pass,pass,pass,pass,kolor clubs,pass,pass,pass,throw in", [1, -2, 1, 0]),
        ("pass,blind clubs,pass,pass,pass,throw in", [2, -4, 2, 0]),
        (",".join(["pass"] * 9), [0, 0, 0, 0]),
    ],
)
def test_a_deal_that_is_not_played_leaves_the_dealer_out(calls, expected):
    assert changes(after_all(Deal(4, DECK), calls.split(",")).settlement) == expected


def test_the_rules_page_has_the_three_examples():
    game = find_game("sixty-six")
    examples = game.describe(game.read_settings())["examples"]
    assert [each["settlement"]["changes"] for each in examples] == [
        [9, -4, -4, -1],
        [-18, 6, 6, 6],
        [-6, 2, 2, 2],
    ]


def test_a_suit_game_won_after_a_kontra_against_a_defence_with_one_small_trick():
    hands = ("AH 10H KH QH JH 9H 9S AC", "AS KS QS JS KC QC JC 9C", "10S 10C AD 10D KD QD JD 9D")
    deal = Deal(4, deal_of(KOLOR, *hands).deck)
    deal = after_all(
        deal, [*["pass"] * 3, "kolor hearts", *["pass"] * 3, "play on", "kontra", "pass"]
    )
    deal = after_all(deal, [f"play {card}" for card in ["9S", "KS", "10S", "AD", "9H", "AS"]])
    assert (deal.tricks.side_points(1), deal.tricks.side_tricks(1)) == (14, 1)
    deal = after_all(deal, ["play AH", "play 9C", "play 9D", "play KH"])
    assert changes(deal.settlement) == [9, -4, -4, -1]
    contract = deal.auction.contract
    assert changes(rules.settle_game(contract, True, rules.grade_of(20, 1), 4)) == [9, -4, -4, -1]


def test_every_settlement_sums_to_zero():
    results = set()
    for seed in range(300):
        *_, deal = random_deals(seed)
        results.add(deal.settlement.result)
        assert sum(changes(deal.settlement)) == 0
    assert results == {"made", "lost", "warszawa", "thrown_in", "passed_out"}
