"""The methods of a frame that reduce it, or call a function over it."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import some

from pandas import _shapecheck as tables

from .generic import COLUMNS, ROWS, not_modelled
from .series import Series, for_each


class Summaries:
    def _numeric(self, numeric_only=False):
        """Before pandas 2, columns of text were left out unasked."""
        has_text = surely(tables.of_kinds(self._cells, self._columns, "text").length > 0)
        if surely(not numeric_only) and not has_text:
            return self._columns
        return tables.of_kinds(self._cells, self._columns, "bool", "number")

    def _columns_with_values(self):
        return tables.with_values(self._cells, self._columns, len(self))

    def _categories(self):
        return tables.categories(self._cells, self._columns)

    def _reduced(self, axis, columns, kind):
        if surely(axis in ROWS) or surely(axis in COLUMNS):
            return Series._of(columns if axis in ROWS else self._rows, tables.uniform(kind))
        return not_modelled("a total over both axes")

    def mean(self, axis=0, *args, numeric_only=False, level=None, **options):
        if level is not None:
            return not_modelled("a total by level")
        return self._reduced(axis, self._numeric(numeric_only), "untyped")

    median = std = var = sem = skew = kurt = kurtosis = prod = product = mean

    def sum(self, axis=0, *args, numeric_only=False, level=None, **options):
        if level is not None:
            return not_modelled("a total by level")
        columns = self._columns if surely(not numeric_only) else self._numeric(True)
        return self._reduced(axis, columns, tables.kind_of(self._cells, tables.uniform("number")))

    min = max = count = nunique = sum

    def idxmax(self, axis=0, *args, **options):
        return self._reduced(axis, self._numeric(options.get("numeric_only")), "scalar")

    idxmin = idxmax

    def any(self, axis=0, bool_only=False, **options):
        return self._reduced(axis, tables.fewer(self._columns) if bool_only else self._columns, "bool")

    all = any

    def quantile(self, q=0.5, axis=0, **options):
        return (
            self.mean(axis, **options) if tables.form_of(q) == "scalar" else not_modelled("several quantiles")
        )

    def corr(self, *args, numeric_only=False, **options):
        columns = self._numeric(numeric_only)
        return self._of(columns, columns, tables.uniform("number"))

    cov = corr

    def map(self, func, *args, **options):
        result = for_each(func, lambda: tables.one_cell(self._cells))
        return self._like(self._rows, tables.cell_like(result))

    applymap = map

    def apply(self, func, axis=0, raw=False, result_type=None, args=(), **kwargs):
        if not (surely(callable(func)) and known(axis) and surely(not raw) and result_type is None):
            return self._unmodelled("DataFrame.apply")(func, args, kwargs)

        def column():
            cells = tables.uniform(tables.kind_of(self._cells))
            return Series._of(self._rows, cells, tables.label_at(self._columns, some(), True))

        result = for_each(lambda part: func(part, *args, **kwargs), column if axis in ROWS else self._row)
        form = tables.form_of(result)
        if form == "scalar":
            return self._reduced(axis, self._columns, tables.kind_of(tables.cell_like(result)))
        own = self._rows if axis in ROWS else self._columns
        if form == "series" and surely(tables.are_same(result._rows, own)):
            return self._holding(tables.kind_of(result._cells))
        return unknown("what a function that was applied to a frame gives")
