"""Finds a finished game by its commitment, which stands in for a token."""

from yatzy.table.codes import read_code
from yatzy.table.refusals import RefusalError
from yatzy_gateway.refusals import try_again
from yatzy_gateway.table_client import TableClient

NO_SUCH_GAME = "no_such_game"


async def find_record(tables: TableClient, code: str, commitment: bytes) -> bytes:
    """As JSON. A missing table gets the answer of a missing game, so no code can be guessed."""
    try:
        if commitment:
            return await tables.document(read_code(code), b"", record={"commitment": commitment})
    except RefusalError as error:
        if error.code == "wrong_token":
            raise try_again("unavailable", "a worker of an earlier release answered") from None
        if error.code not in ("no_such_table", "no_record"):
            raise
    raise RefusalError(404, NO_SUCH_GAME, "the server has no record of that game")
