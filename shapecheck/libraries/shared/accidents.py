"""`silent-broadcast`: operands that broadcast, but almost surely not as their author meant."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ...dims import Dim, Kind, Poly, equal, facts, is_named, symbols
from ...interpreter import api
from ...interpreter.api import Array, Frame, world
from ...rules import Shape
from ...syntax import ir
from . import lineage
from .lineage import PRODUCTS, REDUCTIONS, TRANSPOSES, ancestry, copies, inputs, operation, overlap

# With these an author writes an axis of size 1 out. Any other operation leaves one as a by-product.
_PLACES_AXES = TRANSPOSES | lineage.names(
    """__getitem__ unsqueeze expand_dims reshape view rearrange repeat expand unflatten atleast_2d atleast_3d
    array asarray tensor vstack column_stack stack ix_ meshgrid indices broadcast_to tile
    constant convert_to_tensor"""
)
_MOVES = _PLACES_AXES | lineage.names("ravel flatten squeeze to astype float double long copy clone cast")
_PICKS = {"gather", "take_along_axis", "take_along_dim"}
_LAYERS = ("linear", "conv1d", "conv2d", "conv3d")
_GRIDS = ("arange", "range", "linspace", "logspace", "geomspace", "fftfreq", "rfftfreq")
_NOISE = ("randn", "normal", "standard_normal")
_SYMMETRIC = ("cov", "corrcoef", "cdist", "outer", "squareform")
_ROOTS = ("sqrt", "rsqrt", "pow", "power", "__pow__")


def watch(operands: Sequence[Array], result: Shape) -> None:
    """Warn if the operands of an elementwise operation line up by accident."""
    arrays = [(operand, axes) for operand in operands if (axes := operand.shape.axes)]
    for (left, left_axes), (right, right_axes) in itertools.permutations(arrays, 2):
        if left_axes != right_axes and (message := _accident(left, right, result)):
            facts.ledger.coincidences.clear()
            api.warn("silent-broadcast", message, (left, right))
            return


def watch_indices(indices: Sequence[Array]) -> None:
    """Warn of `table[arange(n), column]`, which picks n * n entries."""
    for column, flat in itertools.permutations(indices, 2):
        at = _crossing(column.shape, flat.shape)
        if at is not None and "bool" not in (column.dtype, flat.dtype) and _is_by_product(_maker(column, at)):
            message = f"indices of shapes {column.shape} and {flat.shape} pair every entry with every other"
            api.warn("silent-broadcast", message, (column, flat))
            return


def _accident(wide: Array, other: Array, result: Shape) -> str | None:
    def shapes() -> str:
        return f"{wide.shape} and {other.shape}"

    at = _crossing(wide.shape, other.shape)
    if _has_paired_others(wide.shape, other.shape):
        return None
    if at is not None:
        if _are_unrelated(wide, other) or _are_two_scores(wide, other):
            return None
        if _is_paired_on_purpose(wide, other, at) or _is_declared_result(result):
            return None
        return f"{shapes()} broadcast to {result}, pairing every entry with every other"
    if (axis := _reduced_axis(wide, other)) is not None and not _is_symmetric_total(other):
        return (
            f"{other.shape} has lost axis {axis} to a reduction, so it meets the wrong axes of {wide.shape}"
        )
    if (size := _met_by_batch(wide, other)) is not None:
        return (
            f"{shapes()} line up from the right, so the batch axis of the second meets an axis of size {size}"
        )
    if _lands_on_heads(wide, other):
        return (
            f"{shapes()} line up from the right, so the batch axis of the second lands on axis 1 of the first"
        )
    if _widens(wide, other, result):
        return f"this update widens {wide.shape} to {result}"
    return None


def _crossing(wide: Shape, other: Shape) -> int | None:
    """Where `other` starts with the first size of `wide` and that meets a 1, the 1's place from the end."""
    if wide.rank is None or other.rank is None or wide.rank < max(other.rank, 2):
        return None
    sizes = list(itertools.dropwhile(lambda size: size == 1, other.dims))
    if not 0 < len(sizes) < wide.rank or wide[-len(sizes)] != 1:
        return None
    if len(sizes) == 2 and sizes[0] == sizes[1] and wide[-1] == 1:
        return None  # a square matrix, scaled in turn by each of some numbers
    leading = [size for size in wide.dims[: -len(sizes)] if size != 1]
    return -len(sizes) if leading and equal(leading[0], sizes[0]) and leading[0] != 0 else None


