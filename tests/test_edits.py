"""After an edit, only the files that it can affect are analysed again, and the output is a cold run's."""

import random
import re

import pytest

ZOO = """\
import torch
from torch import nn


def widen(x):
    return torch.cat([x, x], -1)


def narrow(x):
    y = x[..., :2]
    return y


class Net(nn.Module):
    def __init__(self, width=4):
        super().__init__()
        self.head = nn.Linear(width, 2)

    def forward(self, x):
        return self.head(unknown(x) if x is None else x)
"""
FILES = {
    "zoo.py": ZOO,
    "wide.py": "import torch, zoo\ny = zoo.widen(torch.zeros(2, 4))\n",
    "thin.py": "import torch, zoo\ny = zoo.narrow(torch.zeros(2, 4))\n",
    "fails.py": "import torch, zoo\nzoo.Net()(torch.zeros(2, 5))\n",
}


def output(project, *more):
    return [
        project.run(verb, "--statistics", "--output-format=json", "--jobs=1", *more).stdout
        for verb in ("check", "shapes")
    ]


@pytest.mark.parametrize(
    ("old", "new", "again"),
    [
        ("import torch\n", "# Some models.\n\nimport torch\n", set()),
        ("    y = x[", "    # Keep the first two.\n    y = x[", set()),
        ("torch.cat([x, x], -1)", "torch.cat(\n        [x, x],\n        -1,\n    )", {"fails.py"}),
        ("[x, x]", "[x, x, x]", {"zoo.py", "wide.py", "fails.py"}),
        ("    y = x[", "    x = x + 1\n    y = x[", {"zoo.py", "thin.py", "fails.py"}),
        (":2]", ":2]  # (2, 3)", {"zoo.py", "thin.py", "fails.py"}),
        ("def widen(x):\n", 'def widen(x):\n    """x: (n, 3)"""\n', {"zoo.py", "wide.py", "fails.py"}),
        ("width=4", "width=5", set(FILES)),
    ],
)
def test_what_an_edit_costs(project, analysed, old, new, again):
    """The advice in a finding rests on all the code of the file that it would edit."""
    assert project.write(FILES).findings() == ["zoo.py:20:matmul"]
    analysed.clear()
    project.write({"zoo.py": ZOO.replace(old, new)}).findings()
    assert set(analysed) == again
    assert output(project) == output(project, "--no-cache")


def edited(text, rng):
    lines = text.split("\n")
    at = rng.choice([at for at, line in enumerate(lines) if line.strip()])
    line, indent = lines[at], re.match(" *", lines[at])[0]
    lines[at] = rng.choice(
        [
            f"{indent}# a remark\n{line}",
            f"\n{line}",
            f"{line}  # (2, {rng.randint(2, 4)})",
            f"{line}  # shapecheck: ignore",
            line.partition("  #")[0],
            line.replace(", ", ",  ", 1),
            f"{indent}_ = {rng.random()}\n{line}",
            re.sub(r"\b[2-5]\b", str(rng.randint(2, 5)), line, count=1),
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_gives_the_output_of_a_cold_run(project, seed):
    rng, files, outputs = random.Random(seed), dict(FILES), set()
    for _ in range(12):
        cached = output(project.write(files))
        assert cached == output(project, "--no-cache")
        outputs.add(cached[1])
        name = rng.choice(["zoo.py", "zoo.py", *files])
        files[name] = edited(files[name], rng)
    assert len(outputs) > 3
