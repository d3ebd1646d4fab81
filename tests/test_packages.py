"""Installed packages are read from source, lazily, and never run."""

import textwrap

import pytest

import shapecheck

ZOO = {
    "zoo/__init__.py": """
        from typing import TYPE_CHECKING

        from .registry import create
        from .small import *

        if TYPE_CHECKING:
            from .heads import Head
        else:
            raise SystemExit("a lazy module would be installed here")
    """,
    "zoo/registry.py": """
        _BUILDERS = {}

        def register(builder):
            _BUILDERS[builder.__name__] = builder
            return builder

        def create(name, **options):
            return _BUILDERS[name](**options)
    """,
    "zoo/small.py": """
        from torch import nn

        from .registry import register

        WIDTH = 4
        NARROW = WIDTH
        WIDTH = 16

        @register
        def small(classes=10):
            return nn.Sequential(nn.Linear(NARROW, WIDTH), nn.Linear(WIDTH, classes))
    """,
    "zoo/heads.py": """
        from torch import nn

        class Head(nn.Module):
            def __init__(self, width):
                super().__init__()
                self.out = nn.Linear(width, 2)

            def forward(self, x):
                return self.out(x)
    """,
    "zoo/broken.py": "this is not Python",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip())


@pytest.fixture
def check(tmp_path):
    def run(program):
        write(tmp_path / "site", ZOO)
        write(tmp_path / "project", {"main.py": "import torch, zoo\n" + program})
        report = shapecheck.check(
            tmp_path / "project", search_path=[tmp_path / "site"], shapes=True, cache=False
        )
        assert not report.problems
        return report

    return run


def shapes_in(report):
    return {row.name: row.shape for row in report.shapes}


def test_a_registry_is_filled_when_a_key_is_missing(check):
    report = check("y = zoo.create('small', classes=7)(torch.zeros(3, 4))")
    assert shapes_in(report) == {"y": (3, 7)}


def test_a_key_that_nothing_registers_is_unknown(check):
    report = check("y = zoo.create('large')(torch.zeros(3, 5))\nz = torch.zeros(2)")
    assert (shapes_in(report), report.diagnostics) == ({"z": (2,)}, ())


def test_a_starred_function_hides_the_submodule_of_its_name(check):
    assert shapes_in(check("y = zoo.small()(torch.zeros(3, 4))")) == {"y": (3, 10)}


def test_a_mismatch_inside_a_package_is_reported_on_the_users_line(check):
    [finding] = check("head = zoo.Head(8)\ny = head(torch.zeros(3, 5))").diagnostics
    assert finding.message == "Linear expects 8 input features, but gets 5"
    assert (finding.location.path.endswith("main.py"), finding.location.line) == (True, 3)
    assert (finding.trace[-1].path.endswith("heads.py"), finding.trace[-1].line) == (True, 9)


def test_no_finding_rests_on_a_default_that_the_module_replaces(tmp_path):
    block = """
        from torch import nn

        class Block(nn.Module):
            def __init__(self, padding=0):
                super().__init__()
                self.conv = nn.Conv2d(3, 3, 3, padding=padding)

            def forward(self, x):
                return x + self.conv(x)
    """
    user = "\n        def build():\n            return Block(padding=1)\n"
    write(tmp_path, {"net/__init__.py": "", "net/unused.py": block, "net/used.py": block + user})
    findings = shapecheck.check(tmp_path / "net", cache=False).diagnostics
    assert [(found.location.path.rpartition("net")[2][1:], found.code) for found in findings] == [
        ("unused.py", "broadcast")
    ]


def test_one_solo_run_does_not_see_what_another_did(tmp_path):
    program = """
        import numpy as np
        import settings

        def first():
            settings.SIZES.append(5)
            return np.zeros(settings.SIZES)

        def second():
            y = np.zeros(settings.SIZES)
    """
    write(tmp_path, {"main.py": program, "settings.py": "SIZES = [2, 3]"})
    assert shapes_in(shapecheck.check(tmp_path / "main.py", shapes=True, cache=False)) == {"y": (2, 3)}
