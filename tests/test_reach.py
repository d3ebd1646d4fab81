"""A model file that is checked alone is also run by what in its project reaches it."""

import json

import pytest
from lsp_client import editing
from test_cli_mypy import CONFIG, tool
from test_server import in_editor

# Some input fits, so only a caller can show anything wrong, at line 12.
MODEL = """\
from torch import nn


class Net(nn.Module):
    def __init__(self, features=144):
        super().__init__()
        self.conv = nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4))
        self.fc = nn.Linear(features, 10)

    def forward(self, x):
        flat = self.conv(x).flatten(1)
        return self.fc(flat)
"""
IMPORTS = "import pytest\nimport torch\nfrom model import Net\n"
SCRIPT = "import torch\nfrom model import Net\nNet()(torch.zeros(2, 3, SIDE, SIDE))\n"
HYDRA_SCRIPT = """\
import hydra
import torch

@hydra.main(config_path="configs", config_name="train", version_base=None)
def main(cfg):
    hydra.utils.instantiate(cfg.net)(torch.zeros(2, 3, cfg.side, cfg.side))

if __name__ == "__main__":
    main()
"""
# Each is right when SIDE is 8.
CALLERS = {
    "script": {"train.py": SCRIPT},
    "script in another folder": {"scripts/train.py": SCRIPT},
    "script by way of a helper": {
        "factory.py": "from model import Net\ndef make(name):\n    return {'net': Net}[name]()\n",
        "train.py": "import torch\nfrom factory import make\nmake('net')(torch.zeros(2, 3, SIDE, SIDE))\n",
    },
    "test": {"tests/test_net.py": IMPORTS + "def test_net():\n    Net()(torch.zeros(2, 3, SIDE, SIDE))\n"},
    "test with a fixture": {
        "tests/test_net.py": IMPORTS
        + "@pytest.fixture\ndef images():\n    yield torch.zeros(2, 3, SIDE, SIDE)\n"
        + "def test_net(images):\n    Net()(images)\n"
    },
    "test with parameters": {
        "tests/test_net.py": IMPORTS
        + "@pytest.mark.parametrize('features, side', [(64, 6), (144, SIDE)])\n"
        + "def test_net(features, side):\n    Net(features)(torch.zeros(2, 3, side, side))\n"
    },
    "test in a class": {
        "tests/test_net.py": IMPORTS
        + "class TestNet:\n    def test_net(self):\n        Net()(torch.zeros(2, 3, SIDE, SIDE))\n"
    },
    "input from conftest": {
        "tests/conftest.py": "import pytest\nimport torch\n"
        "@pytest.fixture(params=[8, SIDE])\ndef images(request):\n"
        "    return torch.zeros(2, 3, request.param, request.param)\n",
        "tests/test_net.py": IMPORTS + "def test_net(images):\n    Net()(images)\n",
    },
    "model from conftest": {
        "tests/conftest.py": IMPORTS + "@pytest.fixture\ndef net():\n    return Net()\n",
        "tests/test_net.py": "import torch\ndef test_net(net):\n    net(torch.zeros(2, 3, SIDE, SIDE))\n",
    },
    "builder": {
        "zoo.py": "from model import Net\ndef small(**options):\n    return Net(136 + SIDE, **options)\n"
    },
    "target of a config": {
        "train.py": HYDRA_SCRIPT,
        "configs/train.yaml": "side: SIDE\nnet:\n  _target_: model.Net\n",
    },
}


def with_side(files, side):
    return {"model.py": MODEL} | {name: text.replace("SIDE", str(side)) for name, text in files.items()}


@pytest.mark.parametrize("caller", CALLERS)
def test_a_caller_elsewhere_is_run(project, caller):
    assert project.write(with_side(CALLERS[caller], 8)).findings("model.py") == []
    assert project.write(with_side(CALLERS[caller], 9)).findings("model.py") == ["model.py:12:matmul"]


def test_a_caller_s_own_mistake_is_not_reported(project):
    project.write(with_side({"train.py": SCRIPT + "torch.zeros(2) + torch.zeros(3)\n"}, 8))
    assert project.findings("model.py") == []


def test_a_test_that_expects_the_failure_shows_nothing(project):
    test = "def test_net():\n    with pytest.raises(RuntimeError):\n        Net()(torch.zeros(2, 3, 9, 9))\n"
    assert project.write({"model.py": MODEL, "test_net.py": IMPORTS + test}).findings("model.py") == []


def test_a_caller_that_is_added_or_removed_is_noticed(project):
    assert project.write({"model.py": MODEL}).findings("model.py") == []
    assert project.write(with_side(CALLERS["script"], 9)).findings("model.py") == ["model.py:12:matmul"]
    (project.root / "train.py").unlink()
    assert project.findings("model.py") == []


@pytest.mark.parametrize("caller", ["script", "test with a fixture"])
@in_editor
async def test_the_editor_runs_the_callers_of_unsaved_text(project, caller):
    project.write(with_side(CALLERS[caller], 8))
    async with editing(project.root) as editor:
        editor.open("model.py", MODEL.replace("144", "100"))
        [found] = await editor.diagnostics("model.py")
        assert (found.range.start.line, found.code) == (11, "matmul")
        editor.edit("model.py", MODEL)
        assert await editor.diagnostics("model.py") == []


def test_mypy_runs_the_callers(project):
    project.write({"pyproject.toml": CONFIG, **with_side(CALLERS["script"], 9)})
    assert "model.py:12: error: matmul" in tool("mypy", "model.py")


SIGNATURE = "forward(x: (batch, 3, 8, 8)) -> (batch, 10)"


def test_shapes_gives_the_input_that_fits(project):
    project.write({"model.py": MODEL})
    assert SIGNATURE in project.run("shapes", "model.py").stdout
    [row] = project.json("model.py", verb="shapes")["signatures"]
    assert (row["line"], row["name"]) == (10, "forward")
    assert (row["inputs"], row["outputs"]) == ({"x": ["batch", 3, 8, 8]}, [["batch", 10]])


@in_editor
async def test_hover_gives_the_input_that_fits(project):
    project.write({"model.py": MODEL})
    async with editing(project.root) as editor:
        editor.open("model.py")
        assert SIGNATURE in await editor.hover("model.py", 9, 10)


def test_summary_solves_for_the_size(project):
    done = project.write({"model.py": MODEL}).run("summary", "model.py:Net", "--output-format=json")
    summary = json.loads(done.stdout)
    assert [each["shape"] for each in summary["inputs"]] == [["batch", 3, 8, 8]]
    assert summary["layers"][0]["outputs"] == [["batch", 10]]
