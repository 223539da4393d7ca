"""Steps that several schemas' migrations take. Once released, a step never changes."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB


def make_append_only(table: str) -> None:
    op.execute("""
        CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
        END $$
    """)
    op.execute(f"""
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """)


def create_audit_events() -> None:
    op.create_table(
        "audit_events",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("actor_role", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Uuid, nullable=False),
        sa.Column("session_id", sa.Uuid),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column(
            "subject",
            sa.Text,
            sa.Computed("split_part(action, '.', 1)", persisted=True),
            nullable=False,
        ),
        sa.Column("entity_id", sa.Text, nullable=False),
        sa.Column("detail", JSONB, nullable=False),
        sa.Column("trace_id", sa.Text),
    )
    for name, leading in {
        "time": ["tenant_id"],
        "actor": ["actor_id"],
        "session": ["session_id"],
        "subject": ["tenant_id", "subject"],
    }.items():
        op.create_index(f"audit_events_by_{name}", "audit_events", [*leading, "occurred_at", "id"])
    make_append_only("audit_events")


def create_requests() -> None:
    op.create_table(
        "requests",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("request_id", sa.Uuid, primary_key=True),
        sa.Column("session_id", sa.Uuid, index=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("result", sa.LargeBinary),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("mentions", ARRAY(sa.Uuid)),
    )
    op.create_index(
        "requests_by_mention",
        "requests",
        ["mentions"],
        postgresql_using="gin",
        postgresql_where=sa.text("mentions IS NOT NULL"),
    )


def create_rate_limits() -> None:
    op.create_table(
        "rate_limits",
        sa.Column("key", sa.LargeBinary, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.DateTime(timezone=True), nullable=False),
    )


def create_keyring() -> None:
    op.create_table(
        "keys_in_use",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "key_holders",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("seals_with", sa.Text, nullable=False),
        sa.Column("digests", sa.ARRAY(sa.LargeBinary), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
