"""Normalisation over the batch, the channels or the last axes."""

from __future__ import annotations

from ....dims import Dim, equal
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_divisible, require_equal, require_last
from ...arguments import Sizes, as_axes
from ..checks import at_least, check_axes, rank_within
from ..library import torch
from ..promotion import floating, require_floating
from .common import Extra, aliased, computed, functional, is_vague, require_shape


def _per_channel(what: str, input: Array, *vectors: Extra) -> Array:
    shape = input.shape
    rank_within(shape, 2, None, "layer", what)
    require_floating(what, input)
    for vector in filter(None, vectors):
        _require_channels(what, shape, vector.shape.count)
    return _normalized(what, input, *vectors)


def _require_channels(what: str, shape: Shape, expected: Dim) -> None:
    require_equal(
        shape[1], expected, "layer", lambda: f"{what} expects {expected} channels, but gets {shape}"
    )


def _normalized(what: str, input: Array, *weights: Extra) -> Array:
    return input.like(device=computed(what, (), input, *weights).device)


def _require_spread(what: str, shape: Shape, values: Dim) -> None:
    if equal(values, 1):
        message = f"{what} needs more than one value per channel when training, but gets {shape}"
        raise ShapeError("layer", message, (1,))


@functional.function("batch_norm")
def batch_norm(
    input: Array,
    running_mean: Extra,
    running_var: Extra,
    weight: Extra = None,
    bias: Extra = None,
    training: Value = False,
    momentum: Value = 0.1,
    eps: Value = 1e-5,
) -> Array:
    result = _per_channel("batch norm", input, running_mean, running_var, weight, bias)
    if input.shape.rank is not None and api.truth(training):
        _require_spread("batch norm", input.shape, input.shape.replace(1).count)
    return result


@functional.function("instance_norm")
def instance_norm(
    input: Array,
    running_mean: Extra = None,
    running_var: Extra = None,
    weight: Extra = None,
    bias: Extra = None,
    use_input_stats: Value = True,
    momentum: Value = 0.1,
    eps: Value = 1e-5,
) -> Array:
    result = _per_channel("instance norm", input, running_mean, running_var, weight, bias)
    if input.shape.rank is not None and api.truth(use_input_stats):
        _require_spread("instance norm", input.shape, input.shape[2:].count)
    return result


@torch.function("batch_norm instance_norm")
def norm_kernel(
    input: Array,
    weight: Extra,
    bias: Extra,
    running_mean: Extra,
    running_var: Extra,
    *settings: Value,
    **options: Value,
) -> Array:
    return _per_channel("this normalisation", input, running_mean, running_var, weight, bias)


@torch.function("group_norm")
def group_norm_kernel(
    input: Array,
    num_groups: Dim,
    weight: Extra = None,
    bias: Extra = None,
    eps: Value = 1e-5,
    cudnn_enabled: Value = True,
) -> Array:
    shape, result = input.shape, _per_channel("group norm", input, weight, bias)
    at_least(num_groups, 1, "layer", "the number of groups")
    require_divisible(
        shape[1],
        num_groups,
        "layer",
        lambda: f"cannot split the channels of {shape} into {num_groups} groups",
    )
    for vector in (weight, bias):
        require_shape(vector, (shape[1],), "layer", "a weight of group norm")
    return result


@functional.function("group_norm")
def group_norm(
    input: Array, num_groups: Dim, weight: Extra = None, bias: Extra = None, eps: Value = 1e-5
) -> Array:
    result = group_norm_kernel(input, num_groups, weight, bias)
    _require_spread("group norm", input.shape, input.shape.count // num_groups)
    return result


@aliased.function("layer_norm")
def layer_norm(
    input: Array,
    normalized_shape: Sizes,
    weight: Extra = None,
    bias: Extra = None,
    eps: Value = 1e-5,
    cudnn_enable: Value = True,
) -> Array:
    shape = input.shape

    def message() -> str:
        return f"this normalisation expects the last axes to be {normalized_shape}, but gets {shape}"

    require_floating("layer norm", input)
    if (rank := normalized_shape.rank) is not None:
        at_least(rank, 1, "layer", "the number of axes to normalise")
        batch, last = require_last(shape, rank, "layer", message)
        shape = batch + [require_equal(a, b, "layer", message) for a, b in zip(last, normalized_shape.dims)]
        for vector in (weight, bias):
            require_shape(vector, normalized_shape, "layer", "a weight of this normalisation")
    return _normalized("layer norm", input, weight, bias).like(shape)


@aliased.function("rms_norm")
def rms_norm(input: Array, normalized_shape: Sizes, weight: Extra = None, eps: Value = None) -> Array:
    return layer_norm(input, normalized_shape, weight and weight.like(dtype=None))  # it may have any dtype


@functional.function("local_response_norm")
def local_response_norm(
    input: Array, size: Dim, alpha: Value = 1e-4, beta: Value = 0.75, k: Value = 1.0
) -> Array:
    rank_within(input.shape, 3, None, "layer", "local_response_norm")
    at_least(size, 1, "layer", "the number of neighbouring channels")
    return input.like()


@functional.function("normalize")
def normalize(input: Array, p: Value = 2.0, dim: Value = 1, eps: Value = 1e-12) -> Array:
    if dim is not None and not is_vague(dim):
        check_axes(input.shape, *as_axes(dim))
    return input.like(dtype=floating(input.dtype))


@torch.function("native_layer_norm")
def native_layer_norm(
    input: Array, normalized_shape: Sizes, weight: Extra, bias: Extra, eps: Value
) -> tuple[Array, ...]:
    """The result, the mean and the inverse of the deviation."""
    result, axes = layer_norm(input, normalized_shape, weight, bias), len(normalized_shape)
    return result, *(result.like(result.shape[:-axes] + (1,) * axes) for _ in range(2))
