"""What an edit did to a file: which functions it changed, and where everything else went."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterator

from . import ir
from .source import Source
from .uses import ITS_USES, uses_in

ELSEWHERE = -1  # stands among the changed functions for a docstring or a hint that lies in none


class Revision:
    """`keeps_outline` if all is as it was outside the bodies of functions. The rest holds only then."""

    def __init__(self, old: Source, new: Source, is_a_hint: Callable[[str], bool]) -> None:
        self.old, self.new = old, new
        self.changed: set[ir.Span] = set()  # the outermost functions that differ, by the spans of their names
        self.is_respelled = False  # some code is laid out otherwise, and would be quoted otherwise
        self._moves: list[tuple[ir.Span, ir.Span]] = []
        self._functions: list[tuple[ir.Def, ir.Def]] = []
        self._depth = 0
        self.keeps_outline = _summary(old) == _summary(new) and self._same(old.body, new.body)
        self.moved = dict(self._moves)
        if self.keeps_outline:
            self.changed.update(self._with_other_hints(is_a_hint))
            self.moved[ITS_USES] = ITS_USES
            if self.changed and uses_in(old) != uses_in(new):
                self.changed.add(ITS_USES)

    def _same(self, old: object, new: object) -> bool:
        if type(old) is not type(new):
            return False
        if isinstance(old, ir.Node) and isinstance(new, ir.Node):
            return self._same_node(old, new)
        if isinstance(old, ir.FunctionCode) and isinstance(new, ir.FunctionCode):
            return self._same_signature(old, new) and self._same_body(old, new)
        if isinstance(old, tuple) and isinstance(new, tuple):
            return len(old) == len(new) and all(map(self._same, old, new))
        return repr(old) == repr(new)

    def _same_node(self, old: ir.Node, new: ir.Node) -> bool:
        self._moves.append((old.span, new.span))
        if isinstance(old, ir.Def) and isinstance(new, ir.Def) and not self._depth:
            return self._same_def(old, new)
        if isinstance(old, ir.Text) and not self._reads_alike(old.span, new.span):
            self.changed.update(() if self._depth else (ELSEWHERE,))
            return not self._depth
        if isinstance(old, ir.AnnAssign) and isinstance(new, ir.AnnAssign):
            return self._same_annotation(old.annotation, new.annotation) and self._same_fields(old, new)
        return self._same_fields(old, new)

    def _same_fields(self, old: ir.Node, new: ir.Node) -> bool:
        if not isinstance(old, _COMPOUND):
            self.is_respelled = self.is_respelled or not self._reads_alike(old.span, new.span)
        names = (name for name in old.__dataclass_fields__ if name != "span")
        return all(self._same(getattr(old, name), getattr(new, name)) for name in names)

    def _same_def(self, old: ir.Def, new: ir.Def) -> bool:
        if not (
            self._same(old.decorators, new.decorators) and self._same_signature(old.function, new.function)
        ):
            return False
        self._functions.append((old, new))
        before = len(self._moves), self.is_respelled
        if not self._same_body(old.function, new.function):
            self.changed.add(old.function.span)
            del self._moves[before[0] :]
            self.is_respelled = before[1]
        return True

    def _same_signature(self, old: ir.FunctionCode, new: ir.FunctionCode) -> bool:
        pairs = list(zip(old.parameters, new.parameters))
        self._moves += [(old.span, new.span), *((a.span, b.span) for a, b in pairs)]
        return (
            _heading(old) == _heading(new)
            and all(self._same(a.default, b.default) for a, b in pairs)
            and all(self._same_annotation(a.annotation, b.annotation) for a, b in pairs)
            and self._same_annotation(old.returns, new.returns)
        )

    def _same_body(self, old: ir.FunctionCode, new: ir.FunctionCode) -> bool:
        self._depth += 1
        is_same = self._reads_alike(old.docstring or 0, new.docstring or 0) and self._same(old.body, new.body)
        self._depth -= 1
        return is_same

    def _same_annotation(self, old: ir.Node | None, new: ir.Node | None) -> bool:
        return self._same(old, new) and self._reads_alike(old.span if old else 0, new.span if new else 0)

    def _reads_alike(self, old: ir.Span, new: ir.Span) -> bool:
        return self.old.excerpt(old) == self.new.excerpt(new)

    def _with_other_hints(self, is_a_hint: Callable[[str], bool]) -> Iterator[ir.Span]:
        """A comment is the same if its line is, and if it follows the same code."""
        offsets = sorted({pair for old, new in self._moves for pair in zip(ir.ends(old), ir.ends(new))})
        sides = [
            _comments(source, [pair[at] for pair in offsets])
            for at, source in enumerate((self.old, self.new))
        ]
        for at, comments in enumerate(sides):
            for key, (offset, text) in comments.items():
                if key not in sides[1 - at] and is_a_hint(text):
                    yield self._function_at(offset, at)

    def _function_at(self, offset: int, side: int) -> ir.Span:
        """The last to begin before it, as a comment may trail the last line."""
        before = [pair[0] for pair in self._functions if ir.ends(pair[side].span)[0] <= offset]
        return before[-1].function.span if before else ELSEWHERE


_COMPOUND = (ir.If, ir.For, ir.While, ir.With, ir.Try, ir.Match, ir.Def, ir.ClassDef)


def _summary(source: Source) -> object:
    lowered = source.lowered
    return lowered.effects, lowered.imports, lowered.unstable_globals, lowered.attribute_writes, lowered.memos


def _heading(code: ir.FunctionCode) -> object:
    parameters = [(parameter.name, parameter.kind) for parameter in code.parameters]
    return code.name, parameters, code.is_generator, code.is_async, code.global_names, code.nonlocal_names


def _comments(source: Source, offsets: list[int]) -> dict[tuple[int, str], tuple[int, str]]:
    """Each by how many of the offsets precede it, and by its line."""
    ordered, text = sorted(offsets), source.text
    return {
        (bisect.bisect(ordered, at), text[text.rfind("\n", 0, at) + 1 : at] + comment): (at, comment)
        for at, comment in source.lowered.comments
    }
