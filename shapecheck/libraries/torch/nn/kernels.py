"""The operations behind `torch.nn.functional`, under the names and signatures that `torch` gives them."""

from __future__ import annotations

from ....dims import Dim, Undecided
from ....interpreter import api
from ....interpreter.api import Array, Value
from ...arguments import as_int
from ...binding import NAMESPACES
from ..library import torch
from .common import Extra
from .normalization import group_norm_kernel, norm_kernel

_REDUCTIONS = ("none", "mean", "sum")
# The arguments of each loss, in order. Its reduction is a number, and is last unless it is listed.
_LOSSES = {
    "binary_cross_entropy_with_logits": "input target weight pos_weight",
    "cosine_embedding_loss": "input1 input2 target margin",
    "ctc_loss": "log_probs targets input_lengths target_lengths blank reduction zero_infinity",
    "hinge_embedding_loss": "input target margin",
    "kl_div": "input target",
    "margin_ranking_loss": "input1 input2 target margin",
    "poisson_nll_loss": "input target log_input full eps",
    "triplet_margin_loss": "anchor positive negative margin p eps swap",
}


def _add_loss(name: str, parameters: list[str]) -> None:
    @torch.function(name)
    def loss(*args: Value, **kwargs: Value) -> Value:
        given = dict(zip([*parameters, "reduction"], args)) | kwargs
        reduction = as_int(given.get("reduction", 1))
        if reduction not in range(len(_REDUCTIONS)):
            raise Undecided("a reduction that is not understood")
        public = NAMESPACES["torch.nn.functional"][name]
        return public.function(**given | {"reduction": _REDUCTIONS[reduction]})


for _name, _parameters in _LOSSES.items():
    _add_loss(_name, _parameters.split())


@torch.function("fake_quantize_per_tensor_affine fake_quantize_per_channel_affine")
def fake_quantize(input: Array, *args: Value, **options: Value) -> Array:
    return input.like()


@torch.function("affine_grid_generator")
def affine_grid_generator(theta: Value, size: Value, align_corners: Value) -> Value:
    return NAMESPACES["torch.nn.functional"]["affine_grid"].function(theta, size, align_corners)


@torch.function("native_batch_norm")
def native_batch_norm(
    input: Array, weight: Extra, bias: Extra, mean: Extra, var: Extra, training: Value, *settings: Value
) -> tuple[Array, Array, Array]:
    result = norm_kernel(input, weight, bias, mean, var)
    if not api.truth(training):
        raise Undecided("saved statistics, whose size outside training depends on the device")
    return result, input.like((input.shape[1],), dtype=None), input.like((input.shape[1],), dtype=None)


@torch.function("native_group_norm")
def native_group_norm(
    input: Array, weight: Extra, bias: Extra, N: Dim, C: Dim, HxW: Dim, group: Dim, eps: Value
) -> tuple[Array, Array, Array]:
    result = group_norm_kernel(input, group, weight, bias)
    return result, input.like((N, group), dtype=None), input.like((N, group), dtype=None)
