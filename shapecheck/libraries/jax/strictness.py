"""Calls that NumPy accepts and `jax.numpy` refuses. Each check runs before the borrowed binding."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import Array, Native, Value
from ...rules.require import require_at_most, require_distinct
from ..arguments import Axes, as_dims
from ..binding import NAMESPACES, Adapted
from ..numpy.library import last_axes, limit_rank, ranked
from .library import JAX

Check = Callable[..., None]


def _before(names: str, module: str = "jax.numpy") -> Callable[[Check], Check]:
    def add(check: Check) -> Check:
        for table in (NAMESPACES[module], JAX.methods):
            for name in table.keys() & names.split():
                table[name] = _guarded(table[name], Adapted(check, JAX))
        return check

    return add


def _guarded(operation: Native, check: Adapted) -> Native:
    def function(*args: Value, **kwargs: Value) -> Value:
        with contextlib.suppress(Undecided):
            check(*args, **kwargs)
        return operation.function(*args, **kwargs)

    return Native(operation.name, function, JAX, binds=operation.binds)


@_before("sum prod mean std var min max amin amax all any ptp cumsum cumprod argmax argmin argsort")
@_before(
    "nansum nanprod nanmean nanstd nanvar nanmin nanmax nancumsum nancumprod cumulative_sum cumulative_prod"
)
def scalars_have_no_axis(a: Array, axis: Axes | None = None, *options: Value, **named: Value) -> None:
    if axis and a.shape.rank == 0:
        a.shape.locate(*axis)


@_before("quantile percentile nanquantile nanpercentile")
def quantiles_are_a_vector(a: Value, q: Array, *options: Value, **named: Value) -> None:
    limit_rank(q, 1, "the q of a quantile")


@_before("bartlett blackman hamming hanning")
def windows_have_a_length(M: Dim) -> None:
    require_at_most(0, M, "reshape", lambda: f"a window cannot have {M} points")


@_before("tril triu")
def triangles_are_matrices(m: Array, k: Value = 0) -> None:
    last_axes(m, 2, "a triangle")


@_before("meshgrid")
def grids_are_of_vectors(*xi: Array, **options: Value) -> None:
    for vector in xi:
        ranked(vector, 1, "meshgrid")


@_before("polyint")
def coefficients_are_a_vector(p: Array, m: int = 1, k: Value = None) -> None:
    if m:
        limit_rank(p, 1, "a polynomial")


@_before("split array_split")
def cuts_are_in_order(ary: Array, indices_or_sections: Value, axis: int = 0) -> None:
    if api.is_sequence(indices_or_sections):
        cuts = (0, *as_dims(indices_or_sections), ary.shape[axis])
        message = f"cannot cut axis {axis} of shape {ary.shape} at {list(cuts[1:-1])}"
        for low, high in itertools.pairwise(cuts):
            require_at_most(low, high, "slice", lambda: message)


@_before("fft2 ifft2 rfft2 irfft2 fftn ifftn rfftn irfftn", "jax.numpy.fft")
def transformed_axes_differ(a: Array, s: Value = None, axes: Axes | None = None, norm: Value = None) -> None:
    if axes and a.shape.rank is not None:
        require_distinct(a.shape.locate(*axes)[1], a.shape)
