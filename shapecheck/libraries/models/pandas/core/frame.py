"""A table of rows by named columns."""

import numpy as np
from _shapecheck import known, stream, surely, unknown
from numpy._shapecheck import lend

from pandas import _shapecheck as tables

from .assignment import Assignment
from .construction import column_of, parts_of
from .generic import COLUMNS, ROWS, NDFrame, not_modelled
from .indexes import Index, key_from, labels_from, relabel
from .indexing import picked
from .series import Series, is_positional
from .summaries import Summaries

# The rest of a frame's own names, which are never taken for columns.
_METHODS = frozenset(
    """
    add_prefix add_suffix agg aggregate align append asfreq asof at_time between_time boxplot combine
    combine_first compare corrwith describe droplevel equals eval explode filter first_valid_index hist info
    last_valid_index melt memory_usage mode pivot pivot_table progress_apply reindex_like rename_axis
    reorder_levels resample select set_flags squeeze stack swaplevel to_clipboard to_dict to_hdf to_html
    to_latex to_markdown to_period to_records to_sql to_string to_timestamp to_xarray to_xml transform
    truncate tz_convert tz_localize unstack value_counts xs as_matrix radd rsub rmul rdiv
    rtruediv rfloordiv rmod rpow
    """.split()
)
_PROPERTIES = frozenset("attrs axes dtypes flags ix plot sparse style".split())


