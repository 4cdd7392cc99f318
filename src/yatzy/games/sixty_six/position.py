"""What the player on turn knows: their own cards, and what was said and played.

Computer players and advice get this and nothing else, and it has no room for another hand.
"""

from dataclasses import dataclass
from typing import Protocol, Self, TypeVar

from yatzy.errors import IllegalMoveError, InvalidInputError
from yatzy.games.fields import Fields
from yatzy.games.settings import read_list, read_settings
from yatzy.games.sixty_six.auction import Auction, Stage
from yatzy.games.sixty_six.cards import PLAYERS, Card, Hand, names, read_cards, refuse_repeats
from yatzy.games.sixty_six.moves import MOVE_OF_CARD, MOVES, read_move
from yatzy.games.sixty_six.rulings import NAME, SETTINGS
from yatzy.games.sixty_six.shapes import SixtySixPosition
from yatzy.games.sixty_six.tricks import Tricks


@dataclass(frozen=True, slots=True)
class Position:
    seats: int
    player: int
    hand: Hand
    auction: Auction
    tricks: Tricks | None

    def legal_moves(self) -> list[str]:
        if self.tricks is None:
            return self.auction.legal_calls()
        return [MOVE_OF_CARD[card] for card in sorted(self.tricks.playable(self.hand))]

    def ruled_out(self) -> list[set[Card]]:
        """For each player, the cards that the play so far shows them not to hold."""
        lacking: list[set[Card]] = [set() for _ in range(PLAYERS)]
        if self.tricks is None:
            return lacking
        before = Tricks.opening(self.tricks.contract)
        for player, card, marriage in self.tricks.plays():
            for _, cards in before.duties():
                if card in cards:
                    break
                lacking[player] |= cards
            if before.allows_marriage and card.spouse is not None:
                for other in range(PLAYERS):
                    if (other == player) != bool(marriage):
                        lacking[other].add(card.spouse)
            before = before.after(card, bool(marriage))
        return lacking

    def to_json(self) -> SixtySixPosition:
        plays = list(self.tricks.plays()) if self.tricks else []
        return {
            "rules": NAME,
            "settings": {"seats": self.seats},
            "hand": names(sorted(self.hand)),
            "calls": [call.move for call in self.auction.calls],
            "played": names(play.card for play in plays),
            "marriages": names(play.card for play in plays if play.marriage),
        }

    @staticmethod
    def read(json_object: object) -> "Position":
        """Raises InvalidInputError, which names the field at fault."""
        given = Fields(json_object, "position")
        seats = read_seats(given)
        hand = read_cards(given.get("hand", ()), "hand")
        played = read_cards(given.get("played", ()), "played")
        refuse_repeats(hand + played, "played")
        auction = replayed(Auction(), given, "calls")
        tricks = _replay_cards(auction, played, read_cards(given.get("marriages", ()), "marriages"))
        player = tricks.turn if tricks else auction.turn
        if player is None or (tricks and tricks.losers()):
            raise impossible("played" if tricks else "calls", "the deal is over")
        held = auction.cards_dealt - (len(tricks.played_by(player)) if tricks else 0)
        if len(hand) != held:
            cause = f"by calls and played, the player on turn holds {held} cards, not {len(hand)}"
            raise impossible("hand", cause)
        position = Position(seats, player, frozenset(hand), auction, tricks)
        if wrong := position.hand & position.ruled_out()[player]:
            raise impossible("hand", f"the play so far shows that the hand has no {min(wrong)}")
        return position


class _Replayable(Protocol):
    def after(self, move: str) -> Self: ...


_SoFar = TypeVar("_SoFar", bound=_Replayable)


def read_seats(given: Fields) -> int:
    return int(read_settings(SETTINGS, given.get("settings"))["seats"])


def replayed(so_far: _SoFar, given: Fields, field: str) -> _SoFar:
    """After the `calls` or the `moves` that are given."""
    # No deal has as many moves as there are kinds of them.
    listed = read_list(given.get(field, ()), len(MOVES), field, "bad_moves", "moves")
    for number, move in enumerate([read_move(each, field) for each in listed], 1):
        try:
            so_far = so_far.after(move)
        except IllegalMoveError as error:
            raise impossible(field, f"{field[:-1]} {number}: {error.message}") from error
    return so_far


def _replay_cards(
    auction: Auction, played: tuple[Card, ...], marriages: tuple[Card, ...]
) -> Tricks | None:
    if not set(marriages) <= set(played):
        raise impossible("marriages", "a marriage is named by the card that was led")
    if auction.stage is not Stage.PLAY or auction.contract is None:
        if played:
            raise impossible("played", "no card is played until the auction has settled a game")
        return None
    tricks = Tricks.opening(auction.contract)
    for card in played:
        if tricks.losers():
            raise impossible("played", f"the deal was over before {card}")
        if card in marriages and not (tricks.allows_marriage and card.spouse is not None):
            raise impossible("marriages", f"{card} cannot have announced a marriage")
        tricks = tricks.after(card, card in marriages)
    return tricks


def impossible(field: str, why: str) -> InvalidInputError:
    return InvalidInputError("impossible_position", why, field=field)
