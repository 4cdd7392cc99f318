"""The catalogue of rule sets."""

from yatzy.games.settings import SettingValue
from yatzy_gateway.schemas.base import Schema


class Setting(Schema):
    """A house rule. It has either `choices`, or `min`, `max` and `step`."""

    name: str
    default: SettingValue
    fixed_in_play: bool
    """True if it cannot be changed during a game."""
    offered: bool
    """False if it is accepted, but changes nothing in this rule set."""
    idle_when: dict[str, SettingValue]
    """It is accepted, but changes nothing, while any one of these settings has that value."""
    choices: list[SettingValue] | None = None
    min: int | None = None
    max: int | None = None
    step: int | None = None


class PlayerCounts(Schema):
    min: int
    max: int


class RuleSet(Schema):
    name: str
    """What `rules` is set to when a table is opened."""
    family: str
    """Rule sets of one family have the same kinds of moves, and the same `game` in a view."""
    settings: list[Setting]
    computer_players: list[str]
    """Weakest first."""
    advice_levels: list[int]
    """The levels above 0."""
    has_hidden_hands: bool
    """If so, players cannot share a device."""
    players: PlayerCounts
    """How many a game needs, under the default settings."""


class Catalogue(Schema):
    rules: list[RuleSet]
