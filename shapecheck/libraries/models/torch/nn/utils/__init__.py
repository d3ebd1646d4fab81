"""Helpers around parameters."""

from __future__ import annotations

from typing import Any

from _shapecheck import data

import torch
from torch import Tensor
from torch._contexts import ignored
from torch.nn.parameter import Parameter

clip_grad_value_ = clip_grads_with_norm_ = vector_to_parameters = ignored


def clip_grad_norm_(parameters: Any, *args: Any, **kwargs: Any) -> Tensor:
    return torch.empty(())


clip_grad_norm = get_total_norm = clip_grad_norm_


def parameters_to_vector(parameters: Any) -> Tensor:
    return torch.cat([parameter.reshape(-1) for parameter in parameters])


def skip_init(module_cls: Any, *args: Any, **kwargs: Any) -> Any:
    return module_cls(*args, **kwargs)


def _reparametrized(module: Any) -> Any:
    """Its weight is now computed from other parameters, which go by other names."""
    module._has_unnamed_parameters = module._adapts_state = True
    return module


def weight_norm(module: Any, name: str = "weight", dim: int = 0) -> Any:
    weight = getattr(module, name)
    others = None if dim is None else [axis for axis in range(weight.ndim) if axis != dim % weight.ndim]
    setattr(module, name + "_g", Parameter(weight.sum() if dim is None else weight.sum(others, keepdim=True)))
    setattr(module, name + "_v", Parameter(weight))
    # It is computed anew at each call, and so follows the module when that is moved or cast.
    setattr(module, name, torch.empty(weight.shape, dtype=data(), device=data()))
    return _reparametrized(module)


def spectral_norm(module: Any, name: str = "weight", *args: Any, **kwargs: Any) -> Any:
    setattr(module, name + "_orig", getattr(module, name))
    return _reparametrized(module)


def remove_weight_norm(module: Any, name: str = "weight") -> Any:
    return module


remove_spectral_norm = remove_weight_norm
