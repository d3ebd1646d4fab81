"""A definition is checked as far in a package, and beside any number of builders, as it is by itself."""

import textwrap

import pytest
from test_packages import ZOO, shapes_in, write

import shapecheck

BUILDERS = """
    def register(builder):
        return builder

    @register
    def small(**options):
        return Net(**options)

    @register
    def large(width=64, **options):
        return Net(width, **options)
"""
BLOCK = """
    import torch
    from torch import nn

    class Block(nn.Module):
        def __init__(self, inputs, outputs):
            super().__init__()
            self.conv = nn.Conv2d(inputs, outputs, 1)
            self.norm = nn.BatchNorm2d(outputs)

        def forward(self, x):
            return self.norm(self.conv(x))
"""
DEEP_NET = """
    class Net(nn.Module):
        def __init__(self, width=8):
            super().__init__()
            self.blocks = nn.Sequential(*[Block(width, width + (depth == 14)) for depth in range(16)])

        def forward(self, x):
            return self.blocks(x)
"""


def findings_in_package(folder, text):
    write(folder, {"zoo/__init__.py": "", "zoo/net.py": text})
    report = shapecheck.check(folder / "zoo", cache=False)
    assert not report.problems
    lines = (folder / "zoo/net.py").read_text().splitlines()
    return [lines[found.location.line - 1].strip() for found in report.diagnostics]


@pytest.mark.parametrize("builders", ["", BUILDERS])
def test_a_deep_model_is_built_in_full(tmp_path, builders):
    assert set(findings_in_package(tmp_path, BLOCK + DEEP_NET + builders)) == {
        "return self.norm(self.conv(x))"
    }


def test_a_method_that_ran_only_behind_a_guard_gets_its_own_run(tmp_path):
    program = """
    import elsewhere
    import torch

    class Table:
        def __init__(self):
            if elsewhere.is_wanted():
                self.fill()

        def fill(self):
            return torch.zeros(2) + torch.zeros(3)
    """
    assert findings_in_package(tmp_path, program) == ["return torch.zeros(2) + torch.zeros(3)"]


def test_a_function_is_checked_even_if_its_decorator_raises(tmp_path):
    program = """
    import torch

    def removed(function):
        raise RuntimeError

    @removed
    def total():
        return torch.zeros(2) + torch.zeros(3)
    """
    assert findings_in_package(tmp_path, program) == ["return torch.zeros(2) + torch.zeros(3)"]


def test_a_long_table_that_an_import_rebuilds_keeps_its_keys(tmp_path):
    tables = f"""
        def rebuilt(table):
            result = {{}}
            for name, width in table.items():
                stem = name.upper()
                stem = stem.lower()
                doubled = 2 * width
                result[stem] = doubled
            return result

        WIDTHS = rebuilt({ {f"net{n}": n for n in range(600)} })
    """
    program = "import numpy as np\nfrom tables import WIDTHS\ny = np.zeros(WIDTHS['net300'])\n"
    write(tmp_path, {"main.py": program, "tables.py": tables})
    assert shapes_in(shapecheck.check(tmp_path / "main.py", shapes=True, cache=False)) == {"y": (600,)}


def test_a_long_preamble_hides_nothing(tmp_path):
    text = "import torch\n\ndef add(size):\n    return torch.zeros(2) + torch.zeros(size)\n\n"
    text += "def total():\n" + "    count = 0\n" * 500 + "    return add(3)\n"
    assert len(findings_in_package(tmp_path, text + textwrap.dedent(BUILDERS))) == 1


def test_a_solo_run_searches_a_registry(tmp_path):
    write(tmp_path, ZOO)
    (tmp_path / "zoo/broken.py").unlink()
    program = """
    import torch

    from .registry import create

    def logits():
        return create("small")(torch.zeros(3, 5))
    """
    assert findings_in_package(tmp_path, program) == ['return create("small")(torch.zeros(3, 5))']
