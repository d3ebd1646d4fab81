"""One table. It is `open` if it may have more columns than those that the program has made."""

from __future__ import annotations

import copy
from typing import Any, Self

from _shapecheck import data, known, listed, repeated, size, stream, surely, unknown, varying
from torch._shapecheck import any_index

from .dataset_dict import DatasetDict
from .formatting import NOT_AT_HAND, as_columns, formatted, row_count
from .mapping import mapped


class _Columns(dict):
    """A batch of an open table, in which any name gives a list of its length."""

    def __getitem__(self, name: Any) -> Any:
        return (
            super().__getitem__(name) if surely(name in self) else repeated(unknown(NOT_AT_HAND), self.length)
        )


class Dataset:
    _survives_escape = True
    _kind = _shown = _transform = None
    _shows_all = False

    def __init__(self, columns: dict[str, Any], length: int, *, is_open: bool = False) -> None:
        self._columns, self._length, self._is_open = columns, length, is_open

    @classmethod
    def _unseen(cls, *args: Any, **options: Any) -> Self:
        return cls({}, size("rows", 1), is_open=True)

    from_csv = from_json = from_parquet = from_text = from_generator = from_file = load_from_disk = _unseen

    @classmethod
    def from_dict(cls, mapping: Any, features: Any = None, **options: Any) -> Self:
        given, is_open = listed(mapping)
        if not given or not surely(features is None):
            return cls._unseen()
        columns = as_columns(given)
        return cls(columns, row_count(columns), is_open=is_open)

    @classmethod
    def from_list(cls, mapping: Any, features: Any = None, **options: Any) -> Self:
        if not surely(isinstance(mapping, list)) or not surely(isinstance(mapping[0], dict)):
            return cls._unseen()
        return cls.from_dict({name: [row[name] for row in mapping] for name in mapping[0]}, features)

    @classmethod
    def from_pandas(cls, df: Any, *args: Any, **options: Any) -> Self:
        return cls({}, len(df), is_open=True)

    def to_pandas(self, batch_size: Any = None, batched: bool = False) -> Any:
        from pandas.io import read_parquet

        return unknown("a table that is converted in batches") if batched else read_parquet(data(str))

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_":
            raise AttributeError(name)
        return unknown(f"Dataset.{name} is not modelled")

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Any:
        return iter(stream(self._length, self.__getitem__))

    def __getitem__(self, key: Any) -> Any:
        if surely(isinstance(key, str)):
            return self._column(key)
        if surely(isinstance(key, slice)):
            return self._output(self._taken(range(self._length)[key])._batch())
        if surely(isinstance(key, list | range)):
            return self._output(self._taken(key)._batch())
        if not surely(isinstance(key, int)):
            return unknown("rows or a column of a data set")
        if self._transform is None:
            return self._output(self._row(key))
        batch = self._output(self._taken([key])._batch())
        return {name: column[0] for name, column in batch.items()}

    @property
    def num_rows(self) -> int:
        return self._length

    @property
    def column_names(self) -> Any:
        return _EveryName(unknown(NOT_AT_HAND)) if self._is_open else list(self._columns)

    def _column(self, name: str) -> Any:
        if self._kind is not None or self._transform is not None:
            return unknown("a formatted column, whose kind differs between releases")
        is_made = known(name) and name in self._columns
        return list(self._columns[name]) if is_made else repeated(unknown(NOT_AT_HAND), self._length)

    def _row(self, at: int) -> dict[str, Any]:
        cells = {name: column[at] for name, column in self._columns.items()}
        return {**unknown(NOT_AT_HAND), **cells} if self._is_open else cells

    def _batch(self) -> dict[str, Any]:
        columns = {name: list(column) for name, column in self._columns.items()}
        if not self._is_open:
            return columns
        batch = _Columns({**unknown(NOT_AT_HAND), **columns})
        batch.length = self._length
        return batch

    def _output(self, cells: dict[str, Any]) -> Any:
        if self._transform is not None:
            return self._transform(cells)
        if self._kind is None and self._shown is None:
            return cells
        if not known(self._shown):
            return unknown("the columns that a format shows")
        shown = list(self._columns) if self._shown is None else self._shown
        output = {name: formatted(cells[name], self._kind) for name in shown}
        if self._shown is None:
            return {**unknown(NOT_AT_HAND), **output} if self._is_open else output
        return {**cells, **output} if self._shows_all else output

    def _with(self, **changes: Any) -> Self:
        changed = copy.copy(self)
        vars(changed).update(changes)
        return changed

    def _sampled(self, length: int) -> Self:
        """That many rows, any of which may be any of these."""
        at = any_index(self._length)
        columns = {name: repeated(column[at], length) for name, column in self._columns.items()}
        return self._with(_columns=columns, _length=length)

    def _taken(self, indices: Any) -> Self:
        if not (known(indices) and known(self._length) and len(indices) <= 100):
            return self._sampled(len(indices))
        columns = {name: [column[at] for at in indices] for name, column in self._columns.items()}
        return self._with(_columns=columns, _length=len(indices))

    map = mapped

    def _extended(self, columns: dict[str, Any], is_open: bool) -> Self:
        added = [name for name in columns if name not in self._columns]
        shown = None if self._shown is None else [*self._shown, *added]
        return self._with(_columns={**self._columns, **columns}, _is_open=is_open, _shown=shown)

    def filter(self, *args: Any, **options: Any) -> Self:
        return self._sampled(varying("rows", 0, self._length))

    def select(self, indices: Any, *args: Any, **options: Any) -> Self:
        return self._taken(indices)

    def take(self, n: int) -> Self:
        return self._taken(range(n))

    def skip(self, n: int) -> Self:
        return self._sampled(self._length - n)

    def shard(self, *args: Any, **options: Any) -> Self:
        return self._sampled(size("rows"))

    def shuffle(self, *args: Any, **options: Any) -> Self:
        return self._sampled(self._length)

    sort = flatten_indices = shuffle

    def train_test_split(self, *args: Any, **options: Any) -> DatasetDict:
        return DatasetDict(
            train=self._sampled(size("train_rows", 1)), test=self._sampled(size("test_rows", 1))
        )

    def add_column(self, name: str, column: Any, *args: Any, **options: Any) -> Self:
        columns = as_columns({name: column})
        row_count({**self._columns, **columns})
        return self._extended(columns, self._is_open)

    def remove_columns(self, column_names: Any, **options: Any) -> Self:
        names = [column_names] if isinstance(column_names, str) else column_names
        if surely(type(names) is _EveryName):
            return self._with(_columns={}, _is_open=False, _shown=None)
        if not known(names):
            return self._with(_columns={}, _is_open=True, _shown=None)
        columns = {name: column for name, column in self._columns.items() if name not in names}
        return self._with(_columns=columns, _shown=self._shown and [n for n in self._shown if n not in names])

    def select_columns(self, column_names: Any, **options: Any) -> Self:
        names = [column_names] if isinstance(column_names, str) else column_names
        if not known(names):
            return self._with(_columns={}, _is_open=True, _shown=None)
        plain = self.with_format(None)
        return self._with(_columns={name: plain._column(name) for name in names}, _is_open=False, _shown=None)

    def rename_column(self, original_column_name: str, new_column_name: str, **options: Any) -> Self:
        return self.rename_columns({original_column_name: new_column_name})

    def rename_columns(self, column_mapping: dict[str, str], **options: Any) -> Self:
        if not known(column_mapping):
            return self._with(_columns={}, _is_open=True, _shown=None)
        plain = self.with_format(None)
        columns = {
            column_mapping.get(name, name): plain._column(name)
            for name in {**self._columns, **column_mapping}
        }
        return self._with(
            _columns=columns, _shown=self._shown and [column_mapping.get(n, n) for n in self._shown]
        )

    def cast_column(self, column: str, *args: Any, **options: Any) -> Self:
        cells = repeated(unknown("a column that was cast"), self._length)
        return self._extended({column: cells}, self._is_open) if known(column) else self.cast()

    def class_encode_column(self, column: str, *args: Any, **options: Any) -> Self:
        return self._extended({column: repeated(data(int), self._length)}, self._is_open)

    def cast(self, *args: Any, **options: Any) -> Self:
        return self._with(_columns={}, _is_open=True)

    flatten = cast

    def set_format(
        self, type: Any = None, columns: Any = None, output_all_columns: bool = False, **options: Any
    ) -> None:
        self._kind = unknown("a format with options") if options else type
        self._shown = [columns] if isinstance(columns, str) else columns
        self._shows_all, self._transform = output_all_columns, None

    reset_format = set_format

    def with_format(self, *args: Any, **options: Any) -> Self:
        changed = self._with()
        changed.set_format(*args, **options)
        return changed

    def set_transform(self, transform: Any, columns: Any = None, output_all_columns: bool = False) -> None:
        self.set_format()
        self._transform = transform if columns is None else unknown("a transform of some columns")

    def with_transform(self, *args: Any, **options: Any) -> Self:
        changed = self._with()
        changed.set_transform(*args, **options)
        return changed


class _EveryName(list):
    """The names of all the columns of an open table, so that removing them leaves none."""
