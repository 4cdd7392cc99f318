"""Seats on their way to another device."""

from yatzy.errors import ignoring
from yatzy.table import limits
from yatzy.table.codes import read_code
from yatzy.table.refusals import refusal
from yatzy.v1.table_documents_pb2 import SeatGrant, Transfer
from yatzy.v1.table_requests_pb2 import OfferTransfer
from yatzy_runtime.clock import now
from yatzy_table.documents import Documents

_OWNER = "transfer"
# The device that has claimed one may repeat its request for this long after the expiry.
_GRACE_MILLISECONDS = 60_000


class Transfers:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def offer(self, request: OfferTransfer) -> Transfer:
        def fill(transfer: Transfer) -> bool:
            if transfer.grants:
                return False
            transfer.grants.extend(request.grants)
            transfer.expires_at = now() + 60_000 * limits.TRANSFER_MINUTES
            return True

        return await self._documents.update(Transfer, _OWNER, request.id.hex(), fill)

    async def claim(self, transfer_id: bytes, claimer: bytes) -> Transfer:
        """Without a claimer it only looks."""

        def take(transfer: Transfer) -> bool:
            if claimer and transfer.claimed_by == claimer and not _is_spent(transfer):
                return False
            if transfer.claimed_by or now() > transfer.expires_at:
                raise refusal("no_such_transfer")
            transfer.claimed_by = claimer
            return bool(claimer)

        return await self._documents.update(Transfer, _OWNER, transfer_id.hex(), take)

    async def withdraw(self, code: str) -> None:
        """A table's seats. A transfer keeps those at other tables."""

        def leave_out(transfer: Transfer) -> bool:
            own = [grant for grant in transfer.grants if _is_for(code, grant)]
            for grant in own:
                transfer.grants.remove(grant)
            return bool(own)

        async for name in self._documents.names(_OWNER):
            if not (await self._documents.update(Transfer, _OWNER, name, leave_out)).grants:
                await self._documents.delete(_OWNER, name)

    async def sweep(self) -> None:
        async for name in self._documents.names(_OWNER):
            if _is_spent((await self._documents.read(Transfer, _OWNER, name)).content):
                await self._documents.delete(_OWNER, name)


def _is_for(code: str, grant: SeatGrant) -> bool:
    """A grant has its code as it was typed."""
    with ignoring("no_such_table"):
        return read_code(grant.code) == code
    return False


def _is_spent(transfer: Transfer) -> bool:
    return now() > transfer.expires_at + _GRACE_MILLISECONDS
