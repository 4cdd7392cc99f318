"""What is sent on a table's socket, in both directions."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired

from pydantic import Field

from yatzy.advice.shapes import Advice, Question
from yatzy.games.interface import LogEntry
from yatzy.models import Model
from yatzy.shapes import AnyKindOf, Remarks, Shape
from yatzy.table.chat import Said
from yatzy.table.command_reader import CommandMessage
from yatzy.table.view_shapes import View
from yatzy_gateway.refusals import Error
from yatzy_gateway.schemas.tables import AdviceWanted


class Greeting(AdviceWanted):
    """A later hello, which sets the language and the aim anew."""

    type: Literal["hello"]

    def wanted(self) -> AdviceWanted:
        """To keep for as long as the socket lasts, without the token and unknown keys."""
        return AdviceWanted(language=self.language, aim=self.aim, target=self.target)


class Hello(Greeting):
    """The first message."""

    token: str
    guard: bool | None = None
    """Asks for `guard` messages."""
    looking: bool | None = None
    """False if nobody is. Notifications wait while someone looks at a socket of the member's."""


class Gesture(Model):
    """The dice or cards that whoever may move has picked, for the others to see."""

    type: Literal["gesture"]
    version: int
    picked: list[Annotated[int, Field(ge=0, le=255)]] = Field(max_length=32)


class Poke(Model):
    """A `ping` is answered by a heartbeat, and a `refresh` by the view."""

    type: Literal["ping", "refresh"]
    looking: bool | None = None
    """In a `ping`: as in the `hello`, from now on."""


class ServerMessage(Shape):
    pass


class ViewMessage(ServerMessage):
    type: Literal["view"]
    build: str
    """Changes when the pages do."""
    now: int
    """The server's time, in milliseconds since 1970."""
    log: list[AnyKindOf[LogEntry]]
    """What this version added."""
    view: View


class DoneMessage(ServerMessage, Remarks):
    """The command is stored, and its view has been sent."""

    type: Literal["done"]
    id: str | int
    version: int


class ErrorMessage(ServerMessage, Error):
    type: Literal["error"]
    status: int
    """As over HTTP."""
    id: NotRequired[str | int]


class HeartbeatMessage(ServerMessage):
    type: Literal["heartbeat"]
    version: int
    storage_full: NotRequired[bool]


class PresenceMessage(ServerMessage):
    type: Literal["presence"]
    members: list[int]


class GestureMessage(ServerMessage):
    type: Literal["gesture"]
    member: int
    version: int
    picked: list[int]


class ChatMessage(ServerMessage):
    """One may be lost. After a gap in the numbers, and after connecting, read `…/chat`."""

    type: Literal["chat"]
    message: Said


class Help(ServerMessage):
    version: int
    level: int
    error: NotRequired[Error]
    """Why the answer is null. After a 503, another message follows."""


class AdviceMessage(Help):
    type: Literal["advice"]
    advice: AnyKindOf[Advice] | None


class GuardMessage(Help):
    type: Literal["guard"]
    questions: Mapping[str, AnyKindOf[Question]] | None
    """By move, for those that the guard would question."""


class ChancesMessage(ServerMessage):
    """Only while the view has `shows_chances`, in a game of two or more."""

    type: Literal["chances"]
    version: int
    chances: list[float] | None
    """Of winning, in the order of `players`. A win shared by n counts 1/n."""
    exact: bool
    error: NotRequired[Error]
    """Why `chances` is null. After a 503, another message follows."""


class SocketMessages(Shape):
    """Each text frame holds one message. Ignore a `type` that you do not know."""

    to_server: Hello | CommandMessage | Gesture | Poke | Greeting
    from_server: AnyKindOf[ServerMessage]
