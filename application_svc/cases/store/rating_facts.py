"""What each case was last rated on. It names nobody, so it is in the clear and quick to read."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases.model.case import Case
from application_svc.cases.requests import StreamRatingFacts
from application_svc.cases.rules.offers import rating_inputs
from application_svc.store_helpers import visible
from application_svc.tables import ratings
from servicekit.auth.tokens import Caller
from servicekit.db.compiled import put_rows
from servicekit.types.facts import Facts, tag, untag
from servicekit.types.record import Record

_BATCH = 500


class Rating(Record):
    case_id: UUID
    market: str
    objective: str
    inputs: Facts


async def put(db: AsyncConnection, tenant_id: UUID, case: Case, now: datetime) -> None:
    row = {
        "case_id": case.case_id,
        "tenant_id": tenant_id,
        "market": case.market,
        "objective": case.needs.objective,
        "inputs": {name: tag(fact) for name, fact in rating_inputs(case.recommendations).items()},
        "rated_at": now,
    }
    await put_rows(db, ratings, [row])


async def count(db: AsyncConnection, caller: Caller, only: StreamRatingFacts) -> int:
    query = select(func.count()).select_from(ratings).where(*_chosen(caller, only))
    return (await db.execute(query)).scalar_one()


async def batch(
    db: AsyncConnection, caller: Caller, only: StreamRatingFacts, after: UUID | None
) -> Sequence[Rating]:
    query = select(ratings).where(*_chosen(caller, only))
    if after:
        query = query.where(ratings.c.case_id > after)
    return [
        Rating(
            case_id=row.case_id,
            market=row.market,
            objective=row.objective,
            inputs={name: untag(tagged) for name, tagged in row.inputs.items()},
        )
        for row in await db.execute(query.order_by(ratings.c.case_id).limit(_BATCH))
    ]


def _chosen(caller: Caller, only: StreamRatingFacts) -> list[ColumnElement[bool]]:
    conditions = [visible(caller, ratings)]
    if only.market:
        conditions.append(ratings.c.market == only.market)
    if only.objective:
        conditions.append(ratings.c.objective == only.objective)
    if only.start_time:
        conditions.append(ratings.c.rated_at >= only.start_time)
    return conditions
