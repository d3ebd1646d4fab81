"""Installed as a user would, away from the checkout and with no torch. These reach the package index."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from cli_support import LAYER, REPOSITORY, caller

FOLDERS = {"shapecheck": "shapecheck", "cli": "shapecheck/cli", "plugins": "shapecheck/plugins"}
FILES = ["pyproject.toml", "setup.py", "README.md", "LICENSE", ".pre-commit-hooks.yaml"]
LOWERED = "shapecheck/libraries/models/lowered.bin"
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
PLAIN = {"SHAPECHECK_COMPILE": "0"}  # `make compiled` tests the other build
FINDING = "fc1 expects 256 input features, but gets 400"


def run(*command, cwd=None, status=0, **variables):
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def commit_all(folder):
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run(*GIT, *arguments, cwd=folder)


@pytest.fixture
def snapshot(tmp_path):
    """A git repository that holds the source as it is now, committed or not."""
    folder = tmp_path / "snapshot"
    for name in FOLDERS:
        shutil.copytree(
            REPOSITORY / name,
            folder / name,
            ignore=shutil.ignore_patterns("__pycache__", "*.bin", "node_modules"),
        )
    for name in FILES:
        shutil.copy(REPOSITORY / name, folder)
    commit_all(folder)
    return folder


@pytest.fixture
def example(project):
    shutil.copytree(REPOSITORY / "examples/lenet", project.root, dirs_exist_ok=True)
    return project


def test_from_a_wheel_and_from_a_git_url_with_no_compiler(snapshot, example, tmp_path):
    sources = {
        f"{installed}/{path.relative_to(snapshot / name).as_posix()}"
        for name, installed in FOLDERS.items()
        for path in (snapshot / name).rglob("*")
        if path.is_file() and path.relative_to(snapshot).parts[:2] != ("plugins", "vscode")
    }
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", snapshot, **PLAIN)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == sources | {
        LOWERED
    }

    run(sys.executable, "-m", "venv", tmp_path / "env")
    scripts = tmp_path / "env/bin"
    example.write({"mypy.ini": "[mypy]\nplugins = shapecheck.plugins.mypy\nignore_missing_imports = True\n"})
    for requirement in (f"{wheel}[mypy]", f"git+{snapshot.as_uri()}"):
        run(scripts / "pip", "install", "--no-compile", requirement, CC="no-such-compiler")
        assert FINDING in run(scripts / "shapecheck", "check", status=1)
        assert FINDING in run(scripts / "mypy", ".", status=1)
        run(scripts / "pip", "uninstall", "--yes", "shapecheck-lint")


def test_pre_commit(snapshot, example, tmp_path):
    def pre_commit(*arguments, status):
        return run(
            sys.executable,
            "-m",
            "pre_commit",
            *arguments,
            status=status,
            PRE_COMMIT_HOME=str(tmp_path / "home"),
            **PLAIN,
        )

    example.write(
        {".gitignore": ".venv\n", ".venv/lib/python3.11/site-packages/layer.py": LAYER, "notes.txt": ""}
    )
    example.write({"use.py": caller(5), "vendored.py": caller(6), "nb.ipynb": '{"cells": []}'})
    example.write({"pyproject.toml": '[tool.shapecheck]\nexclude = ["vendored.py"]\n'})
    commit_all(example.root)

    # Only the model is passed, yet its caller is checked, and the project's own packages are found.
    output = pre_commit("try-repo", snapshot, "--files", "model.py", status=1)
    assert FINDING in output
    assert "--> use.py:3:5" in output

    revision = run("git", "rev-parse", "HEAD", cwd=snapshot).strip()
    config = f"repos:\n- repo: {snapshot}\n  rev: {revision}\n  hooks:\n  - id: shapecheck\n"
    example.write({".pre-commit-config.yaml": config})
    assert "Skipped" in pre_commit("run", "--files", "notes.txt", status=0)
    example.write({"sizes.yaml": "width: 4\n"})
    assert FINDING in pre_commit("run", "--files", "sizes.yaml", status=1)
    assert FINDING in pre_commit("run", "--files", "nb.ipynb", status=1)
    example.write({".pre-commit-config.yaml": config + "    pass_filenames: true\n"})
    assert "Passed" in pre_commit("run", "--files", "vendored.py", status=0)
    assert "Found 1 error in 1 file" in pre_commit("run", "--files", "use.py", "vendored.py", status=1)
