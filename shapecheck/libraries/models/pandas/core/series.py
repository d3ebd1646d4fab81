"""One column, or one row."""

from _shapecheck import data, repeated, size, stream, surely, unknown
from numpy._shapecheck import lend, refuses, shaped, some

from pandas import _shapecheck as tables

from .generic import NDFrame, not_modelled
from .indexes import labels_from


class Series(NDFrame):
    _form = "series"
    _by_label = None  # for a row: the cells of its frame, which differ by column
    ndim = 1
    shape = property(lambda self: (len(self),))
    size = property(lambda self: len(self))
    T = property(lambda self: self)
    array = NDFrame.values
    str = property(lambda self: _Text(self))
    dt = cat = property(lambda self: _Parts(self))

    def __init__(self, data=None, index=None, dtype=None, name=None, copy=None):
        form, rows, cells = tables.form_of(data), None if index is None else labels_from(index), None
        if form == "series":
            own, cells = data._rows, data._cells
        elif form == "dict":
            own, cells = tables.labels_in(data), tables.cells_in(list(data.values()))
        elif form in ("list", "array", "index"):
            values = list(data) if form == "list" else data if form == "array" else data.to_numpy()
            own, cells = tables.counted(len(values)), tables.cells_in(values)
            if form == "array":
                refuses(values.ndim == 1, "a series has one axis, but its values are {}", values)
            if rows is not None and surely(len(values) != 1):
                message = "{} values do not fit an index of {} labels"
                refuses(len(values) == rows.length, message, len(values), rows.length)
        elif form == "scalar":
            own, cells = tables.counted(0 if data is None else 1), tables.cell_like(data)
        else:
            own = tables.unlabelled(some(), False, None)
        self._rows, self._cells, self.name = own if rows is None else rows, cells, name
        if dtype is not None:
            self._cells = self.astype(dtype)._cells

    @staticmethod
    def _of(rows, cells, name=None, by_label=None):
        series = object.__new__(Series)
        series._rows, series._cells, series.name, series._by_label = rows, cells, name, by_label
        return series

    def _like(self, rows, cells):
        return Series._of(rows, cells, self.name)

    def _store(self, value):
        is_one = tables.form_of(value) == "scalar"
        written = tables.cell_like(value) if is_one else tables.uniform("anything")
        tables.overwrite(self._cells)
        self._cells, self._by_label = self._changed(written)._cells, None

    def __getattr__(self, name):
        if surely(tables.holds(self._rows, name)):
            return self[name]
        return self._unmodelled(f"Series.{name}") if name in _METHODS else not_modelled(f"Series.{name}")

    def __getitem__(self, key):
        if surely(isinstance(key, slice)):
            return self.iloc[key] if is_positional(key) else self.loc[key]
        if self._by_label is not None and surely(isinstance(key, str)) and surely(self._rows.is_unique):
            return tables.one_cell(tables.picked(self._by_label, tables.labels_in([key])))
        return self.loc[key]

    def __setitem__(self, key, value):
        self.loc[key] = value

    def __iter__(self):
        return iter(stream(len(self), lambda at: self.item()))

    def __contains__(self, label):
        return tables.holds(self._rows, label)

    def item(self):
        return tables.one_cell(self._cells)

    def tolist(self):
        return repeated(self.item(), len(self))

    to_list = tolist
    ravel = NDFrame.to_numpy

    def items(self):
        return zip(self.index, self)

    def to_frame(self, name=None):
        from .frame import DataFrame

        name = name if name is not None else 0 if self.name is None else self.name
        columns = tables.labels_in([name])
        return DataFrame._of(self._rows, columns, self._cells)

    def rename(self, index=None, **options):
        lend(index)
        if tables.form_of(index) == "scalar":
            return self._outcome(Series._of(self._rows, self._cells, index), options)
        return self._unmodelled("Series.rename")(**options)

    def _become(self, other):
        self._rows, self._cells, self.name, self._by_label = other._rows, other._cells, other.name, None

    def reset_index(self, level=None, *, drop=False, name=None, **options):
        if level is None and surely(drop):
            return self._outcome(self._like(tables.counted(len(self)), self._cells), options)
        if level is None and surely(not drop):
            return self.to_frame(name).reset_index()
        return self._unmodelled("Series.reset_index")(**options)

    def drop(self, labels=None, *, index=None, errors="raise", level=None, **options):
        from .frame import dropped

        rows = dropped(self._rows, index if labels is None else labels, errors, level)
        return self._outcome(self._part(rows), options)

    def dropna(self, **options):
        return (
            self._outcome(self.copy(), options) if tables.has_no_gaps(self._cells) else self._fewer(**options)
        )

    def map(self, func=None, *args, **options):
        form = tables.form_of(func)
        if form == "dict":
            cells = tables.cells_in(list(func.values()))
        elif form == "series":
            cells = func._cells
        else:
            cells = tables.cell_like(for_each(func, self.item))
        return self._holding(tables.kind_of(cells))

    def apply(self, func, args=(), **kwargs):
        if not surely(callable(func)):
            return self._unmodelled("Series.apply")(func)
        result = for_each(lambda cell: func(cell, *args, **kwargs), self.item)
        if tables.form_of(result) in ("series", "frame", "unknown"):
            return unknown("what a function that was applied to a series gives")
        return self._like(self._rows, tables.cell_like(result))

    def between(self, *args, **options):
        return self._holding("bool")

    duplicated = between

    def mean(self, *args, **options):
        is_plain = surely(self._cells.kind not in ("anything", "text"))
        return shaped(()) if is_plain else unknown("a total of cells that may hold anything")

    max = min = sum = prod = median = std = var = sem = skew = kurt = corr = cov = autocorr = mean

    def quantile(self, q=0.5, *args, **options):
        return self.mean() if tables.form_of(q) == "scalar" else not_modelled("quantile of several")

    def count(self):
        return some(len(self))

    def argmax(self, *args, **options):
        return data(int)

    argmin = argmax

    def any(self, *args, **options):
        return data(bool)

    all = any

    def nunique(self, dropna=True):
        return tables.distinct(self._cells, not dropna)

    def unique(self):
        return shaped((tables.distinct(self._cells, True),), tables.dtype_for(self._cells, 1))

    def value_counts(self, *args, **options):
        is_plain = not args and "bins" not in options
        count = self.nunique(options.get("dropna", True)) if is_plain else some()
        return Series._of(tables.unlabelled(count), tables.uniform("number"), unknown("a name"))

    def factorize(self, *args, **options):
        return shaped(self.shape, "int64"), unknown("the values that were given numbers")