class DataFrame(Assignment, Summaries, NDFrame):
    _form = "frame"
    ndim = 2
    shape = property(lambda self: (self._rows.length, self._columns.length))
    size = property(lambda self: self._rows.length * self._columns.length)
    T = property(lambda self: self.transpose())

    def __init__(self, data=None, index=None, columns=None, dtype=None, copy=None):
        given = [None if labels is None else labels_from(labels) for labels in (index, columns)]
        self._rows, self._columns, self._cells = parts_of(data, *given)
        if dtype is not None:
            self._cells = self.astype(dtype)._cells

    @staticmethod
    def from_dict(data, orient="columns", **options):
        return (
            DataFrame(data, **options) if surely(orient == "columns") else not_modelled("from_dict by rows")
        )

    @staticmethod
    def from_records(*args, **options):
        return not_modelled("from_records")

    @staticmethod
    def _of(rows, columns, cells):
        frame = object.__new__(DataFrame)
        vars(frame).update(_rows=rows, _columns=columns, _cells=cells)
        return frame

    def _like(self, rows, cells):
        return DataFrame._of(rows, self._columns, cells)

    def _across(self, columns):
        return DataFrame._of(self._rows, columns, tables.picked(self._cells, columns))

    def _become(self, other):
        vars(self).update(_rows=other._rows, _columns=other._columns, _cells=other._cells)

    @property
    def columns(self):
        return Index._of(self._columns, True)

    @columns.setter
    def columns(self, labels):
        self._become(self._named(relabel(self._columns, labels, "columns")))

    def _named(self, columns):
        return DataFrame._of(self._rows, columns, tables.relabelled(self._cells, self._columns, columns))

    def __getattr__(self, name):
        if name in _METHODS:
            return self._unmodelled(f"DataFrame.{name}")
        is_column = tables.holds(self._columns, name)
        if name in _PROPERTIES or name.startswith("_"):
            return not_modelled(f"DataFrame.{name}")
        if surely(not is_column):
            return not_modelled(f"DataFrame.{name}")(self)  # an accessor of another package may do anything
        return self[name]

    def __setattr__(self, name, value):
        if name[0] == "_" or name in ("columns", "index") or surely(not tables.holds(self._columns, name)):
            object.__setattr__(self, name, value)
        elif surely(tables.holds(self._columns, name)):
            self[name] = value
        else:
            self._store(value)
            object.__setattr__(self, name, unknown("a column or an attribute"))

    def __iter__(self):
        return iter(self.columns)

    def keys(self):
        return self.columns

    def __contains__(self, name):
        return tables.holds(self._columns, name)

    def __getitem__(self, key):
        if surely(callable(key)):
            key = key(self)
        form = tables.form_of(key)
        if surely(isinstance(key, slice)):
            return self.iloc[key] if is_positional(key) else self.loc[key]
        if form == "frame":
            return self.where(key)
        if form == "series":
            is_mask = surely(key._cells.kind == "bool") or surely(tables.are_same(key._rows, self._rows))
            return self._fewer() if is_mask else unknown("a key that may pick rows or columns")
        if surely(tables.is_mask(key)):
            return self.iloc[key]
        if form in ("array", "list") and not surely(not tables.may_be_mask(key, self._rows)):
            return unknown("a key that may pick rows or columns")
        return picked(self, (self._rows, False), tables.by_label(self._columns, key_from(key), True))

    def __delitem__(self, key):
        self.drop(columns=key, inplace=True)

    def pop(self, item):
        column = self[item]
        del self[item]
        return column

    def get(self, key, default=None):
        return (
            self[key] if surely(key in self) else not_modelled("DataFrame.get of a column that may be absent")
        )

    def insert(self, loc, column, value, allow_duplicates=False):
        self._fit_rows(value, column)
        self._columns = tables.with_label(self._columns, column, loc)
        self._cells = tables.with_column(self._cells, column, column_of(value))

    def assign(self, **columns):
        frame = self.copy()
        for name, value in columns.items():
            frame[name] = value(frame) if callable(value) else value
        return frame

    def drop(self, labels=None, axis=0, index=None, columns=None, level=None, errors="raise", **options):
        if labels is not None:
            if not known(axis):
                return self._unmodelled("drop along an axis that is not known")(**options)
            index, columns = (labels, None) if axis in ROWS else (None, labels)
        frame = self if index is None else self._part(dropped(self._rows, index, errors, level))
        kept = self._columns if columns is None else dropped(self._columns, columns, errors, level)
        return self._outcome(frame._across(kept), options)

    def dropna(self, axis=0, **options):
        if tables.has_no_gaps(self._cells) and "thresh" not in options:
            return self._outcome(self.copy(), options)
        if axis in ROWS:
            return self._fewer(**options)
        return self._outcome(self._across(tables.fewer(self._columns)), options)

    def query(self, expr, **options):
        return self._fewer(**options)

    def duplicated(self, *args, **options):
        return Series._of(self._rows, tables.uniform("bool"))

    def rename(self, mapper=None, *, index=None, columns=None, axis=0, **options):
        lend(mapper, index, columns)
        if mapper is not None:
            index, columns = (None, mapper) if axis in COLUMNS else (mapper, None)
        frame = self.copy() if columns is None else self._named(tables.renamed(self._columns, columns))
        if index is not None:
            frame._rows = tables.renamed(self._rows, index)
        return self._outcome(frame, options)

    def set_axis(self, labels, axis=0, **options):
        frame = self.copy()
        setattr(frame, "index" if axis in ROWS else "columns", labels)
        return self._outcome(frame, options)

    def reindex(self, labels=None, *, index=None, columns=None, axis=0, level=None, **options):
        if level is not None:
            return not_modelled("reindex of a level")
        if labels is not None:
            index, columns = (labels, columns) if axis in ROWS else (index, labels)
        rows = self._rows if index is None else labels_from(index)
        across = self._columns if columns is None else labels_from(columns)
        return DataFrame._of(rows, across, self._changed(tables.uniform("number"))._cells)

    def set_index(self, keys, drop=True, append=False, **options):
        names = keys if surely(isinstance(keys, list)) else [keys]
        if not known((drop, append)) or append or not known(len(names)):
            return self._unmodelled("set_index")(**options)
        frame, titles = self.copy(), ()
        for key in names:
            form = tables.form_of(key)
            if form == "unknown":
                return self._unmodelled("set_index on a key that is not known")(**options)
            if form == "scalar":
                frame, titles = frame.drop(columns=key) if drop else frame, (*titles, key)
            else:
                given = relabel(self._rows, key, "rows").titles
                titles = (
                    (*titles, *given) if surely(isinstance(given, tuple)) and titles is not None else None
                )
        frame._rows = tables.unlabelled(len(self), False, titles)
        return self._outcome(frame, options)

    def reset_index(self, level=None, drop=False, **options):
        if level is not None or not known(drop):
            return self._unmodelled("reset_index of a level")(**options)
        frame, titles = self._like(tables.counted(len(self)), self._cells), self._rows.titles
        if not drop:
            # `index.name = ...` is not followed, so only the number of the new columns is known.
            name = unknown("the name of an index")
            for position in (0,) * len(titles) if surely(isinstance(titles, tuple)) else (0, None):
                frame._columns = tables.with_label(frame._columns, name, position)
            frame._cells = self._changed(tables.uniform("scalar"))._cells
        return self._outcome(frame, options)

    def transpose(self, *args, **options):
        return DataFrame._of(self._columns, self._rows, self._changed()._cells)

    def select_dtypes(self, include=None, exclude=None):
        is_included = include is not None
        kinds = _kinds_named(include if is_included else exclude)
        if kinds is None or (is_included and exclude is not None):
            return self._across(tables.fewer(self._columns))
        kinds = kinds if is_included else {"bool", "number", "text"} - kinds
        return self._across(tables.of_kinds(self._cells, self._columns, *kinds))

    def _row(self):
        return picked(self, (tables.counted(1), True), (self._columns, False))

    def iterrows(self):
        return iter(stream(len(self), lambda at: (tables.label_at(self._rows, at), self._row())))

    def itertuples(self, *args, **options):
        return iter(stream(len(self), lambda at: not_modelled("itertuples")))

    def items(self):
        return ((name, self[name]) for name in self)

    def merge(self, right, *args, **options):
        from .reshape import merge

        return merge(self, right, *args, **options)

    def join(self, other, on=None, how="left", lsuffix="", rsuffix="", *args, **options):
        from .reshape import joined

        return joined(self, other, on, how, surely(lsuffix == rsuffix == ""))


def dropped(labels, key, errors, level):
    if level is not None or tables.form_of(key) == "series":
        return tables.fewer(labels)
    return tables.without(labels, key_from(key), surely(errors == "raise"))


def _kinds_named(dtypes):
    """The kinds of cells that `select_dtypes` means, or None."""
    kinds = set()
    for dtype in dtypes if surely(isinstance(dtypes, list | tuple)) else [dtypes]:
        if dtype is np.number or surely(dtype == "number"):
            kinds.add("number")
        elif dtype is object or surely(dtype == "object"):
            kinds.add("text")
        else:
            return None
    return kinds
