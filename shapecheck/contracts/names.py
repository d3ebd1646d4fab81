"""The sizes that the names in declarations stand for, during one call."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping

from .. import dims
from ..dims import Axis, Dim, Kind, Poly, Run, Undecided
from ..interpreter.engine import reporting
from ..interpreter.objects import attributes, convert
from ..interpreter.state.arrays import Array, Free, Library, Origin
from ..interpreter.state.values import List, Native, Repeated, Unknown, Value
from ..interpreter.state.world import world
from ..rules.shape import Shape
from .specs import ArraySpec, Axes, AxisSpec, Expression, Formula, ListSpec, Spec, TupleSpec, Variable

MAX_POWER = 8
DECLARATION = Native(
    "declaration", lambda: None
)  # the origin of an array that only its declaration describes
_BATCH = re.compile(r"b|batch\w*|lead\w*", re.IGNORECASE)
_EXAMPLES = re.compile(r"[bn]|bs|batch\w*|(n_|num_)?(samples|points|items|examples)", re.IGNORECASE)
# An author may well give a name to a number of these, though only one number will do.
_OFTEN_FIXED = re.compile(
    r"[cdfk]|.*(ch|chan|channels?|dims?|features|classes|coords|colou?rs|xyz)(?<!batch)", re.IGNORECASE
)
_OPERATORS: dict[str, Callable[[Dim, Dim], Dim]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "min": dims.minimum,
    "max": dims.maximum,
}


class Names:
    """`variables` are the call's arguments, for `{self.width}`. New symbols get `kind` and `family`."""

    def __init__(self, variables: Mapping[str, Value] | None = None, *, family: object = None) -> None:
        self.variables = variables or {}
        self.kind, self.family = Kind.FREE, family
        self.one_batch_axis = False  # take `*batch` for a single axis
        self.sizes: dict[str, Dim] = {}
        self.runs: dict[str, Shape] = {}

    def copy(self) -> Names:
        twin = Names(self.variables, family=self.family)
        twin.kind, twin.one_batch_axis = self.kind, self.one_batch_axis
        twin.sizes, twin.runs = dict(self.sizes), dict(self.runs)
        return twin

    def size(self, expression: Expression, *, invent: bool = False) -> Dim | None:
        """None where a part is not known. With `invent`, a name that is not bound gets a new symbol."""
        if isinstance(expression, int):
            return expression
        if isinstance(expression, Variable):
            return self._variable(expression.path)
        if isinstance(expression, Formula):
            left, right = (self.size(side, invent=invent) for side in expression[1:])
            return None if left is None or right is None else _calculated(expression.operator, left, right)
        if invent and expression not in self.sizes:
            self.sizes[expression] = dims.symbol(expression, kind=self.kind, family=self.family)
        return self.sizes.get(expression)

    def shape(self, axes: Axes) -> Shape:
        """A shape that is just as declared."""
        return Shape([part for axis in axes for part in self._axes(axis)])

    def value(self, spec: Spec | None) -> Value:
        """A value that is just as declared. Of a union, it is the first option."""
        if spec is None:
            return Unknown("a part that no contract describes")
        if isinstance(spec, ArraySpec):
            library = library_of(spec)
            if library is None:
                return Unknown("an array of a library that is not modelled")
            array = Array(library, self.shape(spec.axes), spec.dtype)
            array.origin = Origin(DECLARATION, (), {}, spec.place)
            return array
        if isinstance(spec, TupleSpec):
            return tuple(map(self.value, spec.items))
        if isinstance(spec, ListSpec):
            if _is_uniform(spec.item):
                return List(Repeated((), self.value(spec.item), dims.symbol()))
            return Unknown("a list of arrays that may differ")
        return self.value(spec.options[0])

    def set_apart(self, shapes: list[Axes], *, also: tuple[int, ...] = ()) -> None:
        """Learn that `n` is not 3 in `(n, 3)`, or its author would have written it as a number too.

        A leading count of examples is none of the numbers in any of the shapes, nor one of `also`.
        """
        numbers = [{axis.size for axis in axes if isinstance(axis.size, int)} for axes in shapes]
        for axes, own in zip(shapes, numbers):
            for at, (name, _, _) in enumerate(axes):
                if isinstance(name, str) and name in self.sizes and not _OFTEN_FIXED.fullmatch(name):
                    counts_examples = at == 0 and len(axes) > 1 and _EXAMPLES.fullmatch(name)
                    for number in sorted(own.union(also, *numbers) if counts_examples else own):
                        dims.assume_different(self.sizes[name], number)

    @property
    def has_batch_run(self) -> bool:
        return any(map(_BATCH.fullmatch, self.runs))

    def _axes(self, axis: AxisSpec) -> tuple[Axis, ...]:
        # A solo run may pick the full size for `#n`. Any other array may really have a 1 there.
        if axis.size is None or (axis.broadcasts and self.kind is not Kind.DECLARED):
            return (Run(kind=self.kind) if axis.variadic else dims.symbol(),)
        if axis.variadic:
            name = str(axis.size)
            if name not in self.runs:
                is_single = self.one_batch_axis and _BATCH.fullmatch(name)
                single = self.size(name, invent=True) if is_single else None
                self.runs[name] = Shape([Run(name, self.kind) if single is None else single])
            return self.runs[name].axes
        size = self.size(axis.size, invent=True)
        return (dims.symbol() if size is None or (isinstance(size, int) and size < 0) else size,)

    def _variable(self, path: str) -> Dim | None:
        first, *rest = path.split(".")
        value = self.variables.get(first)
        try:
            with reporting.excused():
                for name in rest if value is not None else ():
                    value = attributes.get_attribute(value, name)
                return convert.as_dim(value) if type(value) in (int, Poly, Free) else None
        except Undecided:
            return None


def library_of(spec: ArraySpec) -> Library | None:
    return world.host.library_for(world.host.libraries(spec.packages))


def size_in(value: Value) -> Dim | None:
    """The size that a value is already known to be."""
    size: Value = value.dim if type(value) is Free else value
    return dims.resolve(size) if type(size) in (int, Poly) else None


def _is_uniform(spec: Spec) -> bool:
    """Whether all the values that meet a contract in one call have the same shape."""
    return isinstance(spec, ArraySpec) and all(a.size is not None and not a.broadcasts for a in spec.axes)


def _calculated(sign: str, left: Dim, right: Dim) -> Dim | None:
    if sign == "**" and not (isinstance(right, int) and 0 <= right <= MAX_POWER):
        return None
    try:
        return _OPERATORS[sign](left, right)
    except (ZeroDivisionError, Undecided):
        return None
