"""The activations, normalisations and losses of `tf.nn`."""

from __future__ import annotations

from ... import rules
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_equal, require_same
from ..numpy.library import last_axes, ranked
from .library import Operations
from .windows import nn


@nn.function("relu relu6 elu selu gelu silu swish leaky_relu sigmoid tanh softplus softsign")
def activation(features: Array, *options: Value, **named: Value) -> Array:
    return features.like()


@nn.function("dropout")
def dropout(x: Array, rate: Value, noise_shape: Value = None, seed: Value = None) -> Array:
    return x.like()


@nn.function("local_response_normalization lrn")
def local_response_normalization(input: Array, *options: Value, **named: Value) -> Array:
    return input.like(ranked(input, 4, "local response normalisation", "layer"))


@Operations("tensorflow.nn", "tensorflow.math").function("softmax log_softmax")
def softmax(logits: Array, axis: int | None = None) -> Array:
    logits.shape.locate(-1 if axis is None else axis)
    return logits.like()


@nn.function("bias_add")
def bias_add(value: Array, bias: Array, data_format: str | None = None) -> Array:
    (size,) = ranked(bias, 1, "a bias", "broadcast")
    channels = value.shape[1 if data_format and data_format.startswith("NC") else -1]
    message = f"a bias of shape {bias.shape} does not fit the {channels} channels of {value.shape}"
    require_equal(channels, size, "broadcast", lambda: message)
    return value.like()


@nn.function("batch_normalization")
def batch_normalization(
    x: Array, mean: Array, variance: Array, offset: Array | None, scale: Array | None, variance_epsilon: Value
) -> Array:
    return x.like(rules.broadcast(*(each.shape for each in (x, mean, variance, offset, scale) if each)))


@nn.function("l2_loss")
def l2_loss(t: Array) -> Array:
    return t.like(())


@nn.function("compute_average_loss")
def compute_average_loss(per_example_loss: Array, *options: Value, **named: Value) -> Array:
    return per_example_loss.like(())


def _misfit(labels: Array, logits: Array) -> str:
    return f"labels of shape {labels.shape} do not fit logits of shape {logits.shape}"


@nn.function("sigmoid_cross_entropy_with_logits weighted_cross_entropy_with_logits")
def sigmoid_cross_entropy(labels: Array, logits: Array, pos_weight: Value = None) -> Array:
    return logits.like(require_same(labels.shape, logits.shape, "loss", lambda: _misfit(labels, logits)))


@nn.function("softmax_cross_entropy_with_logits")
def softmax_cross_entropy(labels: Array, logits: Array, axis: int = -1) -> Array:
    """Both are flattened to rows, which then broadcast."""
    moved = [rules.moveaxis(each.shape, axis, -1) for each in (labels, logits)]
    if labels.shape.rank is not None and logits.shape.rank is not None:
        rows = [Shape((shape[:-1].count, shape[-1])) for shape in moved]
        try:
            rules.broadcast(*rows)
        except rules.ShapeError as error:
            raise rules.ShapeError("loss", _misfit(labels, logits), error.sizes) from None
    return logits.like(moved[1][:-1])


@nn.function("sparse_softmax_cross_entropy_with_logits")
def sparse_softmax_cross_entropy(labels: Array, logits: Array) -> Array:
    leading, _ = last_axes(logits, 1, "a tensor of logits", "loss")
    return logits.like(require_same(labels.shape, leading, "loss", lambda: _misfit(labels, logits)))
