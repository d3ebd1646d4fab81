"""Collators, which turn a list of samples into one batch."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from _shapecheck import require, surely, unknown

from .._encoding import any_of, integers
from .._padding import longest, stacked
from ..tokenization_utils_base import BatchEncoding

_LABELS = ("label", "label_ids", "labels")


def default_data_collator(features: Any, return_tensors: str = "pt") -> Any:
    if not surely(isinstance(any_of(features), Mapping)):
        return unknown("samples that are not known")
    batch = {
        name: stacked(name, [row[name] for row in features], return_tensors)
        for name, value in any_of(features).items()
        if not surely(isinstance(value, str | None))
    }
    return _with_labels(batch)


def torch_default_data_collator(features: Any) -> Any:
    return default_data_collator(features)


def pad_without_fast_tokenizer_warning(tokenizer: Any, *args: Any, **kwargs: Any) -> Any:
    return tokenizer.pad(*args, **kwargs)


class DataCollatorMixin:
    _survives_escape = True

    def __call__(self, features: Any, return_tensors: str | None = None) -> Any:
        is_torch = (return_tensors or self.return_tensors) == "pt"
        return self.torch_call(features) if is_torch else self.numpy_call(features)

    def torch_call(self, features: Any) -> Any:
        return self._collated(features, "pt")

    def numpy_call(self, features: Any) -> Any:
        return self._collated(features, "np")

    def _padded(self, features: Any, kind: str) -> Any:
        return self.tokenizer.pad(features, return_tensors=kind, **self._padding())

    def _padding(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("padding", "max_length", "pad_to_multiple_of")}


@dataclass
class DefaultDataCollator(DataCollatorMixin):
    return_tensors: str = "pt"

    def _collated(self, features: Any, kind: str) -> Any:
        return default_data_collator(features, kind)


@dataclass
class DataCollatorWithPadding(DataCollatorMixin):
    tokenizer: Any
    padding: Any = True
    max_length: int | None = None
    pad_to_multiple_of: int | None = None
    return_tensors: str = "pt"

    def _collated(self, features: Any, kind: str) -> Any:
        return _with_labels(self._padded(features, kind))


@dataclass
class DataCollatorForTokenClassification(DataCollatorMixin):
    tokenizer: Any
    padding: Any = True
    max_length: int | None = None
    pad_to_multiple_of: int | None = None
    label_pad_token_id: int = -100
    return_tensors: str = "pt"

    def _collated(self, features: Any, kind: str) -> Any:
        name, labels, rest = _split_labels(features)
        batch = self._padded(rest, kind)
        if labels is not None:
            ids, count = batch["input_ids"], len(any_of(labels))
            require(
                count <= ids.shape[1], "concat", "{} labels are too many for tokens of shape {}", count, ids
            )
            batch[name] = integers(ids.shape, kind)
        return batch


@dataclass
class DataCollatorForMultipleChoice(DataCollatorMixin):
    tokenizer: Any
    padding: Any = True
    max_length: int | None = None
    pad_to_multiple_of: int | None = None
    return_tensors: str = "pt"

    def _collated(self, features: Any, kind: str) -> Any:
        _, labels, rest = _split_labels(features)
        choices = any_of(rest)["input_ids"]
        shape = len(rest), len(choices), longest([any_of(choices)] * len(choices), *self._padding().values())
        batch = {name: integers(shape, kind) for name in any_of(rest)}
        return {**batch, "labels": stacked("labels", labels, kind)}


@dataclass
class DataCollatorForSeq2Seq(DataCollatorMixin):
    tokenizer: Any
    model: Any = None
    padding: Any = True
    max_length: int | None = None
    pad_to_multiple_of: int | None = None
    label_pad_token_id: int = -100
    return_tensors: str = "pt"

    def _collated(self, features: Any, kind: str) -> Any:
        _, labels, rest = _split_labels(features)
        batch = self._padded(rest, kind)
        if labels is not None:
            batch["labels"] = integers((len(labels), longest(labels, *self._padding().values())), kind)
            if surely(hasattr(self.model, "prepare_decoder_input_ids_from_labels")):
                batch["decoder_input_ids"] = integers(batch["labels"].shape, kind)
        return batch


@dataclass
class DataCollatorForLanguageModeling(DataCollatorMixin):
    tokenizer: Any
    mlm: bool = True
    whole_word_mask: bool = False
    mlm_probability: float | None = 0.15
    mask_replace_prob: float = 0.8
    random_replace_prob: float = 0.1
    pad_to_multiple_of: int | None = None
    return_tensors: str = "pt"
    seed: int | None = None

    def _collated(self, features: Any, kind: str) -> Any:
        multiple = self.pad_to_multiple_of
        if isinstance(any_of(features), Mapping):
            batch = self.tokenizer.pad(features, return_tensors=kind, pad_to_multiple_of=multiple)
        else:
            shape = len(features), longest(features, True, None, multiple)
            batch = BatchEncoding({"input_ids": integers(shape, kind)})
        batch.pop("special_tokens_mask", None)
        batch.pop("offset_mapping", None)
        batch["labels"] = integers(batch["input_ids"].shape, kind)
        return batch

    def torch_mask_tokens(self, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        return inputs, inputs.clone()


class DataCollatorForWholeWordMask(DataCollatorForLanguageModeling): ...


def _with_labels(batch: Any) -> Any:
    for name in ("label", "label_ids"):
        if surely(name in batch):
            batch["labels"] = batch.pop(name)
    return batch


def _split_labels(features: Any) -> Any:
    """The name of the labels' column, that column or None, and the samples without it."""
    name = next((name for name in _LABELS if surely(name in any_of(features))), None)
    if name is None:
        return None, None, features
    rest = [{key: value for key, value in row.items() if key != name} for row in features]
    return name, [row[name] for row in features], rest
