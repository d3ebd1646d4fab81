"""`summary` against real torch: every call of every layer, and the parameter counts."""

import json
import runpy

import pytest
import torch
import torchinfo
from torch.utils.flop_counter import FlopCounterMode

MODELS = """
import copy
from collections import OrderedDict

import torch
import torch.nn.functional as F
from torch import nn


class Residual(nn.Module):
    def __init__(self, inputs, outputs, stride):
        super().__init__()
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.relu = nn.ReLU(inplace=True)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, padding=1, groups=2)
        self.skip = nn.Identity() if stride == 1 else nn.Conv2d(inputs, outputs, 1, stride)

    def forward(self, x):
        out = self.conv2(self.relu(self.bn1(self.conv1(x))))
        out += self.skip(x)
        return self.relu(out)


def resnet(widths=(8, 8, 16, 32), classes=10):
    blocks = [Residual(a, b, b // a) for a, b in zip(widths, widths[1:])]
    parts = OrderedDict(stem=nn.Conv2d(3, widths[0], 7, 2, 3), blocks=nn.Sequential(*blocks))
    parts.update(pool=nn.AdaptiveAvgPool2d(1), flat=nn.Flatten(), head=nn.Linear(widths[-1], classes))
    return nn.Sequential(parts)


def fine_tuned():
    model = resnet()
    for parameter in model.blocks.parameters():
        parameter.requires_grad = False
    model.stem.requires_grad_(False)
    model.blocks[2].bn1.bias.requires_grad_()
    model.head = nn.Linear(model.head.in_features, 3)
    return model


class UNet(nn.Module):
    def __init__(self, widths):
        super().__init__()
        pairs = list(zip(widths, widths[1:]))
        self.down = nn.ModuleList(nn.Conv2d(a, b, 4, 2, 1) for a, b in pairs)
        self.up = nn.ModuleList(nn.ConvTranspose2d(2 * b, a, 2, 2) for a, b in reversed(pairs))
        self.norm = nn.GroupNorm(2, widths[-1])

    def forward(self, x):
        skips = []
        for down in self.down:
            x = down(x)
            skips.append(x)
        x = self.norm(x)
        for up in self.up:
            x = up(torch.cat([x, skips.pop()], dim=1))
        return x


class TiedLanguageModel(nn.Module):
    def __init__(self, words=50, width=16):
        super().__init__()
        self.embed = nn.Embedding(words, width)
        self.positions = nn.Parameter(torch.zeros(1, 64, width))
        layer = nn.TransformerEncoderLayer(width, 4, 32, batch_first=True, norm_first=True)
        self.encoder = nn.TransformerEncoder(layer, 3, nn.LayerNorm(width), enable_nested_tensor=False)
        self.head = nn.Linear(width, words)
        self.head.weight = self.embed.weight

    def forward(self, tokens, padding=None):
        x = self.embed(tokens) + self.positions[:, : tokens.shape[1]]
        return self.head(self.encoder(x, src_key_padding_mask=padding))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding.from_pretrained(torch.randn(40, 12))
        self.lstm = nn.LSTM(12, 20, 2, batch_first=True, bidirectional=True, proj_size=6)
        self.gru = nn.GRU(12, 7, batch_first=True)
        self.heads = nn.ModuleDict({"tag": nn.Linear(7, 5), "unused": nn.Linear(7, 9)})

    def forward(self, tokens):
        states, _ = self.lstm(self.embed(tokens))
        states, last = self.gru(states)
        return {"tags": self.heads["tag"](states), "last": last}


class Unrolled(nn.Module):
    def __init__(self):
        super().__init__()
        self.cell = nn.LSTMCell(4, 9)
        self.out = nn.Linear(9, 2)

    def forward(self, x):
        state, outputs = None, []
        for step in x.unbind(1):
            state = self.cell(step, state)
            outputs.append(self.out(state[0]))
        return torch.stack(outputs, 1)


class Siamese(nn.Module):
    def __init__(self):
        super().__init__()
        self.left = self.right = nn.Sequential(nn.Conv1d(2, 6, 3, dilation=2), nn.PReLU(6), nn.MaxPool1d(2))
        self.teacher = copy.deepcopy(self.left).requires_grad_(False)
        self.scales = nn.ParameterList([nn.Parameter(torch.ones(6)) for _ in range(2)])
        self.temperature = nn.Parameter(torch.tensor(1.0), requires_grad=False)
        self.register_buffer("centre", torch.zeros(6))
        self.compare = nn.Bilinear(6, 6, 1)

    def forward(self, a, b):
        a, b = self.left(a).mean(-1) * self.scales[0], self.right(b).mean(-1) - self.centre
        return self.compare(a, b) / self.temperature


class Patches(nn.Module):
    def __init__(self, width=12):
        super().__init__()
        self.patch = nn.Conv2d(3, width, 4, 4)
        self.token = nn.Parameter(torch.zeros(1, 1, width))
        self.attend = nn.MultiheadAttention(width, 3, batch_first=True)
        self.auxiliary = nn.Linear(width, 2)

    def forward(self, x):
        x = self.patch(x).flatten(2).transpose(1, 2)
        x = torch.cat([self.token.expand(len(x), -1, -1), x], 1)
        x = x + self.attend(x, x, x)[0]
        return (x, self.auxiliary(x)) if self.training else F.gelu(x[:, 0])


def lazy_video():
    return nn.Sequential(
        nn.LazyConv3d(4, (1, 3, 3)), nn.LazyBatchNorm3d(), nn.AvgPool3d(2), nn.Flatten(), nn.LazyLinear(5)
    )
"""
CASES = [
    ("resnet()", ["batch,3,h,w"]),
    ("fine_tuned()", ["batch,3,33,47"]),
    ("UNet([1, 4, 8, 16])", ["batch,1,32,48"]),
    ("TiedLanguageModel()", ["batch,n:int64", "padding=batch,n:bool"]),
    ("nn.Transformer(16, 2, 2, 2, 24, batch_first=True)", ["batch,n,16", "batch,5,16"]),
    ("Tagger()", ["batch,n:int64"]),
    ("Unrolled()", ["batch,3,4"]),
    ("Siamese()", ["batch,2,h", "batch,2,w"]),
    ("Patches()", ["batch,3,h,w"]),
    ("lazy_video()", ["batch,2,4,10,12"]),
]
SYMBOLS = {"batch": 2, "n": 7, "h": 37, "w": 26}


