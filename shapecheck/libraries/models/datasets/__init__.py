"""datasets: tables whose columns are lists. One that is loaded has columns that nobody here knows."""

from __future__ import annotations

from typing import Any

from _shapecheck import repeated, size, surely, unknown
from torch._shapecheck import any_index

from .arrow_dataset import NOT_AT_HAND, Dataset
from .dataset_dict import DatasetDict

IterableDataset, IterableDatasetDict = unknown(NOT_AT_HAND), unknown(NOT_AT_HAND)


def load_dataset(path: Any, *args: Any, split: Any = None, streaming: bool = False, **options: Any) -> Any:
    if not surely(not streaming) or len(args) > 3:
        return unknown("a data set that is streamed")
    if surely(split is None):
        return DatasetDict._of_any_splits(Dataset._unseen())
    if surely(isinstance(split, str)):
        return Dataset._unseen()
    return [Dataset._unseen() for _ in split] if surely(isinstance(split, list)) else unknown(NOT_AT_HAND)


def concatenate_datasets(dsets: Any, *args: Any, axis: int = 0, **options: Any) -> Any:
    if not surely(axis == 0) or not all(surely(isinstance(part, Dataset)) for part in dsets):
        return unknown(NOT_AT_HAND)
    length = sum(len(part) for part in dsets)
    rows = [part._row(any_index(len(part))) for part in dsets]
    columns = {name: repeated(_any([row[name] for row in rows]), length) for name in dsets[0]._columns}
    return dsets[0]._with(_columns=columns, _length=length)


def interleave_datasets(datasets: Any, *args: Any, **options: Any) -> Any:
    return concatenate_datasets(datasets)._sampled(size("rows", 1))


def _any(values: list[Any]) -> Any:
    return values[any_index(len(values))]