def _has_paired_others(wide: Shape, other: Shape) -> bool:
    """Whether this operation has taken a column and a row of different lengths, as a full batch may be."""
    frame = world.frame.user
    if frame is None or not (wide.concrete and other.concrete and 0 < len(other) < len(wide)):
        return False
    place = frame.module, frame.at
    if wide[-len(other)] == 1 and 1 not in (wide[0], other[0]) and wide[0] != other[0]:
        world.pairings.add(place)
    return place in world.pairings


def _are_unrelated(column: Array, row: Array) -> bool:
    """Whether the leading axes are equal only by chance: one is a weight's, or two variables set them."""
    if any(form.role for form in copies(row)) and not any(form.role for form in copies(column)):
        return True
    first, second = (_set_by(array, 0) for array in (column, row))
    return first is not None and second is not None and first != second and first[0] == second[0]


def _set_by(array: Array, axis: int) -> tuple[int, str] | None:
    """The call and the variable that gave one of an array's leading axes its size, where it was made."""

    def has_it_too(made: Array, source: Array) -> bool:
        return made.shape.axes[: axis + 1] == source.shape.axes[: axis + 1]

    first = next((each for each in ancestry(array, has_it_too) if each.origin and not inputs(each)), None)
    place = first.origin.place if first and first.origin else None
    route = ir.route(place.source.body, place.span) if place else []
    if not (
        place and first and first.origin and route and isinstance(call := route[-1], ir.Call) and call.args
    ):
        return None
    is_a_tuple = isinstance(call.args[0], ir.Tuple) and first.origin.args[0] == first.shape.axes
    sizes = call.args[0].items if isinstance(call.args[0], ir.Tuple) else call.args
    if not (is_a_tuple or first.origin.args == first.shape.axes) or len(sizes) != len(first.shape):
        return None
    return (place.call, size.id) if isinstance(size := sizes[axis], ir.Name) else None


def _are_two_scores(column: Array, row: Array) -> bool:
    """Two layers' outputs, of which one was flattened to meet the other. Neither is a target."""
    sources = _moves(column)[-1], _moves(row)[-1]
    return all(operation(each) == "linear" and each.shape == column.shape for each in sources)


def _is_symmetric_total(total: Array) -> bool:
    """The totals of a symmetric matrix's rows are those of its columns."""
    reduced = next((form for form in copies(total) if operation(form) in REDUCTIONS), None)
    return reduced is not None and bool(inputs(reduced)) and _is_symmetric(inputs(reduced)[0])


def _is_symmetric(matrix: Array) -> bool:
    def keeps_symmetry(made: Array, source: Array) -> bool:
        drops_the_last = operation(made) in REDUCTIONS and made.shape.axes == source.shape.axes[:-1]
        return len(inputs(made)) == 1 and (drops_the_last or _keeps_layout(made, source))

    first = list(ancestry(matrix, keeps_symmetry))[-1]
    parts = inputs(first)
    if operation(first) in _SYMMETRIC:
        return len(parts) == 1 or lineage.is_same(*parts[:2])
    if len(parts) != 2 or len(set(matrix.shape.trailing[-2:])) != 1:
        return False
    left, right = map(copies, parts)
    is_turned = any(operation(form) in _PLACES_AXES for form in (*left, *right))
    is_commutative = operation(first).strip("_") not in ("sub", "truediv") or first is not matrix
    return is_turned and is_commutative and overlap(left, right) and not _is_normalised_by_rows(matrix, first)


def _is_normalised_by_rows(matrix: Array, first: Array) -> bool:
    """The exponent of a product is about to become a softmax, whose rows must sum to one."""
    return operation(first) in PRODUCTS and operation(matrix) == "exp"


def _is_paired_on_purpose(column: Array, row: Array, at: int) -> bool:
    maker, frame = _maker(column, at), world.frame.user
    if maker.origin is None or frame is None or _is_grid(row) or _are_totals(maker, row):
        return True
    is_remote = _is_remote(maker, frame)
    if overlap(*((_moves if is_remote else copies)(array) for array in (column, row))):
        return True
    if row.shape.rank == column.shape.rank:
        return not _is_prediction_and_target(maker, _maker(row, -len(row.shape)), frame)
    if operation(maker) in _PLACES_AXES and lineage.is_written_in(maker, frame):
        return True
    if not _was_placed(maker):
        return False
    # A column that was made on an earlier line may be one side of a table, or just a target.
    if is_remote and not world.solo and column.dtype != "bool":
        return False
    if len(row.shape) == 2:
        return True  # points, each to be paired with all the others
    is_noise = any(operation(a) in _NOISE and lineage.is_written_in(a, frame) for a in copies(row))
    is_state = operation(maker) == "array" and _update_in_progress() in ("+", "-")
    return not (is_noise or is_state or _is_prediction(row) != _is_prediction(column))


