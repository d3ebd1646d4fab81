"""Registered model builders: decorated functions that only pass options on, by the dozen in a model zoo."""

from __future__ import annotations

from collections import Counter

from ..syntax import ir
from ..syntax.source import Source

SMALL_FAMILY = 3


class Builders:
    """One file's builders. Those that share a decorator are a family."""

    def __init__(self, source: Source) -> None:
        builders = filter(_is_builder, source.lowered.body)
        self._families = {node[1]: source.excerpt(node[-1][0][1]) for node in builders}
        self._sizes = Counter(self._families.values())

    @property
    def make_a_zoo(self) -> bool:
        return any(size > 1 for size in self._sizes.values())

    def is_one_of_many(self, definition: ir.Node) -> bool:
        return self._sizes[self._families.get(definition[1], "")] > SMALL_FAMILY


def _is_builder(node: ir.Node) -> bool:
    if node[0] != "def" or not node[-1]:
        return False
    parameters = [ir.Parameter._make(fields) for fields in ir.FunctionCode._make(node[2]).parameters]
    return bool(parameters) and parameters[-1].kind == ir.KEYWORDS and all(p.default for p in parameters[:-1])
