"""The dashboard's running sums of sales."""

import sqlalchemy as sa
from alembic import op

from servicekit.migrate.steps import create_tally

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    create_tally(
        "sale_tallies",
        "ledger_entries",
        keys={"product_code": "text", "partner_id": "uuid", "currency": "text"},
        sums={"entries": "integer", "sales": "integer", "premium": "bigint", "returned": "bigint"},
        each="""
            SELECT {row}.tenant_id, ({row}.occur_time AT TIME ZONE 'UTC')::date, {row}.market,
                {row}.product_code,
                coalesce({row}.partner_id, '00000000-0000-0000-0000-000000000000'),
                {row}.currency, 1, (NOT {row}.is_reversal)::int,
                CASE WHEN {row}.is_reversal THEN 0 ELSE {row}.premium_minor END,
                CASE WHEN {row}.is_reversal THEN -{row}.premium_minor ELSE 0 END
        """,
    )
    op.create_index(
        "ledger_by_partner",
        "ledger_entries",
        ["partner_id", "occur_time"],
        postgresql_where=sa.text("partner_id IS NOT NULL"),
    )