def _is_remote(maker: Array, frame: Frame) -> bool:
    """Whether an axis was added far from its use: not here, in the call to here, or by a mere helper."""
    call = lineage.call_of(maker)
    if call in (None, frame.serial) or (frame.caller and lineage.is_written_in(maker, frame.caller)):
        return False
    return all(lineage.call_of(source) != frame.serial for source in inputs(maker))


def _is_declared_result(shape: Shape) -> bool:
    function = world.frame.function
    returns, source = function and function.code.lowered.returns, world.frame.module.source
    return bool(returns and source and " ".join(map(str, shape.axes)) in source.excerpt(returns.span))


def _is_prediction_and_target(first: Array, second: Array, frame: Frame) -> bool:
    """Of a column and a row, whether just one is a product and neither was turned to meet the other."""
    for maker in (first, second):
        is_target = operation(maker) == "reshape" and not lineage.is_written_in(maker, frame)
        if operation(maker) in REDUCTIONS or (_was_placed(maker) and not is_target):
            return False
    return (operation(first) in PRODUCTS) != (operation(second) in PRODUCTS)


def _maker(array: Array, at: int) -> Array:
    """The array in which the axis of size 1 at `at` first appeared."""

    def has_it_too(made: Array, source: Array) -> bool:
        sizes = source.shape.trailing
        keeps_axes = operation(made) not in PRODUCTS | _PICKS and len(sizes) >= len(made.shape.trailing)
        return keeps_axes and len(sizes) >= -at and sizes[at] == 1 and source.shape.count != 1

    makers = [
        a for a in ancestry(array, has_it_too) if not any(has_it_too(a, source) for source in inputs(a))
    ]
    return next((maker for maker in makers if not _was_placed(maker)), makers[0] if makers else array)


def _was_placed(maker: Array) -> bool:
    if operation(maker) == "__getitem__":
        key = lineage.keyword(maker, 1)
        return any(part is None or type(part) is Array for part in (key if type(key) is tuple else (key,)))
    return maker.origin is None or operation(maker) in _PLACES_AXES


def _is_by_product(maker: Array) -> bool:
    return maker.origin is not None and operation(maker) not in _PLACES_AXES


def _moves(array: Array) -> list[Array]:
    """An array and those that hold the very same numbers."""
    forms = copies(array)
    return forms[
        : next((at for at, form in enumerate(forms) if operation(form) not in _MOVES), len(forms)) + 1
    ]


def _is_grid(array: Array) -> bool:
    return operation(_moves(array)[-1]) in _GRIDS


def _is_prediction(array: Array) -> bool:
    def has_its_rows(made: Array, source: Array) -> bool:
        return operation(made) not in REDUCTIONS - {"max", "amax"} and _leading(source) == _leading(array)

    return any(operation(source) in PRODUCTS for source in ancestry(array, has_its_rows))


def _are_totals(maker: Array, row: Array) -> bool:
    """Whether both are lengths, as in a table of distances, or the row and column totals of one table."""
    totals = [copies(maker)[-1], copies(row)[-1]]
    if all(map(_is_length, totals)):
        return True
    if not all(operation(total) in REDUCTIONS and inputs(total) for total in totals):
        return False
    first, second = (inputs(total)[0] for total in totals)
    return lineage.is_same(first, second) and len(set(first.shape.trailing)) == 1


def _is_length(total: Array) -> bool:
    if operation(total) in ("norm", "vector_norm", "einsum", "diag", "diagonal"):
        return True
    squares = inputs(total)[0] if operation(total) == "sum" and inputs(total) else None
    if squares is None:
        return False
    factors = inputs(squares)
    return operation(squares) in ("square", *_ROOTS[2:]) or (len(factors) == 2 and lineage.is_same(*factors))


