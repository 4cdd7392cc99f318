"""What an auction settles: the game, who declares it, and how far it is doubled."""

from dataclasses import dataclass
from enum import StrEnum

from yatzy.games.sixty_six.cards import Suit


class Kind(StrEnum):
    KOLOR = "kolor"
    NO_TRUMPS = "no_trumps"
    MIZERKA = "mizerka"
    DURCH = "durch"
    WARSZAWA = "warszawa"


@dataclass(frozen=True, slots=True)
class Contract:
    kind: Kind
    declarer: int
    trump: Suit | None = None
    blind: bool = False
    # How many of kontra, rekontra, sup and kontrapartia were said.
    raises: int = 0

    @property
    def multiplier(self) -> int:
        """K in the settlement."""
        return 1 << self.raises

    def side(self, player: int) -> tuple[int, ...]:
        """The players whose tricks count together with this one's."""
        if self.kind is Kind.WARSZAWA or player == self.declarer:
            return (player,)
        return self.opponents

    @property
    def opponents(self) -> tuple[int, int]:
        """The one at the declarer's left first."""
        return ((1, 2), (2, 0), (0, 1))[self.declarer]
