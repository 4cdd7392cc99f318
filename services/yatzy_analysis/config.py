"""The analysis service's settings, and which large tables they let it build."""

from collections.abc import Callable

from pydantic import Field, field_validator

from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import SheetRules
from yatzy_runtime.config import AdminSettings, AnalysisServerSettings


def read_large_tables(listed: str) -> Callable[[SheetRules], bool]:
    """From `none`, or a list such as `maxi, maxi:bonus=50:order=forced, maxi-no-saving:*`.

    A name alone allows the rule set without house rules, and `*` allows it with any.
    """
    exactly: set[SheetRules] = set()
    with_any_house_rules: set[str] = set()
    for entry in listed.replace(",", " ").lower().split():
        name, *house_rules = entry.split(":")
        if house_rules == ["*"]:
            with_any_house_rules.add(sheet_rules(name).name)
        elif entry != "none":
            exactly.add(sheet_rules(name, dict(it.partition("=")[::2] for it in house_rules)))
    return lambda rules: rules in exactly or rules.name in with_any_house_rules


class AnalysisSettings(AnalysisServerSettings, AdminSettings):
    # For reviews, and for moves that take long.
    analysis_threads: int = Field(2, ge=1, le=256)
    # Calls of one kind that may wait before the next is refused.
    analysis_queue: int = Field(256, ge=1)
    large_tables: str = "maxi,maxi-no-saving"

    @field_validator("large_tables")
    @classmethod
    def _names_tables(cls, listed: str) -> str:
        read_large_tables(listed)
        return listed
