"""Where gateways tell each other who is at a table, and a worker asks them. Nothing is stored."""

# The key of a question whose value is a member's id.
IS_LOOKING = "is_looking"
# The key of word from an operator's command that the table has been deleted or edited.
LOOK_AGAIN = "look_again"


def signals_subject(code: str) -> str:
    return f"yatzy.signals.{code}"
