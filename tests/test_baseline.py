"""Accepting today's findings, so that only new ones fail."""

import json
import shutil

import pytest
from cli_support import BUG, CLEAN, LAYER, REPOSITORY, caller, notebook

NAME = "shapecheck-baseline.json"
AXIS = "import numpy as np\nnp.zeros(3).sum(axis=4)\n"
FUNCTION = "def {}():\n    a = np.zeros((3, 4))\n    return a @ a\n"


def accept(project, *flags):
    assert project.run("check", "--write-baseline", "-j1", *flags).exit_code == 0


def entries(project):
    rows = json.loads((project.root / NAME).read_bytes())["findings"]
    return [f"{row['path']}:{row['code']}" for row in rows]


def starts(project, *flags):
    """Where the way to each finding starts."""
    return ["{path}:{line}".format(**row["trace"][0]) for row in project.json(*flags)["diagnostics"]]


def test_it_is_read_by_default_and_from_below(project, monkeypatch):
    accept(project.write({"svc/a.py": BUG}))
    assert project.run("check").stdout.endswith(" The baseline accepts 1 finding.\n")
    assert project.findings("--no-baseline") == ["svc/a.py:3:matmul"]
    monkeypatch.chdir("svc")
    assert project.findings() == []


def test_the_setting_names_the_file(project):
    project.write({"a.py": BUG, "pyproject.toml": '[tool.shapecheck]\nbaseline = "ci/old.json"', "ci/x": ""})
    assert "no such baseline" in project.run("check").stderr
    accept(project)
    assert project.findings() == [] and (project.root / "ci/old.json").exists()


@pytest.mark.parametrize("columns", [5, 6])
def test_a_new_caller_is_a_new_finding(project, columns):
    accept(project.write({"layer.py": LAYER, "old.py": caller(5)}))
    assert starts(project.write({"recent.py": caller(columns)})) == ["recent.py:3"]


def test_a_new_caller_of_what_always_fails_is_not(project):
    accept(project.write({"layer.py": LAYER.replace("x @", "np.ones((1, 3)) @"), "old.py": caller(4)}))
    assert starts(project.write({"new.py": caller(4)})) == starts(project, "old.py") == []


def test_lines_may_move_and_gain_comments(project):
    accept(project.write({"a.py": BUG, "b.ipynb": notebook(BUG)}))
    project.write(
        {"a.py": "# moved\n\n" + BUG.replace("@ a", "@ a  # it's to do"), "b.ipynb": notebook("", BUG)}
    )
    assert project.findings() == []
    project.write({"a.py": BUG + "b = a @ a\n"})
    assert project.findings() == ["a.py:4:matmul"]


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        (FUNCTION.format("old"), FUNCTION.format("new") + FUNCTION.format("old"), 4),
        ("a = np.eye(3, 4)\nc = 1\nb = a @ a\n", "a = np.eye(3, 4)\nb = a @ a\nc = 1\nb = a @ a\n", 3),
    ],
)
def test_of_two_identical_lines_the_new_one_is_reported(project, before, after, line):
    accept(project.write({"a.py": "import numpy as np\n" + before}))
    assert project.write({"a.py": "import numpy as np\n" + after}).findings() == [f"a.py:{line}:matmul"]


@pytest.mark.parametrize("flags", [["layer.py"], ["--select", "axis"], ["größe.py"], ["--exclude", "old.py"]])
def test_writing_keeps_what_the_run_could_not_see(project, flags):
    accept(project.write({"layer.py": LAYER, "old.py": caller(5), "größe.py": AXIS}))
    accept(project, *flags)
    assert entries(project) == ["größe.py:axis", "layer.py:matmul"]
    assert project.json(*flags).get("baseline", {"stale": 0})["stale"] == 0
    assert project.findings() == []


def test_stale_entries_are_counted_and_then_dropped(project):
    accept(project.write({"a.py": BUG, "b.py": BUG, "c.py": BUG}))
    project.write({"a.py": CLEAN}).root.joinpath("b.py").unlink()
    assert project.json()["baseline"] == {"accepted": 1, "stale": 2}
    assert "2 baseline entries are stale" in project.run("check").stdout
    accept(project)
    assert entries(project) == ["c.py:matmul"]


def test_links_are_followed(project):
    accept(project.write({"a.py": BUG}))
    (link := project.root.parent / "link").symlink_to(project.root)
    assert project.findings(str(link)) == project.findings("--baseline", str(link / NAME)) == []
    (project.root / NAME).rename(real := project.root.parent / "real.json")
    (project.root / NAME).symlink_to(real)
    accept(project.write({"b.py": BUG}))
    assert (project.root / NAME).is_symlink() and entries(project) == ["a.py:matmul", "b.py:matmul"]


def test_version_1_opens_whole(project):
    shutil.copytree(REPOSITORY / "tests/baseline_1", project.root, dirs_exist_ok=True)
    assert len(project.findings("--no-baseline")) == 5
    assert project.findings() == [] and project.json()["baseline"]["stale"] == 0
    accept(project, "layer.py")
    assert project.findings() == []
    accept(project)
    assert starts(project.write({"new.py": caller(7)})) == ["new.py:3"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("{", "not valid JSON"), ("[]", "not a shapecheck baseline"), ('{"version": 9}', "has version 9")],
)
@pytest.mark.parametrize("writing", [[], ["--write-baseline"]])
def test_a_bad_baseline_is_named_and_left_alone(project, text, complaint, writing):
    result = project.write({"a.py": BUG, "old.json": text}).run("check", "--baseline", "old.json", *writing)
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert "error[matmul]" in result.stdout
    assert (project.root / "old.json").read_text() == text
