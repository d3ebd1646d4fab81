"""What the frameworks' fixtures expect of us is what the real libraries do.

Each top-level statement runs by itself, so that one fixture can hold many errors.
"""

import ast
import traceback

import pytest
from fixture_support import FINDING, FIXTURES, SHAPE, expected

PROGRAMS = sorted((FIXTURES / "frameworks").glob("*/*.py"))


def agrees(shape, written):
    """A name or a `?` stands for any size."""
    sizes = [size.strip() for size in written[1:-1].split(",") if size.strip()]
    pairs = zip(shape, sizes)
    return len(shape) == len(sizes) and all(not size.isdigit() or real == int(size) for real, size in pairs)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_real_library_agrees(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(path.parent)
    errors = {line for line, severity, _ in expected(FINDING, path) if severity == "error"}
    shapes, raised_at = dict(expected(SHAPE, path)), set()
    names = {"__name__": "__main__", "__file__": str(path)}
    for statement in ast.parse(path.read_text(encoding="utf-8")).body:
        try:
            exec(compile(ast.Module([statement], []), str(path), "exec", dont_inherit=True), names)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = {frame.lineno for frame in frames if frame.filename == str(path)}
            if errors.isdisjoint(lines):
                raise
            raised_at |= lines
        else:
            if statement.lineno in shapes and isinstance(statement, ast.Assign):
                shape = tuple(eval(ast.unparse(statement.targets[0]), names).shape)
                assert agrees(shape, shapes[statement.lineno]), f"line {statement.lineno} gives {shape}"
    assert errors <= raised_at
