"""The agent on whose word a party was verified. For earlier ones, the audit trail has it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("parties", sa.Column("verified_by", sa.Uuid))
    op.execute("""
        UPDATE parties SET verified_by = latest.actor_id
        FROM (
            SELECT DISTINCT ON (entity_id) entity_id, actor_id FROM audit_events
            WHERE action = 'party.attempted' AND detail ->> 'outcome' = 'AGENT_OK'
            ORDER BY entity_id, id DESC
        ) AS latest
        WHERE parties.verification_method = 'AGENT' AND parties.id = latest.entity_id::uuid
    """)
