"""What tokenizers and processors return, and how long a text is in tokens."""

from __future__ import annotations

from typing import Any, Self

import numpy as np
import torch
from _shapecheck import data, known, repeated, surely, unknown, varying
from torch._shapecheck import any_index

MOST_SPECIAL_TOKENS = 8  # that any tokenizer puts around a pair of texts
NOT_PADDED = (False, None, "do_not_pad")


class Batch(dict):
    def __init__(
        self, data: Any = None, encoding: Any = None, tensor_type: Any = None, **options: Any
    ) -> None:
        super().__init__(data or {})
        self.convert_to_tensors(tensor_type)

    @property
    def data(self) -> Self:
        return self

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_":
            raise AttributeError(name)
        return self[name] if name in self else data(None)

    def __getitem__(self, key: Any) -> Any:
        if surely(isinstance(key, int | slice)):
            return unknown("the encoding of one text")
        return super().__getitem__(key)

    def convert_to_tensors(self, tensor_type: Any = None, prepend_batch_axis: bool = False) -> Self:
        if tensor_type is not None:
            self._each(lambda value: as_tensor([value] if prepend_batch_axis else value, tensor_type))
        return self

    def to(self, *args: Any, **kwargs: Any) -> Self:
        return self._each(lambda value: _moved(value, args, kwargs))

    def copy(self) -> Self:
        return type(self)(self)

    def _each(self, change: Any) -> Self:
        self.update({name: change(value) for name, value in self.items()})
        return self


def _moved(value: Any, args: Any, kwargs: Any) -> Any:
    """Only floats are cast, and only tensors move."""
    if not isinstance(value, torch.Tensor):
        return value
    moved = value.to(*args, **kwargs)
    return moved if value.is_floating_point() else value.to(moved.device)


def as_tensor(value: Any, kind: Any) -> Any:
    if surely(kind is None):
        return value
    if surely(kind == "pt"):
        return torch.stack(value) if holds_tensors(value) else torch.as_tensor(value)
    return np.asarray(value) if surely(kind == "np") else unknown("tensors of a kind that is not modelled")


def holds_tensors(values: Any) -> bool:
    return surely(isinstance(values, list | tuple)) and surely(isinstance(values[0], torch.Tensor))


def integers(sizes: tuple[int, ...], kind: Any) -> Any:
    """Numbers that the data decides, as nested lists or as the tensor that `return_tensors` names."""
    if surely(kind == "pt"):
        return torch.empty(sizes, dtype=torch.long)
    if not surely(kind is None):
        return as_tensor(np.empty(sizes, "int64"), kind)
    return repeated(integers(sizes[1:], None) if sizes[1:] else data(int), sizes[0])


def any_of(items: Any) -> Any:
    return items[any_index(len(items))]


def token_bounds(*texts: Any) -> tuple[int, int | None]:
    """Each word is a token at least, and each byte one at most."""
    if not known(texts):
        return 1, None
    text = " ".join(part if isinstance(part, str) else " ".join(part) for part in texts)
    return len(text.split()), len(text.encode()) + MOST_SPECIAL_TOKENS


def padded_length(least: int, most: Any, padding: Any, max_length: Any, multiple: Any) -> int:
    """The length of the longest of some sequences, once it is padded."""
    if surely(padding == "max_length") and surely(max_length is not None):
        fits = most is not None and surely(most <= max_length)
        length = max_length if fits else varying("seq", max_length)
    elif surely(padding is True) or surely(padding == "longest") or surely(padding in NOT_PADDED):
        length = varying("seq", least, most)
    else:
        length = varying("seq", least)
    if surely(multiple is None) or surely(padding in NOT_PADDED):
        return length
    return (length + multiple - 1) // multiple * multiple if known(multiple) else varying("seq", least)
