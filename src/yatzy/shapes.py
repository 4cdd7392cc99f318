"""The JSON that the product gives. A shape is a TypedDict: mypy checks it where it is built,
pydantic makes its schema, and it costs a move no more than a plain dict."""

import ast
import inspect
from collections.abc import Iterable
from functools import cache, reduce
from itertools import islice, pairwise
from operator import or_
from typing import Annotated, Any, NotRequired, TypeVar

from pydantic import Field, with_config
from typing_extensions import TypedDict, is_typeddict

_Value = TypeVar("_Value")

# A key that the shape's maker leaves to a later step, and that every answer has.
AddedLater = Annotated[_Value, Field(json_schema_extra={"added_later": True})]


def _complete_schema(schema: dict[str, Any], shape: type) -> None:
    notes = _notes_on_keys(shape)
    for key, described in schema["properties"].items():
        if key in notes:
            described["description"] = notes[key]
        if described.pop("added_later", False):
            schema.setdefault("required", []).append(key)


@cache
def _notes_on_keys(shape: type) -> dict[str, str]:
    """The docstring under each key. pydantic would find none that is inherited."""
    notes: dict[str, str] = {}
    for base in getattr(shape, "__orig_bases__", ()):
        notes |= _notes_on_keys(base) if is_typeddict(base) else {}
    for line in pairwise(ast.parse(inspect.getsource(shape)).body[0].body):  # type: ignore[attr-defined]
        match line:
            case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(note))):
                notes[key] = inspect.cleandoc(note)
    return notes


@with_config(json_schema_extra=_complete_schema)
class Shape(TypedDict):
    pass


class Remarks(Shape):
    unknown_keys: NotRequired[list[str]]
    """Keys in the question that were ignored, perhaps as mistyped: the first 20, if any."""


def remarks_on(unknown_keys: Iterable[object]) -> Remarks:
    named = [str(key)[:80].encode(errors="replace").decode() for key in islice(unknown_keys, 20)]
    return {"unknown_keys": named} if named else {}


def kinds_of(base: type) -> list[type]:
    """The last shapes in each line of descent from `base`, among the modules imported so far."""
    # Every TypedDict is a direct subclass of dict, and keeps its written bases apart.
    children = [it for it in dict.__subclasses__() if base in getattr(it, "__orig_bases__", ())]
    return [kind for child in children for kind in kinds_of(child) or [child]]


class _AnyKind:
    def __get_pydantic_core_schema__(self, base: type, handler: Any) -> Any:
        return handler.generate_schema(reduce(or_, kinds_of(base)))


# Its schema lists every kind of the shape, so a new game or log entry adds to no list.
AnyKindOf = Annotated[_Value, _AnyKind()]
