"""Finds a finished game by its commitment, which stands in for a token."""

import orjson

from yatzy.record.fair_dice import commitment_to
from yatzy.table.codes import read_code
from yatzy.table.queries import is_playing
from yatzy.table.refusals import RefusalError
from yatzy_gateway.table_client import TableClient

NO_SUCH_GAME = "no_such_game"


async def find_record(tables: TableClient, code: str, commitment: bytes) -> bytes:
    """As JSON. A missing table gets the answer of a missing game, so no code can be guessed."""
    try:
        record = await _read(tables, read_code(code), commitment)
    except RefusalError as error:
        if error.code not in ("no_such_table", "no_record"):
            raise
        record = None
    if record is None:
        raise RefusalError(404, NO_SUCH_GAME, "the server has no record of that game")
    return record


async def _read(tables: TableClient, code: str, commitment: bytes) -> bytes | None:
    table = (await tables.read(code)).table
    if is_playing(table) and commitment_to(table.game.seed.secret) == commitment:
        raise RefusalError(409, "game_in_progress", "that game is not over yet")
    # A worker reads the last record, and only for a member.
    members = [each for member in table.members for each in member.token_hashes]
    if not members:
        return None
    record = await tables.document(code, members[0], record={})
    return record if orjson.loads(record)["fairness"]["commitment"] == commitment.hex() else None
