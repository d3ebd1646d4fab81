"""A static checker for array shapes in NumPy, PyTorch, JAX and einops code.

Programs import this package for `reveal_shape`, so the checker itself loads on first use.
"""

import importlib
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from .project.checking.api import check
    from .report.diagnostic import Diagnostic, Fix, InferredShape, Location, Note, Problem, Signature
    from .report.result import Report

__all__ = [
    "Diagnostic",
    "Fix",
    "InferredShape",
    "Location",
    "Note",
    "Problem",
    "Report",
    "Signature",
    "check",
    "reveal_shape",
]
__version__ = "0.1.0"

_T = TypeVar("_T")


def reveal_shape(value: _T, /) -> _T:
    """Make shapecheck print the shape of `value`. At run time this only returns it."""
    return value


if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = {"check": ".project.checking.api", "Report": ".report.result"}.get(name, ".report.diagnostic")
        return getattr(importlib.import_module(home, __name__), name)
