"""The rule sets, as data."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response

from yatzy.advice.shapes import Figures
from yatzy.errors import InvalidInputError
from yatzy.games import GAMES, find_game
from yatzy.games.catalogue import Catalogue, catalogue
from yatzy.games.interface import Game, GameDescription
from yatzy.games.settings import Settings
from yatzy.shapes import AnyKindOf
from yatzy.table.refusals import RefusalError
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.common import PREFIX, TheGateway, public_analysis
from yatzy_gateway.schemas.errors import errors

router = APIRouter(prefix=f"{PREFIX}/rules", tags=["Rules"], responses=errors(429))

RulesName = Annotated[
    str,
    Path(
        description="A name from the catalogue.",
        openapi_examples={it: {"value": it} for it in GAMES},
    ),
]


def _chosen(name: str, request: Request) -> tuple[Game[Any], Settings]:
    try:
        game = find_game(name)
    except InvalidInputError as error:
        raise RefusalError(404, error.code, error.message, **error.details) from None
    return game, game.read_settings(dict(request.query_params))


@router.get("", response_model=Catalogue)
async def list_rule_sets(_: TheGateway) -> Response:
    """Every rule set, with its settings and computer players."""
    return json_response(catalogue())


@router.get("/{name}", response_model=AnyKindOf[GameDescription], responses=errors(404, 422))
async def describe_rules(name: RulesName, request: Request, _: TheGateway) -> Response:
    """The rules with worked examples. Give settings in the query: `?SETTING=VALUE`."""
    game, settings = _chosen(name, request)
    return json_response(game.describe(settings))


@router.get(
    "/{name}/figures", response_model=AnyKindOf[Figures], responses=errors(404, 409, 422, 503)
)
async def get_figures(name: RulesName, request: Request, gateway: TheGateway) -> Response:
    """What the analysis has worked out about the rules. Give settings in the query."""
    game, settings = _chosen(name, request)
    gateway.rates.analyses.take(caller := address_of(request))
    async with public_analysis(request):
        return json_response(await gateway.coach.explain(game.name, settings, caller))
