"""`check --fix` and `--diff`."""

import codecs
import subprocess

import pytest
from cli_support import notebook

HEAD = "import numpy as np, torch\nfrom torch import nn\nx = torch.zeros(8, 16, 5, 5)\n"
LINEAR = "nn.Linear({}, 10)(x.flatten(1))\n"


def fixed(project, *flags, name="a.py"):
    done = project.run("check", "--fix", "-j1", *flags)
    return done, (project.root / name).read_bytes()


@pytest.mark.parametrize(
    ("template", "wrong", "right"),
    [
        (LINEAR, "256", "400"),
        (LINEAR, "16 * 4 * 4", "16 * 5 * 5"),
        ("nn.Conv2d(out_channels=4, in_channels={}, kernel_size=1)(x)", "3", "16"),
        ("nn.GroupNorm(2, {})(x)", "4", "16"),
        ("width = 4\nnn.BatchNorm2d(width * {})(x)", "3", "4"),
        ("flat = {}\nnn.Linear(flat, 10)(x.view(-1, flat))", "16 * 6 * 6", "16 * 5 * 5"),
        ("n = 7\nnn.Linear({}, 2)(nn.GRU(5, n, bidirectional=True)(x[0])[0])", "n", "n * 2"),
        ("n = 16\nnn.Linear({}, n)(torch.cat([x.sum((2, 3))] * 3, -1)).view(8, n)", "n", "n * 3"),
        ("torch.cat([x, x[:, :3]], dim={})", "0", "1"),
        ("torch.cat([x, x[:, :3]], {})", "-1", "1"),
        ("torch.cat([x, x.mean(dim=1{})], dim=1)", "", ", keepdim=True"),
        ("def f(n: int):\n    return np.append(np.ones(n), 1) @ np.zeros({})[::1]", "2 + n", "1 + n"),
    ],
)
def test_one_size_or_axis_is_mended(project, template, wrong, right):
    done, after = fixed(project.write({"a.py": HEAD + template.format(wrong)}))
    assert after.decode() == HEAD + template.format(right)
    assert (done.exit_code, done.stderr) == (0, "Fixed 1 finding in 1 file.\n")


@pytest.mark.parametrize(
    "source",
    [
        "nn.Linear(16, 10)(x)",  # a permute is missing
        "x.flatten(1) @ torch.zeros(8, 2).sum(1, keepdim=True).T",  # an axis is lost, and no size is wrong
        "nn.Linear(400, 10)(x)",  # a flatten is
        "n = 200\nnn.Linear(n, n)(x.flatten(1))",  # twice as many by accident
        "size = 256\nnn.Linear(size, size)(x.flatten(1))",  # the name means more than this size
        "fc = nn.Linear(256, 10)\nfc(x.flatten(1))\nfc(torch.zeros(8, 256))",  # it would break the other call
        "nn.Linear(256, 10)(x.flatten(1)) @ x",  # it would show another finding
    ],
)
def test_what_is_not_sure_is_left(project, source):
    done, after = fixed(project.write({"a.py": HEAD + source}), "--select", "matmul")
    assert (done.exit_code, after.decode()) == (1, HEAD + source)


def test_a_model_that_nothing_calls_is_mended_for_any_size(project):
    template = HEAD + (
        "class Net(nn.Module):\n"
        "    def __init__(self, width):\n"
        "        super().__init__()\n"
        "        self.conv, self.norm = nn.Conv2d(3, width, 1), nn.BatchNorm2d(width{})\n"
        "    def forward(self, x):\n"
        "        return self.norm(self.conv(x))\n"
    )
    _, after = fixed(project.write({"a.py": template.format(" * 2")}))
    assert after.decode() == template.format("")


def test_joining_along_an_axis_that_is_missing_is_left(project):
    source = HEAD + "np.concatenate([np.ones((4, 6)), np.ones((3, 6))], axis=2)"
    done, after = fixed(project.write({"a.py": source}))
    assert (done.exit_code, after.decode()) == (1, source)


def test_several_edits_that_work_are_listed(project):
    source = HEAD + "a = np.zeros((3, 4))\na @ np.zeros((5, 6))\n"
    done, after = fixed(project.write({"a.py": source}))
    assert after.decode() == source
    assert "help: change 4 to 5 at a.py:4, or change 5 to 4 at a.py:5\n" in done.stdout


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.py", codecs.BOM_UTF8 + (HEAD + "é = '😀'; " + LINEAR * 2).replace("\n", "\r\n").encode()),
        ("a.py", ("# coding: latin-1\n" + HEAD + "é = " + LINEAR).encode("latin-1")),
        ("a.ipynb", notebook(HEAD, "# é = " + LINEAR.format(256), "  é = " + LINEAR).encode()),
    ],
    ids=["bom and crlf", "latin-1", "notebook"],
)
def test_no_other_byte_changes(project, name, template):
    project.write({name: template.replace(b"({},", b"(256,")})
    assert fixed(project, name=name)[1] == template.replace(b"({},", b"(400,")


def test_diff_shows_a_patch_and_writes_nothing(project):
    done = project.write({"a.py": HEAD + LINEAR.format(256)}).run("check", "--diff")
    assert (done.exit_code, done.stderr) == (1, "Would fix 1 of 1 finding.\n")
    subprocess.run(["git", "apply", "-p0"], input=done.stdout_bytes, check=True, capture_output=True)
    assert (project.root / "a.py").read_text() == HEAD + LINEAR.format(400)
    assert project.run("check", "--diff").exit_code == 0


def test_standard_input_is_mended_to_standard_output(project):
    done = project.run("check", "--fix", "-", input=HEAD + LINEAR.format(256))
    assert (done.exit_code, done.stdout) == (0, HEAD + LINEAR.format(400))


def test_accepted_findings_unchecked_files_and_locked_ones_are_not_edited(project):
    source = (HEAD + LINEAR.format(256)).encode()
    project.write({"a.py": source}).run("check", "--write-baseline")
    assert fixed(project)[1] == source
    (project.root / "a.py").chmod(0o444)
    done, after = fixed(project, "--no-baseline")
    assert (done.exit_code, after) == (2, source) and "read-only" in done.stderr
    layer = "from torch import nn\nfc = nn.Linear(256, 10)\n"
    project.write({"layer.py": layer, "b.py": HEAD + "from layer import fc\nfc(x.flatten(1))"})
    assert fixed(project, "b.py", name="layer.py")[1] == layer.encode()
