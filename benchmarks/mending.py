"""The suite for `check --fix`."""

import ast
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import casefile
import tool
from suites import FIXTURES, Result, framework_site, in_parallel

_AXIS_KEYWORDS = {"axis", "dim", "keepdim", "keepdims"}
_RUN = "import json, sys, record_cases; sys.exit(record_cases.run(*json.load(sys.stdin)))"


def fixes(only: str) -> Iterator[Result]:
    """Of the cases with a finding. Mended: it is gone, and under `$REAL_PYTHON` the program runs."""
    arguments = ".", "--search-path", str(framework_site())

    def score(path: Path) -> Result | None:
        case = casefile.read(path)
        group = "one size or axis" if _is_one_size_or_axis(case) else "other"
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name).resolve()
            casefile.write(case.bug, folder)
            if not (before := tool.check(folder, *arguments)):
                return None
            after = tool.check(folder, *arguments, "--fix")
            files = {file: (folder / file).read_text(encoding="utf-8") for file in case.bug}
        if files == case.bug:
            return Result(group, case.name, "left", before[0].message)
        if {found.place for found in after} - {found.place for found in before}:
            return Result(group, case.name, "wrong", f"a new finding: {after[0]}")
        if after:
            return Result(group, case.name, "partly", str(after[0]))
        failure = _failure(files, case.driver)
        return Result(group, case.name, "wrong" if failure else "mended", failure)

    paths = sorted(path for path in (FIXTURES / "cases").glob("*.py") if only in path.stem)
    return filter(None, in_parallel(score, paths))


def _failure(files: dict[str, str], driver: str) -> str:
    if "REAL_PYTHON" not in os.environ:
        return ""
    command, given = [os.environ["REAL_PYTHON"], "-c", _RUN], json.dumps([files, driver])
    done = subprocess.run(command, cwd=Path(__file__).parent, input=given, capture_output=True, text=True)
    return done.stderr.strip()[-300:] if done.returncode else ""


def _is_one_size_or_axis(case: casefile.Case) -> bool:
    """Whether the recorded fix changes one arithmetic expression, or one keyword that picks an axis."""
    changed = [name for name in case.bug if case.bug[name] != case.fixed[name]]
    if len(changed) != 1 or not changed[0].endswith(".py"):
        return False
    old, new = _difference(ast.parse(case.bug[changed[0]]), ast.parse(case.fixed[changed[0]]))
    if isinstance(old, list):
        keywords = set(map(_dump, old)) ^ set(map(_dump, new))
        return len(keywords) == 1 and all(
            getattr(node, "arg", None) in _AXIS_KEYWORDS for node in old + new if _dump(node) in keywords
        )
    if isinstance(old, ast.Attribute) and isinstance(new, ast.Attribute):
        return False  # another function or property
    return _is_arithmetic(old) and _is_arithmetic(new)


def _dump(part: Any) -> str:
    if isinstance(part, list):
        return str([_dump(item) for item in part])
    return ast.dump(part) if isinstance(part, ast.AST) else repr(part)


def _difference(old: Any, new: Any) -> tuple[Any, Any]:
    """The smallest nodes, or lists of them, that hold all that differs."""
    if type(old) is not type(new) or (isinstance(old, list) and len(old) != len(new)):
        return old, new
    parts = [
        [value for _, value in ast.iter_fields(it)] if isinstance(it, ast.AST) else it for it in (old, new)
    ]
    pairs = [pair for pair in zip(*parts) if _dump(pair[0]) != _dump(pair[1])]
    if len(pairs) == 1 and isinstance(pairs[0][0], ast.expr | ast.stmt | ast.keyword | list):
        return _difference(*pairs[0])
    return old, new


def _is_arithmetic(node: Any) -> bool:
    match node:
        case ast.Constant(value=int()) | ast.Name():
            return True
        case ast.Attribute(attr=name):
            return name != "T"
        case ast.UnaryOp(operand=operand):
            return _is_arithmetic(operand)
        case ast.BinOp(left=left, op=operator, right=right):
            return not isinstance(operator, ast.MatMult) and _is_arithmetic(left) and _is_arithmetic(right)
    return False
