"""The flags of `yatzy serve`."""

from pathlib import Path
from typing import Annotated

import typer

_MOST = 64


def serve(
    host: Annotated[
        str, typer.Option(envvar="YATZY_HOST", help="0.0.0.0 lets in others on your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="YATZY_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Annotated[
        Path | None, typer.Option(help="Where games are kept.", show_default="your data folder")
    ] = None,
    nats: Annotated[
        str | None,
        typer.Option(envvar="YATZY_NATS_URL", metavar="URL", help="Use this NATS server."),
    ] = None,
    gateways: Annotated[int, typer.Option(min=1, max=_MOST, help="Gateway processes.")] = 1,
    workers: Annotated[int, typer.Option(min=1, max=_MOST, help="Table workers.")] = 1,
    analysers: Annotated[int, typer.Option(min=1, max=_MOST, help="Analysis services.")] = 1,
) -> None:
    """Run the whole game on this machine, until Ctrl+C."""
    from yatzy_cli.serve.product import Plan, run

    run(Plan(host, port, data, nats, gateways, workers, analysers))
