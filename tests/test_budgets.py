"""What the budgets of a package's files leave out, and what they still find."""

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


def test_a_deep_model_is_built_in_full_unless_it_is_in_a_zoo(tmp_path):
    assert len(findings_in_package(tmp_path, BLOCK + DEEP_NET)) == 1
    assert findings_in_package(tmp_path, BLOCK + DEEP_NET + BUILDERS) == []


def test_a_zoo_still_has_its_blocks_and_heads_checked(tmp_path):
    net = """
    class Net(nn.Module):
        def __init__(self, width=8):
            super().__init__()
            self.blocks = nn.Sequential(*[Block(width, width) for _ in range(16)])
            self.hidden, self.head = nn.Linear(width, 32), nn.Linear(16, 10)

        def forward(self, x):
            return self.head(self.hidden(self.blocks(x).mean((2, 3))))
    """
    mismatched = BLOCK.replace("BatchNorm2d(outputs)", "BatchNorm2d(outputs + 1)")
    assert findings_in_package(tmp_path, BLOCK + net + BUILDERS) == [
        "return self.head(self.hidden(self.blocks(x).mean((2, 3))))"
    ]
    assert "return self.norm(self.conv(x))" in findings_in_package(tmp_path, mismatched + net + BUILDERS)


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


def test_in_a_zoo_even_a_function_that_names_torch_has_a_short_opening(tmp_path):
    def after(statements):
        preamble = "    count = 0\n" * statements
        return f"import torch\n\ndef total():\n{preamble}    return torch.zeros(2) + torch.zeros(3)\n"

    builders = textwrap.dedent(BUILDERS)
    assert len(findings_in_package(tmp_path, after(150))) == 1
    assert len(findings_in_package(tmp_path, after(30) + builders)) == 1
    assert findings_in_package(tmp_path, after(150) + builders) == []


@pytest.mark.parametrize(
    ("ending", "statements", "is_found"),
    [
        ("return add(3)", 50, True),
        ("return add(3)", 150, False),
        ("return add(3) * th.pi", 150, True),
        ("return add(3) * pi", 150, True),
        ("return add(3) * (lambda: th.pi)()", 150, True),
        ("import numpy.linalg; return add(3) * numpy.pi", 150, True),
    ],
)
def test_a_function_that_names_no_array_library_has_a_short_opening(tmp_path, ending, statements, is_found):
    text = "import torch as th\nfrom torch import pi\n\n"
    text += "def add(size):\n    return th.zeros(2) + th.zeros(size)\n\n"
    text += "def total():\n" + "    count = 0\n" * statements + f"    {ending}\n"
    assert len(findings_in_package(tmp_path, text)) == is_found


def test_the_function_that_builders_hand_their_options_to_is_not_run_alone(tmp_path):
    helper = """
    import torch

    def Net(width=8, **options):
        return torch.zeros(2) + torch.zeros(3)
    """
    many = "".join(BUILDERS.replace("small", f"small{n}").replace("large", f"large{n}") for n in range(2))
    assert len(findings_in_package(tmp_path, helper)) == 1
    assert findings_in_package(tmp_path, helper + many) == []


def test_a_solo_run_searches_a_registry_unless_it_is_in_a_zoo(tmp_path):
    write(tmp_path, ZOO)
    (tmp_path / "zoo/broken.py").unlink()
    program = """
    import torch

    from .registry import create

    def logits():
        return create("small")(torch.zeros(3, 5))
    """
    assert findings_in_package(tmp_path, program) == ['return create("small")(torch.zeros(3, 5))']
    assert findings_in_package(tmp_path, program + BUILDERS) == []
