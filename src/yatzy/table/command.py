"""What a member can ask of a table. A command is one class: its fields, and `carry_out`.

That is all it takes for the routes and the socket to read it, and for OpenAPI to describe it.
"""

import hashlib
from typing import Annotated, Any, ClassVar, Self, get_args

import orjson
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_snake

from yatzy.errors import InvalidInputError
from yatzy.games.names import one_of
from yatzy.models import Model, as_object, cause_of, own_error
from yatzy.table import limits
from yatzy.table.change import Change
from yatzy.table.names import clean_name
from yatzy.v1.table_pb2 import Member

COMMANDS: dict[str, type["Command"]] = {}
ID_BYTES = 6

CommandId = Annotated[
    str,
    Field(
        min_length=1,
        examples=["a1"],
        max_length=limits.COMMAND_ID_LENGTH,
        description="Made up by you. One of your last eight ids answers 200 and changes nothing.",
    ),
    BeforeValidator(lambda given: str(given) if isinstance(given, int) else given),
]
Name = Annotated[str, AfterValidator(clean_name), Field(examples=["Åse"])]
ShortText = Annotated[str, Field(min_length=1, max_length=100)]
Password = Annotated[str, Field(max_length=limits.PASSWORD_CHARACTERS)]


def _complete_schema(schema: dict[str, Any], command: type["Command"]) -> None:
    examples = {name: it.examples[0] for name, it in command.model_fields.items() if it.examples}
    schema["examples"] = [{"command": command.kind, **examples}]
    schema["properties"]["command"] = {"const": command.kind, "type": "string"}


class Command(Model):
    model_config = ConfigDict(json_schema_extra=_complete_schema)

    id: CommandId

    # What `command` is set to. By default the class's name, as in `set_rules`.
    kind: ClassVar[str] = ""
    # No allowance refuses it. That is safe only if it cannot be repeated unless a move, or a
    # change that can be refused, comes between.
    is_needed_for_play: ClassVar[bool] = False
    # A table with shared dice refuses all others.
    suits_shared_dice: ClassVar[bool] = False
    # After it, the analysis is asked to prepare what the table's advice and computers need.
    may_need_solving: ClassVar[bool] = False

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        if "carry_out" in vars(cls):
            _register(cls)

    def carry_out(self, change: Change, member: Member) -> None:
        """Works on `change.table` for the sender, or raises a refusal."""
        raise NotImplementedError

    @classmethod
    def read(cls, given: object) -> Self:
        """Raises InvalidInputError."""
        given = as_object(given)
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            problem = error.errors()[0]
        field = str(problem["loc"][0])
        if field not in given:
            # Its own check may have more to say, such as the choices.
            return cls.read({**given, field: None})
        raise own_error(problem) or _bad_command(field, cause_of(problem))


class Aside(Command):
    """A command that leaves the table and its version alone. The worker has a handler for each."""

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        _register(cls)


def _register(command: type[Command]) -> None:
    command.kind = vars(command).get("kind") or to_snake(command.__name__)
    COMMANDS[command.kind] = command


def _bad_command(field: str, cause: str) -> InvalidInputError:
    return InvalidInputError("bad_command", f"{field}: {cause}", field=field)


def in_any_case(literal: object, field: str) -> BeforeValidator:
    return BeforeValidator(lambda given: one_of(given, get_args(literal), field))


def encode_settings(settings: object) -> bytes:
    """As a request carries them. The game judges their names and values."""
    encoded = b"" if settings is None else orjson.dumps(settings)
    if len(encoded) > limits.SETTINGS_BYTES:
        raise _bad_command("settings", f"they may take {limits.SETTINGS_BYTES} bytes at most")
    return encoded


def fingerprint_of(command_id: str) -> bytes:
    """What a table remembers of an id, however long the id is."""
    return hashlib.blake2s(command_id.encode(), digest_size=ID_BYTES).digest()
