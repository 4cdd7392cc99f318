"""The rules as data for the rules page, with examples that the referee itself settles."""

from yatzy.games.settings import Settings
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import Suit
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.rulings import NAME
from yatzy.games.sixty_six.settlement import grade_of, settle_game, settle_warszawa
from yatzy.games.sixty_six.shapes import SixtySixDescription, WorkedSettlement
from yatzy.games.sixty_six.views import FIGURES, contract_view, ranks_view, settlement_view


def describe(settings: Settings) -> SixtySixDescription:
    return {
        "rules": NAME,
        "family": NAME,
        "settings": dict(settings),
        "ranks": ranks_view(None),
        "games": [kind.value for kind in Kind],
        "figures": dict(FIGURES),
        "rulings": list(rulings.RULINGS),
        "still_open": list(rulings.STILL_OPEN),
        "examples": _examples(int(settings["seats"])),
    }


def _examples(seats: int) -> list[WorkedSettlement]:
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
