"""Every secret of one installation, and which process is given which."""

import json
import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from cli.failure import Failure
from cli.private_files import write_private
from cli.services import BACKENDS, Service, variable
from servicekit.crypto.keys import digest_of, key_bytes, new_key, public_key_of

# How the keys of a local stack begin. They lie in a working folder, so production refuses them.
DEVELOPMENT_MARK = "de7e1000de7e"


def _seal_keys() -> str:
    return f"1:{new_key()}"


def _for_development(keys: str) -> str:
    kept = slice(len(DEVELOPMENT_MARK), None)
    return re.sub("[0-9a-f]{64}", lambda key: DEVELOPMENT_MARK + key[0][kept], keys)


def _with_new_first_key(seal_keys: str) -> str:
    names = (written.partition(":")[0].strip() for written in seal_keys.split(","))
    latest = max((int(name) for name in names if name.isdecimal()), default=0)
    return f"{latest + 1}:{_for_development(new_key())},{seal_keys}"


def _database_passwords() -> dict[str, str]:
    return {service: new_key() for service in BACKENDS}


@dataclass(frozen=True, slots=True, repr=False)
class Keys:
    """An installation's secrets. `Keys()` generates a new set."""

    identity_signing_key: str = field(default_factory=new_key)
    identity_seal_keys: str = field(default_factory=_seal_keys)
    identity_hmac_key: str = field(default_factory=new_key)
    orchestrator_signing_key: str = field(default_factory=new_key)
    orchestrator_seal_keys: str = field(default_factory=_seal_keys)
    orchestrator_hmac_key: str = field(default_factory=new_key)
    application_seal_keys: str = field(default_factory=_seal_keys)
    application_hmac_key: str = field(default_factory=new_key)
    sale_file_signing_key: str = field(default_factory=new_key)
    gateway_key: str = field(default_factory=new_key)
    database_passwords: dict[str, str] = field(default_factory=_database_passwords)
    cluster_password: str = field(default_factory=new_key)
    admin_password: str = field(default_factory=lambda: secrets.token_hex(10))
    api_key: str = field(default_factory=lambda: f"clk_{new_key()}")

    @classmethod
    def kept_in(cls, path: Path) -> Self:
        """The file's keys, with new development keys saved for any that it lacks."""
        new = json.loads(_for_development(json.dumps(asdict(cls()))))
        try:
            keys = cls(**new | (json.loads(path.read_bytes()) if path.exists() else {}))
        except (ValueError, TypeError):
            raise Failure(f"{path} is damaged. Restore it: the data is sealed with it.") from None
        keys.save(path)
        return keys

    def save(self, path: Path) -> None:
        write_private(path, json.dumps(asdict(self), indent=2) + "\n")

    def with_new_seal_keys(self) -> Self:
        """Each service seals with a new key, and keeps its old ones to read with."""
        return replace(
            self,
            identity_seal_keys=_with_new_first_key(self.identity_seal_keys),
            orchestrator_seal_keys=_with_new_first_key(self.orchestrator_seal_keys),
            application_seal_keys=_with_new_first_key(self.application_seal_keys),
        )

    def for_service(self, service: Service) -> dict[str, str]:
        """One service's secrets, by the names of its settings."""
        public = {
            "identity_public_key": public_key_of(self.identity_signing_key),
            "orchestrator_public_key": public_key_of(self.orchestrator_signing_key),
            "gateway_key_digest": digest_of(self.gateway_key),
        }
        match service:
            case Service.IDENTITY:
                return public | {
                    "signing_key": self.identity_signing_key,
                    "seal_keys": self.identity_seal_keys,
                    "hmac_key": self.identity_hmac_key,
                }
            case Service.ORCHESTRATOR:
                return public | {
                    "signing_key": self.orchestrator_signing_key,
                    "seal_keys": self.orchestrator_seal_keys,
                    "hmac_key": self.orchestrator_hmac_key,
                }
            case Service.APPLICATION:
                return public | {
                    "seal_keys": self.application_seal_keys,
                    "hmac_key": self.application_hmac_key,
                    "sale_file_signing_key": self.sale_file_signing_key,
                }
            case Service.CATALOG:
                return public
            case Service.GATEWAY:
                return {"gateway_key": self.gateway_key}
            case Service.SANDBOX:
                return {}

    def for_migrate(self) -> dict[str, str]:
        passwords = {f"{name}_database_password": p for name, p in self.database_passwords.items()}
        return passwords | {"admin_password": self.admin_password, "api_key": self.api_key}

    def sale_file_public_pem(self) -> str:
        key = Ed25519PrivateKey.from_private_bytes(key_bytes(self.sale_file_signing_key))
        return (
            key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()
        )


def write_env_files(folder: Path) -> list[Path]:
    """A new set of keys, as one file of variables for each process that needs any."""
    keys, holders = Keys(), (Service.GATEWAY, *BACKENDS)
    files = {folder / f"{service}.env": keys.for_service(service) for service in holders}
    files[folder / "migrate.env"] = keys.for_migrate()
    if taken := next(filter(Path.exists, files), None):
        raise Failure(f"{taken} exists, and data may be sealed with it. Choose another folder.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path, settings in files.items():
        write_private(path, "".join(f"{variable(k)}={value}\n" for k, value in settings.items()))
    return list(files)
