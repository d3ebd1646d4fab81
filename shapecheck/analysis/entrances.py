"""The methods through which a file's models are called."""

from __future__ import annotations

from collections.abc import Iterator

from ..syntax import ir
from ..syntax.source import Source
from .definitions import definitions

_BY_PACKAGE = {"keras": "call", "tensorflow": "call", "flax": "__call__", "equinox": "__call__"}
NAMES = {"forward", *_BY_PACKAGE.values()}


def entrances(source: Source) -> Iterator[tuple[ir.Span, str, int]]:
    """The span of each one's name, its qualified name and its line. One that returns nothing is left out."""
    packages = {module.partition(".")[0] for module in source.lowered.imports}
    names = {"forward", *(name for package, name in _BY_PACKAGE.items() if package in packages)}
    for _, owner in definitions(source):
        if not (isinstance(owner, ir.ClassDef) and owner.bases):
            continue
        for node in owner.body:
            if isinstance(node, ir.Def) and node.function.name in names and _returns(node.function):
                span = node.function.span
                yield span, f"{owner.name}.{node.function.name}", source.extent(span)[0]


def _returns(function: ir.FunctionCode) -> bool:
    return any(isinstance(node, ir.Return) and node.value for node in ir.walk(function.body))
