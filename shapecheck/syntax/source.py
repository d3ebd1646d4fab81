"""A file's text with its lowered form, and positions in it."""

from __future__ import annotations

import bisect
import functools
import re
from dataclasses import dataclass

from .ir import Block, If, Span, ends, mentions
from .stored import Lowered, decode


@dataclass(frozen=True, eq=False)
class Source:
    """Python text with `\\n` line ends, and what `lowering.lower` made of it."""

    path: str
    text: str
    lowered: Lowered

    @functools.cached_property
    def body(self) -> Block:
        block: Block = decode(self.lowered.body)
        return block

    @functools.cached_property
    def has_main_guard(self) -> bool:
        tests = (node.test for node in self.body if isinstance(node, If))
        return any(mentions([test], "__name__") and mentions([test], "__main__") for test in tests)

    @functools.cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, both from 1."""
        line = bisect.bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1

    def extent(self, span: Span) -> tuple[int, int, int, int]:
        start, end = ends(span)
        return (*self.position(start), *self.position(end))

    def excerpt(self, span: Span) -> str:
        start, end = ends(span)
        return self.text[start:end]
