"""People who play the day's game, each at a new table, and the check of the day's figures."""

import asyncio
import uuid
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.patient_http import ask
from tests.table.party import hasty_choice

_THINK_SECONDS = 0.1


@dataclass
class DaysGame:
    code: str
    token: str
    # As acknowledged.
    moves: list = field(default_factory=list)
    first_rolls: list = field(default_factory=list)
    # As served in the end.
    record: dict = field(default_factory=dict)
    result: dict = field(default_factory=dict)


class DaysGames:
    def __init__(self, http, gateways, chooser):
        self._http, self._gateways, self._chooser = http, gateways, chooser
        self.games = []
        # By day, since a run may pass midnight.
        self.figures = {}
        self.winding_down = self.is_done = False

    async def play(self):
        while not self.winding_down:
            opened = await self._json("POST", "/tables", json={"name": "Åse", "dice": "daily"})
            await self._play(DaysGame(opened["code"], opened["token"]))
        self.is_done = True

    async def are_counted(self):
        """Asked before any table's own result, since that would count a game that was missed."""
        played = Counter(game.record["day"] for game in self.games)
        self.figures = {day: await self._json("GET", f"/daily/{day}") for day in played}
        return all(self.figures[day]["games"] >= count for day, count in played.items())

    async def read_results(self):
        for game in self.games:
            game.result = await self._json("GET", f"/tables/{game.code}/daily", game.token)

    async def _play(self, game):
        path, legal, seen = f"/tables/{game.code}", ["start"], {}
        while legal:
            move = hasty_choice(legal, self._chooser)
            body = {"id": uuid.uuid4().hex, "move": move} | seen
            answer = await self._ask("POST", f"{path}/moves", game.token, json=body)
            if answer.json().get("code") == "day_is_over":
                return
            view = answer.raise_for_status().json()
            game.moves.append(move)
            if legal == ["roll"]:
                game.first_rolls.append(view["dice"])
            # Eight more moves take a second here, and a paused worker holds its copy for longer.
            legal, seen = view["legal"], {"version": view["version"]}
            await asyncio.sleep(0 if self.winding_down else _THINK_SECONDS)
        game.record = await self._json("GET", f"{path}/record", game.token)
        self.games.append(game)

    async def _json(self, *request, **options):
        return (await self._ask(*request, **options)).raise_for_status().json()

    def _ask(self, *request, **options):
        return ask(self._http, self._gateways, self._chooser, *request, **options)


def problems_of_days(games, figures):
    if not games:
        yield "no day's game was finished"
    for game in games:
        if ["start", *(step["move"] for step in game.record["steps"])] != game.moves:
            yield f"{game.code}: the record of a day's game is not what was acknowledged"
    for day, served in figures.items():
        own = [game for game in games if game.record["day"] == day]
        if served["games"] != len(own):
            yield f"{day} had {len(own)} games, and {served['games']} are counted"
        for name, figure in (("totals", "total"), ("losses", "loss")):
            counted = {bar["points"]: bar["games"] for bar in served[name]}
            if counted != Counter(int(game.result[figure]) for game in own):
                yield f"the {name} of {day} are not those of its games"
        if {game.record["fairness"]["commitment"] for game in own} != {served["commitment"]}:
            yield f"{day} had more than one secret"
        if len({tuple(game.first_rolls) for game in own}) > 1:
            yield f"the games of {day} had different dice"
