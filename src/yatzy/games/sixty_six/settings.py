"""The name of the rule set, and its house rules."""

from yatzy.games.settings import Setting

NAME = "sixty-six"
SEATS = Setting("seats", 4, (3, 4), fixed_in_play=True)
DEALS = Setting("deals", 12, range(1, 61))
SETTINGS = (SEATS, DEALS)
