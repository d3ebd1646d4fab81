"""The filters of `scipy.ndimage`, which keep the shape of their input, and `zoom`."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import ShapeError
from ...rules.require import require_equal
from ..arguments import Axes, is_sequence
from ..binding import Table
from ..numpy.library import NUMPY, data_size

ndimage = Table(NUMPY, "scipy.ndimage")


@ndimage.function("gaussian_filter gaussian_filter1d gaussian_laplace gaussian_gradient_magnitude")
@ndimage.function("uniform_filter uniform_filter1d median_filter percentile_filter rank_filter")
@ndimage.function("maximum_filter maximum_filter1d minimum_filter minimum_filter1d convolve1d correlate1d")
@ndimage.function(
    "laplace sobel prewitt shift spline_filter grey_dilation grey_erosion grey_opening grey_closing"
)
@ndimage.function("binary_dilation binary_erosion binary_opening binary_closing binary_fill_holes")
def filtered(input: Array, *parameters: Value, **options: Value) -> Array:
    for parameter in parameters:  # one of them may be the output
        if isinstance(parameter, Array):
            parameter.forget_contents()
    if isinstance(output := options.get("output"), Array):
        output.forget_contents()
    return input.like(dtype=None)


@ndimage.function("distance_transform_edt")
def distance_transform_edt(input: Array, sampling: Value = None) -> Array:
    return input.like(dtype="float64")


@ndimage.function("map_coordinates")
def map_coordinates(input: Array, coordinates: Array, **options: Value) -> Array:
    require_equal(
        coordinates.shape[0],
        len(input.shape),
        "index",
        lambda: f"coordinates {coordinates.shape} need a row for each axis of {input.shape}",
    )
    return filtered(input, **options).like(coordinates.shape[1:])


@ndimage.function("rotate")
def rotate(input: Array, angle: Value, axes: Axes = (1, 0), reshape: bool = True, **options: Value) -> Array:
    shape = input.shape
    for axis in axes if reshape else ():
        shape = shape.replace(axis, data_size())
    return filtered(input, **options).like(shape)


@ndimage.function("convolve correlate")
def convolve(input: Array, weights: Array, *parameters: Value, **options: Value) -> Array:
    ranks = {input.shape.rank, weights.shape.rank}
    if None not in ranks and len(ranks) > 1 and "axes" not in options:
        raise ShapeError("conv", f"cannot convolve {input.shape} with {weights.shape}: the ranks differ")
    return filtered(input, *parameters, **options)


@ndimage.function("label")
def label(input: Array, structure: Value = None) -> tuple[Array, Value]:
    return input.like(dtype=None), data_size()


@ndimage.function("zoom")
def zoom(
    input: Array, zoom: Value, *, order: Value = 3, mode: Value = None, cval: Value = 0, **options: Value
) -> Array:
    factors = api.items(zoom) if is_sequence(zoom) else (zoom,) * len(input.shape)
    if len(factors) != len(input.shape):
        raise ShapeError("axis", f"{len(factors)} factors cannot zoom {input.shape}")
    sizes = [
        round(size * factor) if isinstance(size, int) and type(factor) in (int, float) else data_size()
        for size, factor in zip(input.shape, factors)
    ]
    return filtered(input, **options).like(sizes)
