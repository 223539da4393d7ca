"""Parties from lists, and opt-outs."""

import sqlalchemy as sa
from alembic import op

from servicekit.migrate import steps

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_index("parties_by_email", "parties", ["email"])
    op.create_index("parties_by_phone", "parties", ["phone"])
    op.add_column("consents", sa.Column("asserted_by", sa.Uuid))
    op.create_table(
        "phone_keys",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("party_id", sa.Uuid, sa.ForeignKey("parties.id"), primary_key=True),
    )
    op.create_table(
        "opt_outs",
        sa.Column("address_digest", sa.LargeBinary, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, sa.ForeignKey("tenants.id"), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    steps.make_append_only("opt_outs")
    op.create_table(
        "new_opt_outs",
        sa.Column("party_id", sa.Uuid, primary_key=True),
        sa.Column("channel", sa.Text, primary_key=True),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
    )
    op.create_table(
        "unsubscribe_links",
        sa.Column("token_digest", sa.LargeBinary, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, sa.ForeignKey("tenants.id"), nullable=False),
        sa.Column("party_id", sa.Uuid, nullable=False),
        sa.Column("address_digest", sa.LargeBinary, nullable=False),
        sa.Column("locale", sa.Text, nullable=False),
    )
