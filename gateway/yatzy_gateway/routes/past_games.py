"""A table's finished games: their list, their records, the standings, and links to single ones."""

from typing import Annotated, NotRequired

import orjson
from fastapi import Path, Query, Response

from yatzy.record import Record
from yatzy.record.model import LinkId
from yatzy.shapes import Shape
from yatzy.table.folding import GamesPage
from yatzy.table.standings import TableStandings
from yatzy_gateway.refusals import errors
from yatzy_gateway.responses import encoded_json_response, json_response
from yatzy_gateway.routes.caller import TheCaller, TheVisit, api_router
from yatzy_gateway.routes.tables import READ_ERRORS
from yatzy_gateway.standings_csv import standings_csv

router = api_router("", "Past games", 422, 429, 503)

GameNumber = Annotated[int | None, Query(ge=0, lt=2**31)]
Rules = Annotated[str, Query(max_length=100, description="The table's present rule set if empty.")]


class SharedLink(Shape):
    id: str
    link: str
    """A page with the game's sheet and review. It lasts as long as the table."""
    challenge_link: NotRequired[str]
    """A page where a friend plays the same dice. There for a game alone on a five-dice sheet."""


@router.get("/tables/{code}/games", response_model=GamesPage, responses=READ_ERRORS)
async def list_games(visit: TheVisit, before: GameNumber = None) -> Response:
    """The latest finished games, or those just `before` a game number."""
    return encoded_json_response(await visit.document(games={"before": before}))


@router.get("/tables/{code}/record", response_model=Record, responses=READ_ERRORS | errors(409))
async def get_record(visit: TheVisit, game: GameNumber = None) -> Response:
    """A finished game, as `POST /api/v1/review` and `yatzy verify` read it. By default the last."""
    wanted = {"record": {}} if game is None else {"game": {"game_number": game}}
    return encoded_json_response(await visit.document(**wanted))


@router.get("/tables/{code}/standings", response_model=TableStandings, responses=READ_ERRORS)
async def get_standings(visit: TheVisit, rules: Rules = "") -> Response:
    """Over the finished games of one rule set, whatever their house rules."""
    return encoded_json_response(await visit.document(standings={"rules": rules}))


@router.get(
    "/tables/{code}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}} | READ_ERRORS,
)
async def get_standings_csv(
    visit: TheVisit,
    rules: Rules = "",
    decimal_comma: Annotated[bool, Query(description="Also puts `;` between the cells.")] = False,
) -> Response:
    """The same for a spreadsheet."""
    standings: TableStandings = orjson.loads(await visit.document(standings={"rules": rules}))
    headers = {"Content-Disposition": f'attachment; filename="{standings["rules"]}-standings.csv"'}
    content = standings_csv(standings, decimal_comma=decimal_comma)
    return Response(content, headers=headers, media_type="text/csv")


@router.post("/tables/{code}/games/{game}/share", response_model=SharedLink, responses=READ_ERRORS)
async def share_game(
    visit: TheVisit, caller: TheCaller, game: Annotated[int, Path(ge=0, lt=2**31)]
) -> Response:
    """A link that shows this game to anyone, and gives no way into the table."""
    caller.gateway.rates.links.take(caller.address)
    shared = orjson.loads(await visit.document(share={"game_number": game}))
    link = SharedLink(id=shared["id"], link=f"{caller.origin}/g/{shared['id']}")
    if shared["is_challenge"]:
        link["challenge_link"] = f"{caller.origin}/c/{shared['id']}"
    return json_response(link)


@router.get("/shared/{link_id}", response_model=Record, responses=errors(404))
async def get_shared_game(link_id: LinkId, caller: TheCaller) -> Response:
    """A shared game's record, without its `table` and its `fairness`."""
    return encoded_json_response(await caller.document(shared={"id": bytes.fromhex(link_id)}))
