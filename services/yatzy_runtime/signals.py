"""Where gateways tell each other who is at a table, and a worker asks them. Nothing is stored."""

# The key of a question whose value is a member's id.
IS_LOOKING = "is_looking"


def signals_subject(code: str) -> str:
    return f"yatzy.signals.{code}"
