"""Losses and metrics as functions, with the squeezing that Keras allows between targets and predictions."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.broadcasting import broadcast_pair
from ...rules.require import is_one, require_equal, require_same
from ..arguments import Axes
from ..binding import NAMESPACES
from ..shared.strays import stray_in
from ..tensorflow.library import Operations, new
from .library import helpers, internal

both = Operations("keras.losses", "keras.metrics")
losses = Operations("keras.losses")
metrics = Operations("keras.metrics")
plain = Operations("keras.ops", "keras.backend")


def _ends_in_one(shape: Shape) -> bool:
    answer = is_one(shape[-1])
    if answer is None:
        raise Undecided("a last axis that may have size 1")
    return answer


def same_rank(first: Shape, second: Shape) -> tuple[Shape, Shape]:
    """Where one has just one more axis, of size 1, it is dropped; a vector gains one instead."""
    if len(first) < len(second):
        second, first = same_rank(second, first)
    elif len(first) == len(second) + 1 and _ends_in_one(first):
        return (first, second + (1,)) if len(second) == 1 else (first[:-1], second)
    return first, second


@helpers.function("with_same_rank")
def with_same_rank(y_true: Value, y_pred: Value) -> Value:
    pair = y_true, y_pred
    if not all(isinstance(each, Array) and each.shape.rank is not None for each in pair):
        # Either may have been squeezed.
        return tuple(each if isinstance(each, api.Unknown) else new(Shape.unknown(), None) for each in pair)

    def adjusted(tensor: Array, shape: Shape) -> Value:
        name = "squeeze" if len(shape) < len(tensor.shape) else "expand_dims"
        return tensor if shape == tensor.shape else api.call(NAMESPACES["tensorflow"][name], (tensor, -1))

    return tuple(map(adjusted, pair, same_rank(y_true.shape, y_pred.shape)))


def _misfit(what: str, y_true: Array, y_pred: Array, advice: str = "") -> Callable[[], str]:
    return lambda: (
        f"{what} gets targets of shape {y_true.shape} for an output of shape {y_pred.shape}{advice}"
    )


def _compared(what: str, y_true: Array, y_pred: Array, *, squeezes: bool) -> Shape:
    shapes = same_rank(y_true.shape, y_pred.shape) if squeezes else (y_true.shape, y_pred.shape)
    return broadcast_pair(*shapes, "loss", _misfit(what, y_true, y_pred))


def _per_sample(shape: Shape, axis: Axes | None = (-1,)) -> Array:
    return new(rules.reduce(shape, axis))


def _add_elementwise(names: str, *, squeezes: bool) -> None:
    for name in names.split():

        def loss(
            y_true: Array, y_pred: Array, *, axis: Axes = (-1,), what: Value = name, **options: Value
        ) -> Array:
            return _per_sample(_compared(what, y_true, y_pred, squeezes=squeezes), axis)

        both.function(name)(loss)


_add_elementwise(
    """mean_squared_error mse MSE mean_absolute_error mae MAE mean_absolute_percentage_error mape MAPE
    mean_squared_logarithmic_error msle MSLE huber log_cosh logcosh cosine_similarity""",
    squeezes=True,
)
_add_elementwise(
    """hinge squared_hinge categorical_hinge kl_divergence kld KLD kullback_leibler_divergence poisson
    categorical_focal_crossentropy""",
    squeezes=False,
)


@losses.function("dice tversky")
def overlap(y_true: Array, y_pred: Array, *, axis: Axes | None = None, **options: Value) -> Array:
    return _per_sample(_compared("the loss", y_true, y_pred, squeezes=False), axis)


@plain.function("binary_crossentropy")
def binary_terms(target: Array, output: Array, from_logits: Value = False) -> Array:
    return new(
        require_same(target.shape, output.shape, "loss", _misfit("binary_crossentropy", target, output))
    )


@both.function("binary_crossentropy binary_focal_crossentropy bce BCE")
def binary_crossentropy(
    y_true: Array, y_pred: Array, *flags: Value, axis: Axes = (-1,), **named: Value
) -> Array:
    return _per_sample(binary_terms(y_true, y_pred).shape, axis)


@both.function("categorical_crossentropy")
def categorical_crossentropy(
    y_true: Array, y_pred: Array, from_logits: Value = False, label_smoothing: Value = 0, axis: Axes = (-1,)
) -> Array:
    are_labels = y_true.shape in (y_pred.shape[:-1], y_pred.shape[:-1] + (1,))
    advice = ": it takes one-hot targets, and sparse_categorical_crossentropy takes labels" * are_labels
    message = _misfit("categorical_crossentropy", y_true, y_pred, advice)
    return _per_sample(require_same(y_true.shape, y_pred.shape, "loss", message), axis)


@both.function("sparse_categorical_crossentropy")
def sparse_categorical_crossentropy(
    y_true: Array,
    y_pred: Array,
    from_logits: Value = False,
    ignore_class: int | None = None,
    axis: int = -1,
    label_smoothing: Value = 0,
) -> Array:
    if axis != -1:
        raise Undecided("classes that are not on the last axis")
    labels, classes = y_true.shape, y_pred.shape[-1]
    if len(labels) == len(y_pred.shape) and is_one(labels[-1]) is not False:
        labels = labels[:-1]
    advice = ": it takes labels, and categorical_crossentropy takes one-hot targets" * (
        labels == y_pred.shape
    )
    message = _misfit("sparse_categorical_crossentropy", y_true, y_pred, advice)
    shape = require_same(labels, y_pred.shape[:-1], "loss", message)
    if stray := stray_in(y_true, classes, ignore_class):
        raise ShapeError("loss", f"the output has {classes} classes, but the loss {stray.described('label')}")
    return new(shape)


@plain.function("categorical_crossentropy")
def categorical_terms(target: Array, output: Array, from_logits: Value = False, axis: Axes = (-1,)) -> Array:
    return categorical_crossentropy(target, output, axis=axis)


@plain.function("sparse_categorical_crossentropy")
def sparse_terms(target: Array, output: Array, from_logits: Value = False, axis: int = -1) -> Array:
    return sparse_categorical_crossentropy(target, output, axis=axis)


@metrics.function("binary_accuracy")
@internal.function("matches")
def binary_accuracy(y_true: Array, y_pred: Array, threshold: Value = 0.5) -> Array:
    return new(_compared("the metric", y_true, y_pred, squeezes=True))


@metrics.function("categorical_accuracy")
def categorical_accuracy(y_true: Array, y_pred: Array) -> Array:
    return sparse_categorical_accuracy(y_true.like(rules.reduce(y_true.shape, -1)), y_pred)


@metrics.function("sparse_categorical_accuracy")
def sparse_categorical_accuracy(y_true: Array, y_pred: Array) -> Array:
    labels = y_true.shape
    if len(labels) == len(y_pred.shape) and _ends_in_one(labels):
        labels = labels[:-1]
    shape = broadcast_pair(labels, y_pred.shape[:-1], "loss", _misfit("the accuracy", y_true, y_pred))
    return new(shape[:-1] if len(shape) > 1 and _ends_in_one(shape) else shape)


@metrics.function("sparse_top_k_categorical_accuracy")
def sparse_top_k_accuracy(y_true: Array, y_pred: Array, k: Value = 5, from_sorted_ids: bool = False) -> Array:
    if from_sorted_ids:
        raise Undecided("predictions that are ids")
    message = _misfit("the top-k accuracy", y_true, y_pred)
    require_equal(y_true.shape.count, y_pred.shape[:-1].count, "loss", message)
    return new(y_pred.shape[:-1] if len(y_pred.shape) == 2 and len(y_true.shape) == 1 else Shape.unknown())


@metrics.function("top_k_categorical_accuracy")
def top_k_accuracy(y_true: Array, y_pred: Array, k: Value = 5) -> Array:
    return sparse_top_k_accuracy(y_true.like(rules.reduce(y_true.shape, -1)), y_pred)


@internal.function("count_outcomes")
def count_outcomes(y_true: Array, y_pred: Array, what: str) -> None:
    """Metrics such as precision pair each target with one prediction."""
    counts = y_true.shape.count, y_pred.shape.count
    if not any(is_one(count) is not False for count in counts):
        require_equal(*counts, "loss", _misfit(what, y_true, y_pred))
