"""Convolution, pooling and sliding blocks."""

from __future__ import annotations

import math
from collections.abc import Callable

from .... import rules
from ....dims import Dim, at_most, equal, product, symbol
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_at_most, require_divisible, require_equal
from ...arguments import as_dim, as_shape, is_sequence
from ..checks import of_rank, require
from ..library import torch
from .common import (
    Extra,
    Window,
    aliased,
    computed,
    functional,
    helpers,
    is_vague,
    per_axis,
    ranked,
    shape_of,
    window,
)

Binding = Callable[..., Value]


def _filters(weight: Array, dims: int) -> Shape:
    filters = of_rank(weight.shape, dims + 2, "conv", f"the weight of a {dims}d convolution")
    require(filters[0] != 0, "conv", f"a convolution cannot have a weight of shape {filters}")
    return filters


def _conv(dims: int) -> Binding:
    def binding(
        input: Array,
        weight: Array,
        bias: Extra = None,
        stride: Value = 1,
        padding: Value = 0,
        dilation: Value = 1,
        groups: Dim = 1,
    ) -> Array:
        steps, named = per_axis(stride, dims), api.plain(padding)
        if named == "same":
            strided = any(equal(step, 1) is False for step in steps)
            require(not strided, "conv", f"padding='same' needs a stride of 1, but gets {steps}")
        added = named if isinstance(named, str) else window(padding, dims)
        filters, gaps = _filters(weight, dims), window(dilation, dims)
        shape = rules.conv(input.shape, filters, steps, added, gaps, groups, bias=shape_of(bias))
        return computed("a convolution", shape, input, weight, bias)

    return binding


def _conv_transpose(dims: int) -> Binding:
    def binding(
        input: Array,
        weight: Array,
        bias: Extra = None,
        stride: Value = 1,
        padding: Value = 0,
        output_padding: Value = 0,
        groups: Dim = 1,
        dilation: Value = 1,
    ) -> Array:
        steps, cut, extra, gaps = (window(each, dims) for each in (stride, padding, output_padding, dilation))
        filters, offsets = _filters(weight, dims), shape_of(bias)
        shape = rules.conv_transpose(input.shape, filters, steps, cut, extra, gaps, groups, bias=offsets)
        return computed("a convolution", shape, input, weight, bias)

    return binding


@torch.function("convolution")
def convolution(
    input: Array,
    weight: Array,
    bias: Extra,
    stride: Value,
    padding: Value,
    dilation: Value,
    transposed: bool,
    output_padding: Value,
    groups: Dim,
) -> Value:
    dims = len(weight.shape) - 2
    require(dims > 0, "conv", f"a convolution cannot have a weight of shape {weight.shape}")
    if transposed:
        return _conv_transpose(dims)(input, weight, bias, stride, padding, output_padding, groups, dilation)
    return _conv(dims)(input, weight, bias, stride, padding, dilation, groups)


@helpers.function("output_padding_for")
def output_padding_for(input: Value, output_size: Value, kernel: Value, *settings: Value) -> tuple[Dim, ...]:
    """The output padding with which a transposed convolution reaches `output_size`."""
    dims = len(api.items(kernel))
    wanted, space = as_shape(output_size)[-dims:], api.get_attribute(input, "shape")
    stride, padding, dilation = (per_axis(each, dims) for each in settings)
    extras = []
    for at, (size, width) in enumerate(zip(as_shape(space)[-dims:], api.items(kernel))):
        least = (size - 1) * stride[at] - 2 * padding[at] + dilation[at] * (as_dim(width) - 1) + 1
        extras.append(wanted[at] - least)
        if at_most(0, extras[-1]) is False or at_most(stride[at], extras[-1]):
            most = least + stride[at] - 1
            raise ShapeError("conv", f"an output size of {wanted[at]} is not within {least} to {most}")
    return tuple(extras)


