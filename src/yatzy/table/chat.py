"""A table's chat. It is stored beside the table, so that a joke makes no move stale."""

from typing import Annotated

from pydantic import AfterValidator, Field

from yatzy.shapes import Shape
from yatzy.table import limits, log
from yatzy.table.change import Change
from yatzy.table.command import Aside, Command, fingerprint_of
from yatzy.table.names import clean_text
from yatzy.table.refusals import refusal
from yatzy.v1.table_documents_pb2 import Chat, ChatLine
from yatzy.v1.table_pb2 import Member, Table


class Said(Shape):
    name: str
    text: str
    at: int
    """Milliseconds since 1970."""
    member: int
    number: int
    """One more with each line that is said. One that an operator removes leaves a gap."""


class ChatPage(Shape):
    messages: list[Said]
    """The latest, oldest first. Empty while the chat is off."""


class Say(Aside):
    """A line of chat. It leaves the table's `version` alone."""

    text: Annotated[
        str,
        AfterValidator(lambda typed: clean_text(typed, "text", limits.CHAT_LINE_LENGTH)),
        Field(examples=["👏"]),
    ]

    def add_to(self, chat: Chat, table: Table, member: Member, now: int) -> bool:
        """False if it is there already."""
        lines, command = chat.lines, fingerprint_of(self.id)
        own = [line.command for line in lines if line.member == member.id]
        if command in own[-limits.REMEMBERED_COMMANDS :]:
            return False
        if table.chat_off:
            raise refusal("chat_off")
        last = lines[-1] if lines else ChatLine()
        lines.add(
            number=last.number + 1,
            member=member.id,
            name=member.name,
            text=self.text,
            at=max(now, last.at),
            command=command,
        )
        while len(lines) > limits.CHAT_LINES or chat.ByteSize() > limits.CHAT_BYTES:
            del lines[0]
        return True


class SetChat(Command):
    """The host turns the chat off, which also hides what has been said, or on again."""

    on: bool = Field(examples=[True])

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if change.table.chat_off == self.on:
            change.table.chat_off = not self.on
            change.log(log.Switched(kind="chat_set", name=member.name, on=self.on))


def lines_of(chat: Chat, table: Table) -> list[Said]:
    """All that a member is shown of the chat."""
    return [] if table.chat_off else lines_in(chat)


def lines_in(chat: Chat) -> list[Said]:
    """But for those that an operator has removed."""
    return [
        {"name": it.name, "text": it.text, "at": it.at, "member": it.member, "number": it.number}
        for it in chat.lines
        if it.text
    ]
