"""The model files that are lowered when the package is built."""

import shutil
import sys
from pathlib import Path
from subprocess import run

import pytest

import shapecheck

PROGRAM = "import torch\ny = torch.nn.Linear(4, 2)(torch.zeros(3, 4))\n"
SHAPE_OF_Y = "import shapecheck; print(shapecheck.check('main.py', shapes=True, cache=False).shapes[0].shape)"


@pytest.fixture
def built(tmp_path):
    """A copy of the package, beside a program to check."""
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(shapecheck.__file__).parent, tmp_path / "shapecheck", ignore=ignored)
    (tmp_path / "main.py").write_text(PROGRAM)
    python(tmp_path, "from shapecheck.project.storage import prelowered; prelowered.write()")
    return tmp_path


def python(folder, program):
    done = run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.stderr == ""
    return done.stdout.strip()


def test_a_model_that_was_edited_since_the_build_is_read_anew(built):
    assert python(built, SHAPE_OF_Y) == "(3, 2)"
    with (built / "shapecheck/libraries/models/torch/nn/modules/linear.py").open("a") as model:
        model.write("Linear.forward = lambda self, input: input\n")
    assert python(built, SHAPE_OF_Y) == "(3, 4)"


def test_a_bundle_that_was_cut_short_is_only_a_miss(built):
    bundle = built / "shapecheck/libraries/models/lowered.bin"
    bundle.write_bytes(bundle.read_bytes()[:1000])
    assert python(built, SHAPE_OF_Y) == "(3, 2)"
