"""Where a trailing comment can describe an assignment, and how to put one there.

libcst finds the places. The edit is spliced into the file's own bytes, so that no other byte can change.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from .limits import on_deep_stack

_CODE_AND_END = re.compile(r"(.*?)([\r\n]*)", re.DOTALL)


class Site(NamedTuple):
    """A statement that assigns one name, and shares its lines with no other."""

    name: str
    line: int
    last_line: int
    comment: str  # at the end of its last line, from the `#` on
    value: str  # the source of what is assigned


def sites(text: str) -> list[Site]:
    """The sites in text that is known to parse."""

    def find() -> list[Site]:
        module = cst.parse_module(text)
        positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
        found = []
        for line in _lines(module):
            if (assignment := _sole_assignment(line)) is not None:
                name, value = assignment
                at, comment = positions[line.body[0]], line.trailing_whitespace.comment
                code = module.code_for_node(value)
                found.append(Site(name, at.start.line, at.end.line, comment.value if comment else "", code))
        return found

    return on_deep_stack(find)


def with_comments(data: bytes, encoding: str, comments: Mapping[Site, str]) -> bytes:
    """The file with each site's comment replaced. One that the encoding cannot hold is left out."""
    lines = data.splitlines(keepends=True)
    encoding = encoding.removesuffix("-sig")  # a byte order mark is then just a character of the first line
    for site, comment in comments.items():
        old = lines[site.last_line - 1]
        parts = _CODE_AND_END.fullmatch(old.decode(encoding))
        assert parts
        code = parts[1].removesuffix(site.comment)
        if comment == site.comment:
            continue
        code = code if comment else code.rstrip()
        gap = "" if site.comment else " " * max(2 - (len(code) - len(code.rstrip())), 0)
        edited = code + gap + comment + parts[2]
        new = edited.encode(encoding, "replace")
        if (
            parts[1].endswith(site.comment)
            and parts[0].encode(encoding) == old
            and new.decode(encoding) == edited
        ):
            lines[site.last_line - 1] = new
    return b"".join(lines)


def _lines(node: cst.CSTNode) -> Iterator[cst.SimpleStatementLine]:
    if isinstance(node, cst.SimpleStatementLine):
        yield node
    elif not isinstance(node, cst.BaseExpression):
        for child in node.children:
            yield from _lines(child)


def _sole_assignment(line: cst.SimpleStatementLine) -> tuple[str, cst.BaseExpression] | None:
    match line.body:
        case [cst.Assign(targets=[cst.AssignTarget(target=cst.Name(name))], value=value)]:
            return name, value
        case [cst.AnnAssign(target=cst.Name(name), value=cst.BaseExpression() as value)]:
            return name, value
    return None
