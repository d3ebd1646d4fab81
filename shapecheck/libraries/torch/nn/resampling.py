"""Padding, resizing, sampling on a grid, and trading channels for resolution."""

from __future__ import annotations

import math
from collections.abc import Callable

from .... import rules
from ....dims import Dim, Poly, Run, equal, symbol
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_at_most, require_divisible, require_last
from ...arguments import Dims, Sizes, is_sequence
from ...shared.dtypes import has_kind
from ..checks import at_least, of_rank, rank_within, require
from ..library import torch
from .common import aliased, computed, functional, is_vague, per_axis, ranked, require_shape

_SPATIAL_AXES = {"linear": 1, "bilinear": 2, "bicubic": 2, "lanczos": 2, "trilinear": 3}
_BICUBIC = 2  # the number by which the kernels know this mode
_EXACT_DENOMINATOR = 1024  # a scale with a larger one is rounded, so `size * scale` is no exact fraction


@functional.function("pad")
def pad(input: Array, pad: Dims, mode: Value = "constant", value: Value = None) -> Array:
    shape, kind = input.shape, api.plain(mode)
    require(len(pad) % 2 == 0, "layer", f"pad needs two widths for each axis, but gets {pad}")
    widths = list(zip(pad[-2::-2], pad[::-2]))
    padded = rules.pad(shape, widths, crop=True)
    if kind in ("reflect", "replicate", "circular") and shape.rank is not None:
        dims = len(widths)
        require(dims in (1, 2, 3), "layer", f"{kind} padding is for 1 to 3 axes, but gets {pad}")
        ranked(shape, (dims + 1, dims + 2), "layer", f"{kind} padding of {dims} axes")
    for size, pair in zip(reversed(shape.trailing), reversed(widths)):
        for width in pair:
            if isinstance(kind, str) and isinstance(width, int):
                needed = {"reflect": width + 1, "circular": width, "constant": -width}.get(kind, 0)
                require_at_most(
                    needed, size, "layer", lambda: f"{shape} is too small for {kind} padding of {pad}"
                )
    return input.like(padded)


@functional.function("interpolate upsample")
def interpolate(
    input: Array,
    size: Value = None,
    scale_factor: Value = None,
    mode: Value = "nearest",
    align_corners: Value = None,
    recompute_scale_factor: Value = None,
    antialias: Value = False,
) -> Array:
    shape, kind = input.shape, api.plain(mode)
    given = scale_factor if size is None or (is_vague(size) and _is_certain(scale_factor)) else size
    require(given is not None, "layer", "interpolate needs a size or a scale factor")
    if isinstance(kind, str) and kind in _SPATIAL_AXES:
        shape = ranked(shape, (_SPATIAL_AXES[kind] + 2,), "layer", f"{kind} interpolation")
    if not is_vague(given) and is_sequence(given) and isinstance(count := api.stream(given).length, int):
        shape = ranked(shape, (count + 2,), "layer", f"interpolation to {count} sizes")
    rank_within(shape, 3, 5, "layer", "interpolate")
    if shape.rank is None:
        return input.like(shape[:2] + (given if isinstance(given, Shape) else [Run()]))
    dims = shape.rank - 2
    if is_vague(given):
        sizes = Shape.unknown(dims).dims
    elif given is size:
        sizes = per_axis(size, dims)
    else:
        sizes = tuple(map(_scaled, shape[2:], api.items(given) if is_sequence(given) else (given,) * dims))
    if kind != "area":
        for each in sizes:
            at_least(each, 1, "layer", f"a size interpolated from {shape}")
    if has_kind(input.dtype, "bi") and any(equal(new, old) is False for new, old in zip(sizes, shape[2:])):
        raise ShapeError("dtype", f"interpolate needs floats or uint8, but gets {input.dtype}")
    return input.like(shape[:2] + sizes)


def _is_certain(value: Value) -> bool:
    return value is not None and not is_vague(value)


def _scaled(size: Dim, scale: Value) -> Dim:
    if isinstance(scale, int | Poly):
        return size * scale
    if not isinstance(scale, float) or not math.isfinite(scale):
        return symbol()
    if isinstance(size, int):
        return math.floor(size * scale)
    numerator, denominator = scale.as_integer_ratio()
    return size * numerator // denominator if denominator <= _EXACT_DENOMINATOR else symbol()


