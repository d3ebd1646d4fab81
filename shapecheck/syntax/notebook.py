"""A Jupyter notebook as one Python program, line for line."""

from __future__ import annotations

import bisect
import functools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .errors import SourceError

_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_PYTHON_CELL_MAGICS = {"time", "capture", "prun"}  # these run their body in the notebook's namespace
_TIMED = re.compile(r"(\s*)%time (?!\s*(?:$|[-%!#]|(?:for|while|with|if)\b))")
_CAPTURED = re.compile(r"(\s*[\w.]+(?:\s*,\s*[\w.]+)*\s*=\s*)(?:!|%[A-Za-z])")
_ESCAPED = re.compile(
    r"""\s*(?:
        [%!?]
      | [\w.*\[\]]+\?\??\s*$
      | (?:pip|conda|cd|ls|cat|mkdir|rm|cp|mv|env|run|load_ext|autoreload|matplotlib)
        \s+(?!(?:if|in|is|and|or|not)\b)(?:[\w~"'$]|--?\w|\.[./]|/\w)
    )""",
    re.VERBOSE,
)
_SETS_NAMES = re.compile(r"""\s*(?:%run\s|%store\s+-r|%load\s|run\s+["']?[\w./-]+\.(?:py|ipynb)\b)""")
_PLAIN_RUN = re.compile(r"""\s*%?run\s+(["']?)([\w.][\w./-]*)\1\s*""")
_TOKEN = re.compile(r"""\\.?|'''|\"\"\"|["'#()\[\]{}]""")


@dataclass(frozen=True)
class Cell:
    number: int  # from 1, counting cells of every kind
    first_line: int  # in the program
    lines: tuple[str, ...]  # as the user wrote them

    def margin(self, line: int) -> int:
        """How much the program leaves off one of its lines. IPython takes a cell that is indented whole."""
        return len(self._indent) if "".join(self.lines[line - 1 : line]).startswith(self._indent) else 0

    @functools.cached_property
    def _indent(self) -> str:
        first = next((text for text in self.lines if text.strip()[:1] not in ("", "#")), "")
        return first[: len(first) - len(first.lstrip(" \t"))]


@dataclass(frozen=True)
class Notebook:
    text: str
    cells: tuple[Cell, ...]

    def cell_at(self, line: int) -> Cell:
        """The cell that holds a line of the program."""
        return self.cells[max(bisect.bisect_right(self.cells, line, key=lambda cell: cell.first_line) - 1, 0)]


def read_notebook(data: bytes) -> Notebook:
    """Join the code cells in order, with IPython's own syntax blanked."""
    program: list[str] = []
    cells = []
    for number, source in _code_cells(data):
        lines = re.split(r"\r\n|\r|\n", source.rstrip("\r\n"))
        cells.append(cell := Cell(number, len(program) + 1, tuple(lines)))
        program += _python_lines([line[cell.margin(at) :] for at, line in enumerate(lines, 1)])
    return Notebook("".join(f"{line}\n" for line in program), tuple(cells))


def _code_cells(data: bytes) -> list[tuple[int, str]]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SourceError(f"the notebook is not valid JSON: {error}") from None
    try:
        metadata = document.get("metadata", {})
        language = metadata.get("kernelspec", {}).get("language") or metadata.get("language_info", {}).get(
            "name"
        )
        if language and not language.lower().startswith("python"):
            return []
        numbered = enumerate(document["cells"], 1)
        return [(number, "".join(cell["source"])) for number, cell in numbered if cell["cell_type"] == "code"]
    except (AttributeError, KeyError, TypeError):
        raise SourceError(
            "not a notebook in format 4: expected `cells`, each with `cell_type` and `source`"
        ) from None


def _python_lines(lines: list[str]) -> Iterator[str]:
    magic = _CELL_MAGIC.match(next((line for line in lines if line.strip()), ""))
    if magic and magic[1] not in _PYTHON_CELL_MAGICS:
        yield from [""] * len(lines)
        return
    statement, in_escape = _Statement(), False
    for line in lines:
        python: str | None = None
        if in_escape:
            python = ""
        elif not statement.is_open:
            if timed := _TIMED.match(line):
                line = f"{timed[1]}if 1: {line[timed.end() :]}"  # as wide as `%time `, so columns hold
            else:
                python = _stand_in(line)
        in_escape = python is not None and line.endswith("\\")
        if python is None:
            statement.read(line)
        yield line if python is None else python


def _stand_in(line: str) -> str | None:
    """Python that takes the place of a magic or a shell command."""
    if captured := _CAPTURED.match(line):
        return f"{captured[1]}get_ipython()"
    indent = line[: len(line) - len(line.lstrip())]
    if _SETS_NAMES.match(line):
        return f"{indent}from _shapecheck import run_file as _run; _run({_script_of(line)!r})"
    return f"{indent}pass" if _ESCAPED.match(line) else None


def _script_of(line: str) -> str | None:
    """The file of a `%run` that has no options or arguments."""
    plain = _PLAIN_RUN.fullmatch(line)
    return plain and (plain[2] if plain[2].endswith((".py", ".ipynb")) else f"{plain[2]}.py")


class _Statement:
    """Follows brackets and strings, since a `%` that starts a continuation line is Python."""

    def __init__(self) -> None:
        self._depth, self._quote, self._continued = 0, "", False

    @property
    def is_open(self) -> bool:
        return bool(self._depth or self._quote or self._continued)

    def read(self, line: str) -> None:
        self._continued = False
        for token in _TOKEN.findall(line):
            if token == "\\":
                self._continued = True
            elif self._quote:
                self._quote = "" if token.startswith(self._quote) else self._quote
            elif token == "#":
                break
            elif token[0] in "\"'":
                self._quote = token
            elif token in "([{":
                self._depth += 1
            elif token in ")]}":
                self._depth = max(self._depth - 1, 0)
        if len(self._quote) == 1 and not self._continued:
            self._quote = ""
