"""The rule sets, as data."""

from typing import Annotated

from fastapi import Path, Response

from yatzy.advice.shapes import Figures
from yatzy.errors import InvalidInputError
from yatzy.games import GAMES, find_game
from yatzy.games.catalogue import Catalogue, catalogue
from yatzy.games.interface import Game, GameDescription
from yatzy.games.settings import Settings
from yatzy.shapes import AnyKindOf
from yatzy.table.refusals import RefusalError
from yatzy_gateway.refusals import errors
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.caller import Caller, TheCaller, api_router

router = api_router("/rules", "Rules", 429)

RulesName = Annotated[
    str,
    Path(
        description="A name from the catalogue.",
        openapi_examples={it: {"value": it} for it in GAMES},
    ),
]


def _chosen(name: str, caller: Caller) -> tuple[Game, Settings]:
    try:
        game = find_game(name)
    except InvalidInputError as error:
        raise RefusalError(404, error.code, error.message, **error.details) from None
    return game, game.read_settings(dict(caller.request.query_params))


@router.get("", response_model=Catalogue)
async def list_rule_sets(_: TheCaller) -> Response:
    """Every rule set, with its settings and computer players."""
    return json_response(catalogue())


@router.get("/{name}", response_model=AnyKindOf[GameDescription], responses=errors(404, 422))
async def describe_rules(name: RulesName, caller: TheCaller) -> Response:
    """The rules with worked examples. Give settings in the query: `?SETTING=VALUE`."""
    game, settings = _chosen(name, caller)
    return json_response(game.describe(settings))


@router.get(
    "/{name}/figures", response_model=AnyKindOf[Figures], responses=errors(404, 409, 422, 503)
)
async def get_figures(name: RulesName, caller: TheCaller) -> Response:
    """What the analysis has worked out about the rules. Give settings in the query."""
    game, settings = _chosen(name, caller)
    caller.gateway.rates.analyses.take(caller.address)
    return await caller.analysis(lambda it: it.explain(game.name, settings, caller.address))
