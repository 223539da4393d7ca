"""The supervisor, with shell commands in place of services."""

from pathlib import Path

import psutil
import pytest

from cli.failure import Failure
from cli.stack.folder import DataFolder
from cli.stack.launch import launched
from cli.stack.supervisor import Program, supervising


def shell(name: str, script: str) -> Program:
    return Program(name, ["/bin/sh", "-c", script])


def test_a_server_that_cannot_start_stops_the_rest_and_shows_its_log(tmp_path: Path) -> None:
    (tmp_path / "broken.log").write_text("from an earlier run\n")
    with supervising(tmp_path) as supervisor:
        supervisor.start(shell("slow", "exec sleep 600"), is_ready=lambda _pid: False)
        supervisor.start(shell("broken", "echo no such key; exit 3"), is_ready=lambda _pid: False)
        slow = supervisor.pids["slow"]

        with pytest.raises(Failure, match=r"broken could not start\..*\n  no such key"):
            supervisor.wait_for("slow", "broken")

    assert not psutil.pid_exists(slow)


def test_a_server_is_started_again_until_it_stays_up(tmp_path: Path) -> None:
    class Recovered(Exception):
        pass

    def recovered() -> None:
        raise Recovered

    log = tmp_path / "flaky.log"
    script = f"echo try; [ $(wc -l < {log}) -ge 3 ] && echo up && exec sleep 600"
    with supervising(tmp_path) as supervisor:
        supervisor.start(shell("flaky", script), is_ready=lambda _pid: "up" in log.read_text())
        with pytest.raises(Recovered):
            supervisor.keep_alive(recovered)

    assert log.read_text().split() == ["try", "try", "try", "up"]


def test_a_used_folder_whose_keys_are_lost_is_given_no_new_ones(tmp_path: Path) -> None:
    folder = DataFolder(tmp_path)
    folder.sale_file_key.write_text("the first run's")

    with (
        pytest.raises(Failure, match=r"keys\.json is missing"),
        launched(folder, 0, database_url=None, durable=False),
    ):
        pass

    assert not folder.keys.exists()
    assert folder.sale_file_key.read_text() == "the first run's"
