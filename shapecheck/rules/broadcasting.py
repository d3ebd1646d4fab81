"""Stretching axes of size 1."""

from ..dims import Axis, Dim, Kind, Run, at_most, clash, equal, note_assumption, resolve, symbol, symbols
from .errors import ShapeError
from .require import Message, is_one, require_at_most, require_equal, require_last, require_rank
from .shape import Shape, ShapeLike, as_shape


def broadcast(*shapes: ShapeLike, code: str = "broadcast") -> Shape:
    """The shape of an elementwise operation: axes line up from the right, and a 1 gives way."""
    operands = [as_shape(shape) for shape in shapes]
    result = operands[0] if operands else Shape()
    for operand in operands[1:]:
        result = broadcast_pair(result, operand, code, lambda: f"cannot broadcast {listed(operands)}")
    return result


def broadcast_to(
    shape: ShapeLike, target: ShapeLike, *, code: str = "broadcast", leading_ones: bool = False
) -> Shape:
    """Stretch `shape` to `target`, which stays as it is: in-place operations and assignment.

    Assignment to a slice passes `leading_ones`, since it drops surplus leading axes of size 1.
    """
    source, goal = as_shape(shape), as_shape(target)
    mine, theirs = source.axes, goal.axes
    if _ends_with(theirs, mine):
        return goal

    def message() -> str:
        return f"cannot broadcast {source} to {goal}"

    if goal.rank is not None and source.least_rank > goal.rank:
        if not leading_ones:
            raise ShapeError(code, message())
        if source.rank is not None:
            for size in source.dims[: source.rank - goal.rank]:
                require_equal(size, 1, code, message)
    elif source.rank is None or len(goal.trailing) < source.rank:
        note_assumption()
    for size, wanted in zip(reversed(source.trailing), reversed(goal.trailing)):
        _stretch(size, wanted, code, message)
    return goal


def expand(shape: ShapeLike, sizes: ShapeLike) -> Shape:
    """`broadcast_to`, where a size of -1 keeps the size that is there."""
    source, goal = as_shape(shape), as_shape(sizes)

    def message() -> str:
        return f"cannot expand {source} to {goal}"

    axes = list(goal.axes)
    if -1 in axes:
        kept = len(axes) - axes.index(-1)
        if kept > len(goal.trailing):
            return Shape([symbol() if axis == -1 else axis for axis in axes])
        if kept == goal.rank and source.rank is None:
            source = require_rank(source, kept, "broadcast", message)
        _, last = require_last(source, kept, "broadcast", message)
        axes[-kept:] = [old if new == -1 else new for old, new in zip(last, axes[-kept:])]
    if any(isinstance(axis, int) and axis < 0 for axis in axes):
        raise ShapeError("broadcast", message())
    try:
        return broadcast_to(source, axes)
    except ShapeError as error:
        raise ShapeError(error.code, message(), error.sizes) from None


def can_expand(shape: ShapeLike, target: ShapeLike) -> bool | None:
    """Whether `shape` broadcasts to `target`, or None if that is undecided. Nothing is learned."""
    source, goal = as_shape(shape), as_shape(target)
    if source == goal or source.rank == 0:
        return True
    if goal.rank is not None and source.least_rank > goal.rank:
        return False
    answer = True if source.rank is not None and source.rank <= len(goal.trailing) else None
    for size, wanted in zip(reversed(source.trailing), reversed(goal.trailing)):
        ways = (equal(size, 1), equal(size, wanted))
        if ways == (False, False):
            return False
        if True not in ways:
            answer = None
    return answer


def unsqueeze_as(shape: ShapeLike, other: ShapeLike) -> Shape:
    """`shape` with ones in front, until it has as many axes as `other`."""
    leading, last = as_shape(shape).aligned(len(as_shape(other)))
    return leading + last


def broadcast_along(vector: ShapeLike, target: ShapeLike, axis: int) -> Shape:
    """Lay a vector along one axis of `target`, whose size it must match exactly."""
    source, goal = as_shape(vector), as_shape(target)

    def message() -> str:
        return f"cannot lay {source} along axis {axis} of {goal}"

    [size] = require_rank(source, 1, "broadcast", message)
    require_equal(size, goal[axis], "broadcast", message)
    return goal