def _reduced_axis(whole: Array, part: Array) -> int | None:
    """In `x / x.sum(axis=1)`, the axis that was dropped, unless it is a leading one."""
    least_rank = whole.shape.least_rank + any(
        getattr(a, "kind", None) is Kind.DECLARED for a in whole.shape.axes
    )
    if least_rank < 2 or whole.shape.ndim - part.shape.ndim != 1:
        return None
    forms = list(ancestry(part, lambda made, source: _keeps_layout(made, source) and len(inputs(made)) == 1))
    total = forms[-1]
    if operation(total) not in REDUCTIONS or not inputs(total) or inputs(total)[0].shape != whole.shape:
        return None
    source = inputs(total)[0]
    axis = lineage.keyword(total, None if "norm" in operation(total) else 1, "axis", "dim")
    if type(axis) is not int or axis == 0 or (axis < 0 and -axis >= least_rank):
        return None
    if _leading(whole) == 1 or not overlap(*(list(ancestry(a, _keeps_layout)) for a in (whole, source))):
        return None
    # The roots of its degrees scale a graph's matrix from both sides.
    is_degree = operation(total) == "sum" and not _is_length(total)
    return None if is_degree and any(operation(form) in _ROOTS for form in forms) else axis


def _keeps_layout(made: Array, source: Array) -> bool:
    return made.shape == source.shape and operation(made) not in TRANSPOSES | PRODUCTS


def _met_by_batch(wide: Array, other: Array) -> Dim | None:
    """Where `(batch,)` meets `(batch, 10)`, the 10. It gets through only for one size of batch."""
    batch, ranks = _leading(wide), (wide.shape.rank, other.shape.rank)
    if not isinstance(batch, Poly) or batch != _leading(other) or None in ranks:
        return None
    if len(other.shape) >= len(wide.shape):
        return None
    size = wide.shape[-len(other.shape)]
    if size == 1 or equal(size, batch) or not is_named(size) or equal(batch, 1):
        return None
    is_declared = isinstance(size, int) and all(part.kind is Kind.DECLARED for part in symbols(batch))
    return (
        size if is_declared or any(operation(a) in _LAYERS for a in ancestry(wide, _keeps_layout)) else None
    )


def _lands_on_heads(scores: Array, mask: Array) -> bool:
    """Whether `(batch, q, k)` meets `(batch, heads, q, k)`, with as many heads as there are examples."""
    if scores.shape.rank != 4 or mask.shape.rank != 3 or scores.shape[0] == 1:
        return False
    if not scores.shape[0] == scores.shape[1] == mask.shape[0]:
        return False
    if not any(operation(source) in PRODUCTS for source in ancestry(scores, _keeps_layout)):
        return False
    if (heads := _set_by(scores, 1)) is not None and heads == _set_by(mask, 0) != _set_by(scores, 0):
        return False
    batches = [list(ancestry(array, _keeps_batch)) for array in (scores, mask)]
    is_made_here = mask.dtype == "bool" and not any(operation(a) in ("expand", "repeat") for a in batches[1])
    return is_made_here or (overlap(*batches) and not any(operation(a) in REDUCTIONS for a in batches[1]))


def _keeps_batch(made: Array, source: Array) -> bool:
    moves_it = operation(made) in TRANSPOSES and made.origin is not None and made.origin.args[1:] != (1, 2)
    return _leading(made) == _leading(source) and not moves_it


def _leading(array: Array) -> Dim | None:
    first = array.shape.axes[:1]
    return first[0] if first and isinstance(first[0], int | Poly) else None


def _widens(state: Array, step: Array, result: Shape) -> bool:
    """Whether `b = b - rate * gradient` stretches `b`."""
    if not (state.shape.concrete and result.concrete) or state.shape.count == result.count:
        return False
    is_scaled = (
        operation(step) in ("__mul__", "__rmul__") and sum(a.shape.rank != 0 for a in inputs(step)) == 1
    )
    return is_scaled and _update_in_progress() == "-" and _was_initialised(state)


def _update_in_progress() -> str | None:
    """The operator, if the operation in progress is the first of a statement such as `b = b - step`."""
    frame = world.frame
    route = frame.route(frame.at) if frame.user is frame else []
    statement = next((node for node in reversed(route) if isinstance(node, ir.Assign)), None)
    if statement and isinstance(last := route[-1], ir.Binary) and ir.same(statement.targets[0], last.left):
        return last.op if ir.ends(last.span)[0] == ir.ends(statement.value.span)[0] else None
    return None


def _was_initialised(state: Array) -> bool:
    """Whether an array began as the zeros or the noise that a parameter starts from."""
    return operation(copies(state)[-1]) in ("zeros", "rand", "uniform", *_NOISE)
