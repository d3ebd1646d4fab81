"""The splits of a data set."""

from __future__ import annotations

from typing import Any

from _shapecheck import known, size, surely, unknown

_OF_EACH_SPLIT = """
    cast cast_column class_encode_column filter flatten flatten_indices map remove_columns rename_column
    rename_columns select_columns shuffle sort with_format with_transform
""".split()
_IN_PLACE = ("reset_format", "set_format", "set_transform")
_FACTS = ("column_names", "num_columns", "num_rows", "shape")


class DatasetDict(dict):
    _survives_escape = True
    _other = None  # what any split is like that has not been asked for, where the splits are not known

    @classmethod
    def _of_any_splits(cls, split: Any, **named: Any) -> DatasetDict:
        splits = cls({**unknown("the splits of a data set"), **named})
        splits._other, splits._named = split, named
        return splits

    def __getitem__(self, name: Any) -> Any:
        if self._other is None:
            return super().__getitem__(name)
        if not surely(name in self._named):
            split = self._other._sampled(size("rows", 1))
            if not known(name):
                return split
            self[name] = split
        return self._named[name]

    def __setitem__(self, name: Any, split: Any) -> None:
        super().__setitem__(name, split)
        if self._other is not None:
            self._named[name] = split

    def __getattr__(self, name: str) -> Any:
        if name in _FACTS:
            return {key: getattr(split, name) for key, split in self.items()}
        if name not in _OF_EACH_SPLIT and name not in _IN_PLACE:
            return unknown(f"DatasetDict.{name} is not modelled")

        def for_each(*args: Any, **kwargs: Any) -> Any:
            def done(split: Any) -> Any:
                return getattr(split, name)(*args, **kwargs)

            if self._other is None:
                return DatasetDict({key: done(split) for key, split in self.items()})
            return self._of_any_splits(done(self._other), **{key: done(s) for key, s in self._named.items()})

        return for_each
