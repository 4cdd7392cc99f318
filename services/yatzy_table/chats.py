"""Each table's chat, as one document. The stream republishes it to the gateways."""

from yatzy.table.chat import ChatPage, Say, lines_of
from yatzy.table.subjects import CHAT
from yatzy.v1.table_documents_pb2 import Chat
from yatzy.v1.table_pb2 import Member, Table
from yatzy_runtime.clock import now
from yatzy_table.documents import Documents


class Chats:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def say(self, table: Table, member: Member, command: Say) -> None:
        await self._documents.update(
            Chat, table.code, CHAT, lambda chat: command.add_to(chat, table, member, now())
        )

    async def page(self, table: Table) -> ChatPage:
        chat = (await self._documents.read(Chat, table.code, CHAT)).content
        return {"messages": lines_of(chat, table)}
