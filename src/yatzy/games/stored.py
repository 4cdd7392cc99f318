"""What the stored forms of all games have in common."""

import json

from yatzy.errors import YatzyError
from yatzy.games.settings import Setting, Settings, house_rules_in


def changed_settings(known: tuple[Setting, ...], settings: Settings) -> str:
    """JSON of the settings that differ from their defaults, which therefore may never change.

    Empty for the plain rules: every event of a game carries this.
    """
    changed = house_rules_in(known, settings)
    return json.dumps(changed, separators=(",", ":")) if changed else ""


def require_known_format(rules: str, stored_version: int, newest_known: int) -> None:
    if not 1 <= stored_version <= newest_known:
        raise YatzyError(
            "newer_format",
            f"this game of {rules} is stored in format {stored_version}, "
            f"and this release reads up to {newest_known}",
        )
