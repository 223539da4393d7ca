"""Staff's second factors, the sign-ins that await one, and the tenants that require one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("staff", sa.Column("totp_key_sealed", sa.LargeBinary))
    op.add_column("staff", sa.Column("totp_step", sa.BigInteger))
    op.add_column(
        "staff", sa.Column("recovery_codes", sa.ARRAY(sa.Text), nullable=False, server_default="{}")
    )
    for table, name in ("sign_ins", "awaits_code"), ("tenants", "second_factor_required"):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
