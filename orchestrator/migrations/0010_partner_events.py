"""The partner whose session an event is about, and the partner that an endpoint belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table in "lifecycle_events", "webhook_endpoints":
        op.add_column(table, sa.Column("partner_id", sa.Uuid))
