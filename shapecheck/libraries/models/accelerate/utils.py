from __future__ import annotations

import copy
from typing import Any

import torch
from _shapecheck import surely


def set_seed(*args: Any, **options: Any) -> None:
    pass


def send_to_device(tensor: Any, device: Any, *args: Any, **options: Any) -> Any:
    return _each_tensor(tensor, lambda part: part.to(device))


def _each_tensor(value: Any, change: Any) -> Any:
    if surely(isinstance(value, torch.Tensor)):
        return change(value)
    if surely(isinstance(value, dict)):
        changed = copy.copy(value)
        changed.update({name: _each_tensor(part, change) for name, part in value.items()})
        return changed
    if surely(isinstance(value, tuple | list)):
        parts = [_each_tensor(part, change) for part in value]
        return type(value)(*parts) if hasattr(value, "_fields") else type(value)(parts)
    return value
