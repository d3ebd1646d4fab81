"""What macOS and Windows need, as far as it can be tried on any system."""

import os
import signal
import subprocess
import sys

import pytest
from cli_support import BUG

SPAWNING = "from shapecheck.project.scheduling import pool\npool.can_fork = lambda: False\n"
FILES = {f"m{number}.py": BUG for number in range(8)}


def test_the_stack_is_one_that_windows_allows(project):
    refusing = (
        "import threading\nsize = threading.stack_size\n"
        "threading.stack_size = lambda n=0: size(n if n < 256 << 20 else -1)"
    )
    assert project.write({"a.py": BUG}).spawn("check", "--no-cache", prelude=refusing).returncode == 1


def test_spawned_workers_find_the_same(project):
    done = project.write(FILES).spawn("check", "--no-cache", "-j2", prelude=SPAWNING)
    assert (done.stdout, done.stderr) == (project.run("check", "-j1").stdout, "")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
@pytest.mark.parametrize("has_started", [False, True])
def test_ctrl_c_stops_spawned_workers_quietly(project, has_started):
    # A spawned worker imports the main script again, under another name.
    script = (
        f"import signal, sys, time\nfrom shapecheck.cli import main\n{SPAWNING}"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\nif __name__ == '__main__':\n    main()\n"
        "def stall(*_):\n    print('working', flush=True)\n    time.sleep(100)\n"
    )
    script += (
        "from shapecheck.project.storage.sources import Sources\nSources.load = stall\n"
        if has_started
        else "stall()\n"
    )
    project.write(FILES | {"../start.py": script})
    command = [sys.executable, "../start.py", "check", "--no-cache", "-j2"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the group that this test started
        _, errors = process.communicate(timeout=60)  # which also waits for the workers to close their pipes
    assert (process.returncode, errors) == (130, b"")


def test_github_output_is_utf_8_on_any_console(project):
    done = project.write({"表.py": BUG}).spawn(
        "check", "--output-format=github", env={"PYTHONIOENCODING": "cp1252"}
    )
    assert "file=表.py," in done.stdout
