"""Whether the SMS provider turned a code away, so that sending it again is not counted."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column(
        "otp_challenges",
        sa.Column("turned_away", sa.Boolean, nullable=False, server_default="false"),
    )
