"""`shapecheck annotate`."""

import codecs
import os
import re
import stat
import subprocess

import pytest

from shapecheck.tools.changes import Change

HEAD = "import numpy as np\na = np.zeros((3, 4), dtype=int)\n"


def annotated(project, source, *flags):
    """The file after `--write`, which a second run must leave alone."""
    project.write({"a.py": source})
    assert project.run("annotate", "--write", "-j1", *flags).exit_code == 0
    written = (project.root / "a.py").read_bytes()
    again = project.run("annotate", "-j1", *flags)
    assert (again.exit_code, again.stdout, again.stderr) == (0, "", "No changes to 1 file.\n")
    return written


LINES = [
    ("b = a.T", "b = a.T  # (4, 3)"),
    ("c: np.ndarray = a[0] ", "c: np.ndarray = a[0]  # (4,)"),
    ("d = np.stack(\n    [a, a],  # twice\n)", "d = np.stack(\n    [a, a],  # twice\n)  # (2, 3, 4)"),
    ("d = (\n    a @ b\n)", "d = (\n    a @ b\n)  # (3, 3)"),
    ("e = a @ b # the Gram matrix", "e = a @ b # the Gram matrix  # (3, 3)"),
    ("e = a.T  # noqa: E741", "e = a.T  # noqa: E741  # (4, 3)"),
    ("e = a.T  # type: ignore[misc]", "e = a.T  # type: ignore[misc]  # (4, 3)"),
    ("e = a[len('#'), :]", "e = a[len('#'), :]  # (4,)"),
    ("f = a.T  # (4, 5)  # why", "f = a.T  # (4, 3)  # why"),
    ("f = a.T  # shape: [cols, 9]", "f = a.T  # shape: [cols, 3]"),
    ("f = a.T  # (3, 4) -> (1, 4, 3)", "f = a.T  # (3, 4) -> (4, 3)"),
    ("def g(n: int):\n    h = np.ones((n, 2)).T", "def g(n: int):\n    h = np.ones((n, 2)).T  # (2, n)"),
    *(
        (line, line)
        for line in [
            "f = a.T  # (cols, rows)",
            "f = a.T  # (9, 9)  # shapecheck: ignore[shape-comment]",
            "total = a.sum()",
            "loaded = np.load('a.npy')",
            "found = a[a > np.load('limit.npy')]",
            "p = a.T; q = a.T",
            "p, q = a.T, a",
            "if a.ndim: r = a.T",
        ]
    ),
]


def test_each_kind_of_line(project):
    before, after = (HEAD + "\n".join(column) + "\n" for column in zip(*LINES))
    assert annotated(project, before, "--replace").decode() == after
    assert project.findings("--select=shape-comment") == []


def test_text_that_may_be_the_authors_stays(project):
    source = (
        HEAD + "p = np.tanh(a)  # (0, 1)\nsize = np.array(a.shape[:2])  # (H, W)\nb = a.T  # (cols, rows)\n"
    )
    done = project.write({"a.py": source}).run("annotate", "--write")
    assert done.stderr.startswith("Left 2 comments that may be a wrong shape")
    assert (project.root / "a.py").read_text() == source
    assert annotated(project, source + "c = a.T  # (4, 3)\n", "--remove").decode() == source + "c = a.T\n"


def test_parameters_and_options_are_written_by_name(project):
    expected = """\
import argparse
import torch
from torch import nn


class Head(nn.Module):
    def __init__(self, dim=64, classes=10):
        super().__init__()
        self.fc = nn.Linear(dim, classes)

    def forward(self, x):
        b, n, _ = x.shape
        y = self.fc(x)  # (b, n, classes)
        return y


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--batch-size", type=int, default=8)
    args = parser.parse_args()
    scores = Head(dim=64, classes=10)(torch.zeros(args.batch_size, 5, 64))  # (batch_size, 5, 10)


main()
"""
    bare = re.sub("  #.*", "", expected)
    assert annotated(project, bare).decode() == expected
    assert annotated(project, expected, "--remove").decode() == bare


