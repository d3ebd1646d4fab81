"""Putting tables together, and encoding their columns."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import some

from pandas import _shapecheck as tables

from .frame import DataFrame
from .generic import ROWS, not_modelled
from .series import Series

_TABLES = ("series", "frame")


def concat(objs, axis=0, join="outer", ignore_index=False, keys=None, **options):
    if (
        not surely(isinstance(objs, list | tuple))
        or keys is not None
        or not known((axis, join, ignore_index))
    ):
        return not_modelled("concat with keys")
    parts, is_complete = tables.samples_of(objs)
    if not parts or any(tables.form_of(part) not in _TABLES for part in parts):
        return unknown("a table that is not known")
    if axis in ROWS:
        rows = (
            tables.chained(*(part._rows for part in parts))
            if is_complete
            else tables.unlabelled(some(), False, None)
        )
        return _stacked(parts, tables.counted(rows.length) if ignore_index else rows, join, is_complete)
    frames = [part if part.ndim == 2 else _as_column(part) for part in parts]
    if not is_complete:
        return not_modelled("concat of an unknown number of columns")
    columns = tables.chained(*(frame._columns for frame in frames))
    cells = tables.side_by_side(*(tables.picked(frame._cells, frame._columns) for frame in frames))
    rows = _shared([frame._rows for frame in frames], join)
    if not all(surely(tables.are_same(rows, frame._rows)) for frame in frames):
        cells = tables.uniform(tables.kind_of(cells, tables.uniform("number")))
    frame = DataFrame._of(rows, columns, cells)
    return frame._named(tables.counted(columns.length)) if ignore_index else frame


def _as_column(series):
    """Those without a name are numbered."""
    if surely(isinstance(series.name, str)):
        return series.to_frame()
    return DataFrame._of(series._rows, tables.unlabelled(1), series._cells)


def _shared(axes, join):
    labels = tables.aligned(*axes)
    return (
        labels
        if join == "outer" or all(surely(tables.are_same(labels, axis)) for axis in axes)
        else tables.fewer(labels)
    )


def _stacked(parts, rows, join, is_complete):
    cells = tables.uniform(tables.kind_of(*(part._cells for part in parts)))
    if all(part.ndim == 1 for part in parts):
        return Series._of(rows, cells, unknown("the name of a series"))
    frames = [part if part.ndim == 2 else part.to_frame() for part in parts]
    columns = _shared(
        [frame._columns for frame in frames if not surely(frame.shape == (0, 0))] or [frames[0]._columns],
        join,
    )
    if not is_complete and not surely(isinstance(columns.listed, tuple)):
        columns = tables.unlabelled(some(), True, columns.titles)
    return DataFrame._of(rows, columns, cells)


def merge(left, right, how="inner", on=None, *args, **options):
    if tables.form_of(left) != "frame" or tables.form_of(right) != "frame":
        return not_modelled("merge of something other than two frames")
    cells = tables.uniform(tables.kind_of(left._cells, right._cells, tables.uniform("number")))
    keys = [on] if tables.form_of(on) == "scalar" else on
    is_plain = not args and options.keys() <= {"suffixes", "sort", "validate"}
    if (
        on is None
        or not is_plain
        or not known(keys)
        or not all(surely(k in left and k in right) for k in keys)
    ):
        flat = surely(left._columns.is_flat and right._columns.is_flat)
        columns = tables.unlabelled(some(), True, (None,) if flat else None)
        return DataFrame._of(tables.unlabelled(some(), False, None), columns, cells)
    columns = tables.chained(left._columns, tables.without(right._columns, keys))
    if not surely(columns.is_unique):  # the names that both have get a suffix
        columns = tables.unlabelled(columns.length, True, columns.titles)
    return DataFrame._of(tables.counted(some()), columns, cells)


def joined(left, other, on, how, keeps_names):
    if tables.form_of(other) not in _TABLES:
        return not_modelled("join of several frames")
    right = other if other.ndim == 2 else other.to_frame()
    columns = tables.chained(left._columns, right._columns)
    if not keeps_names:
        columns = tables.unlabelled(columns.length, False, columns.titles)
    keeps_rows = surely(how == "left") and surely(right._rows.is_unique)
    rows = left._rows if keeps_rows else tables.unlabelled(some(), False, None)
    cells = tables.uniform(tables.kind_of(left._cells, right._cells, tables.uniform("number")))
    return DataFrame._of(rows, columns, cells)


def get_dummies(
    data,
    prefix=None,
    prefix_sep="_",
    dummy_na=False,
    columns=None,
    sparse=False,
    drop_first=False,
    dtype=None,
):
    form, cells = tables.form_of(data), tables.uniform("bool" if dtype is None else "untyped")
    if form in ("list", "array"):
        data, form = Series(data), "series"
    if form not in _TABLES:
        return unknown("a table that is not known")
    frame = data if form == "frame" else DataFrame._of(data._rows, tables.counted(1), data._cells)
    if form == "series":
        encoded = frame._columns
    elif columns is None:
        encoded = tables.of_kinds(frame._cells, frame._columns, "text")
    else:
        encoded = tables.labels_in(list(columns))
    if surely(encoded.length == 0):
        return frame.copy()
    kept = tables.without(frame._columns, encoded, True)
    made = tables.dummies(frame._cells, encoded, dummy_na, int(drop_first))
    if not known(encoded.listed) or encoded.listed is None:
        return DataFrame._of(frame._rows, tables.unlabelled(some(), True), tables.uniform("scalar"))
    if not surely(kept.length == 0):
        cells = tables.uniform(tables.kind_of(cells, tables.picked(frame._cells, kept)))
    return DataFrame._of(frame._rows, tables.followed_by(kept, made), cells)
