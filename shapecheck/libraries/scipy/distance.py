"""`scipy.spatial.distance`."""

from __future__ import annotations

import math

from ... import rules
from ...dims import Undecided
from ...interpreter.api import Array, Value
from ...rules import ShapeError
from ...rules.require import require_equal
from ..binding import Table
from ..numpy.library import NUMPY, data_size, into, limit_rank, new, ranked

distance = Table(NUMPY, "scipy.spatial.distance")


@distance.function("cdist")
def cdist(XA: Array, XB: Array, metric: Value = "euclidean", *, out: Value = None, **options: Value) -> Array:
    (rows, mine), (columns, theirs) = (ranked(points, 2, "cdist", "linalg") for points in (XA, XB))
    require_equal(
        mine, theirs, "linalg", lambda: f"points {XA.shape} and {XB.shape} differ in their coordinates"
    )
    return into(out, new((rows, columns), _dtype(XA, XB)))


@distance.function("pdist")
def pdist(X: Array, metric: Value = "euclidean", *, out: Value = None, **options: Value) -> Array:
    points = ranked(X, 2, "pdist", "linalg")[0]
    return into(out, new((points * (points - 1) // 2,), _dtype(X)))


def _dtype(*operands: Array) -> str | None:
    return "float64" if all(array.dtype == "float64" for array in operands) else None


@distance.function("squareform")
def squareform(X: Array, force: Value = "no", checks: Value = True) -> Array:
    limit_rank(X, 2, "squareform", "linalg")
    if len(X.shape) == 2:
        points = rules.square(X.shape)[0]
        return X.like((points * (points - 1) // 2,))
    pairs = X.shape.count
    if not isinstance(pairs, int):
        return X.like((data_size(least=1),) * 2)
    side = (1 + math.isqrt(1 + 8 * pairs)) // 2
    if side * (side - 1) != 2 * pairs:
        raise ShapeError("linalg", f"{pairs} distances are not one for each pair of some number of points")
    return X.like((side, side))


@distance.function(
    "braycurtis canberra chebyshev cityblock correlation cosine euclidean minkowski sqeuclidean"
)
def between_vectors(u: Array, v: Array, *parameters: Value, **options: Value) -> Array:
    if (len(u.shape), len(v.shape)) != (1, 1):
        raise Undecided("distances between arrays that are not vectors")
    rules.broadcast(u.shape, v.shape)
    return new((), None)
