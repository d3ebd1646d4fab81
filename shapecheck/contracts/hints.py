"""Shapes in docstrings and comments. They fill in what is unknown, and never overrule the code."""

from __future__ import annotations

import bisect
import functools
import re
from dataclasses import replace

from .. import dims
from ..dims import Undecided
from ..interpreter.engine import reporting
from ..interpreter.engine.reporting import Finding
from ..interpreter.state.arrays import Array, Free
from ..interpreter.state.frames import Code, Frame, Place
from ..interpreter.state.values import Unknown, Value
from ..interpreter.state.world import world
from ..syntax import ir
from ..syntax.source import Source
from .comments import ShapeComment, find_shape
from .docstrings import RESULT, documented_shapes
from .matching import Matcher, Mismatch, tentatively
from .names import Names, size_in
from .specs import ArraySpec, mentioned_in

_ARRAY_TYPE = re.compile(r"(Optional\[)?[\w.]*(Tensor|[Aa]rray\w*)(\[[\w.]+\])?(\]| \| None)?")
_NAMES_A_PAIR = re.compile(r"size|shape|hw|dims|resolution|range|coords?$")


class Hints:
    """`used` says whether anything in the present run may rest on a hint."""

    def __init__(self) -> None:
        self.enabled = self.used = False
        self._documented: dict[Code, dict[str, ArraySpec]] = {}
        self._families: dict[Code, dict[str, object]] = {}
        self._arguments: list[Array] = []
        self._names: dict[int, Names] = {}  # by the serial of a call
        self._solo: dict[object, Value] = {}

    def begin(self, *, enabled: bool) -> None:
        self.enabled, self.used = enabled, False
        self._names.clear()
        self._solo.clear()
        self._arguments.clear()

    def argument(self, code: Code, parameter: ir.Parameter, shared: dict[object, Value]) -> Value:
        """An array as the docstring or a comment describes it, for a solo run."""
        source = code.module.source
        if not (self.enabled and source and _may_be_an_array(parameter, source)):
            return None
        if (spec := self._of_function(code).get(parameter.name)) is None:
            return None
        names = shared.setdefault(Hints, Names())
        names.family = self._families[code].get(parameter.name)
        value = names.value(spec)
        if type(value) is not Array:
            return None
        self._arguments.append(value)
        self.used, self._solo = True, {code: names}
        return value

    def judged(self, finding: Finding) -> Finding:
        """Where code unpacks an argument's shape into other axes than its hint has, the hint is stale."""
        if finding.code == "unpack" and finding.kwargs.get("of_shape") and finding.args[0] in self._arguments:
            return replace(finding, code="shape-comment", is_error=False)
        return finding

    def enter(self, frame: Frame, code: Code) -> None:
        if names := self._solo.pop(code, None):
            self._names[frame.serial] = names
            documented = self._families[code].keys() - {RESULT}
            names.set_apart(
                [spec.axes for name, spec in self._documented[code].items() if name in documented]
            )

    def returned(self, frame: Frame, node: ir.Return, value: Value) -> Value:
        names = self._names.get(frame.serial)
        spec = self._documented.get(frame.function.code, {}).get(RESULT) if names and frame.function else None
        if names and spec and type(value) is Array:
            _check(value, spec, names.copy(), "the result", "the docstring says")
        return self.commented(frame, node, value)

    def commented(self, frame: Frame, node: ir.Assign | ir.AnnAssign | ir.Return, value: Value) -> Value:
        """The value of an assignment or a `return`, in the light of the comment that follows it."""
        source = frame.module.source
        if not self.enabled or source is None or world.importing:
            return value
        found = _trailing_shapes(source).get(node.span & ir.END)
        if found is None:
            return value
        (offset, comment), name = found, _target(node)
        if name is None or (comment.subject not in (None, name) and not comment.labelled):
            return value
        spec = _spec_of(comment, offset, source)
        if type(value) is Array:
            if not _check(value, spec, _variables(spec, frame), name or "the result", "the comment says"):
                return value
            if value.shape.rank is not None:
                return value
        elif not _is_surely_an_array(value, name, comment):
            return value
        return self._filled_in(value, spec, frame)

    def _filled_in(self, value: Value, spec: ArraySpec, frame: Frame) -> Value:
        self.used = True
        # One letter often means different sizes on different lines, so only the leading one carries over.
        known, names = self._names.setdefault(frame.serial, Names()), Names()
        leading = spec.axes[0].size if spec.axes else None
        if isinstance(leading, str) and leading in known.sizes and type(value) is not Array:
            names.sizes[leading] = known.sizes[leading]
        try:
            value = Matcher(names).conform(value, spec)
        except Mismatch:
            return value
        if isinstance(leading, str) and leading in names.sizes:
            known.sizes.setdefault(leading, names.sizes[leading])
        return value

    def _of_function(self, code: Code) -> dict[str, ArraySpec]:
        if code not in self._documented:
            source = code.module.source
            assert source
            documented = _in_docstring(code, source)
            self._documented[code] = _in_comments(code, source) | documented
            self._families[code] = _families(documented)
        return self._documented[code]


