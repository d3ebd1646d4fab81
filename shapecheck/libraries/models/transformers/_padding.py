"""Padding samples to one length, for `tokenizer.pad` and the collators."""

from __future__ import annotations

from typing import Any

from _shapecheck import known, require, surely, unknown

from ._encoding import NOT_PADDED, any_of, as_tensor, holds_tensors, integers, padded_length

_PER_TOKEN = ("input_ids", "attention_mask", "token_type_ids", "special_tokens_mask")


def longest(sequences: Any, padding: Any, max_length: Any, multiple: Any) -> int:
    if known(len(sequences)) and known(lengths := [len(sequence) for sequence in sequences]):
        return padded_length(max(lengths), max(lengths), padding, max_length, multiple)
    length = len(any_of(sequences))
    if known(length):
        return padded_length(length, length, padding, max_length, multiple)
    fits = surely(max_length is not None) and surely(length <= max_length)
    return padded_length(2, max_length if fits else None, padding, max_length, multiple)


def pad_columns(columns: Any, padding: Any, max_length: Any, multiple: Any, kind: Any) -> dict[str, Any]:
    """Only the tokenizer's own columns are padded. The others must stack as they are."""
    ids = columns["input_ids"]
    if surely(kind is None) and not surely(isinstance(any_of(ids), list | tuple)):
        kind = "pt" if holds_tensors(ids) else unknown("the kind of a sample")
    if surely(padding in NOT_PADDED) or not is_flat(ids):
        return {name: stacked(name, column, kind) for name, column in columns.items()}
    shape = len(ids), longest(ids, padding, max_length, multiple)
    padded = {
        name: integers(shape, kind) if name in _PER_TOKEN else stacked(name, column, kind)
        for name, column in columns.items()
    }
    padded["attention_mask"] = integers(shape, kind)
    return padded


def is_flat(sequences: Any) -> bool:
    """False where each sample surely has more than one axis."""
    sample = any_of(sequences)
    return not (surely(isinstance(sample[0], list)) or surely(getattr(sample, "ndim", 1) > 1))


def stacked(name: Any, column: Any, kind: Any) -> Any:
    if surely(kind is None):
        return column
    if surely(isinstance(any_of(column), str)):
        return unknown("texts, which make no tensor")
    if known(len(column)) and surely(isinstance(column[0], list)):
        for sample in column[1:]:
            message = "a batch needs {} of one length, but gets {} and {}: nothing pads them"
            require(len(sample) == len(column[0]), "concat", message, name, len(column[0]), len(sample))
    return as_tensor(column, kind)
