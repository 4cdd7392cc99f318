"""Links that show one game to anyone, and lead no further."""

import hashlib
import zlib

import orjson

from yatzy.errors import ignoring
from yatzy.table.refusals import RefusalError, refusal
from yatzy.v1.table_documents_pb2 import FoldedGame, SharedGame
from yatzy_table.documents import Document, Documents
from yatzy_table.past.folder import Folder
from yatzy_table.past.history import as_document
from yatzy_table.tables import Tables

_OWNER = "shared"
_ID_LENGTH = 32


class SharedGames:
    def __init__(self, tables: Tables, documents: Documents, folder: Folder) -> None:
        self._tables, self._documents, self._folder = tables, documents, folder

    async def share(self, code: str, game: FoldedGame) -> str:
        """A game has one link, however often it is shared."""
        link = SharedGame(code=code, game_number=game.game_number)
        await self._documents.write(Document(_OWNER, _id_of(game), link))
        return _id_of(game)

    async def record(self, link_id: str) -> bytes:
        """Without the secret too, since a guess at the code could be tested with its commitment."""
        record = orjson.loads(zlib.decompress((await self._find(link_id)).record))
        return as_document(record | {"table": "", "fairness": None})

    async def sweep(self) -> None:
        async for link_id in self._documents.names(_OWNER):
            try:
                await self._find(link_id)
            except RefusalError as error:
                if error.code != "no_such_game":
                    raise
                await self._documents.delete(_OWNER, link_id)

    async def _find(self, link_id: str) -> FoldedGame:
        link = (await self._documents.read(SharedGame, _OWNER, link_id)).content
        with ignoring("no_such_table"):
            if link.code:
                await self._tables.read(link.code)
                game = await self._folder.game(link.code, link.game_number)
                # The code of a table that is gone may have been given to another.
                if game.record and _id_of(game) == link_id:
                    return game
        raise refusal("no_such_game")


def _id_of(game: FoldedGame) -> str:
    """Only those who can have the whole record can work it out."""
    return hashlib.sha256(b"shared game " + game.commitment).hexdigest()[:_ID_LENGTH]
