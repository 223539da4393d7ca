"""The log of lifecycle events, and the webhooks that carry them."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

revision = "0006"
down_revision = "0005"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _create_log()
    _number_at_commit()
    _create_webhooks()


def _create_log() -> None:
    op.create_table(
        "lifecycle_heads",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("last_sequence", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "lifecycle_events",
        sa.Column("event_id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("sequence", sa.BigInteger),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("occur_time", _TIME, nullable=False),
        sa.Column("session_id", sa.Uuid, nullable=False),
        sa.Column("party_id", sa.Uuid, nullable=False),
        sa.Column("market", sa.Text, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("previous_stage", sa.Text),
        sa.Column("handoff_reason", sa.Text),
        sa.Column("sale", JSONB),
        sa.Index("lifecycle_events_in_order", "tenant_id", "sequence", unique=True),
        sa.Index("lifecycle_events_by_time", "occur_time"),
        sa.Index("lifecycle_sales", "session_id", postgresql_where=sa.text("sale IS NOT NULL")),
    )


def _number_at_commit() -> None:
    """Holding the head's lock to the end of the commit makes events visible in their order.

    The trigger is deferred, so the lock is taken inside COMMIT, where no client can stall with it.
    """
    op.execute("""
        CREATE FUNCTION number_event() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            taken bigint;
        BEGIN
            INSERT INTO lifecycle_heads AS head VALUES (NEW.tenant_id, 1)
            ON CONFLICT (tenant_id) DO UPDATE SET last_sequence = head.last_sequence + 1
            RETURNING last_sequence INTO taken;
            UPDATE lifecycle_events SET sequence = taken WHERE event_id = NEW.event_id;
            PERFORM pg_notify('session_changed', 'lifecycle/' || NEW.tenant_id);
            RETURN NULL;
        END $$
    """)
    op.execute("""
        CREATE CONSTRAINT TRIGGER numbered AFTER INSERT ON lifecycle_events
        DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION number_event()
    """)


def _create_webhooks() -> None:
    op.create_table(
        "webhook_endpoints",
        sa.Column("endpoint_id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False, index=True),
        sa.Column("event_types", ARRAY(sa.Text), nullable=False),
        sa.Column("target_sealed", sa.LargeBinary, nullable=False),
        sa.Column("create_time", _TIME, nullable=False),
    )
    endpoint = sa.ForeignKey("webhook_endpoints.endpoint_id", ondelete="CASCADE")
    event = sa.ForeignKey("lifecycle_events.event_id", ondelete="CASCADE")
    op.create_table(
        "webhook_deliveries",
        sa.Column("event_id", sa.Uuid, event, primary_key=True),
        sa.Column("endpoint_id", sa.Uuid, endpoint, primary_key=True),
        sa.Column("status", sa.Text, nullable=False, server_default="PENDING"),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Column("attempt_time", _TIME),
        sa.Column("fault", sa.Text),
        sa.Column("response_status", sa.Integer),
        sa.Column("due_time", _TIME),
        sa.Index("webhook_deliveries_by_status", "endpoint_id", "status"),
    )
