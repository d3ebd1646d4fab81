"""`shapecheck summary`, and the targets and inputs that it shares with `run`."""

import json
import re
import shlex

import pytest
from cli_support import REPOSITORY

from shapecheck.tools.target import Input, Target

MODELS = """\
import torch
from torch import nn


class Block(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.fc = nn.Linear(width, width)
        self.act = nn.ReLU()

    def forward(self, x):
        out = self.act(self.fc(x))
        out += x
        return out


class Net(nn.Module):
    def __init__(self, classes, width=8):
        super().__init__()
        self.conv = nn.Conv2d(1, 2, 3).requires_grad_(False)
        self.fc = nn.Linear(2 * 4 * 4, width)
        self.blocks = nn.ModuleList([Block(width)] * 2)
        self.head = nn.Linear(width, classes)
        self.spare = nn.Linear(1, 1)

    def forward(self, x):
        x = self.fc(self.conv(x).flatten(1))
        for block in self.blocks:
            x = block(x)
        return self.head(x)


class Moody(nn.Module):
    def __init__(self):
        super().__init__()
        from not_installed import Backbone

        self.backbone = Backbone()
        self.step = nn.Linear(4, 4)

    def forward(self, x):
        while x.sum() > 0:
            x = self.step(x)
        return x


def build():
    return Net(3)


def lookup(tokens, *, mask):
    return nn.Embedding(10, 4)(tokens) * mask[..., None]


def refuse():
    raise NotImplementedError


class Scaled(Net):
    def forward(self, x):
        return self.conv(x / 255)


ready = Net(3)
for parameter in ready.head.parameters():
    parameter.requires_grad = False

print(open("ran", "w"))
"""


@pytest.fixture
def summary(project):
    project.write({"m.py": MODELS, "broken.py": "def f(:\n"})
    return lambda expression, *flags: project.run("summary", f"m.py:{expression}", *flags)


def as_json(summary, *arguments):
    return json.loads(summary(*arguments, "--output-format=json").stdout)


def test_the_table(summary, project):
    done = summary("Net(classes=3)", "--input", "batch,1,6,6")
    assert done.exit_code == 0
    assert done.stdout.splitlines() == [
        "Input x: (batch, 1, 6, 6) float32",
        "────────────────────────────────────────────────────────────────",
        "Layer                Output shape      Parameters  Multiply-adds",
        "────────────────────────────────────────────────────────────────",
        "Net                  (batch, 3)                --             --",
        "├─ conv (Conv2d)     (batch, 2, 4, 4)          20      320*batch",
        "├─ fc (Linear)       (batch, 8)               264      264*batch",
        "├─ blocks.0 (Block)  (batch, 8)                --             --",
        "│  ├─ fc (Linear)    (batch, 8)                72       72*batch",
        "│  └─ act (ReLU)     (batch, 8)                --             --",
        "├─ blocks.0 (Block)  (batch, 8)                --             --",
        "│  ├─ fc (Linear)    (batch, 8)          (shared)       72*batch",
        "│  └─ act (ReLU)     (batch, 8)                --             --",
        "├─ head (Linear)     (batch, 3)                27       27*batch",
        "└─ spare (Linear)    not called                 2             --",
        "────────────────────────────────────────────────────────────────",
        "Total parameters: 385",
        "Trainable: 365",
        "Non-trainable: 20",
        "Size of the parameters: 0.00 MB",
        "Multiply-adds: 755*batch",
        "Size of the activations: 300*batch bytes",
    ]
    assert not (project.root / "ran").exists()


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_the_rows_add_up_at_any_depth(summary, depth):
    layers = as_json(summary, "build()", "-i", "2,1,6,6", f"--depth={depth}")["layers"]
    assert max(layer["depth"] for layer in layers) == depth
    assert sum(layer["parameters"] for layer in layers) == 385
    assert sum(layer["multiply_adds"] for layer in layers) == 2 * 755
    assert sum(layer["activation_bytes"] for layer in layers) == 2 * 4 * (32 + 5 * 8 + 3)


