"""Commands that run one part alone. YATZY_* variables set them: see docs/operations.md."""

from importlib import import_module


def gateway() -> None:
    """Run one gateway: the pages, the HTTP API and the WebSockets."""
    import_module("yatzy_gateway.__main__").main()


def worker() -> None:
    """Run one table worker, which judges and stores moves."""
    import_module("yatzy_table.__main__").main()


def analysis() -> None:
    """Run one analysis service, the solver behind gRPC."""
    import_module("yatzy_analysis.__main__").main()
