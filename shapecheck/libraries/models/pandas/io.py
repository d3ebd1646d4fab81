"""Reading tables. Of a file that is absent, no more is known than the call itself says."""

from _shapecheck import known, size, surely, unknown
from numpy._shapecheck import lend, some

from pandas import _shapecheck as tables

from .core.frame import DataFrame
from .core.indexes import labels_from

_HARMLESS = {"engine", "low_memory", "memory_map", "float_precision", "dayfirst", "date_format"}
_CHANGE_CELLS = {"dtype", "parse_dates", "na_values", "keep_default_na", "na_filter", "decimal", "thousands"}
_GIVE_NO_FRAME = ("chunksize", "iterator", "squeeze")
_SCALARS = tables.uniform("scalar")


def read_csv(
    filepath_or_buffer,
    sep=",",
    *,
    delimiter=None,
    header="infer",
    names=None,
    index_col=None,
    usecols=None,
    skiprows=0,
    nrows=None,
    encoding=None,
    **options,
):
    lend(usecols, skiprows, options)
    is_one_frame = all(surely(not options.get(name)) for name in _GIVE_NO_FRAME)
    if (
        not is_one_frame
        or tables.form_of(header) != "scalar"
        or surely(isinstance(options.get("parse_dates"), dict))
    ):
        return unknown("a file that is read in chunks, or has several rows of names")
    if header == "infer":
        header = 0 if names is None else None
    sep = sep if delimiter is None else delimiter
    is_plain = surely(options.keys() <= _HARMLESS | _CHANGE_CELLS)
    table = _table_in(filepath_or_buffer, sep, encoding, skiprows, header) if is_plain else None
    frame = _unseen(header) if table is None else DataFrame._of(*table)
    if not surely(options.keys() <= _HARMLESS):
        frame = frame._holding("anything" if "converters" in options else "scalar")
    frame = _indexed(_chosen(frame, names, usecols), index_col)
    return frame if nrows is None else frame.head(nrows)


def read_table(filepath_or_buffer, sep="\t", **options):
    return read_csv(filepath_or_buffer, sep, **options)


def read_excel(io, sheet_name=0, *, header=0, names=None, index_col=None, usecols=None, **options):
    lend(usecols, options)
    if sheet_name is None or tables.form_of(sheet_name) != "scalar" or tables.form_of(header) != "scalar":
        return unknown("several sheets, or several rows of names")
    if usecols is not None:
        return _indexed(DataFrame._of(_some_rows(), tables.unlabelled(some(), True), _SCALARS), index_col)
    return _indexed(_chosen(_unseen(header), names, None), index_col)


def read_parquet(path, *args, columns=None, **options):
    across = tables.unlabelled(size("columns"), True) if columns is None else labels_from(columns)
    return DataFrame._of(tables.unlabelled(size("rows"), False, None), across, tables.uniform("anything"))


read_feather = read_parquet


def _table_in(file, sep, encoding, skiprows, header):
    if not known((sep, encoding, skiprows, header)) or not isinstance(skiprows or 0, int):
        return None
    if sep is None or (len(sep) != 1 and sep != r"\s+"):
        return None
    return tables.table_in(file, sep if len(sep) == 1 else None, encoding or "utf-8", skiprows or 0, header)


def _some_rows():
    return tables.counted(size("rows", 1))


def _unseen(header):
    width = size("columns", 1)
    columns = tables.counted(width) if header is None else tables.unlabelled(width, True)
    return DataFrame._of(_some_rows(), columns, _SCALARS)


def _chosen(frame, names, usecols):
    if names is not None:
        columns = labels_from(names)
        if surely(columns.length == frame.shape[1]):
            frame = frame._named(columns)
        else:  # what a file has beyond its names becomes the index
            is_counted = usecols is not None or not known(frame.shape[1])
            rows = frame._rows if is_counted else tables.unlabelled(len(frame), False, None)
            frame = DataFrame._of(rows, columns, _SCALARS)
            if usecols is not None and surely(isinstance(usecols, list) and len(usecols) == columns.length):
                return frame
    return frame if usecols is None else frame._across(tables.in_file_order(frame._columns, usecols))


def _indexed(frame, index_col):
    if index_col is None or index_col is False:
        return frame
    keys = index_col if surely(isinstance(index_col, list | tuple)) else [index_col]
    if not known(keys):
        return unknown("an index column that is not known")
    return frame.set_index([frame.columns[key] if isinstance(key, int) else key for key in keys])
