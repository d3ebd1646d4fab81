"""Pure functions of text: `string`, `csv`, `fnmatch`, `json`, `textwrap` and paths."""

from __future__ import annotations

import csv
import fnmatch
import io
import json
import keyword
import pathlib
import posixpath
import shlex
import string
import textwrap

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import MISSING, Instance, Native, Unknown, Value, real
from ..binding import Table
from .concrete import add_computed, add_constants, computed, from_python, to_python

path = Table(None, "os.path", "posixpath")
globs = Table(None, "fnmatch")
serial = Table(None, "json")

_CHARACTERS = "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits octdigits"
add_constants(Table(None, "string"), string, f"{_CHARACTERS} printable punctuation whitespace")
add_computed(Table(None, "textwrap"), textwrap, "dedent", str)
add_computed(Table(None, "shlex"), shlex, "split")
add_computed(Table(None, "shlex"), shlex, "join quote", str)
add_computed(Table(None, "keyword"), keyword, "iskeyword", bool)
add_constants(path, posixpath, "sep pathsep curdir pardir extsep")


def _matching(names: list[str], pat: str) -> list[str]:
    return [name for name in names if fnmatch.fnmatchcase(name, pat)]


def _rows(lines: str | list[str], delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(lines) if isinstance(lines, str) else lines, delimiter=delimiter))
    except csv.Error:
        raise Undecided("a table that is not understood") from None


Table(None, "csv").constant("_rows", computed("csv.reader", _rows))
globs.constant("fnmatch fnmatchcase", computed("fnmatch.fnmatch", fnmatch.fnmatchcase, bool))
globs.constant("filter", computed("fnmatch.filter", _matching))


@serial.function("dumps")
def dumps(obj: Value, *, indent: Value = None, sort_keys: Value = False, **options: Value) -> Value:
    try:
        layout = {"indent": to_python(indent), "sort_keys": to_python(sort_keys)}
        return rendered() if options else from_python(json.dumps(real(obj), **layout))
    except (Undecided, TypeError, ValueError):
        return rendered()


@Table(None, "pprint").function("pformat")
def rendered(*args: Value, **kwargs: Value) -> Value:
    return Unknown("text made for display", str)


@Table(None, "os").function("fspath")
def fspath(value: Value) -> Value:
    if isinstance(value, Instance) and value.cls.find("__fspath__") is not MISSING:
        return api.call(api.get_attribute(value, "__fspath__"), (), {})
    return value


def _add_path_function(name: str, kind: type | None) -> None:
    compute = computed(f"os.path.{name}", getattr(posixpath, name), kind).function
    path.constant(name, Native(f"os.path.{name}", lambda *parts: compute(*map(fspath, parts))))


path.constant("_tidied", computed("pathlib.Path", lambda text: str(pathlib.PurePosixPath(text)), str))
for _name in ("join", "basename", "dirname", "normpath"):
    _add_path_function(_name, str)
for _name in ("split", "splitext", "isabs"):
    _add_path_function(_name, None)
