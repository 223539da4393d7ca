"""A private PostgreSQL cluster, made with the machine's own programs."""

import logging
import os
import pwd
import re
import shutil
import subprocess
from contextlib import suppress
from functools import partial
from glob import glob
from pathlib import Path
from tempfile import mkdtemp

from cli.failure import Failure
from cli.stack.ports import LOOPBACK, free_port
from cli.stack.supervisor import Program, Supervisor

log = logging.getLogger(__name__)

NAME = "postgres"
_OWNER = _DATABASE = "coverline"
_SHARED_FOLDER = Path("/var/lib/coverline")

_USUAL_PLACES = (
    "/usr/lib/postgresql/*/bin",  # Debian, Ubuntu
    "/usr/pgsql-*/bin",  # Red Hat
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
)
_HOW_TO_GET_IT = """\
  Debian, Ubuntu:  sudo apt-get install postgresql
  Fedora:          sudo dnf install postgresql-server
  macOS:           brew install postgresql@17
Or set COVERLINE_POSTGRES_BIN to the folder that holds its initdb,
or COVERLINE_DATABASE_URL to a database that is already running."""

# An error's message, detail and statement can each quote a customer's data, so none is logged.
_QUIET = (
    "--log_min_messages=log",
    "--log_min_error_statement=panic",
    "--log_error_verbosity=terse",
)


def find_programs() -> Path:
    """The folder that holds `initdb` and `postgres`: the one on PATH, or else the newest."""
    if chosen := os.environ.get("COVERLINE_POSTGRES_BIN"):
        places, missing = [chosen], f"PostgreSQL is not installed in {chosen}"
    else:
        installed = [place for pattern in _USUAL_PLACES for place in glob(pattern)]  # noqa: PTH207
        installed.sort(key=lambda place: [int(n) for n in re.findall(r"\d+", place)], reverse=True)
        places, missing = [*os.get_exec_path(), *installed], "PostgreSQL is not installed"
    for place in places:
        # A client-only package can have an initdb with no server beside it.
        if (initdb := shutil.which("initdb", path=place)) is not None:
            folder = Path(initdb).resolve().parent
            if (folder / "postgres").exists():
                return folder
    raise Failure(f"{missing}. To get it:\n{_HOW_TO_GET_IT}")


class Cluster:
    """A PostgreSQL cluster. Unless `durable`, it skips fsync: faster, but lost in a power cut."""

    def __init__(self, folder: Path, password: str, *, durable: bool) -> None:
        self._programs = find_programs()
        self._folder = folder
        self._password = password
        self._durable = durable
        self._options = (*_QUIET, "--timezone=UTC", f"--fsync={durable}")
        self._user = _unprivileged_user(folder)
        self._port = free_port()

    @property
    def url(self) -> str:
        return f"postgresql://{_OWNER}:{self._password}@{LOOPBACK}:{self._port}/{_DATABASE}"

    def start(self, supervisor: Supervisor) -> None:
        """Makes the cluster if it is new, and returns once it takes connections."""
        data = _claim(self._folder, self._user) / "data"
        if not data.exists():
            self._create(supervisor, data)
        listening = [
            f"--listen_addresses={LOOPBACK}",
            f"--port={self._port}",
            "--unix_socket_directories=",
        ]
        server = self._program("postgres", "-D", data, *self._options, *listening)
        supervisor.start(server, partial(_is_ready, data))
        supervisor.wait_for(NAME)

    def _create(self, supervisor: Supervisor, data: Path) -> None:
        # Made aside and then renamed, so that an interrupted first start leaves no half cluster.
        draft = data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        initdb = self._program(
            "initdb",
            f"--pgdata={draft}",
            f"--username={_OWNER}",
            "--encoding=UTF8",
            "--locale=C",
            "--auth-local=reject",
            "--auth-host=scram-sha-256",
            *([] if self._durable else ["--no-sync"]),
        )
        supervisor.run(initdb)
        alone = ["--single", "-D", str(draft), "--exit_on_error=on"]
        supervisor.run(
            self._program("postgres", *alone, *self._options, "template1"),
            f"ALTER ROLE {_OWNER} PASSWORD '{self._password}'\nCREATE DATABASE {_DATABASE}\n",
        )
        draft.rename(data)

    def _program(self, name: str, *arguments: str | Path) -> Program:
        return Program(NAME, [self._programs / name, *arguments], user=self._user)


def _is_ready(data: Path, pid: int) -> bool:
    """As pg_ctl tells: the server's lock file starts with its ID and ends with its status."""
    with suppress(FileNotFoundError):
        words = (data / "postmaster.pid").read_bytes().split()
        return words[:1] == [b"%d" % pid] and words[-1] == b"ready"
    return False


def _unprivileged_user(folder: Path) -> pwd.struct_passwd | None:
    """PostgreSQL refuses to run as root. Anyone else runs it as themselves."""
    if os.geteuid() != 0:
        return None
    with suppress(FileNotFoundError, KeyError):
        if owner := folder.stat().st_uid:
            return pwd.getpwuid(owner)
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise Failure("PostgreSQL cannot run as root, and there is no user postgres or nobody.")


def _claim(folder: Path, user: pwd.struct_passwd | None) -> Path:
    """Makes a folder that `user` owns and can reach, at this path or linked from it."""
    if folder.is_symlink() and not folder.exists():
        raise Failure(
            f"{folder} links to {folder.readlink()}, which is gone or out of this user's reach. "
            "Restore that, or remove the link to start with an empty database."
        )
    if not folder.exists():
        if user is None or _can_enter(user, folder.parent):
            folder.mkdir(mode=0o700)
        else:
            folder.symlink_to(_folder_elsewhere())
    if user is not None:
        os.chown(folder, user.pw_uid, user.pw_gid)
        if folder.is_symlink():
            log.info(
                "PostgreSQL runs as %s, who cannot reach %s, so the database is in %s.",
                user.pw_name,
                folder.parent,
                folder.readlink(),
            )
    return folder.resolve()


def _can_enter(user: pwd.struct_passwd, folder: Path) -> bool:
    attempt = ["/bin/sh", "-c", 'cd "$0" 2>/dev/null', str(folder)]
    return subprocess.call(attempt, user=user.pw_uid, group=user.pw_gid, extra_groups=[]) == 0


def _folder_elsewhere() -> str:
    with suppress(FileExistsError):
        _SHARED_FOLDER.mkdir()
        _SHARED_FOLDER.chmod(0o711)
    return mkdtemp(prefix="postgres-", dir=_SHARED_FOLDER)
