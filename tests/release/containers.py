"""Builds the image with buildah and runs its processes, with no engine and no registry."""

import json
import ssl
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cli.services import variable
from cli.stack.supervisor import Program

ROOT = Path(__file__).parents[2]
_BASE = ROOT / ".cache/base.tar"
_AUTHORITIES = "/usr/local/share/authorities.pem"
# As the chart and the compose file have it: only /tmp can be written, and there is no privilege to
# use or to gain. buildah cannot make a root read-only. The mounts end with the process.
_CONFINED = """
    set -e; root=$1 user=$2; shift 2
    mount --bind -o ro "$root" "$root"
    mount -t tmpfs tmpfs "$root/tmp"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    exec chroot "$root" setpriv --reuid="${user%:*}" --regid="${user#*:}" --clear-groups \\
        --bounding-set=-all --no-new-privs "$@"
"""


@dataclass(frozen=True, slots=True)
class Image:
    root: Path
    config: dict

    def program(self, name: str, *arguments: str, settings: Mapping[str, str]) -> Program:
        """Its entry point, with the image's own user and variables. It shares our network."""
        environment = dict(each.split("=", 1) for each in self.config["Env"])
        environment |= {variable(setting): value for setting, value in settings.items()}
        confined = "unshare", "--mount", "sh", "-c", _CONFINED, name, self.root
        command = *confined, self.config.get("User", "0:0"), *self.config["Entrypoint"], *arguments
        return Program(name, command, environment)


def build(storage: Path) -> Image:
    def buildah(*arguments: str | Path) -> str:
        kept = "--storage-driver=vfs", f"--root={storage}/root", f"--runroot={storage}/run"
        done = subprocess.run(["buildah", *kept, *arguments], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    base = buildah("from", "scratch")
    buildah("add", base, _BASE, "/")
    buildah("copy", "--chmod=644", base, _authorities(), _AUTHORITIES)
    buildah("config", *(f"--env={name}={value}" for name, value in _base_variables().items()), base)
    buildah("commit", "--rm", base, "localhost/base")
    buildah(
        *("build", "--isolation=chroot", "--pull-never", "--build-arg=BASE=localhost/base"),
        f"--file={ROOT}/deploy/Dockerfile",
        f"--ignorefile={ROOT}/deploy/Dockerfile.dockerignore",
        *("--tag=localhost/coverline", ROOT),
    )
    described = json.loads(buildah("inspect", "--type=image", "localhost/coverline"))
    root = buildah("mount", buildah("from", "--pull-never", "localhost/coverline"))
    return Image(Path(root), described["OCIv1"]["config"])


def _base_variables() -> dict[str, str]:
    """pip and uv get their packages where this machine's pip does, and trust whom it trusts."""
    variables = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
    variables |= dict.fromkeys(["PIP_CERT", "SSL_CERT_FILE"], _AUTHORITIES)
    if index := _pip_setting("index-url"):
        variables |= dict.fromkeys(["PIP_INDEX_URL", "UV_DEFAULT_INDEX"], index)
    return variables


def _authorities() -> Path:
    return Path(_pip_setting("cert") or ssl.get_default_verify_paths().cafile).resolve()


def _pip_setting(name: str) -> str:
    asking = sys.executable, "-m", "pip", "config", "list"
    listed = subprocess.check_output(asking, text=True).splitlines()
    filed = {key: value.strip("'") for key, _, value in (line.partition("=") for line in listed)}
    return filed.get(f":env:.{name}") or filed.get(f"global.{name}", "")
