"""The house rules, and the choices that we made where the family's account is silent.

A ruling that is a figure or an order is a constant here, from which the referee, the solver and
the rules page all take it. One that is a procedure is one function, named in `RULINGS`.
"""

from yatzy.games.settings import Setting
from yatzy.games.sixty_six.cards import Rank
from yatzy.games.sixty_six.contract import Kind

NAME = "sixty-six"
SEATS = Setting("seats", 4, (3, 4), fixed_in_play=True)
DEALS = Setting("deals", 12, range(1, 61))
SETTINGS = (SEATS, DEALS)


# The calls on eight cards, lowest first.
HIGHER_CALLS = (Kind.NO_TRUMPS, Kind.MIZERKA, Kind.DURCH)

# The games that are a race for points, with marriages and grades.
RACES = frozenset({Kind.KOLOR, Kind.NO_TRUMPS})
TARGET = 66
MARRIAGE = 20
TRUMP_MARRIAGE = 40

MUST_BEAT = True
MUST_TRUMP = True

# Ranks from the lowest, for each game.
RANK_ORDER = dict.fromkeys(Kind, tuple(Rank)) | {
    Kind.MIZERKA: (Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)
}

# The settlement, in stakes.
BLIND_FACTOR = 2
THROW_IN = 1
WODA_POINTS = 33
GRADES = {"woda": 1, "sztych": 2, "bez_sztycha": 3}
STAKES = {Kind.KOLOR: 1, Kind.NO_TRUMPS: 1, Kind.MIZERKA: 6, Kind.DURCH: 8, Kind.WARSZAWA: 2}

# Every ruling, in the order of the rules page, and its one place in this package.
RULINGS = {
    "deal_moves_left": "state.Match.dealer",
    "calls_begin_at_dealers_left": "auction.Auction._opening",
    "every_deal_counts": "state.Match.settled",
    "blind_doubles": "rulings.BLIND_FACTOR",
    "blind_lapses": "auction.Auction._after_eight_cards",
    "suit_ends_round": "auction.Auction._after_four_cards",
    "first_warszawa_stands": "auction.Auction.legal_calls",
    "one_round_on_eight": "auction.Auction._after_eight_cards",
    "all_pass_costs_nothing": "settlement.settle",
    "only_suit_throws_in": "auction.Auction._after_bidding",
    "throw_in_price": "rulings.THROW_IN",
    "warszawa_doubling": "auction.Auction._doubling",
    "no_trumps": "rulings.RACES",
    "duty_to_beat": "rulings.MUST_BEAT",
    "last_trick_wins": "tricks.Tricks.losers",
    "mizerka_ten": "rulings.RANK_ORDER",
    "marriage_needs_trick": "tricks.Tricks.side_points",
    "marriage_announces_itself": "tricks.Tricks.is_marriage",
    "settlement_figures": "rulings.STAKES",
    "dealer_not_doubled": "settlement.settle_game",
}

STILL_OPEN = ("zyd", "mizerka_moment", "scoring", "groszy")
