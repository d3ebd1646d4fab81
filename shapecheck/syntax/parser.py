"""libcst's parser, made to build plain records.

The parser is native code that makes each node by calling the class of that name in the `libcst` module.
Those classes are validating dataclasses, which take longer to import than a small check takes, and more than
double the parse. So for the length of one call a module of bare records stands in for them.
"""

from __future__ import annotations

import builtins
import functools
import importlib.machinery
import importlib.util
import re
import sys
from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import TYPE_CHECKING

from . import records
from .errors import SourceError

__all__ = ["cst", "parse"]

_NOISE = re.compile(r"^parser error: | at byte range \d+\.\.\d+$| on line \d+")


if TYPE_CHECKING:
    import libcst as cst
else:
    cst = SimpleNamespace(**records.CLASSES)


def parse(text: str) -> cst.Module:
    """Raises `SourceError`. The collector should be off, as a finaliser would give other threads a turn."""
    try:
        return _without_imports(_parse_to_records)(text)
    except TypeError:  # what stands in for its error is no exception
        _explain_refusal(text)
        raise


def _parse_to_records(text: str) -> cst.Module:
    modules, parsed = sys.modules, map(_native_parser(), [text])
    real = modules.get("libcst")
    try:
        modules["libcst"] = records.STAND_IN
        (module,) = parsed  # after a call, unlike an unpacking, Python may switch threads
    finally:
        if real is None:
            del modules["libcst"]
        else:
            modules["libcst"] = real
    return module


@functools.cache
def _without_imports(function: Callable[[str], cst.Module]) -> Callable[[str], cst.Module]:
    """The parser imports `libcst` anew for each node, with its caller's `__import__`. The module is there."""
    scope = {**globals(), "__builtins__": {**vars(builtins), "__import__": records.do_nothing}}
    return FunctionType(function.__code__, scope)


@functools.cache
def _native_parser() -> Callable[[str], cst.Module]:
    package = importlib.util.find_spec("libcst")
    folders = package and package.submodule_search_locations
    spec = folders and importlib.machinery.PathFinder.find_spec("libcst.native", folders)
    if not (spec and spec.loader):
        raise ModuleNotFoundError("libcst is not installed", name="libcst")
    native = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)
    parse_module: Callable[[str], cst.Module] = native.parse_module
    return parse_module


def _explain_refusal(text: str) -> None:
    import libcst

    try:
        libcst.parse_module(text)
    except libcst.ParserSyntaxError as error:
        message = _NOISE.sub("", error.message)
        line = min(error.raw_line, text.count("\n") + (not text.endswith("\n")))
        column = error.raw_column + 1 if line == error.raw_line else 1
        raise SourceError(f"syntax error: {message[:1].lower()}{message[1:]}", max(line, 1), column) from None
