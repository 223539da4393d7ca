"""Rows that were imported less a value, the values of rejected rows, and the list of imports."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    warned = sa.Column("warned_rows", sa.Integer, nullable=False, server_default="0")
    op.add_column("lead_imports", warned)
    op.create_index(
        "lead_imports_by_age", "lead_imports", ["tenant_id", "create_time", "import_id"]
    )
    is_warning = sa.Column("is_warning", sa.Boolean, nullable=False, server_default="false")
    op.add_column("lead_import_rejections", is_warning)
    op.add_column("lead_import_rejections", sa.Column("values_sealed", sa.LargeBinary))
