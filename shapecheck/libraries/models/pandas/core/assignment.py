"""Assigning to the columns of a frame."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import refuses, shape_of, some

from pandas import _shapecheck as tables

from .construction import column_of


class Assignment:
    def __setitem__(self, key, value):
        form = tables.form_of(key)
        if form == "scalar":
            self._fit_rows(value, key)
            self._columns = tables.with_label(self._columns, key)
            self._cells = tables.with_column(self._cells, key, column_of(value))
            return
        if (
            form in ("list", "index")
            and known(list(key))
            and not surely(isinstance(key, tuple) or tables.is_mask(key))
        ):
            self._fit_block(value, len(key))
        if form == "unknown" and not surely(isinstance(key, slice)):
            self._fit_rows(None if surely(len(self) > 0) else value, key)
        if not surely(isinstance(key, slice)) and form != "frame":
            self._add_columns(key)
        self._store(value)

    def _fit_rows(self, value, name):
        """A frame without rows takes those of its first column."""
        form = tables.form_of(value)
        is_plain = form in ("array", "index") or surely(isinstance(value, list | tuple | range))
        if form == "scalar":
            return
        if surely(len(self) == 0):
            is_labelled = form in ("series", "frame")
            self._rows = (
                value._rows
                if is_labelled
                else tables.counted(len(value))
                if is_plain
                else tables.unlabelled(some())
            )
        elif is_plain:
            message = "the column {} is given {} values, but the frame has {} rows"
            if surely(len(value) == 1) and form == "array" and value.ndim > 1:
                return
            if refuses(len(value) == len(self), message, repr(name), len(value), len(self)):
                return
            if form == "array" and value.ndim > 1 and surely(not tables.holds(self._columns, name)):
                refuses(value.shape[1] == 1, "the column {} is given values of shape {}", repr(name), value)

    def _fit_block(self, value, count):
        sizes = shape_of(value) if tables.form_of(value) in ("array", "frame") else None
        if sizes is not None and len(sizes) == 2 and surely(self._columns.is_unique):
            if not refuses(sizes[1] == count, "{} columns are given values of shape {}", count, sizes):
                self._fit_rows(value[:, 0] if tables.form_of(value) == "array" else value, "of a block")
        elif not surely(len(self) > 0):
            self._rows = tables.unlabelled(some())

    def _add_columns(self, key):
        form = tables.form_of(key)
        if form in ("list", "index") and known(list(key)) and not surely(isinstance(key, tuple)):
            for name in () if tables.is_mask(key) else key:
                self._columns = tables.with_label(self._columns, name)
        elif not (form == "series" and surely(key._cells.kind == "bool")):
            self._columns = tables.with_label(self._columns, key if form == "scalar" else unknown("a key"))

    def _store(self, value):
        tables.overwrite(self._cells)
        self._cells = self._changed(column_of(value))._cells

    def update(self, other, **options):
        self._store(other)

    def isetitem(self, loc, value):
        self._store(value)