def _upsample(mode: str) -> Callable[..., Array]:
    def binding(input: Array, size: Value = None, scale_factor: Value = None) -> Array:
        return interpolate(input, size, scale_factor, mode)

    return binding


functional.function("upsample_nearest")(_upsample("nearest"))
functional.function("upsample_bilinear")(_upsample("bilinear"))


@functional.function("grid_sample")
def grid_sample(
    input: Array,
    grid: Array,
    mode: Value = "bilinear",
    padding_mode: Value = "zeros",
    align_corners: Value = None,
) -> Array:
    rank = input.shape.rank or grid.shape.rank
    if rank is None:
        return input.like(input.shape[:2] + [Run()])
    shape = of_rank(input.shape, rank, "layer", "grid_sample")
    ranked(shape, (4,) if mode == "bicubic" else (4, 5), "layer", "grid_sample")
    points = of_rank(grid.shape, rank, "layer", f"the grid for an input of shape {shape}")
    require_shape(
        grid, (shape[0], *points[1:-1], rank - 2), "layer", f"the grid for an input of shape {shape}"
    )
    return computed("grid_sample", shape[:2] + points[1:-1], input, grid)


def _grid_sampler(ranks: tuple[int, ...]) -> Callable[..., Array]:
    def binding(
        input: Array, grid: Array, interpolation_mode: Value, padding_mode: Value, align_corners: Value
    ) -> Array:
        if input.shape.rank is not None:
            ranked(input.shape, ranks, "layer", "grid_sampler")
        return grid_sample(input, grid, "bicubic" if interpolation_mode == _BICUBIC else "bilinear")

    return binding


torch.function("grid_sampler")(_grid_sampler((4, 5)))
torch.function("grid_sampler_2d")(_grid_sampler((4,)))
torch.function("grid_sampler_3d")(_grid_sampler((5,)))


@functional.function("affine_grid")
def affine_grid(theta: Array, size: Sizes, align_corners: Value = None) -> Array:
    if size.rank is None and isinstance(rows := theta.shape[-2], int):
        size = size.with_rank(rows + 2) or size
    dims = len(ranked(Shape(size.dims), (4, 5), "layer", "affine_grid")) - 2
    require_shape(theta, (size[0], dims, dims + 1), "layer", f"the matrices for an output of {size}")
    return theta.like((size[0], *size[2:], dims))


def _image(input: Array, what: str) -> tuple[Shape, tuple[Dim, ...]]:
    return require_last(
        input.shape, 3, "layer", lambda: f"{what} needs at least 3 axes, but gets {input.shape}"
    )


@aliased.function("pixel_shuffle")
def pixel_shuffle(input: Array, upscale_factor: Dim) -> Array:
    batch, (channels, height, width) = _image(input, "pixel_shuffle")
    r = at_least(upscale_factor, 1, "layer", "the upscale factor")
    kept = require_divisible(
        channels,
        r * r,
        "layer",
        lambda: f"pixel_shuffle needs a multiple of {r * r} channels, but gets {input.shape}",
    )
    return input.like(batch + (kept, height * r, width * r))


@aliased.function("pixel_unshuffle")
def pixel_unshuffle(input: Array, downscale_factor: Dim) -> Array:
    batch, (channels, *space) = _image(input, "pixel_unshuffle")
    r = at_least(downscale_factor, 1, "layer", "the downscale factor")
    sizes = [
        require_divisible(size, r, "layer", lambda: f"cannot shrink {input.shape} by {r}") for size in space
    ]
    return input.like(batch + (channels * r * r, *sizes))


@aliased.function("channel_shuffle native_channel_shuffle")
def channel_shuffle(input: Array, groups: Dim) -> Array:
    shape = input.shape
    rank_within(shape, 3, None, "layer", "channel_shuffle")
    at_least(groups, 1, "layer", "the number of groups")
    require_divisible(
        shape[1], groups, "layer", lambda: f"cannot split the channels of {shape} into {groups} groups"
    )
    return input.like()
