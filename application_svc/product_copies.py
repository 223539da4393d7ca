"""The one copy of a product that all of its sales share. It is most of a sale file's bytes.

A case's evidence and a sale file are stored with a digest where the product was. The digest is
sealed with them, so a copy that has been changed is refused.
"""

import hashlib
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.tables import product_copies
from servicekit.crypto.sealing import BrokenSeal
from servicekit.db.compiled import Statement, add_if_new

Members = dict[str, Any]  # Of a JSON object.

_SHARED = "product", "product_definition"
_DIGEST = "product_copy"
_COPY = Statement(
    select(product_copies.c.content).where(product_copies.c.digest == bindparam("digest"))
)


async def take_out(db: AsyncConnection, members: Members) -> Members:
    """Stores the product, unless it is there already, and gives the rest with its digest."""
    content = to_json({name: members[name] for name in _SHARED})
    digest = hashlib.sha256(content).digest()
    await add_if_new(db, product_copies, {"digest": digest, "content": content})
    return members | dict.fromkeys(_SHARED) | {_DIGEST: digest.hex()}


async def put_back(db: AsyncConnection, members: Members) -> Members:
    """The members as they were given, in the same order. 0.1.0 stored them whole."""
    if _DIGEST not in members:
        return members
    digest = bytes.fromhex(members[_DIGEST])
    content = await _COPY.value(db, digest=digest)
    if hashlib.sha256(content or b"").digest() != digest:
        raise BrokenSeal("The copy of the product is missing, or was changed.")
    shared: Members = from_json(content)
    return {name: value for name, value in members.items() if name != _DIGEST} | shared
