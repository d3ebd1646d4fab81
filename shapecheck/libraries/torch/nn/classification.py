"""Losses over classes, where the target has one axis fewer than the scores."""

from __future__ import annotations

from .... import rules
from ....dims import Dim, Run, clash, equal
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_at_most, require_equal, require_same
from ...arguments import as_array
from ...shared.dtypes import has_kind
from ...shared.indexing import extremes
from ...shared.strays import stray_in
from ..checks import of_rank, rank_within, require
from ..devices import same_device
from ..library import TORCH
from ..promotion import require_floating, same_dtype
from .common import Extra, functional, ranked, require_shape
from .losses import reduced


def _classes(scores: Shape) -> Dim | None:
    """The size of the class axis, which is the second unless there is only one."""
    if scores.rank == 1:
        return scores[0]
    return None if any(isinstance(axis, Run) for axis in scores.axes[:2]) else scores[1]


def _per_sample(what: str, input: Array, target: Array, weight: Extra, ignored: Value) -> Array:
    """The losses for a target of class numbers."""
    scores, labels = input.shape, target.shape
    rank_within(scores, 1, None, "loss", what)
    if scores.rank is None and labels.rank and equal(labels.count, 1) is False:
        scores = of_rank(scores, labels.rank + 1, "loss", f"{what} with a target of shape {labels}")
    if scores.rank == 1:
        single = (labels.rank or 0) <= 1 and equal(labels.count, 1) is not False
        require(single, "loss", f"{what} needs one label for scores of shape {scores}, but gets {labels}")
        labels = Shape()
    elif scores.rank is not None:
        wanted, given = scores.replace(1), labels
        labels = require_same(
            wanted,
            given,
            "loss",
            lambda: f"{what} needs a target of shape {wanted} for scores of shape {scores}, but gets {given}",
        )
    require_floating(what, input)
    if target.dtype not in (None, "int64", "uint8"):
        raise ShapeError("dtype", f"{what} needs class numbers of dtype int64, but gets {target.dtype}")
    _require_class_weights(what, scores, weight)
    same_dtype(f"{what} with class weights", input, weight)
    _require_known_classes(what, scores, target, ignored)
    return input.like(labels, device=same_device(what, input, target, weight))


def _require_class_weights(what: str, scores: Shape, weight: Extra) -> None:
    if (classes := _classes(scores)) is not None:
        require_shape(weight, (classes,), "loss", f"the class weights of {what}")


def _require_known_classes(what: str, scores: Shape, target: Array, ignored: Value) -> None:
    known, classes = extremes(target), _classes(scores)
    if known and classes is not None and type(ignored) is int and known[1] != ignored:
        require_at_most(
            known[1] + 1, classes, "loss", lambda: f"{what} has {classes} classes, but gets label {known[1]}"
        )
    if classes is not None and type(ignored) is int and (stray := stray_in(target, classes, ignored)):
        raise ShapeError("loss", f"{what} has {classes} classes, but {stray.described('label')}")