@aliased.function("conv_tbc")
def conv_tbc(input: Array, weight: Array, bias: Array, pad: Dim = 0) -> Array:
    time, batch, channels = of_rank(input.shape, 3, "conv", "conv_tbc")
    filters = _filters(weight, 1)[::-1]
    _, outputs, steps = rules.conv((batch, channels, time), filters, padding=pad, bias=bias.shape)
    return computed("a convolution", (steps, batch, outputs), input, weight, bias)


def _pooled(
    input: Array, dims: int, kernel: Value, stride: Value, padding: Value, dilation: Value, ceil: Value
) -> Shape:
    """Where the rounding is not known, sizes that it would change are not known either."""
    widths, added, gaps = (window(each, dims) for each in (kernel, padding, dilation))
    steps = None if stride is None else window(stride, dims)
    rounds_up = api.truth(ceil)
    shape = rules.pool(input.shape, dims, widths, steps, added, gaps, rounds_up is not False)
    return shape[:-dims] + Shape.unknown(dims) if rounds_up is None else shape


def _with_indices(values: Array, wanted: bool) -> Value:
    return (values, values.like(dtype="int64")) if wanted else values


def _max_pool(dims: int, always_indices: bool) -> Binding:
    def binding(
        input: Array,
        kernel_size: Value,
        stride: Value = None,
        padding: Value = 0,
        dilation: Value = 1,
        ceil_mode: Value = False,
        return_indices: bool = False,
    ) -> Value:
        shape = _pooled(input, dims, kernel_size, stride, padding, dilation, ceil_mode)
        return _with_indices(input.like(shape), always_indices or return_indices)

    return binding


def _avg_pool(dims: int) -> Binding:
    def binding(
        input: Array,
        kernel_size: Value,
        stride: Value = None,
        padding: Value = 0,
        ceil_mode: Value = False,
        count_include_pad: Value = True,
        divisor_override: Value = None,
    ) -> Array:
        shape = _pooled(input, dims, kernel_size, stride, padding, 1, ceil_mode)
        if dims == 3:  # here alone, the padding does not count as room for the kernel
            rules.pool(input.shape, dims, window(kernel_size, dims))
        return input.like(shape)

    return binding


def _lp_pool(dims: int) -> Binding:
    def binding(
        input: Array, norm_type: Value, kernel_size: Value, stride: Value = None, ceil_mode: Value = False
    ) -> Value:
        return _avg_pool(dims)(input, kernel_size, stride, 0, ceil_mode)

    return binding


def _adapted(input: Array, dims: int, output_size: Value) -> Array:
    wanted: Window | list[Dim | None]
    if isinstance(output_size, Shape) or is_vague(output_size) or not is_sequence(output_size):
        wanted = window(output_size, dims)
    else:
        wanted = [None if size is None else as_dim(size) for size in api.items(output_size)]
        require(
            len(wanted) == dims, "pool", f"{dims}d pooling needs {dims} output sizes, but gets {len(wanted)}"
        )
    return input.like(rules.adaptive_pool(input.shape, dims, wanted))


def _adaptive_avg_pool(dims: int) -> Binding:
    def binding(input: Array, output_size: Value) -> Array:
        return _adapted(input, dims, output_size)

    return binding


def _adaptive_max_pool(dims: int, always_indices: bool) -> Binding:
    def binding(input: Array, output_size: Value, return_indices: bool = False) -> Value:
        ranked(input.shape, (dims + 1, dims + 2), "pool", f"{dims}d pooling")
        return _with_indices(_adapted(input, dims, output_size), always_indices or return_indices)

    return binding


def _fractional_max_pool(dims: int, always_indices: bool) -> Binding:
    def binding(
        input: Array,
        kernel_size: Value,
        output_size: Value = None,
        output_ratio: Value = None,
        return_indices: bool = False,
        _random_samples: Value = None,
    ) -> Value:
        room = rules.pool(input.shape, dims, window(kernel_size, dims), stride=1)
        if output_size is None:
            ratios = api.items(output_ratio) if is_sequence(output_ratio) else (output_ratio,) * dims
            output_size = tuple(
                math.floor(size * ratio) if isinstance(size, int) and isinstance(ratio, float) else symbol()
                for size, ratio in zip(input.shape[-dims:], ratios)
            )
        values = _adapted(input, dims, output_size)
        for size, most in zip(values.shape[-dims:], room[-dims:]):
            require_at_most(
                size,
                most - (dims == 3),
                "pool",
                lambda: f"cannot pool {input.shape} to {values.shape} with this kernel",
            )
        return _with_indices(values, always_indices or return_indices)

    return binding