def test_a_mismatch_ends_the_table_and_is_then_explained(summary):
    done = summary("Net(3)", "-i", "2,1,7,7")
    assert done.exit_code == 1
    table, _, finding = done.stdout.partition("\n\n")
    assert [line.split()[1:4] for line in table.splitlines() if "─ " in line] == [
        ["conv", "(Conv2d)", "(2,"],
        ["fc", "(Linear)", "error"],
    ]
    assert finding.startswith("error[matmul]: fc expects 32 input features, but gets 50\n  --> m.py:27:13")
    assert as_json(summary, "Net(3)", "-i", "2,1,7,7")["diagnostics"][0]["line"] == 27


def test_a_finding_in_the_expression_points_into_it(summary):
    done = summary("nn.Sequential(nn.Conv2d(3, 4, 1, groups=2))", "-i", "1,3,5,5")
    assert done.exit_code == 1
    assert "<expression>:1:15" in done.stdout


def test_with_no_input_it_shows_what_the_code_implies(summary):
    found = as_json(summary, "Net")
    assert found["inputs"] == [{"name": "x", "shape": ["batch", 1, 6, 6], "dtype": "float32"}]
    assert found["layers"][1]["outputs"] == [["batch", 2, 4, 4]]
    assert found["layers"][0]["outputs"] == [["batch", "classes"]]
    assert found["totals"]["parameters"] == "9*classes+358"


def test_a_function_with_integer_and_keyword_inputs(summary):
    found = as_json(summary, "lookup", "-i", "b,n:int64", "-i", "mask=b,n:bool")
    assert [(layer["type"], layer["outputs"]) for layer in found["layers"]] == [
        ("lookup", [["b", "n", 4]]),
        ("Embedding", [["b", "n", 4]]),
    ]
    assert found["totals"]["parameters"] == 40
    assert "error[dtype]" in summary("lookup", "-i", "b,n", "-i", "mask=b,n").stdout


def test_what_is_not_known_is_said(summary):
    lines = summary("Moody()", "-i", "2,4").stdout.splitlines()
    assert [line.split("  ")[0] for line in lines if "step" in line] == ["└─ step (Linear) *"]
    assert "Total parameters: at least 20" in lines
    assert "Not followed, so not counted: backbone" in lines


def test_the_diagram_follows_the_data(summary):
    done = summary("nn.Sequential(nn.Flatten(), Block(6))", "-i", "n,2,3", "--output-format=mermaid")
    assert [line.strip() for line in done.stdout.splitlines()] == [
        "flowchart TD",
        'n0(["input"])',
        'n1["0 (Flatten)"]',
        'n2["1.fc (Linear)"]',
        'n3["1.act (ReLU)"]',
        'n4(("add"))',
        'n5(["output"])',
        'n0 -->|"(n, 2, 3)"| n1',
        *(f'n{a} -->|"(n, 6)"| n{b}' for a, b in [(1, 2), (2, 3), (3, 4), (1, 4), (4, 5)]),
    ]


def test_the_diagram_follows_a_free_input_through_arithmetic(summary):
    assert "n0 -->" in summary("Scaled(3)", "--output-format=mermaid").stdout


def test_a_ready_made_model_is_as_the_file_leaves_it(summary):
    assert as_json(summary, "ready", "-i", "2,1,6,6")["totals"]["non_trainable"] == 20 + 27


def test_names_stay_text(summary):
    model = """nn.Sequential({'a"]<b>\\x1b': nn.ReLU()})"""
    assert '["a#34;]#60;b#62;#92;x1b (ReLU)"]' in summary(model, "-i", "2", "--output-format=mermaid").stdout
    assert 'a"]<b>\\x1b (ReLU)' in summary(model, "-i", "2").stdout


@pytest.mark.parametrize(
    ("text", "parsed"),
    [
        ("batch, 3,224", Input(("batch", 3, 224))),
        ("(5,):long", Input((5,), "int64")),
        ("t=():float16", Input((), "float16", "t")),
    ],
)
def test_inputs_are_parsed(text, parsed):
    assert Input.parse(text) == parsed


