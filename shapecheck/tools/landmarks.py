"""Knowing a line again after its file has been edited."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Sequence

_UP_TO_A_COMMENT = re.compile(r"""(?:'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+"|[^#])*+""")
_DEFINITION = re.compile(r"\s*(?:async\s+)?(?:def|class)\s+(\w+)")


def code_of(line: str) -> str:
    """A line without its comment, and with its spaces evened out."""
    code = _UP_TO_A_COMMENT.match(line)
    return " ".join((code[0] if code else line).split())


def landmarks(lines: Sequence[str], number: int) -> tuple[str, ...]:
    """What tells a line from its twins: digests of its function's name and of the code above and below."""
    earlier = lines[: number - 1][::-1]
    marks = _definitions(lines[:number][::-1]), _first_code(earlier), _first_code(lines[number:])
    return tuple(f"{zlib.crc32(mark.encode(errors='replace')) & 0xFFFF:04x}" for mark in marks)


def _first_code(lines: Iterable[str]) -> str:
    return next(filter(None, map(code_of, lines)), "")


def _definitions(upwards: Iterable[str]) -> str:
    """The names of the functions and classes that hold the first of these lines."""
    names, depth = [], None
    for line in upwards:
        indent = len(line) - len(text := line.lstrip())
        if text[:1] not in ("", "#", ")") and (depth is None or indent < depth):
            depth = indent
            names += [found[1]] if (found := _DEFINITION.match(line)) else []
    return ".".join(names)