def _max_unpool(dims: int) -> Binding:
    def binding(
        input: Array,
        indices: Array,
        kernel_size: Value,
        stride: Value = None,
        padding: Value = 0,
        output_size: Value = None,
    ) -> Array:
        wanted = None if output_size is None else as_shape(output_size)
        if wanted is not None and wanted.rank is None:
            wanted = Shape.unknown(dims)
        widths, added = window(kernel_size, dims), window(padding, dims)
        steps = None if stride is None else window(stride, dims)
        return input.like(
            rules.unpool(input.shape, dims, widths, steps, added, wanted, indices=indices.shape)
        )

    return binding


for _dims in (1, 2, 3):
    aliased.function(f"conv{_dims}d")(_conv(_dims))
    aliased.function(f"conv_transpose{_dims}d")(_conv_transpose(_dims))
    aliased.function(f"max_pool{_dims}d")(_max_pool(_dims, False))
    functional.function(f"avg_pool{_dims}d")(_avg_pool(_dims))
    functional.function(f"lp_pool{_dims}d")(_lp_pool(_dims))
    functional.function(f"adaptive_avg_pool{_dims}d")(_adaptive_avg_pool(_dims))
    functional.function(f"adaptive_max_pool{_dims}d")(_adaptive_max_pool(_dims, False))
    functional.function(f"max_unpool{_dims}d")(_max_unpool(_dims))
    functional.function(f"max_pool{_dims}d_with_indices")(_max_pool(_dims, True))
    functional.function(f"adaptive_max_pool{_dims}d_with_indices")(_adaptive_max_pool(_dims, True))
for _dims in (2, 3):
    functional.function(f"fractional_max_pool{_dims}d")(_fractional_max_pool(_dims, False))
    functional.function(f"fractional_max_pool{_dims}d_with_indices")(_fractional_max_pool(_dims, True))
torch.function("avg_pool1d")(_avg_pool(1))
torch.function("adaptive_avg_pool1d")(_adaptive_avg_pool(1))
torch.function("adaptive_max_pool1d")(_adaptive_max_pool(1, True))
torch.function("max_pool1d_with_indices")(_max_pool(1, True))


def _blocks(space: Shape, kernel: Value, dilation: Value, padding: Value, stride: Value) -> tuple[Dim, Dim]:
    """How many elements a block has, and how many blocks a plane holds."""
    widths = per_axis(kernel, 2)
    steps, added, gaps = (window(each, 2) for each in (stride, padding, dilation))
    return product(widths), rules.conv((1, *space), (1, 1, *widths), steps, added, gaps).count


@functional.function("unfold")
def unfold(
    input: Array, kernel_size: Value, dilation: Value = 1, padding: Value = 0, stride: Value = 1
) -> Array:
    shape = ranked(input.shape, (3, 4), "conv", "unfold")
    elements, blocks = _blocks(shape[-2:], kernel_size, dilation, padding, stride)
    return input.like(shape[:-3] + (shape[-3] * elements, blocks))


@functional.function("fold")
def fold(
    input: Array,
    output_size: Value,
    kernel_size: Value,
    dilation: Value = 1,
    padding: Value = 0,
    stride: Value = 1,
) -> Array:
    shape = ranked(input.shape, (2, 3), "conv", "fold")
    space = Shape(per_axis(output_size, 2))
    elements, blocks = _blocks(space, kernel_size, dilation, padding, stride)
    channels = require_divisible(
        shape[-2], elements, "conv", lambda: f"cannot fold {shape} from blocks of {elements}"
    )
    require_equal(
        shape[-1], blocks, "conv", lambda: f"folding to {space} takes {blocks} blocks, but gets {shape}"
    )
    return input.like(shape[:-2] + (channels, *space))
