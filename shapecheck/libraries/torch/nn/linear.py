"""Linear maps, embeddings and distances."""

from __future__ import annotations

from .... import rules
from ....dims import Dim, Kind, equal, symbol
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_at_most, require_last
from ...shared.indexing import extremes
from ...shared.strays import stray_in
from ..checks import at_least, of_rank
from ..devices import same_device
from ..library import torch
from ..promotion import floating, promote
from .common import Extra, aliased, computed, functional, ranked, require_shape, shape_of


@functional.function("linear")
def linear(input: Array, weight: Array, bias: Extra = None) -> Array:
    shape = rules.linear(input.shape, weight.shape, shape_of(bias))
    return computed("a linear layer", shape, input, weight)


@aliased.function("bilinear")
def bilinear(input1: Array, input2: Array, weight: Array, bias: Extra = None) -> Array:
    outputs, first, second = of_rank(weight.shape, 3, "matmul", "the weight of bilinear")
    batch, _ = require_last(input1.shape, 1, "matmul", lambda: "bilinear cannot take a scalar")
    require_shape(input1, batch + (first,), "matmul", "the first input of bilinear")
    require_shape(input2, batch + (second,), "matmul", "the second input of bilinear")
    if bias is not None:
        rules.broadcast_to(bias.shape, batch + (outputs,), code="matmul")
    return computed("a bilinear layer", batch + (outputs,), input1, input2, weight, bias)


def require_indices(
    indices: Array, count: Dim, what: str, dtypes: tuple[str, ...] = ("int64", "int32")
) -> None:
    """Whole numbers of the right dtype, which are below `count` where they are known."""
    if indices.dtype not in (None, *dtypes) and not indices.weak:
        raise ShapeError("dtype", f"{what} needs indices of dtype {dtypes[0]}, but gets {indices.dtype}")
    if (known := extremes(indices)) and equal(indices.shape.count, 0) is not True:
        require_at_most(
            known[1] + 1, count, "index", lambda: f"{what} has {count} entries, but gets index {known[1]}"
        )
    if stray := stray_in(indices, count):
        raise ShapeError("index", f"{what} has {count} entries, but {stray.described('index')}")


@functional.function("embedding")
def embedding(
    input: Array, weight: Array, padding_idx: Value = None, *settings: Value, **options: Value
) -> Array:
    rows, width = of_rank(weight.shape, 2, "layer", "an embedding table")
    require_indices(input, rows, "an embedding")
    if type(padding_idx) is int and padding_idx:
        needed = padding_idx + 1 if padding_idx > 0 else -padding_idx
        require_at_most(
            needed, rows, "index", lambda: f"the padding index {padding_idx} is outside {rows} rows"
        )
    return weight.like(input.shape + (width,), device=same_device("an embedding", input, weight))


@torch.function("embedding")
def embedding_kernel(weight: Array, indices: Array, *settings: Value, **options: Value) -> Array:
    return embedding(indices, weight)


@functional.function("embedding_bag")
def embedding_bag(
    input: Array,
    weight: Array,
    offsets: Array | None = None,
    max_norm: Value = None,
    norm_type: Value = 2,
    scale_grad_by_freq: Value = False,
    mode: Value = "mean",
    sparse: Value = False,
    per_sample_weights: Extra = None,
    include_last_offset: bool = False,
    padding_idx: Value = None,
) -> Array:
    width = embedding(input, weight, padding_idx).shape[-1]
    require_shape(per_sample_weights, input.shape, "layer", "the weights of the samples")
    bags: Dim
    if offsets is None or (offsets.shape.rank is None and input.shape.rank == 2):
        bags = of_rank(input.shape, 2, "layer", "embedding_bag without offsets")[0]
    elif offsets.shape.rank is None and input.shape.rank is None:
        bags = symbol()
    else:
        of_rank(input.shape, 1, "layer", "embedding_bag with offsets")
        bags = of_rank(offsets.shape, 1, "layer", "the offsets of embedding_bag")[0] - include_last_offset
    return weight.like((bags, width))


@functional.function("one_hot")
def one_hot(tensor: Array, num_classes: Dim = -1) -> Array:
    if num_classes == -1:
        known = extremes(tensor)
        num_classes = known[1] + 1 if known else symbol(kind=Kind.DATA, low=1)
    require_indices(tensor, at_least(num_classes, 1, "layer", "the number of classes"), "one_hot", ("int64",))
    return tensor.like(tensor.shape + (num_classes,), dtype="int64")


def paired(what: str, *operands: Array, code: str = "broadcast") -> Array:
    """Real numbers computed from operands that broadcast."""
    shape = rules.broadcast(*(operand.shape for operand in operands), code=code)
    return operands[0].like(shape, dtype=floating(promote(*operands)), device=same_device(what, *operands))


@aliased.function("cosine_similarity")
def cosine_similarity(x1: Array, x2: Array, dim: int = 1, eps: Value = 1e-8) -> Array:
    products = paired("cosine_similarity", x1, x2)
    return products.like(rules.reduce(products.shape, dim))


@aliased.function("pairwise_distance")
def pairwise_distance(
    x1: Array, x2: Array, p: Value = 2.0, eps: Value = 1e-6, keepdim: bool = False
) -> Array:
    differences = paired("pairwise_distance", x1, x2)
    return differences.like(rules.reduce(differences.shape, -1, keepdim))


@aliased.function("pdist")
def pdist(input: Array, p: Value = 2) -> Array:
    rows = of_rank(input.shape, 2, "layer", "pdist")[0]
    return input.like((rows * (rows - 1) // 2,))


@functional.function("grouped_mm")
def grouped_mm(mat_a: Array, mat_b: Array, *, offs: Array | None = None, **options: Value) -> Array:
    """A matrix stands for groups that `offs` cuts it into, and a stack of matrices for one group each."""
    left, right = (ranked(Shape(mat.shape.dims), (2, 3), "matmul", "grouped_mm") for mat in (mat_a, mat_b))
    product = rules.mm(left[-2:], right[-2:])
    if len(left) != len(right):
        return mat_a.like(product, dtype=None)
    groups = left[0] if len(left) == 3 or offs is None else offs.shape.count
    return mat_a.like((groups, *product), dtype=None)
