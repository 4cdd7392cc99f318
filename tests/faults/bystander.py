"""What goes on at a table beside its moves, over HTTP, and what a member reads in the end."""

import asyncio
import itertools
import uuid

from tests.faults.patient_http import ask

_PAUSE_SECONDS = 0.7


class Bystander:
    """A spectator who chats, changes device, and shares games; and a stranger."""

    def __init__(self, table, http, token):
        self._table, self._http, self._token = table, http, token
        self._path = f"/tables/{table.ledger.code}"
        self.is_done = False

    async def act(self):
        actions = itertools.cycle([self._say, self._move_on, self._say, self._share, self._intrude])
        while not self._table.winding_down:
            await next(actions)()
            await asyncio.sleep(_PAUSE_SECONDS)
        self.is_done = True

    async def read_all(self):
        served, log, games = self._table.ledger.served, [], []
        page = {"more": True}
        while page["more"]:
            page = await self._get("/log", after=log[-1]["version"] if log else 0)
            log += page["entries"]
        page = {"more": True}
        while page["more"]:
            page = await self._get("/games", before=games[-1]["game_number"] if games else 2**30)
            games += page["games"]
        numbers = [game["game_number"] for game in games]
        served |= {"log": log, "games": games, "standings": await self._get("/standings")}
        served["records"] = {it: await self._get("/record", game=it) for it in numbers}
        served["chat"] = (await self._get("/chat"))["messages"]
        served["shared"] = {
            number: (await self._ask("GET", f"/shared/{link}")).json()
            for number, link in self._table.ledger.links.items()
        }

    async def _say(self):
        text = uuid.uuid4().hex
        body = {"id": text, "command": "say", "text": text}
        (await self._ask("POST", f"{self._path}/commands", json=body)).raise_for_status()
        self._table.ledger.said.append(text)

    async def _move_on(self):
        """Two devices claim one code at once, and the spectator goes on with whichever gets it."""
        seats = {"tables": [{"code": self._table.ledger.code, "token": self._token}]}
        offer = (await self._ask("POST", "/transfers", json=seats)).raise_for_status().json()
        claims = (self._ask("POST", "/transfers/claim", json=offer) for _ in range(2))
        won = [it.json()["tables"] for it in await asyncio.gather(*claims) if it.is_success]
        self._table.ledger.claims.append(sum(map(len, won)))
        for seat in itertools.chain(*won):
            self._token = seat["token"]

    async def _share(self):
        for game in (await self._get("/games"))["games"][:1]:
            shared = await self._ask("POST", f"{self._path}/games/{game['game_number']}/share")
            self._table.ledger.links[game["game_number"]] = shared.raise_for_status().json()["id"]

    async def _intrude(self):
        tries = [("POST", "/join"), *(("GET", it) for it in ("/games", "/standings", "/chat"))]
        for method, path in tries:
            body = {"name": "Stranger"} if method == "POST" else None
            answer = await self._ask(method, self._path + path, "a stranger's", json=body)
            self._table.ledger.strangers_answers.add(answer.json().get("code", answer.text))

    async def _get(self, path, **query):
        return (await self._ask("GET", self._path + path, params=query)).raise_for_status().json()

    def _ask(self, method, path, token="", **options):
        table, token = self._table, token or self._token
        return ask(self._http, table.gateways, table.chooser, method, path, token, **options)
