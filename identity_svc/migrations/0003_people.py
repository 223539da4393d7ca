"""Links between a person's parties, and their erasure."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("parties", sa.Column("proof", sa.Text))
    op.create_index(
        "parties_by_proof", "parties", ["proof"], postgresql_where=sa.text("proof IS NOT NULL")
    )
    op.create_index("ix_phone_keys_party_id", "phone_keys", ["party_id"])
    for table in ("consents", "verification_attempts"):
        _let_go_with_party(table)


def _let_go_with_party(table: str) -> None:
    """A cascade runs within a trigger. A statement of anyone's own is refused as before."""
    key = f"{table}_party_id_fkey"
    op.drop_constraint(key, table)
    op.create_foreign_key(key, table, "parties", ["party_id"], ["id"], ondelete="CASCADE")
    op.execute(f"DROP TRIGGER append_only ON {table}")
    op.execute(f"""
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
        FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change()
    """)
