"""Tells which numbers in a text are a party's codes, so that only those need be hidden."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated
from uuid import UUID

from pydantic import Field

from identity_svc import tables
from identity_svc.parties import codes, store
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.types.record import Record

# Each answer is a guess at a code that costs no try.
_GUESSES = Limit(tables.rate_limits, 100, timedelta(days=1))


class FindCodes(Record):
    party_id: UUID
    numbers: tuple[Annotated[str, Field(pattern="^[0-9]{6}$")], ...]


@dataclass(frozen=True, slots=True)
class CodeFinder:
    engine: Engine
    hasher: Hasher
    clock: Clock

    async def find(self, caller: Caller, request: FindCodes) -> list[str]:
        """Past the day's guesses, every number is said to be a code."""
        key, now = self.hasher.digest("code-guesses", request.party_id), self.clock()
        async with self.engine.begin() as db:
            party = await store.get_party(db, caller, request.party_id)
            challenges = await store.challenge_ids(db, party.party_id)
            if await _GUESSES.spend(db, key, now, uses=len(request.numbers)):
                return list(request.numbers)
        theirs = {codes.of_challenge(self.hasher, each) for each in challenges}
        if party.details:
            theirs.update(codes.of_link(self.hasher, party.party_id, party.details.phone, now))
        return [number for number in request.numbers if number in theirs]
