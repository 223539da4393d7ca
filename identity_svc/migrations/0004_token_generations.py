"""A number by which all of a member's tokens are revoked."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "staff", sa.Column("token_generation", sa.Integer, nullable=False, server_default="0")
    )
