"""Convolutions and other windows of `jax.lax`. A window that does not fit gives an empty result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from ... import rules
from ...dims import Dim, Poly, Undecided, ceildiv, maximum
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_divisible, require_equal, require_rank
from ..arguments import Dims, as_axes, as_dims
from ..binding import Table
from ..shared.records import named
from .library import lax
from .trees import reshaped

Padding: TypeAlias = str | list[Dim]  # a name, or the total width for each axis
Layouts: TypeAlias = list[
    tuple[int, ...]
]  # of input, kernel and output: two leading axes, then the spatial ones


def as_padding(value: Value, code: str) -> Padding:
    if isinstance(name := api.plain(value), str):
        if name.upper() not in ("SAME", "SAME_LOWER", "VALID"):
            raise ShapeError(code, f"there is no padding '{name}'")
        return name.upper()
    pairs = [as_dims(pair) for pair in api.items(value)]
    if any(len(pair) != 2 for pair in pairs):
        raise Undecided("padding that is not made of pairs")
    return [low + high for low, high in pairs]


def dilated(sizes: Sequence[Dim], factors: Dims | None, code: str) -> tuple[Dim, ...]:
    return (
        tuple(sizes)
        if factors is None
        else rules.dilate(sizes, _one_each(factors, sizes, "dilations", code)).dims
    )


def _one_each(values: Sequence[Dim], sizes: Sequence[Dim], what: str, code: str) -> Sequence[Dim]:
    if len(values) != len(sizes):
        raise ShapeError(
            code, f"a window over {Shape(sizes)} needs {len(sizes)} {what}, but gets {len(values)}"
        )
    return values


def positions(sizes: Dims, window: Dims, strides: Dims, padding: Padding, code: str) -> list[Dim]:
    """How many places a window takes along each axis."""
    _one_each(window, sizes, "window sizes", code)
    for stride in _one_each(strides, sizes, "strides", code):
        require_at_most(1, stride, code, lambda: f"strides must be positive, but are {strides}")
    if padding in ("SAME", "SAME_LOWER"):
        return list(map(ceildiv, sizes, strides))
    widths = [0] * len(sizes) if isinstance(padding, str) else _one_each(padding, sizes, "paddings", code)
    rooms = (size + width - extent for size, width, extent in zip(sizes, widths, window))
    counts = [room // stride + 1 for room, stride in zip(rooms, strides)]
    # A symbolic axis is taken to be long enough for its window.
    return [
        n if isinstance(s, Poly) and isinstance(w, int) else maximum(n, 0)
        for s, w, n in zip(sizes, window, counts)
    ]


def _layouts(numbers: Value, rank: int) -> Layouts:
    if numbers is None:
        return [tuple(range(rank))] * 3
    parts = api.items(numbers)
    if len(parts) != 3:
        raise Undecided("dimension numbers that are not understood")
    if not all(isinstance(part, str) for part in parts):
        layouts = [as_axes(part) for part in parts]
    else:
        space = [letter for letter in parts[1] if letter not in "OI"]
        orders = [[*leading, *space] for leading in ("NC", "OI", "NC")]
        if any(
            sorted(order) != sorted(part) or len(set(part)) < len(part) for order, part in zip(orders, parts)
        ):
            raise ShapeError("conv", f"the layouts {parts} do not name the same axes")
        layouts = [tuple(map(part.index, order)) for order, part in zip(orders, parts)]
    if any(sorted(layout) != list(range(len(layouts[0]))) for layout in layouts) or len(layouts[0]) < 2:
        raise Undecided("dimension numbers that are not understood")
    return layouts


def _rank(lhs: Array, rhs: Array, strides: Dims) -> int:
    return next((rank for rank in (lhs.shape.rank, rhs.shape.rank) if rank is not None), len(strides) + 2)


def _arranged(lhs: Array, rhs: Array, layouts: Layouts) -> list[Dims]:
    """The sizes of the input and of the kernel, in the order of their layouts."""
    rank = max(len(layouts[0]), 2)
    message = f"this convolution needs {rank} axes, but gets an input {lhs.shape} and a kernel {rhs.shape}"
    shapes = [require_rank(array.shape, rank, "conv", lambda: message) for array in (lhs, rhs)]
    return [tuple(shape[axis] for axis in layout) for shape, layout in zip(shapes, layouts)]


@lax.function("conv_general_dilated conv_with_general_padding")
def conv_general_dilated(
    lhs: Array,
    rhs: Array,
    window_strides: Dims,
    padding: Value,
    lhs_dilation: Dims | None = None,
    rhs_dilation: Dims | None = None,
    dimension_numbers: Value = None,
    feature_group_count: Dim = 1,
    batch_group_count: Dim = 1,
    precision: Value = None,
) -> Array:
    layouts = _layouts(dimension_numbers, _rank(lhs, rhs, window_strides))
    (batch, channels, *space), (outputs, inputs, *kernel) = _arranged(lhs, rhs, layouts)
    expected = inputs * feature_group_count
    message = f"a kernel {rhs.shape} expects {expected} input channels, but gets {channels} in {lhs.shape}"
    require_equal(channels, expected, "conv", lambda: message)
    groups = feature_group_count * batch_group_count
    require_divisible(
        outputs, groups, "conv", lambda: f"{outputs} output channels do not make {groups} groups"
    )
    batch = require_divisible(
        batch, batch_group_count, "conv", lambda: f"a batch of {batch} has no {groups} groups"
    )
    sizes, window = dilated(space, lhs_dilation, "conv"), dilated(kernel, rhs_dilation, "conv")
    result = (batch, outputs, *positions(sizes, window, window_strides, as_padding(padding, "conv"), "conv"))
    return lhs.like(rules.permute(result, rules.inverse_permutation(layouts[2])))


@lax.function("conv")
def conv(lhs: Array, rhs: Array, window_strides: Dims, padding: Value, precision: Value = None) -> Array:
    return conv_general_dilated(lhs, rhs, window_strides, padding)


@lax.function("conv_transpose")
def conv_transpose(
    lhs: Array,
    rhs: Array,
    strides: Dims,
    padding: Value,
    rhs_dilation: Dims | None = None,
    dimension_numbers: Value = None,
    transpose_kernel: bool = False,
    precision: Value = None,
) -> Array:
    rank = _rank(lhs, rhs, strides)
    if dimension_numbers is None:
        space = "HWD"[: max(rank - 2, 0)]
        dimension_numbers = (f"N{space}C", f"{space}IO", f"N{space}C")
    image, (outputs, inputs, *axes), result = _layouts(dimension_numbers, rank)
    layouts = [image, (inputs, outputs, *axes) if transpose_kernel else (outputs, inputs, *axes), result]
    window = dilated(_arranged(lhs, rhs, layouts)[1][2:], rhs_dilation, "conv")
    for stride in _one_each(strides, window, "strides", "conv"):
        require_at_most(1, stride, "conv", lambda: f"strides must be positive, but are {strides}")
    if isinstance(name := as_padding(padding, "conv"), str):
        extra = [maximum(k - s, 0) if name == "VALID" else 0 for k, s in zip(window, strides)]
        padding = tuple((k + s - 2, more) for k, s, more in zip(window, strides, extra))
    return conv_general_dilated(lhs, rhs, (1,) * len(window), padding, strides, rhs_dilation, tuple(layouts))


@Table(None, "jax.lax").function("conv_dimension_numbers")
def conv_dimension_numbers(lhs_shape: Value, rhs_shape: Value, dimension_numbers: Value) -> Value:
    return layouts_record(*_layouts(dimension_numbers, len(api.items(lhs_shape))))


@Table(None, "jax.lax").function("ConvDimensionNumbers")
def layouts_record(lhs_spec: Value, rhs_spec: Value, out_spec: Value) -> Value:
    return named("ConvDimensionNumbers", lhs_spec=lhs_spec, rhs_spec=rhs_spec, out_spec=out_spec)


@lax.function("reduce_window")
def reduce_window(
    operand: Value,
    init_value: Value,
    computation: Value,
    window_dimensions: Dims,
    window_strides: Dims | None = None,
    padding: Value = "VALID",
    base_dilation: Dims | None = None,
    window_dilation: Dims | None = None,
) -> Value:
    rank, widths = len(window_dimensions), as_padding(padding, "pool")
    if base_dilation is not None and isinstance(widths, str) and widths != "VALID":
        raise Undecided("named padding of a dilated operand")
    window = dilated(window_dimensions, window_dilation, "pool")

    def pooled(shape: Shape) -> Shape:
        sizes = require_rank(
            shape, rank, "pool", lambda: f"a window {window_dimensions} does not fit shape {shape}"
        )
        strides = (1,) * rank if window_strides is None else window_strides
        return Shape(positions(dilated(sizes.dims, base_dilation, "pool"), window, strides, widths, "pool"))

    return reshaped(operand, pooled)
