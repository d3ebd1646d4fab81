"""Activations and dropout: operations that keep the shape, or nearly."""

from __future__ import annotations

from collections.abc import Callable

from .... import rules
from ....dims import equal
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules.require import require_divisible, require_equal
from ...shared.dtypes import DTypeName
from ..checks import check_axes, rank_within, underscored, written
from ..library import torch
from ..promotion import floating, require_floating, typed
from .common import aliased, computed, functional


@functional.function("relu relu6 hardtanh threshold")
@torch.function("threshold")
def clipped(input: Array, *arguments: Value, **options: Value) -> Array:
    return input.like()


@functional.function("sigmoid tanh softsign tanhshrink")
def squashed(input: Array) -> Array:
    return input.like(dtype=floating(input.dtype))


@functional.function("elu gelu hardsigmoid hardswish leaky_relu logsigmoid mish silu softplus softshrink")
@aliased.function("celu hardshrink rrelu selu")
def smooth(input: Array, *arguments: Value, **options: Value) -> Array:
    require_floating("this activation", input)
    return input.like()


functional.function(underscored("elu hardtanh leaky_relu relu"))(written)
aliased.function(underscored("celu rrelu selu threshold"))(written)
torch.function(underscored("alpha_dropout dropout feature_alpha_dropout feature_dropout"))(written)


@functional.function("softmax softmin log_softmax")
def softmax(input: Array, dim: Value = None, _stacklevel: Value = 3, dtype: DTypeName | None = None) -> Array:
    if type(dim) is int:
        check_axes(input.shape, dim)
    result = input.like(dtype=typed(dtype, input.dtype))
    require_floating("softmax", result)
    return result


@functional.function("gumbel_softmax")
def gumbel_softmax(
    logits: Array, tau: Value = 1, hard: Value = False, eps: Value = 0, dim: Value = -1
) -> Array:
    return softmax(logits, dim)


@functional.function("glu")
def glu(input: Array, dim: int = -1) -> Array:
    shape = input.shape
    half = require_divisible(shape[dim], 2, "layer", lambda: f"glu cannot halve axis {dim} of {shape}")
    return input.like(shape.replace(dim, half))


@aliased.function("prelu")
def prelu(input: Array, weight: Array) -> Array:
    shape, slopes = input.shape, weight.shape.count
    rank_within(weight.shape, 0, 1, "layer", "the weight of prelu")
    if equal(slopes, 1) is False and shape.rank is not None:
        channels = shape[1] if shape.rank > 1 else 1
        require_equal(channels, slopes, "layer", lambda: f"prelu expects {slopes} channels, but gets {shape}")
    return computed("prelu", shape, input, weight)


def _dropout(dims: int, by_default: bool) -> Callable[..., Array]:
    def binding(
        input: Array,
        p: Value = 0.5,
        training: Value = by_default,
        inplace: Value = False,
        *,
        train: Value = None,
    ) -> Array:
        rate = api.plain(p)
        active = bool(api.truth(training if train is None else train))
        return input.like(
            rules.dropout(input.shape, rate if isinstance(rate, int | float) else 0, dims, training=active)
        )

    return binding


aliased.function("dropout")(_dropout(0, True))
aliased.function("alpha_dropout")(_dropout(0, False))
aliased.function("feature_alpha_dropout")(_dropout(2, False))
torch.function("feature_dropout")(_dropout(2, True))
for _dims in (1, 2, 3):
    functional.function(f"dropout{_dims}d")(_dropout(_dims, True))


@torch.function("native_dropout")
def native_dropout(input: Array, p: Value, train: Value) -> tuple[Array, Array]:
    return input.like(), input.like(dtype="bool")