@functional.function("nll_loss")
def nll_loss(
    input: Array,
    target: Array,
    weight: Extra = None,
    size_average: Value = None,
    ignore_index: Value = -100,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    return reduced(
        _per_sample("nll_loss", input, target, weight, ignore_index), reduction, size_average, reduce
    )


@functional.function("cross_entropy")
def cross_entropy(
    input: Array,
    target: Array,
    weight: Extra = None,
    size_average: Value = None,
    ignore_index: Value = -100,
    reduce: Value = None,
    reduction: Value = "mean",
    label_smoothing: Value = 0.0,
) -> Array:
    scores, what = input.shape, "cross_entropy"
    if not _may_hold_probabilities(scores, target):
        return reduced(
            _per_sample(what, input, target, weight, ignore_index), reduction, size_average, reduce
        )
    _require_class_weights(what, scores, weight)
    shape = Shape.unknown() if scores.rank is None else scores.replace(min(1, scores.rank - 1))
    losses = input.like(shape, device=same_device(what, input, target, weight))
    return reduced(losses, reduction, size_average, reduce)


def _may_hold_probabilities(scores: Shape, target: Array) -> bool:
    """A target of floats in the shape of the scores is taken as probabilities."""
    if has_kind(target.dtype, "biu") or scores.rank == 0:
        return False
    if scores.rank is None or target.shape.rank is None:
        return True
    return scores.rank == target.shape.rank and not any(clash(a, b) for a, b in zip(scores, target.shape))


@functional.function("linear_cross_entropy")
def linear_cross_entropy(
    input: Array,
    linear_weight: Array,
    target: Array,
    *,
    linear_bias: Extra = None,
    weight: Extra = None,
    reduction: Value = "mean",
    **options: Value,
) -> Array:
    what, table = "linear_cross_entropy", linear_weight.shape
    rank_within(table, 2, None, "loss", f"the weight of {what}")
    features = ranked(input.shape, (1, 2) if len(table) == 2 else (2,), "loss", what)
    require_shape(linear_bias, table[:-1], "loss", f"the bias of {what}")
    scores = rules.linear(features, (1, table[-1]))[:-1] + table[:-1]
    return cross_entropy(input.like(scores), target, weight, ignore_index=None, reduction=reduction)


@functional.function("multi_margin_loss")
def multi_margin_loss(
    input: Array,
    target: Array,
    p: Value = 1,
    margin: Value = 1.0,
    weight: Extra = None,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    what = "multi_margin_loss"
    scores, labels = ranked(input.shape, (0, 1, 2), "loss", what), target.shape
    rank_within(labels, 0, 1, "loss", f"the target of {what}")
    samples = scores[:-1].count
    require_equal(labels.count, samples, "loss", lambda: f"{what} needs {samples} labels, but gets {labels}")
    require_shape(weight, (scores[-1:].count,), "loss", f"the class weights of {what}")
    return reduced(input.like(labels), reduction, size_average, reduce)


@functional.function("multilabel_margin_loss")
def multilabel_margin_loss(
    input: Array, target: Array, size_average: Value = None, reduce: Value = None, reduction: Value = "mean"
) -> Array:
    what = "multilabel_margin_loss"
    scores = ranked(input.shape, (0, 1, 2), "loss", what)
    if len(scores) == 2 or equal(scores.count, 1) is False or (target.shape.rank or 0) > 0:
        require_shape(target, scores if len(scores) else (1,), "loss", f"the target of {what}")
    return reduced(input.like(scores[:-1]), reduction, size_average, reduce)


@functional.function("ctc_loss")
def ctc_loss(
    log_probs: Array,
    targets: Array,
    input_lengths: Value,
    target_lengths: Value,
    blank: Value = 0,
    reduction: Value = "mean",
    zero_infinity: Value = False,
) -> Array:
    scores, labels = ranked(log_probs.shape, (2, 3), "loss", "ctc_loss"), targets.shape
    batch = scores[1:-1].count
    rank_within(labels, 1, 2, "loss", "the target of ctc_loss")
    for lengths in (input_lengths, target_lengths):
        _require_one_each(as_array(lengths, TORCH).shape.count, batch, "lengths", scores)
    _require_room(input_lengths, scores[0], f"scores of shape {scores}")
    if labels.rank == 2:
        _require_one_each(labels[0], batch, "targets", scores)
        _require_room(target_lengths, labels[1], f"targets of shape {labels}")
    return reduced(log_probs.like(scores[1:-1]), reduction)


def _require_one_each(count: Dim, batch: Dim, what: str, scores: Shape) -> None:
    require_equal(
        count,
        batch,
        "loss",
        lambda: f"ctc_loss needs {batch} {what} for scores of shape {scores}, but gets {count}",
    )


def _require_room(lengths: Value, room: Dim, what: str) -> None:
    if known := extremes(lengths):
        require_at_most(known[1], room, "loss", lambda: f"ctc_loss gets a length of {known[1]} for {what}")
