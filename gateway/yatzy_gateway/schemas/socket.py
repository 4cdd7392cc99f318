"""The socket messages that are not commands."""

from typing import Annotated

from pydantic import Field

from yatzy_gateway.schemas.advice import Language
from yatzy_gateway.schemas.base import Schema


class Greeting(Schema):
    language: Language = "en"


class Hello(Greeting):
    token: str
    guard: bool = False


class Gesture(Schema):
    version: int
    picked: list[Annotated[int, Field(ge=0, le=255)]] = Field(max_length=32)
