"""Deals for tests. Players are 0, 1 and 2 from the dealer's left."""

import random
from functools import reduce

from yatzy.games.sixty_six.auction import Auction
from yatzy.games.sixty_six.cards import DECK, Card, Suit, read_cards
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.tricks import Tricks

NO_BLIND = ["pass"] * 3
# The whole auction by which player 0 comes to play each game, undoubled.
AUCTIONS = {
    Kind.KOLOR: [*NO_BLIND, "kolor hearts", *["pass"] * 3, "play on", "pass", "pass"],
    Kind.NO_TRUMPS: [*NO_BLIND, *["pass"] * 3, "no trumps", *["pass"] * 4],
    Kind.MIZERKA: [*NO_BLIND, *["pass"] * 3, "mizerka", *["pass"] * 4],
    Kind.DURCH: [*NO_BLIND, *["pass"] * 3, "durch", "pass", "pass"],
    Kind.WARSZAWA: [*NO_BLIND, "warszawa", *["pass"] * 7],
}


def hand(text):
    return frozenset(read_cards(text, "hand"))


def auction_of(*calls):
    auction = Auction()
    for call in calls:
        auction = auction.after(call)
    return auction


def contract_of(kind, declarer=0, **others):
    """Hearts are trumps in kolor."""
    return Contract(kind, declarer, Suit.HEARTS if kind is Kind.KOLOR else None, **others)


def tricks_of(kind, cards=""):
    """With no regard for duties. A plus marks a marriage, as in KH+."""
    tricks = Tricks.opening(contract_of(kind))
    for card in cards.split():
        tricks = tricks.after(Card.read(card.rstrip("+")), card.endswith("+"))
    return tricks


def deal_of(kind, *hands, played=""):
    deal = Deal.of_hands(4, [read_cards(each, "hands") for each in hands])
    return after_all(deal, [*AUCTIONS[kind], *(f"play {card}" for card in played.split())])


def random_deals(seed, kind=None):
    """Every stage of one deal of random moves, after the auction of `kind` if that is given."""
    choose = random.Random(seed)
    deal = after_all(Deal(4, tuple(choose.sample(DECK, len(DECK)))), AUCTIONS.get(kind, ()))
    yield deal
    while deal.turn is not None:
        yield (deal := deal.after(cautious_choice(deal.position().legal_moves(), choose)))


def cautious_choice(legal, choose):
    """Mostly a pass where there is one; else nearly every deal would be a durch."""
    return "pass" if "pass" in legal and choose.random() < 0.75 else choose.choice(legal)


def after_all(deal, moves):
    return reduce(Deal.after, moves, deal)
