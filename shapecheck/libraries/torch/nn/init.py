"""`torch.nn.init`: each function fills a tensor and returns it."""

from __future__ import annotations

from collections.abc import Callable

from ....dims import Dim
from ....interpreter.api import Array, Unknown, Value
from ...binding import Table
from ..checks import rank_within
from ..library import TORCH

init = Table(TORCH, "torch.nn.init")
_RANKS = {
    "constant normal ones trunc_normal uniform zeros _no_grad_fill _no_grad_normal _no_grad_trunc_normal "
    "_no_grad_uniform _no_grad_zero": (0, None),
    "kaiming_normal kaiming_uniform orthogonal xavier_normal xavier_uniform": (2, None),
    "eye sparse": (2, 2),
    "dirac": (3, 5),
}


def _filler(name: str, low: int, high: int | None) -> Callable[..., Array]:
    def binding(tensor: Array, *arguments: Value, **options: Value) -> Array:
        tensor.forget_contents()
        if tensor.shape.count != 0:
            rank_within(tensor.shape, low, high, "layer", name)
        return tensor

    return binding


for _names, _ranks in _RANKS.items():
    for _name in _names.split():
        init.function(f"{_name} {_name}_")(_filler(f"{_name}_", *_ranks))


@init.function("_calculate_fan_in_and_fan_out")
def fans(tensor: Array) -> tuple[Dim, Dim]:
    shape = tensor.shape
    rank_within(shape, 2, None, "layer", "computing the fan-in")
    return shape[1:].count, shape.replace(1).count


@init.function("_calculate_correct_fan")
def fan(tensor: Array, mode: str) -> Dim:
    return fans(tensor)[mode != "fan_in"]


@Table(None, "torch.nn.init").function("calculate_gain")
def calculate_gain(nonlinearity: Value, param: Value = None) -> Unknown:
    return Unknown("the gain of an activation", float)
