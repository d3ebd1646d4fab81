"""Choosing, finding, sorting and writing elements. A size that the contents decide is a new symbol."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, at_most
from ...interpreter import api
from ...interpreter.api import Array, Value, from_data
from ...rules import Shape, ShapeError
from ...rules.require import require_equal
from ..arguments import Arrays, Pile, common_shape
from ..shared import indexing
from ..shared.dtypes import has_kind
from ..shared.elementwise import broadcast
from ..shared.records import named
from .library import along, at_least, data_size, into, last_axes, np, operand, ranked
from .promotion import common, joined
from .scalars import sizes_in


def _found(a: Value) -> Dim:
    """How many entries are not zero."""
    count = indexing.true_count(a)
    return data_size(operand(a).shape.count) if count is None else count


@np.both("nonzero")
def nonzero(a: Array) -> tuple[Array, ...]:
    last_axes(a, 1, "nonzero")
    count = _found(a)
    return tuple(a.like((count,), dtype="int64") for _ in a.shape)


@np.function("flatnonzero")
def flatnonzero(a: Array) -> Array:
    return a.like((_found(a),), dtype="int64")


@np.function("argwhere")
def argwhere(a: Array) -> Array:
    return a.like((_found(a), a.shape.ndim), dtype="int64")


@np.function("where")
def where(condition: Array, *branches: Array) -> Value:
    if not branches:
        return nonzero(condition)
    if len(branches) != 2:
        raise Undecided("arguments that are not understood")
    x, y = branches
    return condition.like(broadcast(condition, x, y), dtype=common(x, y))


@np.function("select")
def select(condlist: Arrays, choicelist: Arrays, default: Array | None = None) -> Array:
    if not condlist or len(condlist) != len(choicelist):
        raise ShapeError(
            "broadcast", f"{len(condlist)} conditions cannot select from {len(choicelist)} choices"
        )
    choices = [*choicelist, operand(0) if default is None else default]
    return condlist[0].like(rules.broadcast(*(a.shape for a in condlist + choices)), dtype=common(*choices))


@np.both("choose")
def choose(a: Array, choices: Pile, out: Value = None, mode: Value = "raise") -> Array:
    options = [choice for choice, _ in choices]
    shape = rules.broadcast(a.shape, *(choice.shape for choice in options))
    return into(out, a.like(shape, dtype=common(*options) if options else None))


@np.function("compress")
def compress(condition: Array, a: Array, axis: int | None = None, out: Value = None) -> Array:
    ranked(condition, 1, "the condition of compress", "index")
    shape, axis = along(a, axis)
    return into(out, a.like(shape.replace(axis, _found(condition))))


@np.method("compress")
def compress_method(a: Array, condition: Array, axis: int | None = None, out: Value = None) -> Array:
    return compress(condition, a, axis, out)


@np.function("extract")
def extract(condition: Array, arr: Array) -> Array:
    return arr.like((_found(condition),))


@np.both("take")
def take(
    a: Array, indices: Value, axis: int | None = None, out: Value = None, mode: Value = "raise"
) -> Array:
    shape, axis = along(a.like(at_least(a.shape, 1)) if a.shape.rank == 0 else a, axis)
    for position in (indexing.extremes(indices) or ()) if mode == "raise" else ():
        rules.index((shape[axis],), position)
    result = a.like(rules.take(shape, operand(indices, a).shape, axis))
    if result.shape.least_rank == 0 and has_kind(a.dtype, "OUS"):
        raise Undecided("an array of objects")
    return into(out, result)


@np.function("take_along_axis")
def take_along_axis(arr: Array, indices: Array, axis: int | None = -1) -> Array:
    shape, axis = along(arr, axis)
    return arr.like(rules.take_along_axis(shape, indices.shape, axis))


@np.function("put_along_axis")
def put_along_axis(arr: Array, indices: Array, values: Array, axis: int | None) -> None:
    arr.forget_contents()
    indexing.require_fit(values.shape, take_along_axis(arr, indices, axis).shape)


@np.function("copyto")
def copyto(dst: Array, src: Array, casting: Value = "same_kind", where: Value = True) -> None:
    dst.forget_contents()
    indexing.require_fit(src.shape, dst.shape)


@np.function("putmask place")
def putmask(a: Array, mask: Array, values: Value) -> None:
    a.forget_contents()
    require_equal(
        a.shape.count, mask.shape.count, "index", lambda: f"a mask {mask.shape} does not fit {a.shape}"
    )


@np.function("fill_diagonal")
def fill_diagonal(a: Array, val: Value, wrap: Value = False) -> None:
    a.forget_contents()
    last_axes(a, 2, "fill_diagonal")


@np.both("put")
@np.method("fill setfield")
def overwrite(a: Array, *values: Value, **options: Value) -> None:
    a.forget_contents()


@np.function("sort")
def sort(
    a: Array, axis: int | None = -1, kind: Value = None, order: Value = None, *, stable: Value = None
) -> Array:
    return a.like(along(a, axis)[0])


@np.both("argsort")
def argsort(
    a: Array, axis: int | None = -1, kind: Value = None, order: Value = None, *, stable: Value = None
) -> Array:
    return a.like(along(a.like((1,)) if a.shape.rank == 0 else a, axis)[0], dtype="int64")


@np.function("sort_complex")
def sort_complex(a: Array) -> Array:
    return a.like(along(a, -1)[0], dtype=None)


@np.function("partition")
def partition(a: Array, kth: Value, axis: int | None = -1, kind: Value = None, order: Value = None) -> Array:
    shape, axis = along(a, axis)
    for position in (indexing.extremes(kth) or ()) if shape.count != 0 else ():
        rules.index((shape[axis],), position)
    return a.like(shape)


@np.both("argpartition")
def argpartition(
    a: Array, kth: Value, axis: int | None = -1, kind: Value = None, order: Value = None
) -> Array:
    return partition(a.like((1,)) if a.shape.rank == 0 else a, kth, axis).like(dtype="int64")


@np.method("sort")
def sort_in_place(a: Array, axis: int = -1, *options: Value, **named: Value) -> None:
    a.forget_contents()
    sort(a, axis)


@np.method("partition")
def partition_in_place(a: Array, kth: Value, axis: int = -1, *options: Value, **named: Value) -> None:
    a.forget_contents()
    partition(a, kth, axis)


@np.function("lexsort")
def lexsort(keys: Pile, axis: int = -1) -> Array:
    if not keys:
        raise Undecided("a sort without keys")
    shape = common_shape(keys, "concat", "lexsort")
    return keys[0][0].like(rules.flip(shape, axis) if shape.rank else shape, dtype="int64")


@np.both("searchsorted")
def searchsorted(a: Array, v: Array, side: Value = "left", sorter: Value = None) -> Array:
    ranked(a, 1, "the sorted array of searchsorted")
    return a.like(v.shape, dtype="int64")


@np.function("digitize")
def digitize(x: Array, bins: Array, right: Value = False) -> Array:
    ranked(bins, 1, "the bins of digitize")
    return x.like(dtype="int64")


@np.function("isin")
def isin(element: Array, test_elements: Value, *flags: Value, **options: Value) -> Array:
    return element.like(dtype="bool")


def _integers(source: Value) -> set[Dim] | None:
    """The different values of a list or an array, where they are known integers."""
    listed = sizes_in(source)
    if listed is not None:
        return set(listed) if all(isinstance(value, int) for value in listed) else None
    is_integral = isinstance(source, Array) and has_kind(source.dtype, "biu")
    known = indexing.telling_contents(source) if is_integral else None
    return None if known is None else set(known.flat)


def _labels(source: Value) -> set[str] | None:
    """The different strings of a list, or of an untouched array that was made from one."""
    if isinstance(source, Array):
        origin = source.origin
        if not (source.constant and origin) or origin.kwargs:
            return None
        match origin.operation.name, origin.args:
            case "numpy.array" | "numpy.asarray", [labels]:
                return _labels(labels)
            case "numpy.repeat" | "numpy.tile", [labels, int(times)] if times > 0:
                return _labels(labels)
        return None
    items = api.collect(source) if api.is_sequence(source) else None
    return set(items) if isinstance(items, tuple) and all(type(item) is str for item in items) else None


def _distinct(source: Value, ar: Array, size: Dim) -> Dim:
    """How many different values there are among `size`."""
    known = (_labels if ar.dtype == "str" else _integers)(source) if ar.shape.count == size else None
    if known is not None:
        return len(known)
    return data_size(size, least=int(bool(at_most(1, size))))


@np.function("unique")
def unique(
    ar: Value,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    **options: Value,
) -> Value:
    array = operand(ar)
    shape, at = along(array, axis)
    count = _distinct(ar, array, shape[at])
    inverse = array.shape if axis is None else Shape((shape[at],))
    extras = zip((return_index, return_inverse, return_counts), (Shape((count,)), inverse, Shape((count,))))
    values = array.like(shape.replace(at, count))
    results = (values, *(array.like(extra, dtype="int64") for wanted, extra in extras if wanted))
    return values if len(results) == 1 else results


@np.function("unique_values")
def unique_values(x: Array) -> Value:
    return unique(x)


@np.function("unique_counts")
def unique_counts(x: Array) -> Value:
    values, counts = unique(x, return_counts=True)
    return named("UniqueCountsResult", values=values, counts=counts)


@np.function("unique_inverse")
def unique_inverse(x: Array) -> Value:
    values, inverse = unique(x, return_inverse=True)
    return named("UniqueInverseResult", values=values, inverse_indices=inverse)


@np.function("unique_all")
def unique_all(x: Array) -> Value:
    values, indices, inverse, counts = unique(x, True, True, True)
    return named("UniqueAllResult", values=values, indices=indices, inverse_indices=inverse, counts=counts)


@np.function("union1d setxor1d")
def union1d(ar1: Array, ar2: Array, assume_unique: Value = False) -> Array:
    return ar1.like((data_size(ar1.shape.count + ar2.shape.count),), dtype=joined(ar1, ar2))


@np.function("setdiff1d")
def setdiff1d(ar1: Array, ar2: Value, assume_unique: Value = False) -> Array:
    kept, dropped = _integers(ar1), _integers(ar2)
    if kept is not None and dropped is not None and assume_unique is False:
        return ar1.like((len(kept - dropped),))
    return ar1.like((data_size(ar1.shape.count),))


@np.function("intersect1d")
def intersect1d(ar1: Array, ar2: Array, assume_unique: Value = False, return_indices: bool = False) -> Value:
    values = ar1.like((data_size(ar1.shape.count),), dtype=joined(ar1, ar2))
    return (values, values.like(dtype="int64"), values.like(dtype="int64")) if return_indices else values


@np.function("array_equal array_equiv")
def array_equal(a1: Value, a2: Value, equal_nan: Value = False) -> Value:
    if not isinstance(a1, Array) or not isinstance(a2, Array):  # comparing lists or shapes may be a guard
        raise Undecided("a comparison of sequences")
    return from_data(bool)
