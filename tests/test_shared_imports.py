"""Files that begin with the same imports share one run of them, and none can tell."""

import random

import pytest

import shapecheck
from shapecheck.interpreter.modules.sharing import shared
from shapecheck.libraries.host import Libraries

HEAD = "import os, sys\nimport numpy as np\n"
BASE = (
    HEAD
    + """
SIZES, ORDER, WIDTH = {"first": 2}, [], 3
TABLE = np.zeros((WIDTH, 2))
class Settings:
    depth = 4
def register(name, size):
    SIZES[name] = size
    ORDER.append(size)
def widen(by):
    global WIDTH
    WIDTH += by
"""
)
CHANGES = [
    "base.register('first', {n})",
    "base.register('other', {n})",
    "base.widen({n})",
    "base.Settings.depth = {n}",
    "base.TABLE = np.zeros(({n}, 2))",
    "base.TABLE.shape = (-1,)",
    "np.ones = lambda shape: np.zeros({n})",
    "from base import WIDTH",
    "from base import *",
    "import lib{other}",
    "from pack import part{other}",
    "from pack.part{other} import SIZE as SIZE",
    "import script{other}",
    "try:\n    import lib{other}\nexcept ImportError:\n    pass",
    "if os.environ.get('WIDE'):\n    base.widen({n})",
    "if len(sys.argv) > 1:\n    base.register('first', {n})",
    "SIZE = base.WIDTH + len(base.ORDER)",
]
SHOW = """
import lib0
y = np.zeros((base.WIDTH, len(base.ORDER), base.SIZES["first"], len(base.SIZES), base.Settings.depth))
z, table, ones, size = np.zeros(SIZE), base.TABLE, np.ones((2, 2)), np.zeros(lib0.SIZE)
"""


def module(rng):
    lines = [rng.choice(CHANGES).format(n=rng.randint(5, 9), other=rng.randrange(3)) for _ in range(3)]
    imports_first = sorted(lines, key=lambda line: not line.startswith(("import", "from")))
    return f"{HEAD}import base\n" + "".join(f"{line}\n" for line in imports_first) + "SIZE = base.WIDTH\n"


def seen(path):
    report = shapecheck.check(path, shapes=True, cache=False)
    assert report.problems == () and report.shapes
    return report.shapes, report.diagnostics, report.operations, report.decided, report.unchecked


@pytest.mark.parametrize("seed", range(12))
def test_a_file_shows_the_same_after_any_others_and_after_edits(project, seed):
    rng, scripts = random.Random(seed), [f"script{number}.py" for number in range(5)]
    libraries = [f"{name}{number}.py" for name in ("lib", "pack/part") for number in range(3)]
    project.write({"base.py": BASE, "pack/__init__.py": "from . import part0\n"})
    project.write({name: module(rng) for name in libraries} | {name: module(rng) + SHOW for name in scripts})
    for _ in range(2):
        together = [(name, seen(name)) for name in rng.sample(scripts, len(scripts)) * 2]
        for name, shown in together[::-1]:
            if rng.random() < 0.7:
                shared.forget()
            assert seen(name) == shown
        project.write({rng.choice(libraries): module(rng)})


def test_a_module_that_many_scripts_import_runs_once(project, monkeypatch):
    eye, sizes = Libraries().names("numpy")["eye"], []
    real = eye.function
    monkeypatch.setattr(eye, "function", lambda size: sizes.append(size) or real(size))
    project.write({"zoo/__init__.py": "from .table import EYE\n", "zoo/table.py": HEAD + "EYE = np.eye(3)\n"})
    uses = {f"use{n}.py": f"{HEAD}from zoo import EYE\nEYE @ np.zeros(({n}, 2))\n" for n in (2, 3, 4)}
    assert project.write(uses).findings(*uses, "--no-cache") == ["use2.py:4:matmul", "use4.py:4:matmul"]
    assert sizes == [3]
