"""What is shown of a game, by seat. Only `view` touches a hand in play, and only the viewer's."""

from collections.abc import Iterable, Sequence

from yatzy.games.settings import Settings
from yatzy.games.sixty_six import rulings, shapes
from yatzy.games.sixty_six.auction import Auction
from yatzy.games.sixty_six.cards import PLAYERS, RANK_POINTS, RANK_SIGNS, Card, Suit, names
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.settlement import Settlement, grade_of, settle_game, settle_warszawa
from yatzy.games.sixty_six.state import Match
from yatzy.games.sixty_six.tricks import Play, Trick, Tricks

Seating = Sequence[int]

# Black and red by turns, so that neighbouring suits are told apart at a glance.
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)

# What the pages' explanations quote.
FIGURES = {
    "target": rulings.TARGET,
    "marriage": rulings.MARRIAGE,
    "trump_marriage": rulings.TRUMP_MARRIAGE,
    "blind_factor": rulings.BLIND_FACTOR,
    "throw_in": rulings.THROW_IN,
    "blind_throw_in": rulings.THROW_IN * rulings.BLIND_FACTOR,
    "woda_points": rulings.WODA_POINTS,
    **rulings.GRADES,
    **{kind.value: stake for kind, stake in rulings.STAKES.items()},
}


def view(match: Match, seat: int | None) -> shapes.SixtySixView:
    deal, last = match.deal, match.last_deal
    shown: shapes.SixtySixView = {
        "seats": match.seats,
        "deals": max(match.deals, match.number) if deal else len(match.rows),
        "totals": list(match.totals),
        "rows": [
            {"game": row.kind.value if row.kind else None, "changes": list(row.changes)}
            for row in match.rows
        ],
        "deal": None,
        "hand": [],
        "marriage_leads": {},
        "last_deal": open_deal(match, len(match.rows), last) if last else None,
        "figures": dict(FIGURES),
        "ranks": ranks_view(deal.auction.contract if deal else None),
    }
    if deal is None:
        return shown
    seating = match.seating(match.number)
    shown["deal"] = {
        **_public(match, match.number, deal.auction, deal.tricks),
        "stage": deal.auction.stage.value,
        "turn": None if deal.turn is None else seating[deal.turn],
    }
    if seat in seating[:PLAYERS]:
        player = seating.index(seat)
        hand = deal.hand(player)
        shown["hand"] = names(_sorted(hand, deal.auction.contract))
        if (tricks := deal.tricks) and deal.turn == player:
            leads = (card for card in sorted(hand) if tricks.is_marriage(hand, card))
            shown["marriage_leads"] = {str(card): tricks.marriage_value(card) for card in leads}
    return shown


def open_deal(match: Match, number: int, deal: Deal) -> shapes.OpenDeal:
    """A finished deal with all its cards."""
    assert deal.settlement is not None
    seating, tricks = match.seating(number), deal.tricks
    hands = [deal.dealt_to(player) for player in range(PLAYERS)]
    return {
        **_public(match, number, deal.auction, tricks),
        "dealt": [names(hand) for hand in hands],
        "hands": [names(_sorted(hand, deal.auction.contract)) for hand in hands],
        "moves": deal.moves,
        "tricks": [trick_view(trick, seating) for trick in tricks.done] if tricks else [],
        "settlement": settlement_view(deal.settlement, seating),
    }


def logged_deal(match: Match, deal: Deal) -> shapes.OpenDeal:
    """The deal that has just ended, less its tricks, which the log has told card by card."""
    shown = open_deal(match, match.number, deal)
    del shown["tricks"], shown["last_trick"]
    return shown


def ranks_view(contract: Contract | None) -> list[shapes.RankView]:
    """From the highest in this game."""
    order = rulings.RANK_ORDER[contract.kind if contract else Kind.KOLOR]
    return [{"rank": RANK_SIGNS[rank], "points": RANK_POINTS[rank]} for rank in reversed(order)]


