"""How far the mailbox has been read, and whose turn it is to look."""

from datetime import datetime, timedelta

from sqlalchemy import update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.requests import MailboxPosition
from application_svc.outreach.tables import mailboxes


async def take_turn(
    db: AsyncConnection, name: str, now: datetime, rest: timedelta
) -> MailboxPosition | None:
    """Where to read from. None if any replica has looked within `rest`."""
    row = mailboxes.c
    first = insert(mailboxes).values(name=name, validity=0, uid=0, checked_at=now)
    is_due = ~row.checked_at.between(now - rest, now + rest)  # A clock may have been put back.
    taking = first.on_conflict_do_update(
        mailboxes.primary_key, set_={"checked_at": now}, where=is_due
    )
    taken = (await db.execute(taking.returning(row.validity, row.uid))).first()
    return MailboxPosition(**taken._mapping) if taken else None


async def advance(db: AsyncConnection, name: str, done: MailboxPosition, now: datetime) -> None:
    this = update(mailboxes).where(mailboxes.c.name == name)
    await db.execute(this.values(**done.model_dump(), checked_at=now))