def test_the_file_ends_at_its_suffix():
    target = Target.parse("C:/a:b/m.py:Net({'k': 'x.py:'})")
    assert target.path.endswith("a:b/m.py") and target.expression == "Net({'k': 'x.py:'})"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["m.py"], "expected FILE:EXPR"),
        (["m.py:"], "expected FILE:EXPR"),
        (["absent.py:Net()"], "absent.py: cannot be read"),
        (["broken.py:f"], "broken.py:1: syntax error"),
        (["m.py:Net(3"], "bad expression `Net(3`"),
        (["m.py:a = Net(3)"], "is not one expression"),
        (["m.py:Nett(3)"], "m.py does not define Nett"),
        (["m.py:Net()"], "needs classes"),
        (["m.py:Net(3, size=2)"], "does not take size"),
        (["m.py:3"], "neither a model nor a function"),
        (["m.py:build"], "builds a model"),
        (["m.py:refuse()"], "raises NotImplementedError"),
        (["m.py:Net(3)", "-i", "2", "-i", "2"], "too many arguments for forward"),
        (["m.py:lookup", "-i", "2"], "lookup needs mask"),
        (["m.py:Net(3)", "-i", ""], "expected sizes"),
        (["m.py:Net(3)", "-i", "2x3"], "`2x3` is not a size"),
        (["m.py:Net(3)", "-i", "2,-1"], "`-1` is not a size"),
        (["m.py:Net(3)", "-i", "2,,3"], "a size is missing"),
        (["m.py:Net(3)", "-i", "9" * 5000], "is not a size"),
        (["m.py:Net(3)", "-i", "2:int65"], "`int65` is not a dtype"),
        (["m.py:Net(3)", "-i", "1=2"], "not the name of a parameter"),
        (["m.py:Net(3)", "-i", "x=2", "-i", "x=3"], "`x` is given twice"),
        (["m.py:Net(3)", "--search-path", "absent"], "absent"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_input_gets_a_clear_error(summary, project, arguments, message):
    done = project.run("summary", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr and "internal" not in done.stderr


def test_the_manual_shows_what_the_commands_print(project, monkeypatch):
    monkeypatch.chdir(REPOSITORY)
    page = (REPOSITORY / "docs/summary.md").read_text(encoding="utf-8")
    examples = re.findall(r"```console\n\$ shapecheck (.*?)\n(.*?)```", page, re.DOTALL)
    assert examples
    for command, output in examples:
        assert project.run(*shlex.split(command)).stdout == output


def test_work_in_a_loop_of_unknown_length_is_not_counted(project):
    loop = "def power(x, w):\n    for _ in range(len(x)):\n        x = x @ w\n    return x\n"
    project.write({"loop.py": f"import torch\n{loop}"})
    for rows, count in (("50", 50 * 50 * 9), ("n", None)):
        done = project.run("summary", "loop.py:power", "-i", f"{rows},3", "-i", "3,3", "--output-format=json")
        assert json.loads(done.stdout)["totals"]["multiply_adds"] == count


def test_the_modules_of_nnx_and_equinox_are_layers(project):
    models = """
        import equinox as eqx
        import jax
        from flax import nnx

        rngs = nnx.Rngs(0)
        graph = nnx.Sequential(nnx.BatchNorm(4, rngs=rngs), nnx.RNN(nnx.LSTMCell(4, 5, rngs=rngs)))
        tree = eqx.nn.MLP(4, 2, 3, 1, key=jax.random.key(0))
    """
    project.write({"models.py": models})

    def rows(target, shape):
        result = project.run("summary", f"models.py:{target}", "-i", shape, "--output-format", "json")
        return [
            (row["name"], row["outputs"], row["parameters"])
            for row in json.loads(result.stdout)["layers"][1:]
        ]

    assert rows("graph", "2,7,4") == [("layers.0", [[2, 7, 4]], 8), ("layers.1", [[2, 7, 5]], 200)]
    assert rows("tree", "4") == [("layers.0", [[3]], 15), ("layers.1", [[2]], 8)]
