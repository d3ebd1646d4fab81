"""`loc` and `iloc`."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import refuses, shape_of, some

from pandas import _shapecheck as tables

from .indexes import key_from

EVERY = slice(None)


def picked(table, rows, columns):
    """The part of a table on two picks, each of which is some labels and whether their axis goes away."""
    from .frame import DataFrame
    from .series import Series

    (rows, one_row), (columns, one_column) = rows, columns
    if not known((one_row, one_column)):
        return one_column if known(one_row) else one_row
    cells = tables.picked(table._cells, columns) if table.ndim == 2 else table._cells
    if rows is not table._rows:
        cells = tables.in_part(cells)
    if one_row and one_column:
        return tables.one_cell(cells)
    if one_column:
        name = tables.label_at(columns, 0, True) if table.ndim == 2 else table.name
        return Series._of(rows, tables.pooled(cells), name)
    if one_row:
        return Series._of(columns, tables.pooled(cells), unknown("the label of a row"), cells)
    return DataFrame._of(rows, columns, cells)


def require_fit(value, shape):
    """What is assigned must fit the part that it goes to. A series or a frame is lined up by its labels."""
    given = shape_of(value) if tables.form_of(value) == "array" else None
    if given is None or len(given) != len(shape) or not all(surely(size > 1) for size in given):
        return
    for size, room in zip(given, shape):
        if refuses(size == room, "cannot assign a value of shape {} to a part of shape {}", given, shape):
            return


class _Indexer:
    def __init__(self, table):
        self._table = table

    def _picks(self, key):
        table = self._table
        keys = key if surely(isinstance(key, tuple)) else (key, EVERY)
        if not surely(len(keys) == 2) or (table.ndim == 1 and keys is key):
            return ((unknown("a key of several levels"),) * 2,) * 2
        rows, columns = (part(table) if surely(callable(part)) else part for part in keys)
        across = self._pick(table._columns, columns, True) if table.ndim == 2 else (None, True)
        return self._pick(table._rows, rows, False), across

    def __getitem__(self, key):
        if surely(isinstance(key, tuple)) and not surely(self._is_plain()):
            return unknown("a key that may be of several levels")
        return picked(self._table, *self._picks(key))


class ByPosition(_Indexer):
    def _is_plain(self):
        return True

    def _pick(self, labels, key, are_columns):
        if tables.form_of(key) in ("series", "index"):
            key = key.to_numpy() if surely(key.to_numpy().dtype == "bool") else key.to_numpy(int)
        return tables.by_position(labels, key)

    def __setitem__(self, key, value):
        (rows, one_row), (columns, one_column) = self._picks(key)
        if known((one_row, one_column)):
            sizes = [] if one_row else [rows.length]
            require_fit(value, tuple(sizes if one_column else [*sizes, columns.length]))
        self._table._store(value)


class ByLabel(_Indexer):
    def _is_plain(self):
        return self._table._rows.is_flat

    def _pick(self, labels, key, are_columns):
        if tables.form_of(key) != "series":
            return tables.by_label(labels, key_from(key), are_columns)
        if surely(key._cells.kind == "bool"):
            return tables.fewer(labels), False
        return tables.unlabelled(some(), False, labels.titles), False

    def __setitem__(self, key, value):
        """A label that the table lacks is added to it."""
        table = self._table
        is_pair = table.ndim == 2 and surely(isinstance(key, tuple) and len(key) == 2)
        rows, columns = key if is_pair else (key, EVERY)
        if tables.form_of(rows) == "scalar":
            if columns is EVERY and table.ndim == 2 and tables.form_of(value) in ("list", "array"):
                _require_row(value, table._columns.length)
            table._rows = _with_row(table._rows, rows)
        elif not surely(isinstance(rows, slice)) and tables.form_of(rows) in ("unknown", "dict"):
            table._rows = tables.unlabelled(some(), False, table._rows.titles)
        if surely(len(table) == 0):
            table._rows = tables.unlabelled(some())
        if table.ndim == 2 and not surely(isinstance(columns, slice)):
            table._add_columns(columns)
        table._store(value)


def _require_row(value, width):
    given = shape_of(value) if tables.form_of(value) == "array" else None
    if given is not None and len(given) == 1 and surely(given[0] > 1):
        refuses(given[0] == width, "a row of {} values does not fit a frame of {} columns", given[0], width)


def _with_row(rows, label):
    if surely(rows == tables.counted(rows.length)) and surely(isinstance(label, int)):
        if surely(0 <= label < rows.length):
            return rows
        if surely(label == rows.length):
            return tables.counted(label + 1)
    return tables.with_label(rows, label)
