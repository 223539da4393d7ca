"""Every sealed column, by the service whose keys seal it."""

from typing import NamedTuple

from sqlalchemy import Column

from application_svc import migrate as application
from application_svc.tables import keyring as application_keyring
from cli.services import Service
from identity_svc import migrate as identity
from identity_svc.tables import keyring as identity_keyring
from orchestrator import migrate as orchestrator
from orchestrator.runtime import checkpoint_tables
from orchestrator.tables import keyring as orchestrator_keyring
from servicekit.crypto.keyring import Keyring
from servicekit.db.types import sealed_columns
from servicekit.migrate import Schema


class SealedSchema(NamedTuple):
    schema: str
    keyring: Keyring
    columns: list[Column[bytes]]


def _sealed(schema: Schema, keyring: Keyring, *more: Column[bytes]) -> SealedSchema:
    return SealedSchema(schema.names[0], keyring, [*sealed_columns(schema.metadata), *more])


SEALED = {
    Service.IDENTITY: _sealed(identity.SCHEMA, identity_keyring),
    Service.APPLICATION: _sealed(application.SCHEMA, application_keyring),
    Service.ORCHESTRATOR: _sealed(
        orchestrator.SCHEMA, orchestrator_keyring, *sealed_columns(checkpoint_tables.metadata)
    ),
}
