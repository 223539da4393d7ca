"""Sessions, their inputs and events, and the leases that fence them."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from servicekit.migrate import steps

revision = "0001"
down_revision = None


def upgrade() -> None:
    steps.create_audit_events()
    steps.create_keyring()
    steps.create_rate_limits()
    op.create_table(
        "stream_seats",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("watcher", sa.Uuid(), nullable=False, index=True),
        sa.Column("replica", sa.Uuid(), nullable=False),
        prefixes=["UNLOGGED"],
    )
    op.create_table(
        "leases",
        sa.Column("thread_id", sa.Uuid(), nullable=False),
        sa.Column("fence", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True)),
        sa.PrimaryKeyConstraint("thread_id"),
    )
    op.create_index(
        "leases_held", "leases", ["expires_at"], postgresql_where=sa.text("expires_at IS NOT NULL")
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("party_id", sa.Uuid(), nullable=False),
        sa.Column("market", sa.Text(), nullable=False),
        sa.Column("locale", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("topic", sa.Text()),
        sa.Column("waiting_for", sa.Text()),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("handoff_reason", sa.Text()),
        sa.Column("resume_stage", sa.Text()),
        sa.Column("name_sealed", sa.LargeBinary()),
        sa.Column("question_sealed", sa.LargeBinary()),
        sa.Column("interrupt_id", sa.Text()),
        sa.Column("turn_id", sa.Uuid()),
        sa.Column("is_stuck", sa.Boolean(), nullable=False, server_default="false"),
        sa.Column("case_revision", sa.Integer(), nullable=False),
        sa.Column("last_sequence", sa.BigInteger(), nullable=False),
        sa.Column("customer_inputs", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("agent_wanted_time", sa.DateTime(timezone=True)),
        sa.Column("has_asked_agent", sa.Boolean(), nullable=False),
        sa.Column("agent_id", sa.Uuid()),
        sa.Column("claim_expire_time", sa.DateTime(timezone=True)),
        sa.Column("draft_sealed", sa.LargeBinary()),
        sa.Column("is_held", sa.Boolean(), nullable=False),
        sa.Column("furthest_stage", sa.Text(), nullable=False),
        sa.Column("past_handoffs", ARRAY(sa.Text()), nullable=False),
        sa.Column("submit_time", sa.DateTime(timezone=True)),
        sa.Column("create_time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("update_time", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("sessions_by_age", "sessions", ["tenant_id", "create_time", "id"])
    op.create_index("sessions_by_stage", "sessions", ["tenant_id", "stage", "create_time", "id"])
    op.create_index("sessions_by_party", "sessions", ["party_id"])
    op.create_index(
        "sessions_claimed",
        "sessions",
        ["tenant_id", "agent_id"],
        postgresql_where=sa.text("agent_id IS NOT NULL"),
    )
    op.create_index(
        "sessions_wanting_agent",
        "sessions",
        ["tenant_id", "agent_wanted_time", "id"],
        postgresql_where=sa.text("agent_wanted_time IS NOT NULL"),
    )
    op.create_table(
        "events",
        sa.Column("session_id", sa.Uuid(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"]),
        sa.PrimaryKeyConstraint("session_id", "sequence"),
    )
    op.create_table(
        "inputs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("session_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_inputs_session_id", "inputs", ["session_id"])
    op.create_table(
        "links",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("session_id", sa.Uuid(), nullable=False),
        sa.Column("token_digest", sa.LargeBinary(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("token_digest"),
    )
    op.create_index("ix_links_session_id", "links", ["session_id"])
    op.create_table(
        "node_attempts",
        sa.Column("thread_id", sa.Uuid(), primary_key=True),
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("turn_id", sa.Uuid()),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("start_time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("duration_ms", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("category", sa.Text()),
        sa.Column("checks", JSONB(), nullable=False),
    )
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes"):
        op.execute(f"DROP INDEX checkpoint.{table}_thread_id_idx")  # Its primary key starts so.
    _fence_checkpoints()
    _announce_changes()


def _fence_checkpoints() -> None:
    """The share lock holds off a takeover until the checkpoint has committed.

    A thread is named by its lease, and then by a slash and its graph if the lease serves several.
    """
    op.execute("""
        CREATE FUNCTION hold_lease(thread text, held bigint) RETURNS void LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM FROM orchestration.leases
            WHERE thread_id = split_part(thread, '/', 1)::uuid
                AND fence = held AND expires_at IS NOT NULL
            FOR SHARE;
            IF NOT FOUND THEN
                RAISE EXCEPTION 'the lease on this thread has passed to another runner';
            END IF;
        END $$
    """)
    op.execute("""
        CREATE FUNCTION check_fence() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM orchestration.hold_lease(NEW.thread_id, (NEW.metadata ->> 'fence')::bigint);
            RETURN NEW;
        END $$
    """)
    op.execute("""
        CREATE TRIGGER fenced BEFORE INSERT ON checkpoint.checkpoints
        FOR EACH ROW EXECUTE FUNCTION check_fence()
    """)


def _announce_changes() -> None:
    op.execute("""
        CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM pg_notify('session_changed', NEW.id || ' ' || NEW.tenant_id);
            RETURN NULL;
        END $$
    """)
    op.execute("""
        CREATE TRIGGER announced AFTER UPDATE ON sessions
        FOR EACH ROW EXECUTE FUNCTION announce_change()
    """)
