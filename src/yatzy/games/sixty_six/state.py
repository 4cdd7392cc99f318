"""A game of many deals: the score, whose deal it is, and the stored form of it all."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from google.protobuf.message import DecodeError

from yatzy.errors import IllegalMoveError, InvalidInputError
from yatzy.games.sixty_six.cards import DECK
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.moves import MOVES
from yatzy.games.sixty_six.position import Position
from yatzy.games.sixty_six.rulings import NAME, SEATS
from yatzy.games.stored import require_known_format
from yatzy.v1.sixty_six_state_pb2 import SixtySixDeal, SixtySixScoreRow, SixtySixState

FORMAT_VERSION = 1
# Stored rows hold places in this list: add only at its end.
_KINDS = (None, *Kind)
_MOVE_NUMBERS = {move: number for number, move in enumerate(MOVES)}


class ScoreRow(NamedTuple):
    # None when all passed.
    kind: Kind | None
    # By seat.
    changes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Match:
    seats: int
    deals: int
    first_dealer: int
    # None when the game is over.
    deal: Deal | None
    last_deal: Deal | None = None
    rows: tuple[ScoreRow, ...] = ()
    never_blind: frozenset[int] = frozenset()

    @property
    def number(self) -> int:
        """Of the deal in play, from 1."""
        return len(self.rows) + 1

    def dealer(self, number: int) -> int:
        return (self.first_dealer + number - 1) % self.seats

    def seating(self, number: int) -> tuple[int, ...]:
        """The seats of a deal's three players, and then that of a dealer who sits out."""
        return tuple((self.dealer(number) + 1 + place) % self.seats for place in range(self.seats))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row.changes[seat] for row in self.rows) for seat in range(self.seats))

    def position(self) -> Position | None:
        return self.deal.position() if self.deal else None

    def settled(self, deal: Deal) -> "Match":
        """With a finished deal in the score, also one that was thrown in or passed out."""
        assert deal.settlement is not None
        seating, contract = self.seating(self.number), deal.auction.contract
        changes = tuple(deal.settlement.change(seating.index(seat)) for seat in range(self.seats))
        row = ScoreRow(contract.kind if contract else None, changes)
        return replace(self, deal=None, last_deal=deal, rows=(*self.rows, row))


def encode(match: Match) -> bytes:
    return SixtySixState(
        format_version=FORMAT_VERSION,
        seats=match.seats,
        deals=match.deals,
        first_dealer=match.first_dealer,
        deal=_stored_deal(match.deal),
        last_deal=_stored_deal(match.last_deal),
        rows=[SixtySixScoreRow(game=_KINDS.index(r.kind), changes=r.changes) for r in match.rows],
        never_blind=sorted(match.never_blind),
    ).SerializeToString()


def decode(stored: bytes) -> Match:
    try:
        state = SixtySixState.FromString(stored)
        require_known_format(NAME, state.format_version, FORMAT_VERSION)
        if state.seats not in SEATS.values:
            raise _unreadable(f"it has {state.seats} seats")
        deal, last_deal = (
            _replayed(state.seats, each.deck, each.moves) if each.deck else None
            for each in (state.deal, state.last_deal)
        )
        rows = tuple(ScoreRow(_KINDS[row.game], tuple(row.changes)) for row in state.rows)
    except (DecodeError, IndexError, IllegalMoveError):
        # The cause is left out, since it could name a hidden card.
        raise _unreadable("it is damaged") from None
    never_blind = frozenset(state.never_blind)
    return Match(state.seats, state.deals, state.first_dealer, deal, last_deal, rows, never_blind)


def _stored_deal(deal: Deal | None) -> SixtySixDeal | None:
    if deal is None:
        return None
    moves = bytes(_MOVE_NUMBERS[move] for move in deal.moves)
    return SixtySixDeal(deck=bytes(deal.deck), moves=moves)


# Each event of a table holds the deal before it and one move more, so the cache saves the replay.
@lru_cache(maxsize=2048)
def _replayed(seats: int, deck: bytes, moves: bytes) -> Deal:
    if len(moves) > len(MOVES) or sorted(deck) != list(DECK):
        raise _unreadable("it is damaged")
    if not moves:
        return Deal.shuffled(seats, deck)
    return _replayed(seats, deck, moves[:-1]).after(MOVES[moves[-1]])


def _unreadable(why: str) -> InvalidInputError:
    message = f"the stored game of 66 cannot be read: {why}"
    return InvalidInputError("bad_state", message, field="state")
