"""Each finding of a search comes with a program, which fails on real torch at the finding's line."""

import traceback

import pytest
from fixture_support import FINDING, FIXTURES, expected

import shapecheck

FOLDER = FIXTURES / "search"


@pytest.mark.parametrize(
    "path",
    [path for path in sorted(FOLDER.glob("*.py")) if expected(FINDING, path)],
    ids=lambda path: path.stem,
)
def test_each_witness_fails_at_its_line(monkeypatch, path):
    monkeypatch.syspath_prepend(FOLDER)
    findings = shapecheck.check(path, cache=False).diagnostics
    assert len(findings) == len(expected(FINDING, path))
    for found in findings:
        assert found.witness, found.message
        with pytest.raises((RuntimeError, ValueError)) as raised:
            exec(found.witness, {})
        lines = [frame.lineno for frame in traceback.extract_tb(raised.tb) if frame.filename == str(path)]
        assert lines[-1:] == [found.location.line], found.witness
