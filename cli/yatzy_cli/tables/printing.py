"""Tables for a person to read."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from rich.cells import cell_len

from yatzy.table.inspection import Inspection
from yatzy_table.operating.listing import Page

# Control and format characters, and line breaks: a terminal would act on them.
_NOT_TEXT = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"


def print_page(page: Page) -> None:
    if not page.rows:
        print("No tables")
        return
    rows = (
        (it["code"], it["rules"], it["phase"], _time(it["last_event_at"]), it["people"], it["name"])
        for it in page.rows
    )
    _print_rows([("Code", "Rules", "Phase", "Last event", "People", "Name"), *rows])
    if page.next:
        print(f"There are more: add --after {page.next}")


def print_table(table: Inspection) -> None:
    switches = {
        "kept": table["kept"],
        "closed": table["closed"],
        "leisurely": table["leisurely"],
        "chat off": table["chat_off"],
    }
    facts = {
        "Code": table["code"],
        "Name": table["name"],
        "Rules": table["rules"],
        "Settings": " ".join(f"{name}={value}" for name, value in table["settings"].items()),
        "Dice": table["dice_source"],
        "Phase": table["phase"],
        "Switches": ", ".join(name for name, is_on in switches.items() if is_on),
        "Games started": table["games_started"],
        "Host": table["host"],
        "Turn": table["turn"],
        "In the standings": ", ".join(table["names_in_standings"]),
        "Last event": f"{_time(table['last_event_at'])}, version {table['version']}",
        "Expires": table["expires_at"] and _time(table["expires_at"]),
        "Stream": table["stream"],
    }
    _print_rows([(label, fact) for label, fact in facts.items() if fact not in ("", None)])
    _print_section(
        ("Member", "Role", "Devices", "Notified"),
        [
            (it["name"], it["role"], it["devices"], it["notified_devices"])
            for it in table["members"]
        ],
    )
    _print_section(
        ("Player", "Total", ""),
        [
            (it["name"], it["total"], "has left" if it["left"] else it["bot"] or "")
            for it in table["players"]
        ],
    )
    _print_section(
        ("Line", "Time", "Name", "Chat"),
        [(it["number"], _time(it["at"]), it["name"], it["text"]) for it in table["chat"]],
    )


def one_line(table: Inspection) -> str:
    people = ", ".join(each["name"] for each in table["members"]) or "nobody"
    title = f"{table['code']} {table['name']}".strip()
    state = f"{table['rules']}, {table['phase']}, last event {_time(table['last_event_at'])}"
    return _as_text(f"{title}: {state}, with {people}")


def _print_section(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        print()
        _print_rows([headings, *rows])


def _print_rows(rows: Iterable[Sequence[object]]) -> None:
    """rich's tables would cut or fold a line to the terminal's width, and so hide it from grep."""
    texts = [[_as_text(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        cells = (it + " " * (width - cell_len(it)) for it, width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())


def _as_text(text: str) -> str:
    return "".join(
        ascii(it)[1:-1] if unicodedata.category(it) in _NOT_TEXT and it not in _JOINERS else it
        for it in text
    )


def _time(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds / 1000, UTC).strftime("%Y-%m-%d %H:%M:%SZ")
