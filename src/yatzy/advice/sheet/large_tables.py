"""Which of the large tables an operator lets a service build."""

from collections.abc import Callable

from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import SheetRules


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