_METHODS = frozenset(
    """
    agg aggregate case_when combine explode filter reindex rename_axis resample set_axis transform unstack
    update
    """.split()
)


def is_positional(key):
    """Whether `table[key]` counts rows."""
    return all(end is None or surely(isinstance(end, int)) for end in (key.start, key.stop))


def for_each(function, make_argument):
    """What a function gives when it is called once or more."""
    result = function(make_argument())
    for _ in range(size()):
        result = function(make_argument())
    return result


class _Text:
    """`series.str`."""

    def __init__(self, series):
        self._series = series

    def __getattr__(self, name):
        return not_modelled(f"str.{name}")

    def lower(self, *args, **options):
        lend(args, options)
        return self._series._holding("text")

    upper = title = capitalize = strip = lstrip = rstrip = replace = zfill = pad = slice = join = lower

    def len(self, *args, **options):
        return self._series._holding("number")

    count = find = len

    def contains(self, *args, **options):
        return self._series._holding("bool")

    startswith = endswith = match = fullmatch = isdigit = isalpha = isnumeric = contains

    def __getitem__(self, key):
        return self._series._holding("anything")

    get = findall = __getitem__

    def split(self, *args, expand=False, **options):
        return self[0] if surely(not expand) else not_modelled("str.split into columns")


class _Parts:
    """`series.dt` and `series.cat`."""

    _NUMBERS = frozenset(
        "codes year quarter month day dayofweek dayofyear weekday hour minute second days".split()
    )

    def __init__(self, series):
        self._series = series

    def __getattr__(self, name):
        return self._series._holding("number") if name in self._NUMBERS else not_modelled(name)
