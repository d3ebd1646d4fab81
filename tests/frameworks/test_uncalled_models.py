"""The witnesses of Keras, Flax and Equinox models fail where their findings are."""

import traceback

import pytest
from fixture_support import FIXTURES

import shapecheck

FOLDER = FIXTURES / "uncalled_models"


def test_each_witness_fails_at_its_line(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    findings = shapecheck.check(FOLDER, cache=False).diagnostics
    assert findings
    for found in findings:
        with pytest.raises(Exception, match=r"(?i)shape") as raised:
            exec(found.witness, {})
        frames = traceback.extract_tb(raised.tb)
        assert found.location.line in [
            frame.lineno for frame in frames if frame.filename.startswith(str(FOLDER))
        ]
