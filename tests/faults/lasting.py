"""Checks of all that is stored beside the events: what a member reads must follow from them."""

from collections import Counter

from yatzy.table.limits import CHAT_LINES
from yatzy.table.log import log_entries
from yatzy.table.notices import awaited_member
from yatzy.table.recording import record_of


def is_purged(ledger, events):
    last = events[-1].table
    return ledger.is_spared or ledger.events_left <= last.version - last.record_to + 1


def is_told(ledger, events):
    last = ("over", events[-1].table.games_started)
    told = ({(it["kind"], it["game_number"]) for it in own} for own in ledger.notified.values())
    return all(last in each for each in told)


def finished_games(events):
    """The events of each, by game number."""
    by_version = {event.table.version: event for event in events}
    tables = (each.table for each in events if each.table.record_to == each.table.version)
    spans = {it.games_started: range(it.record_from, it.record_to + 1) for it in tables}
    return {
        number: [by_version[version] for version in span if version in by_version]
        for number, span in spans.items()
    }


def _records(events):
    return {number: record_of(game).to_json() for number, game in finished_games(events).items()}


def _folded_games(ledger, events):
    served, records = ledger.served, _records(events)
    if served["log"] != [entry for event in events for entry in log_entries(event)]:
        yield "the log that is served is not that of the events"
    if [game["game_number"] for game in served["games"]] != sorted(records, reverse=True):
        yield "the list of games is not that of the events"
    for number, record in records.items():
        if served["records"].get(number) != record:
            yield f"the record that is served of game {number} is not that of the events"
    for number, shown in served["shared"].items():
        if shown != records.get(number, {}) | {"table": "", "fairness": None}:
            yield f"the link to game {number} shows something else"
    if not is_purged(ledger, events):
        yield f"{ledger.events_left} events were never purged"


def _standings(ledger, events):
    """By seat, so that a change of name must have carried them along."""
    names = {seat.id: seat.name for seat in events[-1].table.seats}
    games, wins, points = Counter(), Counter(), Counter()
    for event in events:
        for entry in log_entries(event):
            for player, result in zip(
                event.table.game.players, entry.get("results", ()), strict=False
            ):
                games[names[player.seat]] += 1
                wins[names[player.seat]] += result["place"] == 1
                points[names[player.seat]] += result["total"]
    counted = {name: (it, wins[name], points[name] / it) for name, it in games.items()}
    players = ledger.served["standings"]["players"]
    if {it["name"]: (it["games"], it["wins"], it["mean"]) for it in players} != counted:
        yield "the standings are not those of the games"
    if any(it["reviewed_games"] > it["games"] for it in players):
        yield "a review is counted twice"


def _chat(ledger, events):
    served = ledger.served["chat"]
    if [line["text"] for line in served] != ledger.said[-CHAT_LINES:]:
        yield "the chat is not what was said"
    if served and served[-1]["number"] != len(ledger.said):
        yield f"{len(ledger.said)} lines were said, and {served[-1]['number']} stored"
    for number, text in sorted(ledger.heard):
        if ledger.said[number - 1 : number] != [text]:
            yield f"line {number} of the chat was heard, and is not stored"


def _access(ledger, events):
    if wrong := [count for count in ledger.claims if count != 1]:
        yield f"a transfer gave {wrong[0]} devices the seat"
    if let_in := ledger.strangers_answers - {"table_closed", "wrong_token"}:
        yield f"a stranger got {let_in}"


def _notifications(ledger, events):
    """One that is overtaken by the next turn is rightly never sent, so only the last must come."""
    turns = {
        (awaited_member(it.table), it.table.games_started, it.table.game.turns) for it in events
    }
    for member, received in ledger.notified.items():
        counts = Counter()
        for it in received:
            kind, number = it["kind"], it["game_number"]
            is_for_a_turn = kind in ("turn", "nudge")
            if it["code"] != ledger.code or (
                is_for_a_turn and (member, number, it["turns"]) not in turns
            ):
                yield f"member {member} was told of another's turn or table"
            counts[(kind, kind != "nudge" and number, kind == "turn" and it["turns"])] += 1
        for (kind, *_), count in counts.items():
            if count > 1:
                yield f"member {member} got one {kind} {count} times"
    if not is_told(ledger, events):
        yield "someone was never told that the last game is over"


CHECKS = (_folded_games, _standings, _chat, _access, _notifications)
