"""Holding a value to a declaration: bind the names that are new, check the rest, and learn what is left."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from .. import dims
from ..dims import Dim, Kind, Run, Undecided, facts
from ..interpreter.objects import free
from ..interpreter.state.arrays import Array, Free
from ..interpreter.state.values import List, Repeated, Unknown, Value
from ..rules import ShapeError, can_expand
from ..rules.require import is_one, require_same
from ..rules.shape import Shape
from .grammar import DTYPE_CLASSES
from .names import Names, library_of
from .specs import ArraySpec, AxisSpec, Formula, ListSpec, Spec, TupleSpec, UnionSpec

MAX_ITEMS = 32


class Mismatch(Exception):
    """`array` does not meet `spec`. Where two sizes are to blame, `detail` and `sizes` say which."""

    def __init__(self, array: Array, spec: ArraySpec, detail: str = "", sizes: tuple[Dim, ...] = ()) -> None:
        self.array, self.spec, self.detail, self.sizes = array, spec, detail, sizes
        self.found, self.declared = f"shape {array.shape}", spec.text

    def describe(self, subject: str, verb: str = "is declared") -> str:
        return f"{subject} has {self.found}, but {verb} {self.declared}{self.detail and f': {self.detail}'}"


class Matcher:
    """An `exact` one knows that the code works for all sizes, so no number stands for a declared name."""

    def __init__(self, names: Names, *, exact: bool = False) -> None:
        self.names, self.exact = names, exact

    def conform(self, value: Value, spec: Spec | None) -> Value:
        """`value`, or what the declaration makes of it where it is unknown. Raises `Mismatch`."""
        if spec is None:
            return value
        if isinstance(spec, UnionSpec):
            return self._union(value, spec)
        if isinstance(value, Unknown):
            return self._described(value, spec)
        if isinstance(spec, ArraySpec):
            return self._array(value, spec)
        if isinstance(spec, TupleSpec):
            if type(value) is tuple and len(value) == len(spec.items):
                return tuple(self.conform(item, part) for item, part in zip(value, spec.items))
            return self._described(value, spec) if type(value) is Free else value
        items = value.items if type(value) is List else value
        if isinstance(items, Repeated):
            items = (*items.head, *items.tail)
        for item in items[:MAX_ITEMS] if type(items) is tuple else ():
            self.conform(item, spec.item)
        return value

    def _described(self, value: Value, spec: ArraySpec | TupleSpec | ListSpec) -> Value:
        if isinstance(spec, ListSpec) or getattr(value, "type", None):
            return value
        made = self.names.value(spec)
        return value if isinstance(made, Unknown) else made

    def _union(self, value: Value, spec: UnionSpec) -> Value:
        if spec.open or type(value) not in (Array, tuple, List):
            return value
        kind = ArraySpec if type(value) is Array else (TupleSpec, ListSpec)
        options = [option for option in spec.options if isinstance(option, kind)]
        if len(options) == 1:
            return self.conform(value, options[0])
        mismatches = []
        for option in options:
            try:
                with tentatively():
                    Matcher(self.names.copy()).conform(value, option)
                return value
            except Mismatch as mismatch:
                mismatches.append(mismatch)
        if mismatches:
            first = mismatches[0]
            first.declared, first.detail = " or ".join(mismatch.declared for mismatch in mismatches), ""
            raise first
        return value

    def _array(self, value: Value, spec: ArraySpec) -> Value:
        if type(value) is Free and value.used_as != "number" and (library := library_of(spec)):
            value = free.as_array(value, library)
        if type(value) is not Array:
            return value
        with contextlib.suppress(Undecided):
            self._shape(value, spec)
        if (
            value.dtype
            and spec.dtype_class
            and not re.fullmatch(DTYPE_CLASSES[spec.dtype_class][0], value.dtype)
        ):
            mismatch = Mismatch(value, spec)
            mismatch.found, mismatch.declared = f"dtype {value.dtype}", spec.dtype_class
            raise mismatch
        return value

    def _shape(self, array: Array, spec: ArraySpec) -> None:
        axes = spec.axes
        at = next((at for at, axis in enumerate(axes) if axis.variadic), None)
        if at is None:
            ranked = array.shape.with_rank(len(axes))
            if ranked is None:
                raise Mismatch(array, spec)
            pairs = list(zip(axes, ranked))
        else:
            parts = array.shape.partition(at, len(axes) - at - 1)
            if parts is None:
                raise Mismatch(array, spec)
            pairs = [*zip(axes, parts[0]), *zip(axes[at + 1 :], parts[2])]
            if not self._run_fits(parts[1], axes[at]):
                raise Mismatch(array, spec, f"*{axes[at].size} is {self.names.runs[str(axes[at].size)]}")
        for axis, size in sorted(pairs, key=lambda pair: isinstance(pair[0].size, Formula)):
            self._size(size, axis, array, spec)

    def _run_fits(self, shape: Shape, axis: AxisSpec) -> bool:
        if axis.size is None:
            return True
        runs, name = self.names.runs, str(axis.size)
        if axis.broadcasts:
            return name not in runs or can_expand(shape, runs[name]) is not False
        try:
            require_same(runs.setdefault(name, shape), shape, "contract", str)
        except ShapeError:
            return False
        finally:
            facts.ledger.coincidences.clear()
        return True

    def _size(self, size: Dim, axis: AxisSpec, array: Array, spec: ArraySpec) -> None:
        if axis.size is None or (axis.broadcasts and is_one(size)):
            return
        wanted = self.names.size(axis.size)
        may_be_one = axis.broadcasts and is_one(size) is None and not _is_declared(size)
        if wanted is None:
            if isinstance(axis.size, str) and not may_be_one:
                self.names.sizes[axis.size] = free.named(size, axis.size, None)
        elif not may_be_one:
            size, wanted = dims.resolve(size), dims.resolve(wanted)
            if self.differ(size, wanted):
                named = isinstance(axis.size, str) and axis.size != str(wanted)
                detail = f"{axis.size} is {wanted}, not {size}" if named else f"{size} is not {wanted}"
                raise Mismatch(array, spec, detail, (size, wanted))
            if not axis.broadcasts:
                dims.assume_equal(size, wanted)

    def differ(self, size: Dim, wanted: Dim) -> bool:
        if dims.clash(size, wanted):
            return True
        number, other = (size, wanted) if isinstance(size, int) else (wanted, size)
        return isinstance(number, int) and (self.exact or number == 1) and _is_declared(other)


@contextlib.contextmanager
def tentatively() -> Iterator[None]:
    """What is learned in the block is forgotten at its end."""
    with dims.learning(facts.Ledger(known := dict(facts.ledger.known), known.__setitem__)):
        yield


def _is_declared(size: Dim | Run) -> bool:
    """Whether a size is a name from a parameter's contract, and nothing else."""
    atom = dims.poly.as_atom(size) if isinstance(size, dims.Poly) else None
    return isinstance(atom, dims.Symbol) and atom.kind is Kind.DECLARED
