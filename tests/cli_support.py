"""Scratch projects, and ways to run the command on them."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from shapecheck.cli import main

REPOSITORY = Path(__file__).parent.parent
os.environ["HF_HUB_CACHE"] = str(
    REPOSITORY / "no-such-folder"
)  # what was once downloaded here must not count
COMMAND = [sys.executable, "-m", "shapecheck"]

BUG = "import numpy as np\na = np.zeros((3, 4))\nb = a @ a\n"  # matmul at 3:5
CLEAN = "import numpy as np\na = np.zeros((3, 4))\nb = a @ a.T\n"
LAYER = (
    "import numpy as np\n\n\ndef project(x):\n    return x @ np.zeros((4, 2))\n"  # needs 4 columns, at 5:12
)
# Line 5 needs `width: 4` in sizes.yaml.
CONFIGURED = """\
import numpy as np
import yaml
with open("sizes.yaml") as file:
    config = yaml.safe_load(file)
y = np.zeros((8, 4)) @ np.zeros((config["width"], 2))
"""


def caller(columns, module="layer"):
    """A script whose line 3 hands LAYER this many columns."""
    return f"import numpy as np\nfrom {module} import project\ny = project(np.zeros((8, {columns})))\n"


def notebook(*cells):
    """Strings are code cells, and None is a Markdown cell."""
    rows = [
        {"cell_type": "code", "source": cell.splitlines(keepends=True), "outputs": [], "metadata": {}}
        if cell is not None
        else {"cell_type": "markdown", "source": "Some *prose* (", "metadata": {}}
        for cell in cells
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": rows})


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return self

    def run(self, *arguments, **options):
        """The command, in this process."""
        return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)

    def spawn(self, *arguments, prelude=None, env=(), **options):
        """The command, in a process of its own. `prelude` is Python to run there first."""
        start = [sys.executable, "-c", f"{prelude}\nfrom shapecheck.cli import main\nmain()"]
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 120, **options}
        return subprocess.run(
            [*(start if prelude else COMMAND), *arguments], env=os.environ | dict(env), **options
        )

    def json(self, *arguments, verb="check", **options):
        return json.loads(self.run(verb, "--output-format=json", "--jobs=1", *arguments, **options).stdout)

    def findings(self, *arguments, **options):
        """Each finding as `path:line:code`, from a run in which nothing failed."""
        report = self.json(*arguments, **options)
        assert report["problems"] == []
        return [f"{row['path']}:{row['line']}:{row['code']}" for row in report["diagnostics"]]


@pytest.fixture
def project(tmp_path, tmp_path_factory, monkeypatch):
    root = tmp_path / "project"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    monkeypatch.setenv("SHAPECHECK_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "shapecheck-cache"))
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "UV_PROJECT_ENVIRONMENT"):
        monkeypatch.delenv(name, raising=False)
    return Project(root)


@pytest.fixture
def analysed(monkeypatch):
    """The names of the files that get analysed."""
    from shapecheck.analysis import session

    names, real = [], session.analyse

    def watched(source, *arguments, **options):
        names.append(os.path.basename(source.path))
        return real(source, *arguments, **options)

    monkeypatch.setattr(session, "analyse", watched)
    return names
