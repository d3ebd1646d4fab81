"""How a tensor lies in memory, where its origins prove it: `view` cannot merge axes that lie apart."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from ...dims import Dim, at_most, equal, product
from ...interpreter import api
from ...interpreter.api import Array, Value, from_data
from ...rules import Shape, ShapeError
from ..shared.lineage import MAX_HOPS, keyword, names, operation
from .library import TORCH, torch

# Whatever they are given, these make a tensor whose elements lie in order.
_FRESH = names(
    """arange empty eye full linspace ones rand randint randn randperm zeros new_empty new_full new_ones
    new_zeros contiguous linear embedding layer_norm mm bmm"""
)
# These do so if their first argument is in order.
_KEEP_ORDER = names(
    """view view_as reshape flatten unflatten squeeze unsqueeze clone detach to float double half long cpu
    cuda softmax log_softmax relu gelu silu leaky_relu tanh sigmoid exp dropout __neg__"""
)
# These if both are.
_COMBINE = names("matmul __matmul__ __add__ __sub__ __mul__ __truediv__ __radd__ __rsub__ __rmul__")
# And these, unless the program has moved their weights to the other memory format.
_IMAGE_LAYERS = names("conv1d conv2d conv3d batch_norm max_pool1d max_pool2d avg_pool1d avg_pool2d")


def require_viewable(tensor: Array, wanted: Shape) -> None:
    strides = _strides(tensor, MAX_HOPS) if wanted.rank is not None else None
    if strides is None:
        return
    sizes, breaks = tensor.shape.dims, [wanted.count, *_in_order(wanted.dims)]
    for outer, inner in itertools.pairwise(at for at, size in enumerate(sizes) if size != 1):
        if (
            at_most(2, sizes[outer])
            and at_most(2, sizes[inner])
            and equal(strides[outer], strides[inner] * sizes[inner]) is False
            and all(equal(product(sizes[inner:]), count) is False for count in breaks)
            and 0 not in sizes
        ):
            raise ShapeError(
                "reshape",
                f"cannot view {tensor.shape} as {wanted}: axes {outer} and {inner} are not contiguous "
                "in memory, so it takes reshape",
            )


@torch.method("is_contiguous")
def is_contiguous(input: Array, *arguments: Value, **options: Value) -> Value:
    input.disturb()  # a program that asks will view it only where it can
    return from_data(bool)


def _in_order(sizes: Sequence[Dim]) -> list[Dim]:
    return [product(sizes[at + 1 :]) for at in range(len(sizes))]


def _strides(tensor: Value, hops: int) -> list[Dim] | None:
    if not _is_traceable(tensor, hops):
        return None
    if _is_in_order(tensor, hops):
        return _in_order(tensor.shape.dims)
    name, source = operation(tensor), keyword(tensor, 0)
    if name not in _REARRANGE or (strides := _strides(source, hops - 1)) is None:
        return None
    arguments = (*tensor.origin.args[1:], *tensor.origin.kwargs.values())
    strides = _REARRANGE[name](source.shape.dims, strides, *arguments)
    return strides if strides and len(strides) == tensor.shape.rank else None


def _is_traceable(tensor: Value, hops: int) -> bool:
    if not (type(tensor) is Array and tensor.library is TORCH and tensor.origin and tensor.as_made and hops):
        return False
    return tensor.shape.rank is not None and "memory_format" not in tensor.origin.kwargs


def _is_in_order(tensor: Array, hops: int) -> bool:
    waiting, seen = [tensor], set()
    while waiting:
        if (tensor := waiting.pop()) in seen:
            continue
        seen.add(tensor)
        if not _is_traceable(tensor, max(hops - len(seen), 0)):
            return False
        assert tensor.origin
        name, given = operation(tensor), tensor.origin.args
        if name in _KEEP_ORDER or (name in _IMAGE_LAYERS and not api.mentioned("channels_last")):
            waiting.append(keyword(tensor, 0))
        elif name in _COMBINE and len(given) == 2:
            waiting += [value for value in given if type(value) not in (int, float)]
        elif name not in _FRESH:
            return False
    return True


def _permuted(_sizes: Sequence[Dim], strides: list[Dim], *order: Value) -> list[Dim] | None:
    axes = order[0] if len(order) == 1 and type(order[0]) is tuple else order
    return [strides[axis] for axis in axes] if all(type(axis) is int for axis in axes) else None


def _swapped(
    _sizes: Sequence[Dim], strides: list[Dim], one: Value = -2, other: Value = -1
) -> list[Dim] | None:
    if type(one) is not int or type(other) is not int or len(strides) < 2:
        return None
    strides[one], strides[other] = strides[other], strides[one]
    return strides


def _expanded(sizes: Sequence[Dim], strides: list[Dim], *wanted: Value) -> list[Dim] | None:
    rank = len(wanted[0] if len(wanted) == 1 and type(wanted[0]) is tuple else wanted)
    if rank < len(sizes) or not all(size == 1 or at_most(2, size) for size in sizes):
        return None
    added: list[Dim] = [0] * (rank - len(sizes))
    return added + [0 if size == 1 else stride for size, stride in zip(sizes, strides)]


def _sliced(_sizes: Sequence[Dim], strides: list[Dim], key: Value) -> list[Dim] | None:
    parts = list(key if type(key) is tuple else (key,))
    rest = [slice(None)] * (len(strides) - sum(part is not None and part is not ... for part in parts))
    gap = next((at for at, part in enumerate(parts) if part is ...), len(parts))
    parts[gap : gap + 1] = rest
    result: list[Dim] = []
    for part in parts:
        if part is None:
            result.append(0)
        elif type(part) is slice and (part.step is None or type(part.step) is int):
            result.append(strides.pop(0) * (part.step or 1))
        elif type(part) is int:
            del strides[0]
        else:
            return None
    return result


def _reversed(_sizes: Sequence[Dim], strides: list[Dim]) -> list[Dim]:
    return strides[::-1]


def _cut(_sizes: Sequence[Dim], strides: list[Dim], *_where: Value) -> list[Dim]:
    return strides


_REARRANGE: dict[str, Callable[..., list[Dim] | None]] = {
    "permute": _permuted,
    "expand": _expanded,
    "__getitem__": _sliced,
    **dict.fromkeys(names("transpose swapaxes swapdims mT"), _swapped),
    **dict.fromkeys(names("t T"), _reversed),
    **dict.fromkeys(names("chunk split narrow detach"), _cut),
}
