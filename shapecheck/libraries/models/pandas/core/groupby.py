"""Groups of rows, and moving windows."""

from _shapecheck import stream, surely, unknown
from numpy._shapecheck import lend, some

from pandas import _shapecheck as tables

from .generic import not_modelled
from .series import Series


class GroupBy:
    def __init__(self, table, by, options, is_selected=False):
        self._table, self._by, self._options = table, by, options
        self._is_selected = is_selected or table.ndim == 1  # its keys are not among its columns

    def __getattr__(self, name):
        if self._table.ndim == 2 and surely(tables.holds(self._table._columns, name)):
            return self[name]
        return not_modelled(f"GroupBy.{name}")

    def __getitem__(self, key):
        part = self._table[key]
        if tables.form_of(part) not in ("series", "frame"):
            return not_modelled("a group of columns that are not known")
        return GroupBy(part, self._by, self._options, True)

    def __iter__(self):
        return iter(stream(some(), lambda at: (unknown("the key of a group"), self._table._fewer())))

    def get_group(self, name):
        return self._table._fewer()

    def _groups(self):
        by = self._by
        is_flat = tables.form_of(by) in ("scalar", "series") and by is not None
        return tables.unlabelled(some(len(self._table)), False, (None,) if is_flat else None)

    def mean(self, *args, numeric_only=False, **options):
        table = self._table
        if not surely(self._options.get("as_index", True)):
            return not_modelled("groupby without as_index")
        cells = table._changed(tables.uniform("number"))._cells
        if table.ndim == 1:
            return table._like(self._groups(), cells)
        is_whole = self._is_selected and surely(not numeric_only)
        return table._of(self._groups(), table._columns if is_whole else tables.fewer(table._columns), cells)

    sum = min = max = median = std = var = count = nunique = first = last = mean

    def size(self):
        if not surely(self._options.get("as_index", True)):
            return not_modelled("groupby without as_index")
        return Series._of(self._groups(), tables.uniform("number"))

    def transform(self, func, *args, **options):
        lend(func, args, options)
        if not self._is_selected:
            return not_modelled("GroupBy.transform of all columns")
        return self._table._changed(tables.uniform("number"))

    def shift(self, *args, **options):
        return self._table.shift(*args, **options) if self._is_selected else not_modelled("GroupBy.shift")

    def diff(self, *args, **options):
        return self.transform(None)

    cumsum = pct_change = rank = ffill = bfill = diff

    def cumcount(self, *args, **options):
        return Series._of(self._table._rows, tables.uniform("number"))

    ngroup = cumcount


class Window:
    def __init__(self, table):
        self._table = table

    def __getattr__(self, name):
        return not_modelled(f"Rolling.{name}")

    def mean(self, *args, numeric_only=False, **options):
        lend(args, options)
        table = self._table
        return (table if table.ndim == 1 else table._across(table._numeric(numeric_only)))._holding("number")

    sum = min = max = median = std = var = count = skew = kurt = quantile = apply = mean
