"""An import's counts of the opt-outs that it recorded."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in "opt_outs", "opt_out_only_rows":
        op.add_column(
            "lead_imports", sa.Column(name, sa.Integer, nullable=False, server_default="0")
        )
