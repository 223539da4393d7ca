"""The partner of a case, and the ledger. The service enters the sale files that exist already."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("cases", sa.Column("partner_id", sa.Uuid))
    op.add_column("cases", sa.Column("partner_name", sa.Text))
    op.add_column(
        "sale_files", sa.Column("booked", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index(
        "sale_files_unbooked", "sale_files", ["tenant_id"], postgresql_where=sa.text("NOT booked")
    )
    op.create_table(
        "ledger_entries",
        sa.Column("case_id", sa.Uuid, primary_key=True),
        sa.Column("is_reversal", sa.Boolean, primary_key=True),
        sa.Column("file_version", sa.Integer, nullable=False),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("occur_time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("market", sa.Text, nullable=False),
        sa.Column("submission_ref", sa.Text, nullable=False),
        sa.Column("cancellation_ref", sa.Text),
        sa.Column("policy_number", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("product_code", sa.Text, nullable=False),
        sa.Column("product_version", sa.Integer, nullable=False),
        sa.Column("product_name", sa.Text, nullable=False),
        sa.Column("tier", sa.Text),
        sa.Column("carrier", sa.Text, nullable=False),
        sa.Column("partner_id", sa.Uuid),
        sa.Column("partner_name", sa.Text),
        sa.Column("region", sa.Text),
        sa.Column("cover_start_date", sa.Date, nullable=False),
        sa.Column("cover_end_date", sa.Date, nullable=False),
        sa.Column("billing_period", sa.Text, nullable=False),
        sa.Column("currency", sa.Text, nullable=False),
        sa.Column("premium_minor", sa.BigInteger, nullable=False),
        sa.Column("taxes_minor", sa.BigInteger, nullable=False),
        sa.Column("fees_minor", sa.BigInteger, nullable=False),
        sa.Column("total_minor", sa.BigInteger, nullable=False),
        sa.Column("commission_minor", sa.BigInteger, nullable=False),
        sa.Column("refund_minor", sa.BigInteger),
        sa.ForeignKeyConstraint(
            ["case_id", "file_version"],
            ["sale_files.case_id", "sale_files.version"],
            ondelete="CASCADE",
        ),
    )
    op.create_index("ledger_in_order", "ledger_entries", ["tenant_id", "day", "occur_time"])
    for name in ("submission_ref", "cancellation_ref", "policy_number"):
        op.create_index(f"ledger_by_{name}", "ledger_entries", [sa.text(f"upper({name})")])
