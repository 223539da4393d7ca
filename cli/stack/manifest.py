"""stack.json: how a program finds a running stack and signs in to it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from cli.private_files import write_private


@dataclass(frozen=True, slots=True)
class SignIn:
    email: str
    password: str


@dataclass(frozen=True, slots=True)
class Manifest:
    url: str
    sandbox_url: str
    database_url: str
    api_key: str
    sale_file_key: str
    admin: SignIn
    grpc: dict[str, str]
    pids: dict[str, int]

    @classmethod
    def read(cls, path: Path) -> Self:
        fields = json.loads(path.read_bytes())
        return cls(**fields | {"admin": SignIn(**fields["admin"])})

    def write(self, path: Path) -> None:
        write_private(path, json.dumps(asdict(self), indent=2) + "\n")
