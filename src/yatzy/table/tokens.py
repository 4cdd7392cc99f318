"""Tokens and passwords, of which a table knows only the hashes."""

import hashlib

from yatzy.table.names import name_key
from yatzy.table.refusals import RefusalError, refusal
from yatzy.v1.table_pb2 import Departure, Member, Table


def hash_token(token: str) -> bytes:
    """Tokens are long and random, so a quick hash will do."""
    return hashlib.sha256(token.encode(errors="replace")).digest()[:16]


def find_member(table: Table, token_hash: bytes) -> Member | None:
    # Protobuf slices a list in half the time that it takes to walk it.
    for member in table.members[:]:
        if token_hash in member.token_hashes[:]:
            return member
    return None


def authenticate(table: Table, token_hash: bytes) -> Member:
    if (member := find_member(table, token_hash)) is None:
        raise refusal_of_token(table, token_hash)
    return member


def refusal_of_token(table: Table, token_hash: bytes) -> RefusalError:
    """For one that no member holds."""
    if (departure := find_departure(table, token_hash)) is None:
        return refusal("wrong_token")
    if departure.given_back:
        return refusal("seat_given_back")
    return refusal("removed" if departure.removed else "left")


def find_departure(table: Table, token_hash: bytes) -> Departure | None:
    return next((each for each in table.departures if token_hash in each.token_hashes), None)


def member_named(table: Table, name: str) -> Member | None:
    key = name_key(name)
    return next((member for member in table.members if name_key(member.name) == key), None)