def _public(
    match: Match, number: int, auction: Auction, tricks: Tricks | None
) -> shapes.PublicDeal:
    seating = match.seating(number)
    return {
        "number": number,
        "dealer": match.dealer(number),
        "players": [
            _standing(seat, player, auction, tricks)
            for player, seat in enumerate(seating[:PLAYERS])
        ],
        "calls": [
            {"seat": seating[call.player], "stage": call.stage.value, "call": call.move}
            for call in auction.calls
        ],
        "contract": contract_view(auction.contract, seating),
        "table": [play_view(play, seating) for play in tricks.table] if tricks else [],
        "last_trick": trick_view(tricks.done[-1], seating) if tricks and tricks.done else None,
    }


def _standing(seat: int, player: int, auction: Auction, tricks: Tricks | None) -> shapes.DealPlayer:
    return {
        "seat": seat,
        "cards": auction.cards_dealt - (len(tricks.played_by(player)) if tricks else 0),
        "tricks": tricks.taken[player] if tricks else 0,
        "side_points": tricks.side_points(player) if tricks else 0,
        "marriages": tricks.marriage_points[player] if tricks else 0,
    }


def contract_view(contract: Contract | None, seating: Seating) -> shapes.ContractView | None:
    if contract is None:
        return None
    blind = rulings.BLIND_FACTOR if contract.blind else 1
    return {
        "game": contract.kind.value,
        "declarer": seating[contract.declarer],
        "trump": None if contract.trump is None else str(contract.trump),
        "blind": contract.blind,
        "multiplier": contract.multiplier,
        "stake": rulings.STAKES[contract.kind] * blind * contract.multiplier,
        "target": rulings.TARGET if contract.kind in rulings.RACES else None,
    }


def play_view(play: Play, seating: Seating) -> shapes.PlayView:
    return {"seat": seating[play.player], "card": str(play.card), "marriage": play.marriage}


def trick_view(trick: Trick, seating: Seating) -> shapes.TrickView:
    return {
        "plays": [play_view(play, seating) for play in trick.plays],
        "winner": seating[trick.winner],
        "points": trick.points,
    }


def settlement_view(settlement: Settlement, seating: Seating) -> shapes.SettlementView:
    return {
        "result": settlement.result,
        "grade": settlement.grade,
        "woda_points": rulings.WODA_POINTS,
        "losers": [seating[player] for player in settlement.losers],
        "payments": [
            {
                "payer": seating[payment.payer],
                "payee": seating[payment.payee],
                "factors": payment.factors,
                "stakes": payment.stakes,
            }
            for payment in settlement.payments
        ],
        "changes": [settlement.change(seating.index(seat)) for seat in range(len(seating))],
    }


def _sorted(cards: Iterable[Card], contract: Contract | None) -> list[Card]:
    """Trumps first, and each suit from its highest card in this game."""
    ranks = rulings.RANK_ORDER[contract.kind if contract else Kind.KOLOR]
    trump = contract.trump if contract else None
    start = 0 if trump is None else _SUIT_ORDER.index(trump)
    suits = _SUIT_ORDER[start:] + _SUIT_ORDER[:start]
    return sorted(cards, key=lambda card: (suits.index(card.suit), -ranks.index(card.rank)))


def describe(settings: Settings) -> shapes.SixtySixDescription:
    return {
        "rules": rulings.NAME,
        "family": rulings.NAME,
        "settings": dict(settings),
        "ranks": ranks_view(None),
        "games": [kind.value for kind in Kind],
        "figures": dict(FIGURES),
        "rulings": list(rulings.RULINGS),
        "still_open": list(rulings.STILL_OPEN),
        "examples": _examples(int(settings["seats"])),
    }


def _examples(seats: int) -> list[shapes.WorkedSettlement]:
    kolor = Contract(Kind.KOLOR, 0, Suit.HEARTS, raises=1)
    mizerka = Contract(Kind.MIZERKA, 0)
    warszawa = Contract(Kind.WARSZAWA, 0)
    grade = grade_of(losing_points=20, losing_tricks=1)
    return [
        {
            "contract": contract_view(contract, range(seats)),
            "settlement": settlement_view(settlement, range(seats)),
        }
        for contract, settlement in (
            (kolor, settle_game(kolor, True, grade, seats)),
            (mizerka, settle_game(mizerka, False, None, seats)),
            (warszawa, settle_warszawa(warszawa, (0,), seats)),
        )
    ]
