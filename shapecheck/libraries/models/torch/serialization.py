"""Saving and loading. What the program itself saved in a known place is what it loads from there.

Of a checkpoint that was there before, the shapes and the plain values are read.
"""

from __future__ import annotations

from io import _append, _fetch, _header
from typing import Any

from _shapecheck import data

import torch
from torch._shapecheck import snapshot


def save(obj: Any, f: Any, *args: Any, **kwargs: Any) -> None:
    _append(f, "torch", snapshot(obj))


def load(f: Any, *args: Any, **kwargs: Any) -> Any:
    on_disk = _header(f, "torch", _stored)
    return snapshot(_fetch(f, "torch")) if on_disk is None else on_disk


def _stored(shape: tuple[int, ...], dtype: str | None) -> torch.Tensor:
    return torch.empty(shape, dtype=getattr(torch, dtype) if dtype else data(), device=data())
