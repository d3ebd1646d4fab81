"""What the commands print, and how they exit."""

import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest
from cli_support import BUG, CLEAN, COMMAND, LAYER, REPOSITORY, caller

import shapecheck
from shapecheck.report.codes import CODES
from shapecheck.report.explain import explanations


def test_a_clean_run_says_how_much_it_checked(project):
    result = project.write({"a.py": CLEAN}).run("check")
    assert result.exit_code == 0
    assert re.fullmatch(
        r"No problems in 1 file; ([1-9]\d*) of \1 array operations? decided\.\n", result.stdout
    )


def test_full_format_underlines_the_expression_and_gives_the_call_path(project):
    result = project.write({"layer.py": LAYER, "train.py": caller(5)}).run("check")
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    assert lines[0].startswith("error[matmul]: ")
    assert lines[1:4] == [" --> layer.py:5:12", "  |", "5 |     return x @ np.zeros((4, 2))"]
    assert lines[4].startswith("  |            " + "^" * 20)
    assert "note: reached from train.py:3 > layer.py:5" in lines
    assert lines[-1].startswith("Found 1 error in 2 files; ")


def test_carets_allow_for_tabs_and_wide_characters(project):
    project.write({"a.py": b"import numpy as np\nif True:\n\t" + "重み = np.ones(2) @ np.ones(3)\n".encode()})
    lines = project.run("check").stdout.splitlines()
    assert lines[3] == "3 |     重み = np.ones(2) @ np.ones(3)"
    assert lines[4].startswith("  |" + " " * 12 + "^" * 23)


def test_concise_format(project):
    result = project.write({"a.py": BUG}).run("check", "--output-format=concise")
    assert result.stdout.startswith("a.py:3:5: error[matmul]: ")
    assert len(result.stdout.splitlines()) == 2


def test_json_format(project):
    report = project.write({"layer.py": LAYER, "train.py": caller(5)}).json("train.py")
    (row,) = report["diagnostics"]
    assert report["version"] == 1
    assert [row[key] for key in ("path", "line", "column", "end_line", "end_column")] == [
        "layer.py",
        5,
        12,
        5,
        32,
    ]
    assert (row["code"], row["severity"]) == ("matmul", "error")
    assert row["trace"] == [{"path": "train.py", "line": 3}, {"path": "layer.py", "line": 5}]
    assert (report["summary"]["files"], report["summary"]["internal_errors"]) == (1, 0)


def test_github_format_escapes_its_properties(project):
    result = project.write({"a,b 100%.py": BUG}).run("check", "--output-format=github")
    head = "::error title=shapecheck (matmul),file=a%2Cb 100%25.py,line=3,col=5,endColumn=10"
    assert result.stdout.startswith(f"{head}::a,b 100%25.py:3:5: ")
    assert len(result.stdout.splitlines()) == 2


def test_sarif_format(project):
    project.write({"my layer.py": BUG, "broken.py": "def f(:\n"})
    log = json.loads(project.run("check", "--output-format=sarif").stdout)
    (run,) = log["runs"]
    (result,) = run["results"]
    assert log["version"] == "2.1.0"
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == list(CODES)
    assert (result["ruleId"], result["level"]) == ("matmul", "error")
    region = {"startLine": 3, "startColumn": 5, "endLine": 3, "endColumn": 10}
    assert result["locations"] == [
        {"physicalLocation": {"artifactLocation": {"uri": "my%20layer.py"}, "region": region}}
    ]
    assert run["invocations"][0]["executionSuccessful"] is False


def test_a_finding_reached_from_two_scripts_is_reported_once(project):
    project.write({"layer.py": LAYER, "b.py": caller(6), "a.py": caller(6)})
    (row,) = project.json()["diagnostics"]
    assert row["trace"][0]["path"] == "a.py"


def test_shapes_sit_beside_the_source(project):
    lines = project.write({"a.py": CLEAN}).run("shapes", "a.py").stdout.splitlines()
    assert lines[:4] == [
        "a.py",
        "1 | import numpy as np",
        "2 | a = np.zeros((3, 4))  # a: (3, 4)",
        "3 | b = a @ a.T           # b: (3, 3)",
    ]


@pytest.mark.parametrize(
    ("other", "joined"), [("(8, 4)", [8, 4]), ("(9, 4)", [None, 4]), ("(2, 8, 4)", ["..."])]
)
def test_shapes_are_joined_over_entry_files(project, other, joined):
    project.write(
        {
            "layer.py": "def double(x):\n    y = x + x\n    return y\n",
            "a.py": "import numpy as np, layer\nlayer.double(np.zeros((8, 4)))\n",
            "b.py": f"import numpy as np, layer\nlayer.double(np.zeros({other}))\n",
        }
    )
    assert project.json(verb="shapes")["shapes"] == [
        {"path": "layer.py", "line": 2, "name": "y", "shape": joined}
    ]


def test_reveal_shape_prints_a_note_and_does_nothing_at_run_time(project):
    project.write({"a.py": CLEAN + "from shapecheck import reveal_shape\nreveal_shape(b)\n"})
    result = project.run("check")
    assert result.exit_code == 0
    assert re.match(r"a\.py:5:\d+: note: .*\(3, 3\)", result.stdout)
    assert shapecheck.reveal_shape(project) is project


