import pytest

from tests.games.sixty_six.deals import deal_of, hand, tricks_of
from yatzy.errors import IllegalMoveError
from yatzy.games.sixty_six.cards import DECK, Card
from yatzy.games.sixty_six.contract import Kind

KOLOR, NO_TRUMPS, MIZERKA, DURCH, WARSZAWA = Kind


def test_the_deck_has_120_points():
    assert (len(DECK), sum(card.points for card in DECK)) == (24, 120)


@pytest.mark.parametrize(
    ("kind", "table", "held", "playable"),
    [
        (KOLOR, "", "9S AH", "9S AH"),
        (KOLOR, "KS", "9S 10S AS AH", "10S AS"),
        (KOLOR, "AS", "9S 10S AH", "9S 10S"),
        (KOLOR, "JS 10S", "QS AS", "AS"),
        (KOLOR, "JS 9H", "9S AS AH", "9S AS"),
        (KOLOR, "JS", "9H AH AC", "9H AH"),
        (KOLOR, "JS QH", "9H AH AC", "AH"),
        (KOLOR, "JS AH", "9H 10H AC", "9H 10H"),
        (KOLOR, "JS", "9D AC", "9D AC"),
        (KOLOR, "QH", "9H KH AS", "KH"),
        (NO_TRUMPS, "JS", "9H AC", "9H AC"),
        (NO_TRUMPS, "JS AH", "9S QS", "QS"),
        (MIZERKA, "10S", "9S JS", "JS"),
        (MIZERKA, "JS", "9S 10S", "9S 10S"),
        (DURCH, "KS", "9S 10S", "10S"),
        (WARSZAWA, "9S", "JS AS AC", "JS AS"),
    ],
)
def test_what_may_be_played(kind, table, held, playable):
    assert tricks_of(kind, table).playable(hand(held)) == hand(playable)


@pytest.mark.parametrize(
    ("table", "held", "card", "code"),
    [
        ("KS", "9S AS AH", "KC", "card_not_held"),
        ("KS", "9S AS AH", "AH", "must_follow_suit"),
        ("KS", "9S AS AC", "AC", "must_follow_suit"),
        ("KS", "9S AS AH", "9S", "must_beat"),
        ("KH", "9H AH AC", "9H", "must_beat"),
        ("KH", "9H AH AC", "AC", "must_follow_suit"),
        ("KS QH", "9H AH AC", "AC", "must_trump"),
        ("KS QH", "9H AH AC", "9H", "must_overtrump"),
    ],
)
def test_an_illegal_card_is_refused_with_its_rule(table, held, card, code):
    with pytest.raises(IllegalMoveError) as refusal:
        tricks_of(KOLOR, table).after_playing(hand(held), Card.read(card))
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("kind", "cards", "winner"),
    [
        (KOLOR, "KS 10S QS", 1),
        (KOLOR, "AS AC 9H", 2),
        (KOLOR, "AS JH 9H", 1),
        (NO_TRUMPS, "9S AH AC", 0),
        (MIZERKA, "9S 10S JS", 2),
        (WARSZAWA, "9S 10S JS", 1),
    ],
)
def test_the_best_card_takes_the_trick_and_leads(kind, cards, winner):
    assert tricks_of(kind, cards).turn == winner


@pytest.mark.parametrize(
    ("kind", "table", "card", "points"),
    [
        (KOLOR, "", "KH", 40),
        (KOLOR, "", "QS", 20),
        (KOLOR, "", "KC", 0),
        (KOLOR, "9S", "KS", 0),
        (NO_TRUMPS, "", "QH", 20),
        (MIZERKA, "", "KH", 0),
        (DURCH, "", "KH", 0),
        (WARSZAWA, "", "KH", 0),
    ],
)
def test_a_marriage_is_a_lead_in_kolor_or_no_trumps(kind, table, card, points):
    tricks = tricks_of(kind, table).after_playing(hand("KH QH KS QS KC"), Card.read(card))
    assert tricks.table[-1].marriage == points


def test_a_marriage_counts_once_its_side_has_a_trick():
    assert tricks_of(KOLOR, "KH+ AH 9H").side_points(0) == 0
    assert tricks_of(KOLOR, "KH+ AH 9H  9S JS AS").side_points(0) == 40 + 13


def test_the_defenders_pool_their_points():
    tricks = tricks_of(KOLOR, "9S AS JS  9C AC JC")
    assert [tricks.side_points(player) for player in range(3)] == [0, 26, 26]


def test_a_marriage_that_reaches_66_wins_before_the_trick_is_played():
    assert tricks_of(KOLOR, "AS 10S KS  KH+").losers() is None
    assert tricks_of(KOLOR, "AS 10S AC  KH+").losers() == (1, 2)


def test_exactly_66_wins():
    two_tricks = "AS 10S AC  AD 10D "
    assert tricks_of(NO_TRUMPS, two_tricks + "9C  KH JH QH").side_points(0) == 62
    assert tricks_of(NO_TRUMPS, two_tricks + "QC  KH JH QH").losers() is None
    assert tricks_of(NO_TRUMPS, two_tricks + "KC  KH JH QH").losers() == (1, 2)


def test_the_last_trick_wins_when_neither_side_has_66():
    tricks = tricks_of(
        NO_TRUMPS,
        "AS 10S KS  AC 10C KC  QS JS QC  JC 9C 9S  KD AD 10D  AH 10H KH  JD QD 9D  QH JH 9H",
    )
    assert (tricks.side_points(0), tricks.side_points(1)) == (60, 60)
    assert tricks.losers() == (0,)


def test_mizerka_and_durch_end_with_the_trick_that_breaks_them():
    assert tricks_of(MIZERKA, "9S AS KS").losers() is None
    assert tricks_of(MIZERKA, "AS 9S KS").losers() == (0,)
    assert tricks_of(DURCH, "AS 9S KS").losers() is None
    assert tricks_of(DURCH, "KS 9S AS").losers() == (0,)


def test_durch_and_mizerka_are_made_with_the_eighth_trick():
    hands = ("AS 10S KS QS JS 9S AH 10H", "AC 10C KC QC JC 9C KH QH", "AD 10D KD QD JD 9D JH 9H")
    played = "AS AC AD 10S 10C 10D KS KC KD QS QC QD JS JC JD 9S 9C 9D AH KH JH 10H QH 9H"
    assert deal_of(DURCH, *hands, played=played).settlement.result == "made"
    assert deal_of(DURCH, *hands, played=played[:-3]).settlement is None
    played = "9H AH KH AS AD AC 10S 10D 10C KS KD KC QS QD QC JS JD JC 9S 9D 9C 10H QH JH"
    hands = ("AC 10C KC QC JC 9C JH 9H", "AS 10S KS QS JS 9S AH 10H", "AD 10D KD QD JD 9D KH QH")
    lost_lead = deal_of(MIZERKA, *hands, played=played)
    assert lost_lead.settlement.result == "made"


def test_in_warszawa_all_who_tie_for_the_most_points_lose():
    tricks = tricks_of(
        WARSZAWA,
        "AS 10S KS  AC 10C KC  QS JS QC  JC 9C 9S  KD AD 10D  AH 10H KH  QD JD 9D  QH JH 9H",
    )
    assert (tricks.card_points, tricks.losers()) == ((60, 60, 0), (0, 1))