def value(size):
    return eval(str(size), dict(SYMBOLS))


def count(parameters):
    return sum(parameter.numel() for parameter in parameters)


def shapes_in(output):
    if isinstance(output, torch.Tensor):
        return [list(output.shape)]
    parts = output.values() if isinstance(output, dict) else output or ()
    return [shape for part in parts for shape in shapes_in(part)]


def real_calls(model, inputs):
    """Each call of a module, in the order in which they start, with its output shapes."""
    calls, running = [], []

    def before(module, _args):
        calls.append(call := [module])
        running.append(call)

    for module in model.modules():
        module.register_forward_pre_hook(before)
        module.register_forward_hook(lambda _module, _args, output: running.pop().append(shapes_in(output)))
    args, kwargs = [], {}
    for text in inputs:
        keyword, _, rest = text.rpartition("=")
        sizes, _, dtype = rest.partition(":")
        array = torch.zeros(
            [value(size) for size in sizes.split(",")], dtype=getattr(torch, dtype or "float32")
        )
        kwargs.update({keyword: array}) if keyword else args.append(array)
    model(*args, **kwargs)
    return calls


@pytest.mark.parametrize("train", [False, True], ids=["eval", "train"])
@pytest.mark.parametrize("symbolic", [False, True], ids=["numbers", "symbols"])
@pytest.mark.parametrize(("expression", "inputs"), CASES, ids=[case[0].partition("(")[0] for case in CASES])
def test_summary_equals_torch(project, expression, inputs, symbolic, train):
    project.write({"models.py": MODELS})
    model = eval(expression, runpy.run_path("models.py")).train(train)
    expected = real_calls(model, inputs)
    given = [text if symbolic else in_numbers(text) for text in inputs]
    flags = [f"--input={text}" for text in given] + ["--train"] * train
    done = project.run("summary", f"models.py:{expression}", "--depth=99", "--output-format=json", *flags)
    assert done.exit_code == 0, done.output
    summary = json.loads(done.stdout)

    layers = summary["layers"]
    assert [
        [model.get_submodule(layer["name"]), [list(map(value, shape)) for shape in layer["outputs"]]]
        for layer in layers
        if layer["called"]
    ] == expected
    for layer in layers:
        assert layer["total_parameters"] == count(model.get_submodule(layer["name"]).parameters()), layer
    parameters = list(model.parameters())
    assert sum(layer["parameters"] for layer in layers) == count(parameters)
    for key in ("multiply_adds", "activation_bytes"):
        assert sum(value(layer[key]) for layer in layers) == value(summary["totals"].pop(key))
    assert summary["totals"] == {
        "parameters": count(parameters),
        "trainable": count(each for each in parameters if each.requires_grad),
        "non_trainable": count(each for each in parameters if not each.requires_grad),
        "bytes": sum(each.nbytes for each in parameters),
        "unfollowed": [],
    }


