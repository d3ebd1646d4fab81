"""What lowering keeps track of as it walks a file."""

from __future__ import annotations

import sys
import unicodedata
from collections import Counter
from typing import NoReturn

from .cursor import Cursor
from .errors import SourceError
from .ir import Span
from .parser import cst
from .stored import Node

# What most often lies before a name. None holds a comment, or the start of a keyword that the name could end.
_COMMON_GAPS = frozenset(
    {"", ".", "=", " ", ", ", ": ", " = "}
    | {f"{end}\n{' ' * n}" for end in ("", ",", ":") for n in range(32)}
)


def last_name(node: Node) -> str:
    return str(node[-1]) if node[0] in ("name", "attr") else ""


class Names:
    """How one scope, or one top-level statement, uses names. Dicts serve as ordered sets."""

    def __init__(self, function: str = "") -> None:
        self.function = function
        self.bound: dict[str, None] = {}
        self.changed: dict[str, None] = {}
        self.read: dict[str, None] = {}
        self.globals: dict[str, None] = {}
        self.nonlocals: dict[str, None] = {}
        self.modules: dict[str, None] = {}  # that the functions within it take names from
        self.subscripted: Counter[str] = Counter()  # by the last name of the container
        self.stored_into: Counter[str] = Counter()
        self.yields = False


class Context(Cursor):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.names = Names()
        self.imports: dict[str, None] = {}
        self.origins: dict[str, str] = {}  # the module that each name so far was imported from
        self.unstable_globals: dict[str, None] = {}
        self.attribute_writes: dict[tuple[str, str], None] = {}
        self.memos: dict[str, None] = {}

    def since(self, start: int) -> Span:
        return start << 32 | self.offset

    def refuse(self, reason: str) -> NoReturn:
        """For what libcst's grammar lets through, and Python's does not."""
        raise SourceError(f"syntax error: {reason}", self.text.count("\n", 0, self.offset) + 1)

    def word(self, name: cst.Name) -> str:
        """Move past an identifier, and return it as Python compares it."""
        word = name.value
        text, offset = self.text, self.offset
        start = text.find(word, offset)
        end = start + len(word)
        if text[offset:start] in _COMMON_GAPS and not text[end : end + 1].isalpha():
            self.offset = end
        else:
            self.take_word(word)
        # Interned, a name is stored once in the cache, and a dict finds it by its address.
        return sys.intern(word if word.isascii() else unicodedata.normalize("NFKC", word))

    def bind_word(self, name: cst.Name) -> str:
        word = self.word(name)
        self.names.bound[word] = None
        return word

    def bind(self, target: Node) -> Node:
        """Record what assigning to `target` does, and hand it back."""
        kind = target[0]
        if kind == "name":
            self.names.bound[target[2]] = None
        elif kind in ("tuple", "list"):
            for item in target[2]:
                self.bind(item)
        elif kind == "star":
            self.bind(target[2])
        else:
            self.change(target)
            if kind == "attr":
                self.attribute_writes[target[3], self.names.function] = None
            elif kind == "index":
                self.change_contents(target[2], rebinding=False)
                self.names.stored_into[last_name(target[2])] += 1
        return target

    def change(self, node: Node) -> None:
        """Record that the variable at the root of `a.b[c]` may be changed in place."""
        while node[0] in ("attr", "index", "call"):
            node = node[2]
        if node[0] == "name":
            self.names.changed[node[2]] = None

    def change_contents(self, container: Node, *, rebinding: bool = True) -> None:
        """`self.items.append(x)` counts as a write to `items`. So does `self.items[i] = x`, for a list."""
        if container[0] == "attr":
            self.attribute_writes[container[3] + ("" if rebinding else "[]"), self.names.function] = None