@functools.lru_cache(maxsize=256)
def _trailing_shapes(source: Source) -> dict[int, tuple[int, ShapeComment]]:
    """Each shape comment and its offset, by the end of the code before it on its line."""
    text, found = source.text, {}
    for offset, comment in source.lowered.comments:
        start = text.rfind("\n", 0, offset) + 1
        if (code := text[start:offset].rstrip()) and (shape := find_shape(comment)):
            found[start + len(code)] = offset, shape
    return found


def _families(specs: dict[str, ArraySpec]) -> dict[str, object]:
    """Shapes that share a name are in one vocabulary. Between others, two names may mean one size."""
    families: dict[str, set[object]] = {}
    for parameter, spec in specs.items():
        own: set[object] = set(mentioned_in(spec))
        related = [other for other, names in families.items() if names & own]
        own = own.union(*(families[other] for other in related))
        families.update(dict.fromkeys((*related, parameter), own))
    return dict(families)


def _in_docstring(code: Code, source: Source) -> dict[str, ArraySpec]:
    span = code.lowered.docstring
    if span is None:
        return {}
    offset, specs = ir.ends(span)[0], {}
    for name, (axes, start, end) in documented_shapes(source.excerpt(span)).items():
        place = Place(source, ir.span(offset + start, offset + end))
        specs[name] = ArraySpec(axes, " ".join(source.excerpt(place.span).split()), place, _packages(source))
    return specs


def _in_comments(code: Code, source: Source) -> dict[str, ArraySpec]:
    """A comment after a parameter that has a line to itself, or `# x: (n, 3)` before the first statement."""
    if not code.body:
        return {}
    comments = source.lowered.comments
    first, last = (bisect.bisect(comments, (ir.ends(span)[0], "")) for span in (code.span, code.body[0].span))
    specs = {}
    for offset, text in comments[first:last]:
        if comment := find_shape(text):
            line = source.position(offset)[0]
            beside = [p.name for p in code.parameters if source.extent(p.span)[0] == line]
            is_alone = len(beside) == 1 and source.extent(code.span)[0] != line
            name = comment.subject or (beside[0] if is_alone else None)
            if name and not _NAMES_A_PAIR.search(name):
                specs[name] = _spec_of(comment, offset, source)
    return specs


def _spec_of(comment: ShapeComment, offset: int, source: Source) -> ArraySpec:
    span = ir.span(offset + comment.start, offset + comment.end)
    return ArraySpec(comment.axes, source.excerpt(span), Place(source, span), _packages(source))


def _packages(source: Source) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.partition(".")[0] for name in source.lowered.imports))


def _check(array: Array, spec: ArraySpec, names: Names, subject: str, verb: str) -> bool:
    """Whether an array agrees with a hint. Nothing is learned."""
    try:
        with tentatively():
            _Sceptic(names).conform(array, spec)
    except Mismatch as mismatch:
        reporting.warn("shape-comment", mismatch.describe(subject, verb), place=spec.place)
        return False
    except Undecided:
        pass
    return True


class _Sceptic(Matcher):
    """Two sizes that one author's shape names apart are taken to differ."""

    def differ(self, size: Value, wanted: Value) -> bool:
        first, second = (dims.poly.as_atom(side) for side in (size, wanted))
        family = getattr(first, "family", None)
        is_sibling = (
            str(size) != str(wanted) and family is not None and family is getattr(second, "family", None)
        )
        return is_sibling or dims.clash(size, wanted)


def _variables(spec: ArraySpec, frame: Frame) -> Names:
    """A name in a comment means the local variable of that name, if there is one and it holds a size."""
    names = Names()
    for name in mentioned_in(spec):
        if isinstance(name, str) and (size := size_in(frame.scope.slots.get(name))) is not None:
            names.sizes[name] = size
    return names


def _target(node: ir.Assign | ir.AnnAssign | ir.Return) -> str | None:
    """The one name that a statement assigns; an empty one for `return`."""
    if isinstance(node, ir.Return):
        return ""
    return ir.last_name(node.targets[0] if isinstance(node, ir.Assign) else node.target) or None


def _is_surely_an_array(value: Value, name: str, comment: ShapeComment) -> bool:
    """`size = measure(image)  # (H, W)` is a pair, and no array."""
    if type(value) is Free or not isinstance(value, Unknown) or _NAMES_A_PAIR.search(name):
        return False
    has_names = any(axis.size is not None and not isinstance(axis.size, int) for axis in comment.axes)
    return value.reason != reporting.AFTER_AN_ERROR and (comment.labelled or (value.was_array and has_names))


def _may_be_an_array(parameter: ir.Parameter, source: Source) -> bool:
    annotation = source.excerpt(parameter.annotation.span).strip("'\"") if parameter.annotation else None
    return annotation is None or _ARRAY_TYPE.fullmatch(annotation) is not None
