"""What holds of every program: meaning decides an error, a join covers its arms, and checks do not meet.

Each law is tried on a seeded sample of the fixtures. With `SHAPECHECK_ALL_FIXTURES=1` it is tried on all.
"""

import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import casefile
import pytest
import rewording
from fixture_support import FIXTURES
from hypothesis import given, settings
from hypothesis import strategies as st
from support import check_source

import shapecheck

SAMPLE = 10
# These once broke the law, so they are in every sample.
BREACHES = {
    rewording.renamed: ("clean/head_set_by_subclass.py", "python/solo.py"),
    rewording.in_a_package: ("jax/training.py",),
}
CHANGES = (
    rewording.renamed,
    rewording.reformatted,
    rewording.commented,
    rewording.with_an_unrelated_function,
    rewording.in_a_package,
)


def files_of(path):
    if path.parent.name in ("cases", "clean"):
        return casefile.read(path).bug
    return {"main.py": path.read_text(encoding="utf-8")}


def can_take(change, files):
    """A move would break imports and relative paths, and `ast.unparse` drops suppressions."""
    if change is rewording.in_a_package:
        return len(files) == 1
    return not any("shapecheck: ignore" in text for text in files.values())


def trials():
    paths = sorted(FIXTURES.glob("*/*.py"))
    for change in CHANGES:
        suitable = [path for path in paths if can_take(change, files_of(path))]
        if not os.environ.get("SHAPECHECK_ALL_FIXTURES"):
            suitable = random.Random(change.__name__).sample(suitable, SAMPLE)
        for path in sorted({*suitable, *(FIXTURES / name for name in BREACHES.get(change, ()))}):
            yield pytest.param(change, path, id=f"{change.__name__}-{path.parent.name}/{path.stem}")


def errors(files, folder):
    casefile.write({**files, "pyproject.toml": files.get("pyproject.toml", "")}, folder)
    report = shapecheck.check(folder, cache=False)
    assert not report.problems
    places = ((Path(each.location.path), each) for each in report.diagnostics if each.severity == "error")
    return {
        (path.name, rewording.statement_at(path.read_text(encoding="utf-8"), each.location.line), each.code)
        for path, each in places
        if path.suffix == ".py"
    }


@pytest.mark.parametrize(("change", "path"), list(trials()))
def test_wording_changes_no_error(tmp_path, change, path):
    files = files_of(path)
    assert errors(change(files), tmp_path / "after") == errors(files, tmp_path / "before")


SHAPES = st.lists(st.integers(1, 4), min_size=1, max_size=3).map(tuple)
# How a shape gets into a value, and how an array of that shape is got from the value.
CARRIERS = (
    ("np.zeros({})", "value"),
    ("{}", "np.zeros(value)"),
    ("list({})", "np.zeros(value)"),
    ("[np.zeros({})]", "value[0]"),
    ("dict(key=np.zeros({}))", "value['key']"),
    ("Box(np.zeros({}))", "value.content"),
    ("lambda: np.zeros({})", "value()"),
    ("list(np.zeros({}))", "np.stack(value)"),
)
FORKS = (
    "if elsewhere.flag():\n    value = {0}\nelse:\n    value = {1}",
    "value = ({0}) if np.random.rand() > 0.5 else ({1})",
    "value = {0}\nfor _ in elsewhere.items():\n    value = {1}",
    "value = {0}\nwhile np.random.rand() > 0.5:\n    value = {1}",
    "try:\n    value = {0}\n    elsewhere.attempt()\nexcept OSError:\n    value = {1}",
    "value = [{0}, {1}][np.random.randint(2)]",
    "def pick():\n    if elsewhere.flag():\n        return {0}\n    return {1}\nvalue = pick()",
)
PREAMBLE = """\
import elsewhere
import numpy as np
class Box:
    def __init__(self, content):
        self.content = content
"""


def covers(inferred, real):
    """A name stands for one size wherever it occurs."""
    if "..." in inferred:
        at = inferred.index("...")
        head, tail = inferred[:at], inferred[at + 1 :]
        inferred = (*head, *[None] * (len(real) - len(head) - len(tail)), *tail)
    named = {}
    return len(inferred) == len(real) and all(
        size is None or actual == (size if isinstance(size, int) else named.setdefault(size, actual))
        for size, actual in zip(inferred, real)
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(SHAPES, SHAPES, st.sampled_from(CARRIERS), st.sampled_from(FORKS))
def test_a_join_covers_both_of_its_arms(first, second, carrier, fork):
    wrap, unwrap = carrier
    report = check_source(f"{PREAMBLE}{fork.format(wrap.format(first), wrap.format(second))}\ny = {unwrap}\n")
    assert not report.diagnostics
    for row in report.shapes:
        if row.name == "y":
            assert covers(row.shape, first) and covers(row.shape, second), row.shape


@pytest.mark.parametrize("fork", FORKS)
def test_a_join_keeps_what_its_arms_agree_on(fork):
    report = check_source(f"{PREAMBLE}{fork.format('np.zeros((2, 5))', 'np.zeros((3, 5))')}\ny = value\n")
    assert [row.shape[1:] for row in report.shapes if row.name == "y"] == [(5,)]


def test_an_item_of_one_arm_says_nothing_of_the_other():
    fork = FORKS[0].format("[np.zeros(1)]", "[np.zeros(2), np.zeros(2)]")
    assert not check_source(f"{PREAMBLE}{fork}\nnp.stack(value).reshape(1)\n").diagnostics


def test_checks_in_two_threads_do_not_meet(tmp_path):
    program = "import torch\nfrom sizes import WIDTH\n"
    program += (
        "for _ in range(20):\n    y = torch.nn.Linear(4, WIDTH)(torch.zeros(2, 4))\nz = y @ torch.zeros(3)\n"
    )
    for width in (3, 5):
        casefile.write({"main.py": program, "sizes.py": f"WIDTH = {width}\n"}, tmp_path / str(width))

    def answer(width):
        report = shapecheck.check(tmp_path / str(width), cache=False, shapes=True)
        shapes = [row.shape for row in report.shapes if row.name == "y"]
        return shapes, [found.code for found in report.diagnostics], list(report.problems)

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(2) as pool:
            answers = list(pool.map(answer, (3, 5) * 4))
    finally:
        sys.setswitchinterval(usual)
    assert answers == [([(2, 3)], [], []), ([(2, 5)], ["matmul"], [])] * 4
