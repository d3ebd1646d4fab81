"""Registered model builders: decorated functions that only pass options on, by the dozen in a model zoo."""

from __future__ import annotations

from collections import Counter

from ..interpreter.state.frames import decoded
from ..syntax import ir
from ..syntax.source import Source

SMALL_FAMILY = 3


class Builders:
    """One file's builders. Those that share a decorator are a family."""

    def __init__(self, source: Source) -> None:
        builders = [node for node in source.lowered.body if _is_builder(node)]
        self._families = {node[1]: source.excerpt(node[-1][0][1]) for node in builders}
        self._sizes = Counter(self._families.values())
        self.make_a_zoo = any(size > 1 for size in self._sizes.values())
        self._helpers = set(map(_last_callee, builders)) if self.make_a_zoo else set()

    def only_passes_options_on(self, definition: ir.Node) -> bool:
        """Whether it is one of a large family, or the function to which builders hand their keywords."""
        if self._sizes[self._families.get(definition[1], "")] > SMALL_FAMILY:
            return True
        return _takes_keywords(definition) and definition[2][0] in self._helpers


def _last_callee(builder: ir.Node) -> str | None:
    """The `create` in a final `return create(...)`, or in `model = create(...)` before `return model`."""
    match decoded(ir.FunctionCode._make(builder[2]).body):
        case (*_, ("return", _, ("call", _, ("name", _, str(name)), *_))):
            return name
        case (*_, ("assign", _, _, ("call", _, ("name", _, str(name)), *_)), ("return", _, ("name", *_))):
            return name
    return None


def _is_builder(node: ir.Node) -> bool:
    return _takes_keywords(node) and bool(node[-1]) and all(p.default for p in _parameters(node)[:-1])


def _takes_keywords(node: ir.Node) -> bool:
    return node[0] == "def" and any(parameter.kind == ir.KEYWORDS for parameter in _parameters(node))


def _parameters(definition: ir.Node) -> list[ir.Parameter]:
    return [ir.Parameter._make(fields) for fields in ir.FunctionCode._make(definition[2]).parameters]
