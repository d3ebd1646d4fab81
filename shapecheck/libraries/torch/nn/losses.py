"""Losses that compare a prediction with a target element by element, or in pairs and triplets."""

from __future__ import annotations

from itertools import zip_longest

from .... import rules
from ....dims import equal
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_same
from ...arguments import as_array
from ..checks import of_rank, require, require_fit
from ..library import TORCH
from ..promotion import require_floating, same_dtype
from .common import Extra, functional, is_vague, ranked, require_shape
from .linear import paired, pairwise_distance


def reduced(losses: Array, reduction: Value, size_average: Value = None, reduce: Value = None) -> Array:
    """One number, or a loss for each element. The last two arguments are the older way to choose."""
    if size_average is not None or reduce is not None:
        reduces = True if reduce is None else api.truth(reduce)
    else:
        reduces = None if is_vague(reduction) else api.plain(reduction) != "none"
    if reduces is None:
        return losses.like(Shape.unknown())
    return losses.like(() if reduces else losses.shape)


def _elementwise(input: Array, *others: Array) -> Array:
    return paired("a loss", input, *others, code="loss")


def _regression(input: Array, target: Array) -> Array:
    losses = _elementwise(input, target)
    if _broadcasts_by_accident(input.shape, target.shape):
        message = f"this loss broadcasts an input {input.shape} and a target {target.shape} to {losses.shape}"
        api.warn("silent-broadcast", message, (input, target))
    return losses


def _broadcasts_by_accident(input: Shape, target: Shape) -> bool:
    """Whether both are stretched, or one that is no single number is certainly stretched."""
    if input.rank is None or target.rank is None or equal(input.count, 1) or equal(target.count, 1):
        return False
    pairs = list(zip_longest(reversed(input.dims), reversed(target.dims), fillvalue=1))
    stretches = [
        [equal(pair[1 - side], 1) for pair in pairs if pair[side] == 1 and pair[1 - side] != 1]
        for side in (0, 1)
    ]
    return all(stretches) or any(False in answers for answers in stretches)


@functional.function("mse_loss l1_loss")
def mse_loss(
    input: Array,
    target: Array,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
    weight: Extra = None,
) -> Array:
    require_shape(weight, input.shape, "loss", "the weight of this loss")
    return reduced(_regression(input, target), reduction, size_average, reduce)


@functional.function("smooth_l1_loss")
def smooth_l1_loss(
    input: Array,
    target: Array,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
    beta: Value = 1.0,
) -> Array:
    return mse_loss(input, target, size_average, reduce, reduction)


@functional.function("huber_loss")
def huber_loss(
    input: Array, target: Array, reduction: Value = "mean", delta: Value = 1.0, weight: Extra = None
) -> Array:
    return mse_loss(input, target, reduction=reduction, weight=weight)


@functional.function("kl_div")
def kl_div(
    input: Array,
    target: Array,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
    log_target: Value = False,
) -> Array:
    return reduced(_elementwise(input, target), reduction, size_average, reduce)