def broadcast_scalar(shape: ShapeLike, target: ShapeLike) -> Shape:
    """Spread an array of shape `(1,)` over `target`."""
    source, goal = as_shape(shape), as_shape(target)

    def message() -> str:
        return f"cannot spread {source} over {goal}: it must have shape (1,)"

    [size] = require_rank(source, 1, "broadcast", message)
    require_equal(size, 1, "broadcast", message)
    return goal


def repmat(vector: ShapeLike, rows: Dim) -> Shape:
    """Repeat a vector as the rows of a matrix."""
    source = as_shape(vector)

    def message() -> str:
        return f"cannot repeat {source} as {rows} rows of a matrix"

    require_at_most(0, rows, "broadcast", message)
    return Shape((rows, *require_rank(source, 1, "broadcast", message)))


def broadcast_pair(left: Shape, right: Shape, code: str, message: Message) -> Shape:
    """`broadcast` of two shapes, for rules that have their own message."""
    mine, theirs = left.axes, right.axes
    if _ends_with(mine, theirs):
        return left
    if _ends_with(theirs, mine):
        return right
    if isinstance(mine[-1], Run) and isinstance(theirs[-1], Run):
        if mine[-1] is theirs[-1]:
            return broadcast_pair(Shape(mine[:-1]), Shape(theirs[:-1]), code, message) + mine[-1:]
        note_assumption()
        return Shape.unknown()
    a, b = left.trailing, right.trailing
    shared = min(len(a), len(b))
    if shared:
        pairs = zip(a[-shared:], b[-shared:])
        last = [x if x == y else broadcast_sizes(x, y, code, message) for x, y in pairs]
        return broadcast_pair(Shape(mine[:-shared]), Shape(theirs[:-shared]), code, message) + last
    # One shape ends in its run, and the other in sizes.
    if a:
        left, right = right, left
    sizes = a or b
    if right.rank is not None and right.rank <= left.least_rank and all(map(is_one, sizes)):
        return left
    leading, hidden = left.aligned(len(sizes))
    last = [broadcast_sizes(x, y, code, message) for x, y in zip(hidden, sizes)]
    return broadcast_pair(leading, Shape(right.axes[: -len(sizes)]), code, message) + last


def broadcast_sizes(left: Dim, right: Dim, code: str, message: Message) -> Dim:
    """The size that two axes broadcast to. Success says nothing about either, so nothing is learned."""
    if left == 1:
        return right
    if right == 1 or equal(left, right):
        return left
    left_is_one, right_is_one = is_one(left), is_one(right)
    if left_is_one:
        return right
    if right_is_one:
        return left
    if clash(left, right) and not _often_one(left) and not _often_one(right):
        raise ShapeError(code, message(), (resolve(left), resolve(right)))
    note_assumption(left, right)
    if right_is_one is False and (left_is_one is None or isinstance(right, int)):
        return right
    if left_is_one is False or at_most(right, left):  # `t` against the `min(t, 512)` of a sliced table
        return left
    return right if at_most(left, right) else symbol()


def listed(shapes: list[Shape]) -> str:
    """Shapes as a phrase for a message."""
    return " and ".join(filter(None, (", ".join(map(str, shapes[:-1])), str(shapes[-1]))))


def _ends_with(axes: tuple[Axis, ...], last: tuple[Axis, ...]) -> bool:
    return not last or axes[-len(last) :] == last


def _stretch(size: Dim, wanted: Dim, code: str, message: Message) -> None:
    if size == wanted or (one := is_one(size)) or equal(size, wanted):
        return
    if one is False:
        require_equal(size, wanted, code, message)
    elif not is_one(wanted) and clash(size, wanted) and not _often_one(size):
        raise ShapeError(code, message(), (resolve(size), resolve(wanted)))
    else:
        note_assumption(size, wanted)


def _often_one(size: Dim) -> bool:
    """Whether 1 is no corner case for this size, because a branch or the data may have chosen it."""
    chosen = any(part.kind in (Kind.MERGED, Kind.DATA) for part in symbols(resolve(size)))
    return chosen and is_one(size) is None
