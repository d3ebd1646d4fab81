"""How many multiply-adds an operation takes. Adding a bias counts as one."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ... import dims
from ...dims import Dim, Undecided
from ...interpreter.api import Args, Array, Kwargs, Value
from ..arguments import as_array, as_dim
from .library import TORCH

Sizes = tuple[Dim, ...]


class Work(NamedTuple):
    args: Args
    kwargs: Kwargs
    result: Value
    parameters: Sequence[Array]  # of the layer that does it

    def given(self, position: int, name: str) -> Value:
        return self.args[position] if position < len(self.args) else self.kwargs.get(name)

    def sizes(self, position: int, name: str) -> Sizes:
        return _sizes(self.given(position, name))

    @property
    def outputs(self) -> Dim:
        return math.prod(_sizes(self.result))

    @property
    def biases(self) -> Dim:
        return 0 if self.given(2, "bias") is None else self.outputs


def multiply_adds(name: str, work: Work) -> Dim | None:
    """None if it cannot be told. Only products, convolutions, attention and recurrent layers have any."""
    try:
        return _COSTS[name](work) if name in _COSTS else 0
    except Undecided:
        return None


def _sizes(value: Value) -> Sizes:
    shape = as_array(value, TORCH).shape
    if shape.rank is None:
        raise Undecided("a rank that is not known")
    return shape.dims


def _weighted(work: Work) -> Dim:
    weight = work.sizes(1, "weight")
    return work.outputs * math.prod(weight[1:] or weight) + work.biases


def _transposed(work: Work) -> Dim:
    return math.prod((*work.sizes(0, "input"), *work.sizes(1, "weight")[1:])) + work.biases


def _bilinear(work: Work) -> Dim:
    return work.outputs * (math.prod(work.sizes(2, "weight")[1:]) + (work.given(3, "bias") is not None))


def _product(position: int, name: str, added: int = 0) -> Callable[[Work], Dim]:
    return lambda work: work.outputs * (work.sizes(position, name)[-1] + added)


def _einsum(work: Work) -> Dim:
    """With three operands or more, it depends on the order that torch picks."""
    equation, *operands = work.args
    if len(operands) == 1 and isinstance(operands[0], Array):
        return 0
    if not isinstance(equation, str) or len(operands) != 2:
        raise Undecided("the order of a contraction")
    terms, arrow, kept = equation.replace(" ", "").partition("->")
    letters: dict[str, Dim] = {}
    for term, sizes in zip(terms.split(","), map(_sizes, operands)):
        head, _, tail = term.partition("...")
        letters.update((*zip(head, sizes), *zip(tail[::-1], sizes[::-1])))
    summed = [letter for letter in letters if (letter not in kept if arrow else terms.count(letter) > 1)]
    return work.outputs * math.prod(letters[letter] for letter in summed) if summed else 0


def _attention(work: Work) -> Dim:
    *queries, width = _sizes(work.result)
    *_, keys, depth = work.sizes(1, "key")
    return math.prod(queries) * keys * (depth + width)


def _multi_head_attention(work: Work) -> Dim:
    query, key, value = (work.sizes(at, name) for at, name in enumerate(("query", "key", "value")))
    width, bias = query[-1], any(parameter.shape.rank == 1 for parameter in work.parameters)
    projections = dims.total(math.prod(x[:-1]) * width * (x[-1] + bias) for x in (query, key, value, query))
    keys = key[-2 if work.kwargs.get("batch_first") is True else 0] + as_dim(work.kwargs.get("extra_keys", 0))
    return projections + 2 * math.prod(query) * keys


def _recurrent(work: Work) -> Dim:
    """Each parameter is used once for each step of each sequence."""
    return math.prod(work.sizes(0, "input")[:-1]) * dims.total(each.shape.count for each in work.parameters)


def _untold(work: Work) -> Dim:
    raise Undecided("a product that is not counted")


_UNTOLD = "addbmm chain_matmul convolution grouped_mm multi_dot multi_head_attention_forward tensordot"
_COSTS: dict[str, Callable[[Work], Dim]] = {
    **dict.fromkeys(("linear", "conv1d", "conv2d", "conv3d"), _weighted),
    **dict.fromkeys(("conv_transpose1d", "conv_transpose2d", "conv_transpose3d"), _transposed),
    **dict.fromkeys(("matmul", "__matmul__", "mm", "bmm", "mv", "dot", "inner"), _product(0, "input")),
    **dict.fromkeys(("recurrent", "recurrent_cell"), _recurrent),
    **dict.fromkeys(_UNTOLD.split(), _untold),
    "__rmatmul__": _product(1, "other"),
    "addmm": _product(1, "mat1", added=1),
    "addmv": _product(1, "mat", added=1),
    "baddbmm": _product(1, "batch1", added=1),
    "bilinear": _bilinear,
    "einsum": _einsum,
    "scaled_dot_product_attention": _attention,
    "multi_head_attention": _multi_head_attention,
}