def in_numbers(text):
    head, equals, rest = text.rpartition("=")
    sizes, colon, dtype = rest.partition(":")
    return head + equals + ",".join(str(value(size)) for size in sizes.split(",")) + colon + dtype


def costs(project, expression, sizes):
    flags = ["--input", sizes, "--depth=99", "--output-format=json"]
    project.write({"models.py": MODELS + PRODUCTS})
    summary = json.loads(project.run("summary", f"models.py:{expression}", *flags).stdout)
    model = eval(expression, runpy.run_path("models.py"))
    return summary, model, torch.zeros([value(size) for size in sizes.split(",")])


PRODUCTS = """

class Products(nn.Module):
    def __init__(self):
        super().__init__()
        self.attention = nn.MultiheadAttention(8, 2, bias=False, batch_first=True)
        self.project = nn.Linear(8, 8, bias=False)

    def forward(self, x):
        x = self.project(self.attention(x, x[:, :3], x[:, :3])[0])
        scores = torch.einsum("bid,bjd->bij", x, x)
        for _ in range(40):
            x = scores @ x
        return nn.functional.scaled_dot_product_attention(x, x[:, :2], x[:, :2, :5])
"""


@pytest.mark.parametrize(
    ("expression", "sizes"),
    [
        ("resnet()", "batch,3,h,w"),
        (
            "nn.Sequential(nn.Conv1d(4, 6, 3, groups=2), nn.ReLU(), nn.Flatten(), nn.Linear(30, 3))",
            "batch,4,7",
        ),
        ("nn.Sequential(nn.Conv3d(2, 4, 2, stride=2, bias=False))", "batch,2,n,h,w"),
        ("nn.Sequential(nn.LSTM(4, 6, 2, bidirectional=True))", "n,batch,4"),
        ("nn.Sequential(nn.GRU(4, 6, batch_first=True))", "batch,n,4"),
    ],
)
def test_costs_equal_those_of_torchinfo(project, expression, sizes):
    summary, model, x = costs(project, expression, sizes)
    theirs = [
        row
        for row in torchinfo.summary(model, input_data=x, depth=99, verbose=0).summary_list
        if row.is_leaf_layer
    ]
    ours = {model.get_submodule(layer["name"]): layer for layer in summary["layers"]}
    for row in (row for row in theirs if row.num_params):
        if "Norm" not in row.class_name:  # it counts a norm's parameters once for each sample
            assert value(ours[row.module]["multiply_adds"]) == row.macs
        if not isinstance(row.module, torch.nn.RNNBase):  # it leaves out the last state
            assert value(ours[row.module]["activation_bytes"]) == row.output_bytes


@pytest.mark.parametrize(
    ("expression", "sizes"),
    [("Products()", "batch,7,8"), ("nn.ConvTranspose2d(4, 6, 3, 2, groups=2, bias=False)", "batch,4,h,w")],
)
def test_multiply_adds_are_half_of_what_torch_counts(project, expression, sizes):
    summary, model, x = costs(project, expression, sizes)
    with FlopCounterMode(display=False) as counter:
        model(x)
    assert 2 * value(summary["totals"]["multiply_adds"]) == counter.get_total_flops()
