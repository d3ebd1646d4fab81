"""What was not checked is listed, and the step that is named does unlock it."""

import pytest
from cli_support import notebook

MODEL = """\
import torch
from torch import nn
from vendor import mix


class Net(nn.Module):
    def forward(self, x):
        y = mix(torch.relu(x))
        return y.sum(0) * 2


class Abstract(nn.Module):
    def forward(self, x):
        raise NotImplementedError
"""
SCRIPT = """\
import argparse
import numpy as np

parser = argparse.ArgumentParser()
parser.add_argument("--width", type=int, required=True)
y = np.zeros((2, parser.parse_args().width)) @ np.zeros((4, 3))
"""
HALF = "import numpy as np\n\n\ndef project(x):\n    return x @ np.zeros((4, 2))\n"


def unchecked(project, *arguments):
    return project.json("--statistics", *arguments)["unchecked"]


def test_a_missing_package_is_named_and_the_closing_line_tells_of_the_model(project):
    (row,) = unchecked(project.write({"net.py": MODEL}))
    assert row == {
        "path": "net.py",
        "line": 9,
        "function": "Net.forward",
        "operations": 2,
        "unfinished": True,
        "cause": "vendor cannot be imported",
        "step": "install vendor, or name its environment with --python",
    }
    assert unchecked(project) == [row]  # from the cache
    assert project.run("check").stdout.endswith(
        "Net.forward was not followed to its end: see --statistics.\n"
    )
    project.write({"vendor.py": "def mix(x):\n    return x\n"})
    assert "not followed" not in project.run("check").stdout


def test_a_required_option_asks_for_a_runs_line(project):
    (row,) = unchecked(project.write({"train.py": SCRIPT}))
    assert (row["line"], row["step"]) == (6, 'add "train.py --width ..." to the `runs` setting')
    project.write({"pyproject.toml": '[tool.shapecheck]\nruns = ["train.py --width 4"]\n'})
    assert unchecked(project) == []


@pytest.mark.parametrize(
    "change",
    [
        {"lib.py": "from jaxtyping import Float\n" + HALF.replace("(x)", '(x: Float[np.ndarray, "n 4"])')},
        {"test_lib.py": "import numpy as np\nfrom lib import project\n\nproject(np.zeros((3, 4)))\n"},
    ],
)
def test_a_bare_parameter_asks_for_an_annotation_or_a_caller(project, change):
    text = project.write({"lib.py": HALF}).run("check", "--statistics").stdout
    assert "No shapes were lost" not in text
    assert "  lib.py:5: project: 1 operation undecided\n" in text
    assert "help: annotate the arrays that project(x) takes, or call it from a test\n" in text
    assert unchecked(project.write(change)) == []


def test_an_annotation_restores_a_shape_that_is_lost(project):
    text = "import numpy as np\nfrom jaxtyping import Float\nx{} = np.unheard_of()\ny = np.ones((2, 3)) @ x\n"
    (row,) = unchecked(project.write({"a.py": text.format("")}))
    assert "annotate the array where" in row["step"]
    assert unchecked(project.write({"a.py": text.format(': Float[np.ndarray, "3 5"]')})) == []


def test_a_notebook_is_listed_by_cell(project):
    (row,) = unchecked(project.write({"a.ipynb": notebook("n = 1", HALF)}))
    assert (row["cell"], row["line"]) == (2, 5)


@pytest.mark.parametrize(("percent", "status"), [("50", 0), ("50.1", 1), ("101", 2)])
def test_fail_under(project, percent, status):
    result = project.write({"lib.py": HALF}).run("check", "--fail-under", percent)
    assert result.exit_code == status
    assert ("50% of the array operations are decided, under 50.1%" in result.stderr) == (status == 1)


def test_checking_nothing_meets_no_floor(project):
    assert project.write({"a.py": "n = 1\n"}).run("check", "--fail-under", "1").exit_code == 1


def test_a_forward_that_only_hands_over_to_a_missing_package(project):
    (row,) = unchecked(project.write({"net.py": MODEL.replace("y.sum(0) * 2", "y")}))
    assert (row["line"], row["operations"], row["cause"]) == (7, 0, "vendor cannot be imported")
    assert row["step"].startswith("install vendor")


def test_what_follows_an_error_waits_for_its_fix(project):
    (row,) = unchecked(project.write({"a.py": HALF + "y = project(np.zeros(3)) * 2\n"}))
    assert (row["line"], row["step"]) == (6, "fix the error that comes before it")
