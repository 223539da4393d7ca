"""Debian's Postfix and Dovecot on loopback, with a folder of their own. Nothing can be relayed.

Postfix takes mail for two domains. It accepts an address that begins with `gone` and bounces it
afterwards, as a provider does, and it replaces every Message-ID, as Amazon SES does.
"""

import asyncio
import os
import pwd
import shutil
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from tempfile import mkdtemp

from cli.keys.certificates import AUTHORITY, CERTIFICATE, KEY, Authority
from cli.stack.ports import LOOPBACK, free_port

PASSWORD = "sample"
_AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "-n"]  # Postfix starts as nobody else.

_MAIN = """
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file_prefixes = {folder}
maillog_file = {folder}/postfix.log
myhostname = mx.insure.example
inet_interfaces = {host}
inet_protocols = ipv4
mydestination =
alias_maps =
default_transport = error:This server relays nothing
relay_transport = $default_transport
smtpd_peername_lookup = no
smtpd_reject_unlisted_recipient = no
smtpd_tls_security_level = encrypt
smtpd_tls_chain_files = {key}, {certificate}
header_checks = regexp:{{ {{/^Message-ID:/ REPLACE Message-ID: <replaced@mx.insure.example>}} }}
recipient_delimiter = +
virtual_mailbox_domains = insure.example, example.com
virtual_mailbox_base = {folder}/mail
virtual_mailbox_maps = regexp:{{ {{/^replies(\\+.*)?@insure/ replies/}}, {{/^[0-9a-f]+@example/ customers/}} }}
virtual_uid_maps = static:{uid}
virtual_gid_maps = static:{gid}
"""  # noqa: E501
_MASTER = """
{host}:{smtp_port} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
"""
_DOVECOT = """
base_dir = {folder}/dovecot
state_dir = {folder}/dovecot-state
log_path = {folder}/dovecot.log
protocols = imap
listen = {host}
ssl = required
ssl_cert = <{certificate}
ssl_key = <{key}
auth_failure_delay = 0
mail_location = maildir:{folder}/mail/%n
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}/mail/%n
}}
service imap-login {{
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {imap_port}
  }}
}}
"""


@dataclass(frozen=True, slots=True)
class MailServers:
    smtp_port: int
    imap_port: int
    starttls_port: int  # IMAP's other port.
    ca_file: Path  # The certificate is for "localhost".


@asynccontextmanager
async def mail_servers() -> AsyncIterator[MailServers]:
    postfix, dovecot = _program("postfix"), _program("dovecot")
    folder = Path(mkdtemp(prefix="coverline-mail-"))
    try:
        servers = _configure(folder)
        _run(postfix, "-c", folder / "postfix", "start")
        _run(dovecot, "-c", folder / "dovecot.conf")
        for port in servers.smtp_port, servers.imap_port:
            await _until_listening(port)
        yield servers
    finally:
        _run(dovecot, "-c", folder / "dovecot.conf", "stop", check=False)
        _run(postfix, "-c", folder / "postfix", "stop", check=False)
        _run("rm", "-rf", folder)


def _configure(folder: Path) -> MailServers:
    folder.chmod(0o755)
    Authority.kept_in(folder / "ca").issue(folder / "tls", ["localhost"], timedelta(days=1))
    servers = MailServers(free_port(), free_port(), free_port(), folder / "tls" / AUTHORITY)
    owner = pwd.getpwnam("nobody")
    values = {
        **{name: getattr(servers, name) for name in ("smtp_port", "imap_port", "starttls_port")},
        "folder": folder,
        "host": LOOPBACK,
        "password": PASSWORD,
        "key": folder / "tls" / KEY,
        "certificate": folder / "tls" / CERTIFICATE,
        "uid": owner.pw_uid,
        "gid": owner.pw_gid,
    }
    for name in "postfix", "queue", "mail":
        (folder / name).mkdir()
    files = {"postfix/main.cf": _MAIN, "postfix/master.cf": _MASTER, "dovecot.conf": _DOVECOT}
    for name, text in files.items():
        (folder / name).write_text(text.format(**values))
        os.utime(folder / name, (0, 0))  # Postfix waits for a file that has only just changed.
    _run("chown", "-R", "root", folder / "postfix", folder / "queue")
    _run("chown", f"{owner.pw_uid}:{owner.pw_gid}", folder / "mail")
    return servers


def _program(name: str) -> str:
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert path, "These tests need mail servers. Run: scripts/require postfix dovecot"
    return path


def _run(*command: object, check: bool = True) -> None:
    subprocess.run([*_AS_ROOT, *map(str, command)], check=check, timeout=60)


async def _until_listening(port: int) -> None:
    async with asyncio.timeout(30):
        while True:
            with suppress(OSError):
                _, writer = await asyncio.open_connection(LOOPBACK, port)
                return writer.close()
            await asyncio.sleep(0.05)
