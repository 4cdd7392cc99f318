"""What earlier releases stored must still be read. Add samples; never change one."""

import base64
import json
from pathlib import Path

from tests.table.party import Party
from yatzy.v1.table_pb2 import TableEvent, TableTimer

SAMPLE = json.loads((Path(__file__).parents[1] / "data" / "table-event-1.json").read_text())


def test_a_table_stored_in_format_1_is_seen_and_played_to_its_end():
    party = Party()
    party.events = [TableEvent.FromString(base64.b64decode(SAMPLE["event"]))]
    seen = party.view("Åse")
    assert (seen["version"], seen["dice"], seen["settings"]["order"]) == (
        82,
        "33566",
        "upper_first",
    )
    assert [(each["name"], each["total"]) for each in seen["players"]] == [
        ("Åse", 40),
        ("<b>Bo</b> 🎲", 36),
    ]
    assert (party.log[0]["kind"], party.log[0]["name"]) == ("rolled", "Åse")
    assert party.send("Åse", "abandon", id="auto-78") is None

    timer = TableTimer.FromString(base64.b64decode(SAMPLE["timer"]))
    assert (timer.code, timer.id) == (seen["code"], party.table.timer_id)
    assert timer.due_at == seen["clock"]["deadline"]
    party.play_out()
    assert party.view()["phase"] == "finished"
