"""Which order a session takes, whether it has asked for a code, and its carrier's outcome."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in "price_first", "was_asked_for_code":
        op.add_column(
            "sessions", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("sessions", sa.Column("outcome", sa.Text))
    op.add_column("sessions", sa.Column("partner_id", sa.Uuid))
    op.add_column("sessions", sa.Column("handover_sealed", sa.LargeBinary))
