"""Retention walks through the parties that came from lists, oldest first."""

from alembic import op
from sqlalchemy import text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    is_listed = text("session_id IS NULL AND date_of_birth IS NULL")
    op.create_index("parties_listed", "parties", ["created_at"], postgresql_where=is_listed)
