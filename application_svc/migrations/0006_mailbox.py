"""How far the mailbox has been read, and when each lead was last listed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "mailboxes",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("validity", sa.BigInteger(), nullable=False),
        sa.Column("uid", sa.BigInteger(), nullable=False),
        sa.Column("checked_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.add_column(
        "leads",
        sa.Column(
            "listed_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
        ),
    )
    is_listed = sa.text("source IN ('API', 'IMPORT')")
    op.create_index("leads_by_listing", "leads", ["listed_at"], postgresql_where=is_listed)
