"""Keeping deeply nested source away from the parser, which would overflow its stack."""

import itertools
import re
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from .errors import SourceError

T = TypeVar("T")

MAX_BRACKETS = 200  # as in CPython
MAX_CHAIN = 5_000  # operators in one expression, or `elif`s in one file
STACK_BYTES = 255 << 20  # CPython on Windows refuses 256 MB
RECURSION_LIMIT = 60_000
_CTRL_C_SECONDS = 0.2  # on Windows, an interrupt is seen only between waits
# Python keeps frames in blocks of 16 KB, and asks the system for one each time that a call crosses an edge.
# A frame of just over a megabyte gets a block of two, and the calls below it use the rest.
_ROOMY_FRAME = 1 << 17

_TOKEN = re.compile(
    r"""(?=[][(){},\n\-+*/.@%&|^~#\\"'naoil])(?:"""  # a look at one character spares trying each branch
    r'''\#[^\n]*|\\\n|"""(?:[^"\\]++|\\.|"(?!""))*+"""|\'\'\'(?:[^'\\]++|\\.|'(?!\'\'))*+\'\'\''''
    r"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|[][(){},\n]"""
    r"|[-+*/.@%&|^~]|\b(?:not|and|or|if|lambda|await)\b)",
    re.DOTALL,
)
_NESTS = re.compile(r"[][(){}\-+*/.@%&|^~]|\b(?:not|and|or|if|lambda|await)\b")
_LINKING_SIGNS = b"([{-+*/.@%&|^~\"'"
_LINKING_WORDS = ("not", "and", "or", "if", "lambda", "await")
_DEPTH_CHANGES = bytes.maketrans(b"([{)]}", b"\x01\x01\x01\xff\xff\xff")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"([{)]}"))
_deep = threading.local()


def check_nesting(text: str) -> None:
    if len(re.findall(r"\n[ \t]*elif\b", text)) > MAX_CHAIN:
        raise SourceError(f"more than {MAX_CHAIN:,} elif clauses")
    if _is_plainly_shallow(text):
        return
    chain = 0
    outer = [0]  # the length of the chain at each open bracket
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "," or (token == "\n" and len(outer) == 1):
            chain = outer[-1]
        elif token in "([{":
            outer.append(chain := chain + 1)
        elif token in ")]}":
            chain = outer.pop() if len(outer) > 1 else 0
        elif token[0] not in "#\\\n":
            interpolates = len(token) > MAX_BRACKETS and text[match.start() - 1 : match.start()].isalpha()
            chain += len(_NESTS.findall(token)) if interpolates and _has_fields(text, match.start()) else 1
        if chain > MAX_CHAIN or len(outer) > MAX_BRACKETS + 1:
            what = (
                f"{MAX_CHAIN:,} chained operators" if chain > MAX_CHAIN else f"{MAX_BRACKETS} nested brackets"
            )
            raise SourceError(f"nested too deeply: more than {what}", text.count("\n", 0, match.start()) + 1)


def _is_plainly_shallow(text: str) -> bool:
    """A quick test that most files pass: all their links together, even those in strings, are too few."""
    data = text.encode(errors="replace")
    brackets = data.translate(_DEPTH_CHANGES, _ALL_BUT_BRACKETS)
    depth = max(itertools.accumulate(memoryview(brackets).cast("b")), default=0)
    links = len(data) - len(data.translate(None, _LINKING_SIGNS)) + sum(map(text.count, _LINKING_WORDS))
    return depth < MAX_BRACKETS // 2 and links <= MAX_CHAIN


def _has_fields(text: str, quote: int) -> bool:
    return any(letter in "fFtT" for letter in text[max(quote - 2, 0) : quote])


def on_deep_stack(work: Callable[[], T]) -> T:
    """Run `work` on a thread whose stack fits all that `check_nesting` lets through."""
    if getattr(_deep, "active", False):
        return work()
    results: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        _deep.active = True
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    run.__code__ = run.__code__.replace(co_stacksize=_ROOMY_FRAME)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    usual = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    threading.stack_size(usual)
    while thread.is_alive():
        thread.join(_CTRL_C_SECONDS)
    if errors:
        raise errors[0]
    return results[0]
