"""Reads and writes parties and their records. One that the caller may not see is not found."""

from datetime import date, datetime
from typing import Any
from uuid import UUID

import asyncpg
from sqlalchemy import ColumnElement, bindparam, delete, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.parties.model import (
    PROVING_THE_PHONE,
    Addressee,
    Attempt,
    Challenge,
    Consent,
    Details,
    Document,
    Outcome,
    Party,
    Verification,
)
from identity_svc.tables import (
    consents,
    documents,
    otp_challenges,
    parties,
    verification_attempts,
)
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Sealer
from servicekit.db.compiled import Statement, add_if_new, add_row, add_rows, change_row
from servicekit.errors import conflict, not_found

_ONE = select(parties).where(parties.c.id == bindparam("id"))
_PARTY, _LOCKED_PARTY = Statement(_ONE), Statement(_ONE.with_for_update())
_CONSENTS = Statement(
    select(consents).where(consents.c.party_id == bindparam("id")).order_by(consents.c.id)
)
_CHALLENGE = Statement(select(otp_challenges).where(otp_challenges.c.id == bindparam("id")))


def within_reach(caller: Caller) -> ColumnElement[bool]:
    """A token for one session reaches only the party that was made in it."""
    ours = parties.c.tenant_id == caller.tenant_id
    return ours & (parties.c.session_id == caller.session_id) if caller.session_id else ours


async def add_party(db: AsyncConnection, caller: Caller, party: Party, now: datetime) -> None:
    row = {
        "id": party.party_id,
        "tenant_id": caller.tenant_id,
        "session_id": caller.session_id,
        "market": party.market,
        "created_at": now,
    }
    if not await add_if_new(db, parties, row | _columns(party)):
        raise conflict("PARTY_EXISTS", "There is already a party with that ID.")


async def party_row(
    db: AsyncConnection, caller: Caller, party_id: UUID, *, lock: bool = False
) -> asyncpg.Record:
    """Anyone else's party is not found."""
    row = await (_LOCKED_PARTY if lock else _PARTY).first(db, id=party_id)
    if row is None or not caller.reaches(row["tenant_id"], row["session_id"]):
        raise not_found("party")
    return row


async def get_party(
    db: AsyncConnection, caller: Caller, party_id: UUID, *, lock: bool = False
) -> Party:
    row = await party_row(db, caller, party_id, lock=lock)
    latest = {each["purpose"]: Consent(**each) for each in await _CONSENTS.rows(db, id=party_id)}
    return Party(
        party_id=row["id"],
        market=row["market"],
        details=row["full_name"] and (Details if row["date_of_birth"] else Addressee)(**row),
        verification=row["verified_at"]
        and Verification(
            method=row["verification_method"],
            verify_time=row["verified_at"],
            staff_id=row["verified_by"],
        ),
        consents=tuple(latest.values()),
        voucher=row["voucher"],
        challenge_id=row["challenge_id"],
        wrong_codes=row["wrong_codes"],
        proof=row["proof"],
    )


async def sessions_by_phone(
    db: AsyncConnection, caller: Caller, phone: str, born: date, most: int
) -> list[UUID]:
    """The sessions in which someone born on that day proved the phone theirs, newest first."""
    party = parties.c
    theirs = (
        select(party.session_id)
        .where(within_reach(caller), party.phone == phone, party.date_of_birth == born)
        .where(party.verification_method.in_(PROVING_THE_PHONE), party.session_id.is_not(None))
    )
    return list(await db.scalars(theirs.order_by(party.created_at.desc()).limit(most)))


async def save_party(db: AsyncConnection, before: Party, party: Party) -> None:
    if _columns(party) != _columns(before):
        await change_row(db, parties, {"id": party.party_id} | _columns(party))
    new = (consent for consent in party.consents if consent not in before.consents)
    await add_rows(db, consents, [vars(each) | {"party_id": party.party_id} for each in new])


def _columns(party: Party) -> dict[str, Any]:
    return {
        **(vars(party.details) if party.details else {}),
        "voucher": party.voucher,
        "verification_method": party.verification and party.verification.method,
        "verified_at": party.verification and party.verification.verify_time,
        "verified_by": party.verification and party.verification.staff_id,
        "proof": party.verification and party.proof,
        "challenge_id": party.challenge_id,
        "wrong_codes": party.wrong_codes,
    }


async def add_attempt(db: AsyncConnection, party_id: UUID, attempt: Attempt, now: datetime) -> None:
    row = {
        "id": attempt.attempt_id,
        "party_id": party_id,
        "outcome": attempt.outcome,
        "tries_left": attempt.tries_left,
        "created_at": now,
    }
    await add_row(db, verification_attempts, row)


async def get_attempt(db: AsyncConnection, caller: Caller, attempt_id: UUID) -> Attempt:
    query = (
        select(verification_attempts)
        .join(parties)
        .where(verification_attempts.c.id == attempt_id, within_reach(caller))
    )
    if (row := (await db.execute(query)).one_or_none()) is None:
        raise not_found("attempt")
    return Attempt(attempt_id=row.id, outcome=row.outcome, tries_left=row.tries_left)


async def add_challenge(db: AsyncConnection, party_id: UUID, challenge: Challenge) -> None:
    row = {
        "id": challenge.challenge_id,
        "party_id": party_id,
        "code_digest": challenge.code_digest,
        "expires_at": challenge.expires_at,
    }
    await add_row(db, otp_challenges, row)


async def get_challenge(db: AsyncConnection, party: Party) -> Challenge | None:
    if party.challenge_id is None:
        return None
    row = await _CHALLENGE.first(db, id=party.challenge_id)  # One that has expired is pruned.
    return Challenge(challenge_id=row["id"], **row) if row else None


async def challenge_ids(db: AsyncConnection, party_id: UUID) -> list[UUID]:
    """The IDs of all codes sent. They are read from the attempts, since challenges are pruned."""
    attempt = verification_attempts.c
    sent = attempt.party_id == party_id, attempt.outcome == Outcome.CODE_SENT
    return list(await db.scalars(select(attempt.id).where(*sent)))


async def mark_sent(db: AsyncConnection, challenge_id: UUID, now: datetime) -> None:
    await change_row(db, otp_challenges, {"id": challenge_id, "sent_at": now, "turned_away": False})


async def mark_failed(db: AsyncConnection, challenge_id: UUID, *, turned_away: bool) -> None:
    await change_row(db, otp_challenges, {"id": challenge_id, "turned_away": turned_away})


async def put_document(
    db: AsyncConnection, sealer: Sealer, party_id: UUID, document: Document, digest: bytes
) -> None:
    row = {
        "type": document.type,
        "number_sealed": sealer.seal(document.number.encode(), party_id),
        "number_digest": digest,
    }
    upsert = insert(documents).on_conflict_do_update(index_elements=["party_id"], set_=row)
    await db.execute(upsert, row | {"party_id": party_id})


async def get_document(db: AsyncConnection, sealer: Sealer, party_id: UUID) -> Document | None:
    query = select(documents).where(documents.c.party_id == party_id)
    if (row := (await db.execute(query)).one_or_none()) is None:
        return None
    return Document(type=row.type, number=sealer.open(row.number_sealed, party_id).decode())


async def delete_document(db: AsyncConnection, party_id: UUID) -> None:
    await db.execute(delete(documents).where(documents.c.party_id == party_id))