@functional.function("poisson_nll_loss")
def poisson_nll_loss(
    input: Array,
    target: Array,
    log_input: Value = True,
    full: Value = False,
    size_average: Value = None,
    eps: Value = 1e-8,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    return reduced(_elementwise(input, target), reduction, size_average, reduce)


@functional.function("gaussian_nll_loss")
def gaussian_nll_loss(
    input: Array, target: Array, var: Array, full: Value = False, eps: Value = 1e-6, reduction: Value = "mean"
) -> Array:
    shape, spread = input.shape, var.shape
    if not var.weak and shape.rank is not None and spread.rank is not None:
        if spread.rank == shape.rank - 1:
            require_shape(var, shape[:-1], "loss", f"the variance for an input of shape {shape}")
        else:  # it may be shared along one axis
            apart = [b for a, b in zip(shape, spread) if equal(a, b) is False]
            fits = spread.rank == shape.rank and equal(sum(apart), min(len(apart), 1)) is not False
            require(fits, "loss", f"a variance of shape {spread} does not fit an input of shape {shape}")
    return reduced(_elementwise(input, target), reduction)


def _binary(input: Array, target: Array, *weights: Extra) -> Array:
    given, wanted = target.shape, input.shape
    shape = require_same(
        wanted,
        given,
        "loss",
        lambda: f"binary cross entropy needs a target of the input's shape {wanted}, but gets {given}",
    )
    for operand in (input, target):
        require_floating("binary cross entropy", operand)
    for weight in filter(None, weights):
        require_fit(weight.shape, shape, "loss", "a weight")
    return _elementwise(input, target, *filter(None, weights)).like(shape)


@functional.function("binary_cross_entropy")
def binary_cross_entropy(
    input: Array,
    target: Array,
    weight: Extra = None,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    losses = _binary(input, target, weight)
    same_dtype("binary cross entropy", input, target)
    return reduced(losses, reduction, size_average, reduce)


@functional.function("binary_cross_entropy_with_logits")
def binary_cross_entropy_with_logits(
    input: Array,
    target: Array,
    weight: Extra = None,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
    pos_weight: Extra = None,
) -> Array:
    return reduced(
        _binary(input, target, weight, pos_weight).like(dtype=target.dtype), reduction, size_average, reduce
    )


@functional.function("soft_margin_loss")
def soft_margin_loss(
    input: Array, target: Array, size_average: Value = None, reduce: Value = None, reduction: Value = "mean"
) -> Array:
    require_fit(target.shape, input.shape, "loss", "a target")
    return reduced(input, reduction, size_average, reduce)


@functional.function("multilabel_soft_margin_loss")
def multilabel_soft_margin_loss(
    input: Array,
    target: Array,
    weight: Extra = None,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    losses = _elementwise(input, target, *filter(None, [weight]))
    classes = -1 if input.shape.rank is None else input.shape.rank - 1
    return reduced(losses.like(rules.reduce(losses.shape, classes)), reduction, size_average, reduce)


@functional.function("hinge_embedding_loss")
def hinge_embedding_loss(
    input: Array,
    target: Array,
    margin: Value = 1.0,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    return reduced(_elementwise(input, target), reduction, size_average, reduce)


def _require_one_rank(what: str, *operands: Array) -> None:
    if len({operand.shape.rank for operand in operands} - {None}) > 1:
        shapes = ", ".join(str(operand.shape) for operand in operands)
        raise ShapeError("loss", f"{what} needs operands of one rank, but gets {shapes}")


@functional.function("margin_ranking_loss")
def margin_ranking_loss(
    input1: Array,
    input2: Array,
    target: Array,
    margin: Value = 0,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    _require_one_rank("margin_ranking_loss", input1, input2, target)
    return reduced(_elementwise(input1, input2, target), reduction, size_average, reduce)


@functional.function("cosine_embedding_loss")
def cosine_embedding_loss(
    input1: Array,
    input2: Array,
    target: Array,
    margin: Value = 0,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    if target.shape.rank is not None:
        rank = len(ranked(target.shape, (0, 1), "loss", "the target of cosine_embedding_loss")) + 1
        for input in (input1, input2):
            of_rank(input.shape, rank, "loss", f"cosine_embedding_loss with a target of shape {target.shape}")
    products = _elementwise(input1, input2)
    return reduced(_elementwise(products.like(products.shape[:-1]), target), reduction, size_average, reduce)


@functional.function("triplet_margin_loss")
def triplet_margin_loss(
    anchor: Array,
    positive: Array,
    negative: Array,
    margin: Value = 1.0,
    p: Value = 2,
    eps: Value = 1e-6,
    swap: Value = False,
    size_average: Value = None,
    reduce: Value = None,
    reduction: Value = "mean",
) -> Array:
    _require_one_rank("a triplet loss", anchor, positive, negative)
    losses = _elementwise(pairwise_distance(anchor, positive), pairwise_distance(anchor, negative))
    return reduced(losses, reduction, size_average, reduce)


@functional.function("triplet_margin_with_distance_loss")
def triplet_margin_with_distance_loss(
    anchor: Array,
    positive: Array,
    negative: Array,
    *,
    distance_function: Value = None,
    margin: Value = 1.0,
    swap: Value = False,
    reduction: Value = "mean",
) -> Array:
    if distance_function is None:
        return triplet_margin_loss(anchor, positive, negative, reduction=reduction)
    _require_one_rank("a triplet loss", anchor, positive, negative)
    near, far = (
        as_array(api.call(distance_function, (anchor, other), {}), TORCH) for other in (positive, negative)
    )
    return reduced(_elementwise(near, far), reduction)