def test_statistics_rank_the_reasons(project):
    project.write({"a.py": CLEAN + "c = np.no_such_function(b)\nd = c @ b\n"})
    reasons = project.json("--statistics")["statistics"]
    assert any("no_such_function" in row["reason"] for row in reasons)
    assert project.run("check", "--statistics").stdout.startswith("Why shapes were lost:\n")


def test_verify_gives_each_error_a_verdict(project):
    (row,) = project.write({"a.py": BUG}).json("--verify")["diagnostics"]
    assert row["verified"] == "reproduced"
    assert "note: verified: " in project.run("check", "--verify").stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["check", "--select", "matmull"], "did you mean 'matmul'?"),
        (["check", "--search-path", "nowhere"], "nowhere' is not a directory"),
        (["check", "--python", "nowhere"], "no Python interpreter or environment at 'nowhere'"),
        (["check", "a.py", "--stdin-filename", "b.py"], "needs `-`"),
        (["explain", "convv"], "did you mean 'conv'?"),
    ],
)
def test_bad_usage_exits_with_2(project, arguments, complaint):
    result = project.run(*arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_help_lists_every_command(project):
    listed = project.run("--help").stdout.partition("Commands:")[2]
    assert re.findall(r"^  (\w+)", listed, re.MULTILINE) == [
        "check",
        "shapes",
        "summary",
        "run",
        "annotate",
        "explain",
        "server",
    ]


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, shapecheck; print([name for name in sys.modules if name.startswith('shapecheck.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_the_manual_has_the_same_explanations(project):
    assert project.run("explain", "--all").stdout == (REPOSITORY / "docs/codes.md").read_text(
        encoding="utf-8"
    )
    assert project.run("explain", "pool").stdout.startswith("error[pool]\n\nAn input does not fit")


@pytest.mark.parametrize("code", CODES)
def test_the_examples_of_each_code(project, code):
    wrong, right = re.findall(r"```python\n(.*?)```", explanations()[code].text, re.DOTALL)
    found = project.write({"wrong.py": wrong, "right.py": right}).findings("--select=all")
    assert [re.sub(r":\d+", "", finding) for finding in found] == [f"wrong.py:{code}"]


def on_a_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
    with subprocess.Popen(arguments, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        output = b""
        while True:
            try:
                output += (chunk := os.read(ours, 4096))
            except OSError:  # how Linux says that the other end is closed
                break
            if not chunk:
                break
    os.close(ours)
    return output.decode()


def test_colour_only_on_a_terminal_and_never_with_no_color(project):
    project.write({"a.py": BUG})
    assert "\x1b" not in project.spawn("check").stdout
    assert "\x1b[1;31merror[matmul]\x1b[0m" in on_a_terminal(*COMMAND, "check")
    assert "\x1b" not in on_a_terminal(*COMMAND, "check", NO_COLOR="1")


def test_progress_shows_on_a_terminal_and_is_wiped(project):
    project.write({"a.py": "x = 1\n"})
    impatient = "from shapecheck.cli import console, main\nconsole._QUIET_SECONDS = 0\nmain()"
    output = on_a_terminal(sys.executable, "-c", impatient, "check", "--no-cache")
    assert output.startswith(f"\rChecked 1 of 1 files\r{' ' * 20}\rNo problems")


def test_a_closed_pipe_prints_no_traceback(project):
    project.write({"a.py": "x = 1\n"})
    reader, writer = os.pipe()
    os.close(reader)
    done = project.spawn("shapes", capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_no_traceback(project, jobs):
    project.write({f"m{number}.py": CLEAN for number in range(8)})
    stall = (
        "import signal, time\nfrom shapecheck.cli import main\n"
        "from shapecheck.project.storage import sources\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sources.Sources.load = lambda *_: (print('working', flush=True), time.sleep(100))\nmain()"
    )
    command = [sys.executable, "-c", stall, "check", "--no-cache", "--jobs", jobs]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the group that this test started
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only there")
@pytest.mark.parametrize("moment", ["before", "after_in_parent", "after_in_child"])
def test_ctrl_c_while_a_worker_starts_prints_no_traceback(project, moment):
    project.write({f"m{number}.py": CLEAN for number in range(8)})
    interrupted = (
        "import os, signal\nfrom shapecheck.cli import main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"os.register_at_fork({moment}=lambda: os.killpg(0, signal.SIGINT))\nmain()"
    )
    command = [sys.executable, "-c", interrupted, "check", "--no-cache", "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, start_new_session=True)  # a group of its own
    assert (done.returncode, done.stderr) == (130, b"")


def test_code_hosts_get_paths_from_the_root_of_the_repository(project, monkeypatch):
    project.write({"svc/m.py": BUG.replace("np.zeros((3, 4))", "np.zeros({0: (3, 4)}[0])")})
    monkeypatch.chdir("svc")
    assert ",file=svc/m.py," in project.run("check", "--output-format=github").stdout
    [result] = json.loads(project.run("check", "--output-format=sarif").stdout)["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"] == {"uri": "svc/m.py"}
    assert "np.zeros({{0: (3, 4)}}[0])" in result["message"]["text"]
