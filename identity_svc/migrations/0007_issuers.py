"""Who issued each invitation and made each API key. The audit trail knows for earlier ones."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("staff", sa.Column("invitation_issuer_id", sa.Uuid))
    op.add_column("api_keys", sa.Column("creator_id", sa.Uuid))
    op.execute("""
        UPDATE api_keys SET creator_id = event.actor_id FROM audit_events event
        WHERE event.tenant_id = api_keys.tenant_id AND event.subject = 'api_key'
          AND event.action = 'api_key.created' AND event.entity_id = api_keys.id::text
    """)
    op.execute("""
        UPDATE staff SET invitation_issuer_id = (
            SELECT actor_id FROM audit_events event
            WHERE event.tenant_id = staff.tenant_id AND event.subject = 'staff'
              AND event.action IN ('staff.invited', 'staff.reset')
              AND event.entity_id = staff.id::text
            ORDER BY event.id DESC LIMIT 1
        ) WHERE invitation_digest IS NOT NULL
    """)
    # Those whose issuer has already gone end now, as they would have then.
    op.execute("""
        UPDATE staff SET invitation_digest = NULL, invitation_expires_at = NULL,
            invitation_issuer_id = NULL, deactivated = deactivated OR last_sign_in_time IS NULL
        WHERE invitation_issuer_id IN (
            SELECT id FROM staff WHERE deactivated OR role <> 'ADMIN'
            UNION SELECT id FROM api_keys WHERE revoked
        )
    """)
