"""How each webhook endpoint is doing: busy, resting, failing or switched off."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name in "busy_since", "paused_until", "disable_time":
        op.add_column("webhook_endpoints", sa.Column(name, sa.DateTime(timezone=True)))
    op.add_column("webhook_endpoints", sa.Column("last_fault", sa.Text))
