"""What frames and series share: rows, and the methods that keep or pick them."""

from io import _overwrite

from _shapecheck import data, known, surely, unknown
from numpy._shapecheck import lend, shaped, some

from pandas import _shapecheck as tables

from .indexes import Index, relabel
from .indexing import ByLabel, ByPosition
from .operators import Operators

ROWS, COLUMNS = (0, "index", "rows"), (1, "columns")


def not_modelled(name):
    return unknown(f"pandas' {name} is not modelled")


class NDFrame(Operators):
    """A subclass has `_rows` and `_cells`, and `_like(rows, cells)` to make another of its kind."""

    _anyone_changes_it = True

    loc = at = property(lambda self: ByLabel(self))
    iloc = iat = property(lambda self: ByPosition(self))
    values = property(lambda self: self.to_numpy())
    empty = property(lambda self: self.size == 0)

    @property
    def index(self):
        return Index._of(self._rows)

    @index.setter
    def index(self, labels):
        self._rows = relabel(self._rows, labels, "rows")

    def __len__(self):
        return self._rows.length

    def to_numpy(self, dtype=None, *args, **kwargs):
        array = shaped(self.shape, tables.dtype_for(self._cells, self.ndim))
        return array if dtype is None else array.astype(dtype)

    __array__ = to_numpy

    def _part(self, rows):
        return self._like(rows, tables.in_part(self._cells))

    def _holding(self, kind):
        return self._like(self._rows, tables.uniform(kind))

    def _changed(self, *written):
        """The same labels, with cells of the kinds that were there or of those `written`."""
        return self._holding(tables.kind_of(self._cells, *written))

    def _become(self, other):
        self._rows, self._cells = other._rows, other._cells

    def _outcome(self, result, options):
        """For a method that takes `inplace`."""
        if surely(options.get("ignore_index")):
            result._rows = tables.counted(result._rows.length)
        elif not known(options.get("ignore_index")):
            result._rows = tables.unlabelled(result._rows.length)
        if not options.get("inplace"):
            return result
        self._become(result)
        return None

    def _rewritten(self, result, options):
        """For one that changes the values, which before pandas 3 could reach the frame of a column."""
        if options.get("inplace"):
            tables.overwrite(self._cells)
        return self._outcome(result, options)

    def _unmodelled(self, name):
        """A method that is not followed. It may call what it is given, and with `inplace` do anything."""
        reason = not_modelled(name)

        def method(*args, **options):
            lend(args, options)
            if options.get("inplace"):
                reason(self)
            return reason

        return method

    def copy(self, *args, **options):
        return self._like(self._rows, self._cells)

    __copy__ = __deepcopy__ = copy

    def pipe(self, func, *args, **kwargs):
        return func(self, *args, **kwargs)

    def head(self, n=5):
        return self.iloc[:n]

    def tail(self, n=5):
        return self.iloc[:0] if surely(n == 0) else self.iloc[-n:]

    def take(self, indices, axis=0, **options):
        return self.iloc[indices] if axis in ROWS else self.iloc[:, indices]

    def sample(self, n=None, frac=None, replace=False, weights=None, random_state=None, axis=None, **options):
        if not (axis is None or surely(axis in ROWS)):
            return not_modelled("sample of columns")
        if n is None:
            n = 1 if frac is None else len(self) if surely(frac == 1) else _share(frac, len(self))
        is_unique = surely(self._rows.is_unique) and surely(not replace)
        rows = tables.unlabelled(n, is_unique, self._rows.titles)
        is_whole = surely(n == len(self)) and is_unique
        return self._outcome(self._like(rows, self._cells) if is_whole else self._part(rows), options)

    def _shuffled(self):
        rows = self._rows
        return self._like(tables.unlabelled(rows.length, surely(rows.is_unique), rows.titles), self._cells)

    def sort_values(self, *args, axis=0, **options):
        lend(options)
        if not surely(axis in ROWS):
            return self._unmodelled("sorting of columns")(**options)
        return self._outcome(self._shuffled(), options)

    sort_index = sort_values

    def _fewer(self, *args, **options):
        return self._outcome(self._part(tables.fewer(self._rows)), options)

    drop_duplicates = nlargest = nsmallest = _fewer

    def fillna(self, value=None, *args, **options):
        cells = tables.filled(self._cells, None if value is None else _cells_from(value))
        return self._rewritten(self._like(self._rows, cells), options)

    def ffill(self, *args, **options):
        return self.fillna(**options)

    bfill = interpolate = ffill

    def replace(self, to_replace=None, value=None, **options):
        cells = _cells_from(to_replace if value is None else value)
        return self._rewritten(self._changed(cells), options)

    def where(self, cond, other=0.0, **options):
        lend(cond, other)
        return self._rewritten(self._changed(_cells_from(other)), options)

    mask = where

    def clip(self, *args, **options):
        return self._rewritten(self._changed(), options)

    abs = round = __abs__ = __round__ = __neg__ = __pos__ = __invert__ = cummax = cummin = clip

    def cumsum(self, *args, **options):
        return not_modelled("numeric_only") if options.get("numeric_only") else self._changed(_NUMBERS)

    cumprod = diff = pct_change = rank = cumsum

    def shift(self, periods=1, freq=None, *args, **options):
        if freq is not None or tables.form_of(periods) != "scalar":
            return not_modelled("shift by a frequency or by several periods")
        return self._changed(_NUMBERS)

    def isna(self, *args, **options):
        return self._holding("bool")

    isnull = notna = notnull = isin = isna

    def astype(self, dtype, *args, **options):
        return self._holding(_kind_for(dtype, self._cells))

    def convert_dtypes(self, *args, **options):
        return self._changed(tables.uniform("scalar"))

    infer_objects = convert_dtypes

    def groupby(self, by=None, *args, **options):
        from .groupby import GroupBy

        lend(by if callable(by) else None)
        is_plain = not args and surely(options.get("axis", 0) in ROWS)
        return GroupBy(self, by, options) if is_plain else not_modelled("groupby of columns")

    def rolling(self, *args, step=None, on=None, **options):
        from .groupby import Window

        return Window(self) if step is None and on is None else not_modelled("rolling with a step or a key")

    ewm = expanding = rolling

    def to_csv(self, path_or_buf=None, *args, **options):
        if path_or_buf is None:
            return data(str)
        return _overwrite(path_or_buf)

    to_excel = to_feather = to_json = to_parquet = to_pickle = to_csv


_NUMBERS = tables.uniform("number")


def _share(fraction, count):
    return round(fraction * count) if known((fraction, count)) else some()


def _cells_from(value):
    """The cells that a filler makes: one value, or one for each label."""
    form = tables.form_of(value)
    if form in ("series", "frame"):
        return tables.uniform(tables.kind_of(value._cells))
    if form == "dict":
        return tables.cells_in(list(value.values()))
    return tables.cell_like(value) if form in ("scalar", "unknown") else tables.cells_in(value)


def _kind_for(dtype, cells):
    if surely(dtype is str or dtype in ("str", "string")):
        return "text"
    if not surely(isinstance(dtype, dict)) and not surely(dtype in ("category", "object")):
        converted = tables.kind_of(tables.cells_in(shaped((1,)).astype(dtype)))
        if surely(converted in ("bool", "number")):
            return converted
    return tables.kind_of(cells, tables.uniform("scalar"))
