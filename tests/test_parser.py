"""We call libcst's parser with records in place of its classes. Others who use libcst must not notice."""

import dataclasses
import subprocess
import sys
import threading

import libcst
import pytest
from test_lowering import SOURCES

from shapecheck.syntax.errors import SourceError
from shapecheck.syntax.lowering import lower
from shapecheck.syntax.parser import cst, parse
from shapecheck.syntax.records import STAND_IN

RARE = """\
lazy import a.b as c
lazy from . import d
type X[T: int = 3, *U, **P] = T
async def f[T](a, /, b=1, *, c): return await t"a{b!r:{c}}" + [i async for i in {**x for x in c}]
try: raise
except* E as e: raise e from None
match a:
    case [] | (1, *_) | {1: None, **rest} | A(b=(c)): global g; nonlocal n
"""


def assert_same(record, node):
    if isinstance(node, tuple | list):
        assert len(record) == len(node)
        for pair in zip(record, node):
            assert_same(*pair)
    elif not isinstance(node, libcst.CSTNode):
        assert record == node
    elif record is None or isinstance(record, str):  # layout, which is not kept
        assert getattr(cst, type(node).__name__)() == record
    else:
        assert type(record).__name__ == type(node).__name__
        for field in dataclasses.fields(node):
            value = getattr(node, field.name)
            if getattr(record, field.name, None) is not None:
                assert_same(getattr(record, field.name), value)
            elif isinstance(value, libcst.CSTNode):
                assert_same(None, value)
            else:
                assert value in (None, libcst.MaybeSentinel.DEFAULT, (), "!=")


@pytest.mark.parametrize("text", [RARE, *SOURCES.values()], ids=["rare", *SOURCES])
def test_records_hold_what_libcst_nodes_do(text):
    assert_same(parse(text), libcst.parse_module(text))
    lower(text)


def test_every_kind_of_node_has_a_record():
    kinds = [kind for kind in vars(libcst).values() if isinstance(kind, type)]
    concrete = {kind.__name__ for kind in kinds if issubclass(kind, libcst.CSTNode)} - {"CSTNode"}
    abstract = {"MatchPattern", "MatchSequence"} | {name for name in concrete if name.startswith("Base")}
    assert concrete - abstract - set(vars(cst)) == set()


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("x = 1\ny = (\n", 2, "syntax error"),
        ("try: a\nexcept: b\nexcept E: c\n", 1, "bare except"),
        ('x = 1\nb"a" "b"\n', 2, "bytes"),
    ],
)
def test_bad_syntax_is_refused_with_its_line(text, line, reason):
    with pytest.raises(SourceError, match=reason) as refusal:
        lower(text)
    assert refusal.value.line == line
    assert sys.modules["libcst"] is libcst


def test_libcst_can_be_imported_after_a_parse():
    program = (
        "import sys; from shapecheck.syntax.lowering import lower; lower('x = 1')\n"
        "assert 'libcst' not in sys.modules\n"
        "import libcst; print(libcst.parse_module('x  = 1').code); lower('y = 2')"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "x  = 1\n"


def test_another_thread_only_ever_sees_the_real_libcst():
    seen, stop = set(), threading.Event()

    def watch():
        while not stop.is_set():
            seen.add(sys.modules["libcst"])

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        for text in SOURCES.values():
            lower(text * 5)
    finally:
        stop.set()
        watcher.join()
    assert seen == {libcst}


def test_a_tool_that_walks_the_heap_meets_an_ordinary_object():
    assert not isinstance(STAND_IN, int)
    assert not hasattr(STAND_IN, "__file__")
