"""Checks a checkpoint's fence as it commits.

LangGraph's saver sends a checkpoint before its commit. A replica that froze between the two would
otherwise keep the lease's row locked, and no other could take the turn over.
"""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.execute("DROP TRIGGER fenced ON checkpoint.checkpoints")
    op.execute("""
        CREATE CONSTRAINT TRIGGER fenced AFTER INSERT ON checkpoint.checkpoints
        DEFERRABLE INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION check_fence()
    """)