def test_check_reads_back_every_comment(project):
    written = annotated(project, HEAD + "\n".join(before for before, after in LINES[:8]) + "\n").decode()
    spoilt, count = re.subn(r"# \((?=\d)", "# (77, ", written)
    project.write({"a.py": spoilt})
    assert len(project.findings("--select=shape-comment")) == count == 8


def test_a_comment_that_check_would_dispute_is_not_written(project):
    source = (
        "import numpy as np\n"
        "def halve(n: int):\n    x = np.ones(n)\n    n = 2 * n\n    y = np.stack([x, x])\n"
        "def ramp(n=3):\n    z = np.arange(n) + 1\n"
        "ramp(5)\n"
    )
    assert annotated(project, source).decode() == source.replace("x])", "x])  # (2, ?)").replace(
        "+ 1", "+ 1  # (n,)"
    )


@pytest.mark.parametrize(
    "template",
    [
        HEAD.replace("\n", "\r\n").encode() + b"b = a.T%s\r\n",
        HEAD.replace("\n", "\r").encode() + b"b = a.T%s\r",
        HEAD.encode() + b"\x0c\r\nif a.ndim:\r\n\tb = \\\n a.T%s\n\n\n  ",
        HEAD.encode() + b"b = a.T%s",
        codecs.BOM_UTF8 + HEAD.encode() + "é = a.T  # 😀\u2028%s\n".encode(),
        b"# coding: latin-1\n" + HEAD.encode() + b"b = a.T  # caf\xe9%s\n",
        b"# coding: shift_jis\n" + HEAD.encode() + "b = a.T  # 表%s\n".encode("shift_jis"),
    ],
    ids=["crlf", "cr", "mixed", "no final newline", "bom", "latin-1", "shift-jis"],
)
def test_no_other_byte_changes(project, template):
    assert annotated(project, template % b"") == template % b"  # (4, 3)"
    assert annotated(project, template % b"  # (4, 3)", "--remove") == template % b""


def test_without_write_it_prints_a_patch(project):
    source = HEAD.encode() + b"b = a.T\r\nc = b[0]"
    project.write({"a.py": source})
    done = project.run("annotate", "a.py")
    assert (done.exit_code, done.stderr) == (1, "Would write 2 comments in 1 file; --write does it.\n")
    assert (project.root / "a.py").read_bytes() == source
    subprocess.run(["git", "apply", "-p0"], input=done.stdout_bytes, check=True, capture_output=True)
    assert (project.root / "a.py").read_bytes() == HEAD.encode() + b"b = a.T  # (4, 3)\r\nc = b[0]  # (3,)"


def test_modes_and_links_survive_and_a_bad_file_stops_no_other(project):
    source = HEAD + "b = a.T\n"
    project.write({".real/a.py": source, "locked.py": source, "broken.py": "def f(:\n"})
    real = project.root / ".real/a.py"
    real.chmod(0o751)
    (project.root / "locked.py").chmod(0o444)
    (project.root / "link.py").symlink_to(real)
    done = project.run("annotate", "--write", "-j1")
    assert done.exit_code == 2
    assert (
        "broken.py:1" in done.stderr and "locked.py: error: was not written: it is read-only" in done.stderr
    )
    assert done.stderr.endswith("Wrote 1 comment in 1 file.\n")
    assert (project.root / "link.py").is_symlink() and real.read_text().endswith("# (4, 3)\n")
    assert stat.S_IMODE(real.stat().st_mode) == 0o751
    assert (project.root / "locked.py").read_text() == source


def test_a_failed_write_loses_nothing(tmp_path, monkeypatch):
    file = tmp_path / "a.py"
    file.write_bytes(b"edited meanwhile")
    assert "changed while" in Change(str(file), b"as checked", b"annotated").save().message

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in Change(str(file), b"edited meanwhile", b"annotated").save().message
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == b"edited meanwhile"
