"""Correct programs that tempt a false alarm get none."""

import casefile
import pytest
from fixture_support import FIXTURES

import shapecheck


@pytest.mark.parametrize("path", sorted((FIXTURES / "clean").glob("*.py")), ids=lambda path: path.stem)
def test_a_correct_program_is_quiet(project, path):
    casefile.write(casefile.read(path).bug, project.root)
    report = shapecheck.check(project.root, cache=False)
    assert not report.problems
    assert not report.diagnostics
