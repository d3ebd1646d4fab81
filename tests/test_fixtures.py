"""Every fixture's findings and shapes are the ones that its comments expect."""

import functools
from pathlib import Path

import pytest
from fixture_support import FINDING, FIXTURES, SHAPE, expected

import shapecheck

# The recorded cases have a format of their own, and the scoreboard runs them.
PROGRAMS = sorted(path for path in FIXTURES.rglob("*.py") if path.parent.name not in ("cases", "clean"))


SOURCES = FIXTURES.parent / ".venv-sources"  # the frameworks that are read, without what they depend on


@functools.cache
def report_on(area):
    search_path = [SOURCES] if area.parts[0] == "frameworks" else None
    options = {"select": ["all"], "ignore": ["unused-ignore"], "shapes": True, "cache": False}
    return shapecheck.check([FIXTURES / area], search_path=search_path, **options)


def area_of(path):
    parts = path.relative_to(FIXTURES).parts
    return Path(*parts[: 2 if parts[0] == "frameworks" else 1])


def is_in(record, path):
    return Path(record.location.path).resolve() == path.resolve()


def text_of(shape):
    return ",".join("?" if size is None else str(size) for size in shape).replace(" ", "")


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: str(path.relative_to(FIXTURES)))
def test_fixture(path):
    report = report_on(area_of(path))
    assert not [problem for problem in report.problems if Path(problem.path).resolve() == path.resolve()]

    found = {(d.location.line, d.severity, d.code): d.message for d in report.diagnostics if is_in(d, path)}
    assert sorted(found) == sorted(expected(FINDING, path)), found

    inferred = {}
    for row in report.shapes:
        if is_in(row, path):
            inferred.setdefault(row.location.line, []).append(text_of(row.shape))
    wanted = [(line, shape[1:-1].replace(" ", "").rstrip(",")) for line, shape in expected(SHAPE, path)]
    assert [
        (line, shape, inferred.get(line)) for line, shape in wanted if shape not in inferred.get(line, [])
    ] == []
