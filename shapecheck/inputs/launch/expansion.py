"""From a word as it is written in a shell script to the words that a program gets."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tree_sitter import Node

from ...report.diagnostic import Location
from .words import HOLE, UNKNOWN, Word, Words

LONGEST_WORD = 2_000
MOST_WORDS = 500  # from one word as it is written

_NESTED = "\1"  # stands for an expansion that the grammar has parsed
_NESTED_KINDS = ("expansion", "command_substitution", "arithmetic_expansion", "brace_expression")
_PIECE = re.compile(r"""\\\n|\\.|'[^']*'|"|\$(?:[A-Za-z_]\w*|[\d@*#?$!])|[^\\'"$\1]+|.""", re.DOTALL)
_QUOTED_PIECE = re.compile(r"""\\[\n"$`\\]|"|\$(?:[A-Za-z_]\w*|[\d@*#?$!])|[^\\"$\1]+|.""", re.DOTALL)
_MAKES_MORE_WORDS = re.compile(r"\*|\{[^{}]*,[^{}]*\}")  # a glob, or alternatives in braces
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
_LARGEST_NUMBER = 1 << 62


class _Piece(NamedTuple):
    words: Words  # several where a variable is a list, or is split at its spaces
    is_quoted: bool


class Expander:
    """Expands the words of one text. `output` gives what the commands within `$(...)` print."""

    def __init__(
        self,
        text: bytes,
        variables: Mapping[str, Words],
        place: Callable[[Node], Location],
        output: Callable[[Node], Words],
    ) -> None:
        self._text, self._variables, self._place, self._output = text, variables, place, output

    def words(self, nodes: Sequence[Node]) -> Words:
        return tuple(word for group in self._touching(nodes) for word in self._expand(group, splits=True))

    def word(self, nodes: Sequence[Node]) -> Word:
        """As on the right of an assignment, where nothing is split."""
        words = self._expand(nodes, splits=False) if nodes else ()
        text = " ".join(word.text for word in words)
        return Word(text if len(text) <= LONGEST_WORD else HOLE, words[0].place if words else None)

    def number(self, node: Node) -> int | None:
        """The value of arithmetic on numbers that are not negative."""
        parts = node.named_children
        if node.type == "binary_expression" and len(parts) == 2:
            left, right = map(self.number, parts)
            apply = _ARITHMETIC.get(node.children[1].type)
            if (
                apply is None
                or left is None
                or right is None
                or (not right and node.children[1].type in "/%")
            ):
                return None
            return result if 0 <= (result := apply(left, right)) < _LARGEST_NUMBER else None
        if node.type in ("parenthesized_expression", "arithmetic_expansion"):
            return self.number(parts[0]) if len(parts) == 1 else None
        text = self.word([node]).text
        text = (self._variables.get(text) or UNKNOWN)[0].text if text.isidentifier() else text
        return int(text) if re.fullmatch("0|[1-9][0-9]{0,17}", text) else None

    def _touching(self, nodes: Sequence[Node]) -> list[list[Node]]:
        """The grammar cuts some words in two, such as `$A/b/$C.txt`."""
        groups: list[list[Node]] = []
        for node in nodes:
            if groups and self._text[groups[-1][-1].end_byte : node.start_byte] in (b"", b"\\\n"):
                groups[-1].append(node)
            else:
                groups.append([node])
        return groups

    def _expand(self, nodes: Sequence[Node], *, splits: bool) -> Words:
        words: list[Word] = []
        for parts, is_quoted in self._pieces(nodes):
            if splits and not is_quoted:
                parts = tuple(Word(text, part.place) for part in parts for text in part.text.split())
            if words and parts:
                last, first = words.pop(), parts[0]
                parts = (Word(last.text + first.text, first.place if first.text else last.place), *parts[1:])
            words += parts
            if len(words) > MOST_WORDS or (words and len(words[-1].text) > LONGEST_WORD):
                return UNKNOWN
        return tuple(words)

    def _pieces(self, nodes: Sequence[Node]) -> Iterator[_Piece]:
        nested = [inner for node in nodes for inner in _nested_in(node)]
        starts = (nodes[0].start_byte, *(inner.end_byte for inner in nested))
        ends = (*(inner.start_byte for inner in nested), nodes[-1].end_byte)
        text = _NESTED.join(self._text[start:end].decode() for start, end in zip(starts, ends))
        place, position, in_quotes = self._place(nodes[0]), 0, False
        while match := (_QUOTED_PIECE if in_quotes else _PIECE).match(text, position):
            piece, position = match[0], match.end()
            if piece == '"':
                in_quotes = not in_quotes
                if text.startswith('"', position) and in_quotes:
                    yield _Piece((Word("", place),), True)
            elif piece == _NESTED:
                yield _Piece(self._nested(nested.pop(0)), in_quotes)
            elif piece[0] == "$" and piece != "$":
                yield _Piece(self._variable(piece[1:]), in_quotes)
            elif piece != "\\\n":
                yield _Piece((Word(_literal(piece, in_quotes), place),), True)

    def _variable(self, name: str) -> Words:
        values = self._lookup(name)
        return UNKNOWN if values is None else values if name in "@*" else values[:1]

    def _lookup(self, name: str) -> Words | None:
        arguments = self._variables["@"]
        if name.isdigit() and name != "0":
            return arguments[int(name) - 1 : int(name)] or None if name.isascii() else None
        return arguments if name == "*" else self._variables.get(name)

    def _nested(self, node: Node) -> Words:
        if node.type == "expansion":
            return self._parameter(node.children[1:-1])
        if node.type == "command_substitution":
            return self._output(node)
        numbers = [self.number(part) for part in node.named_children]
        match node.type, numbers:
            case "arithmetic_expansion", [int(value)]:
                return (Word(str(value), self._place(node)),)
            case "brace_expression", [int(first), int(last)] if 0 <= last - first < MOST_WORDS:
                return tuple(Word(str(value), self._place(node)) for value in range(first, last + 1))
        return UNKNOWN

    def _parameter(self, parts: Sequence[Node]) -> Words:
        """What is within `${...}`."""
        match [part.type for part in parts]:
            case [_]:
                values = self._selected(parts[0])
                return UNKNOWN if values is None else values
            case ["#" | "!" as sign, "subscript"] if (values := self._selected(parts[1])) not in (
                None,
                UNKNOWN,
            ):
                numbers = [len(values or ())] if sign == "#" else range(len(values or ()))
                return tuple(Word(str(number)) for number in numbers) if self._is_all(parts[1]) else UNKNOWN
            case [_, ":-" | "-" | ":=" | "=", *_]:
                values = self._selected(parts[0])
                return values if values and values[0].text else (self.word(parts[2:]),)
            case ["special_variable_name", ":", "number"] if first := self.number(parts[2]):
                return self._variables["@"][first - 1 :]
        return UNKNOWN

    def _selected(self, node: Node) -> Words | None:
        """A variable or an item of it; None where the script has not set it."""
        name = self._written(node.children[0] if node.type == "subscript" else node)
        values = self._lookup(name)
        if values is None or values == UNKNOWN or name in "@*" or self._is_all(node):
            return values
        index = self.number(node.children[2]) if node.type == "subscript" else 0
        return UNKNOWN if index is None else values[index : index + 1]

    def _is_all(self, node: Node) -> bool:
        return self._written(node).endswith(("[@]", "[*]"))

    def _written(self, node: Node) -> str:
        return self._text[node.start_byte : node.end_byte].decode()


def _nested_in(node: Node) -> list[Node]:
    if node.type in _NESTED_KINDS:
        return [node]
    return [inner for child in node.named_children for inner in _nested_in(child)]


def _literal(piece: str, in_quotes: bool) -> str:
    if piece[0] == "\\" and len(piece) == 2:
        return piece[1]
    if in_quotes:
        return piece
    return piece[1:-1] if piece[0] == "'" else _MAKES_MORE_WORDS.sub(HOLE, piece)
