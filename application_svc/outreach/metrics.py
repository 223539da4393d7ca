"""Metrics of the messages that have not gone out."""

from sqlalchemy import func, select, text

from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.tables import IS_DEAD, messages
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.telemetry import metrics

_DEAD = metrics.Gauge("coverline.outbox.dead_letters", "{message}", "Those yet to be resent.")
_DELAY = metrics.Gauge("coverline.outbox.delay", "s", "How long the oldest message has been due.")


async def survey_outbox(engine: Engine, clock: Clock) -> list[metrics.Reading]:
    counting = select(messages.c.channel, func.count().label("dead")).where(text(IS_DEAD))
    async with engine.autocommit() as db:
        dead = {row.channel: row.dead for row in await db.execute(counting.group_by("channel"))}
        first = await db.scalar(select(func.min(messages.c.due_at)))
    return [
        *((_DEAD, dead.get(channel, 0), {"channel": channel.value}) for channel in Channel),
        (_DELAY, max((clock() - first).total_seconds(), 0) if first else 0, {}),
    ]
