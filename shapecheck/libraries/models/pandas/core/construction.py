"""The rows, columns and cells of `DataFrame(data, index, columns)`."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import refuses, some

from pandas import _shapecheck as tables

_ANYTHING = tables.uniform("anything")


def parts_of(data, rows, columns):
    """`rows` and `columns` are the labels that were given, or None."""
    form = tables.form_of(data)
    if data is None:
        own = tables.counted(0), tables.labels_in([]), _ANYTHING
    elif form == "frame":
        own = data._rows, data._columns, tables.in_part(data._cells)
    elif form == "series":
        frame = data.to_frame()
        own = frame._rows, frame._columns, tables.in_part(frame._cells)
        if columns is not None and not surely(tables.holds(columns, data.name) or data.name is None):
            own = tables.unlabelled(some()), *own[1:]
    elif form == "dict":
        own = _of_columns(data, rows, columns)
    elif form in ("array", "list"):
        return _of_values(data if form == "array" else list(data), rows, columns)
    else:
        own = tables.unlabelled(some(), False, None), tables.unlabelled(some(), False, None), _ANYTHING
    cells = own[2] if columns is None else tables.uniform(tables.kind_of(own[2]))
    return own[0] if rows is None else rows, own[1] if columns is None else columns, cells


def _of_values(values, rows, columns):
    if surely(isinstance(values, list)):
        height, own, cells, is_named = tables.table_of_rows(values)
        if not surely(not is_named):
            return (
                tables.counted(height) if rows is None else rows,
                own if columns is None else columns,
                cells,
            )
        is_stretched = not surely(height > 1)
    else:
        if refuses(values.ndim <= 2, "a frame has two axes, but its values are {}", values):
            return (unknown("a frame of more than two axes"),) * 3
        height, own = len(values), tables.counted(values.shape[1] if values.ndim == 2 else 1)
        cells, is_stretched = tables.cells_in(values), surely(height == 0)
    if columns is not None and surely(columns.is_flat) and not surely(height == 0):
        message = "values with {} columns cannot take {} column names"
        refuses(own.length == columns.length, message, own.length, columns.length)
    if rows is not None and surely(rows.is_flat) and not is_stretched:
        refuses(
            height == rows.length, "values with {} rows do not fit an index of {} labels", height, rows.length
        )
    return tables.counted(height) if rows is None else rows, own if columns is None else columns, cells


def _of_columns(data, rows, chosen):
    names = tables.labels_in(data)
    if chosen is not None or not known(list(data)):
        return tables.unlabelled(some(), False, None), names, _ANYTHING
    cells, labelled, plain, is_open = tables.picked(_ANYTHING, names), [], [], False
    for name, values in data.items():
        form = tables.form_of(values)
        cells = tables.with_column(cells, name, column_of(values))
        if form == "series":
            labelled.append(values._rows)
        elif form in ("array", "index") or surely(isinstance(values, list | tuple | range)):
            plain.append((name, values))
        elif form != "scalar":
            is_open = True
    if rows is None and is_open:
        rows = tables.unlabelled(len(plain[0][1]) if plain else some(), False, None)
    elif rows is None:
        rows = tables.aligned(*labelled) if labelled else tables.counted(len(plain[0][1]) if plain else 0)
    for name, values in plain:
        rank = values.ndim if tables.form_of(values) == "array" else 1
        if refuses(rank == 1, "the column {} needs one axis, but is {}", repr(name), values):
            break
        message = "the column {} has {} values, but the frame has {} rows"
        if surely(len(values) != 1) and refuses(
            len(values) == rows.length, message, repr(name), len(values), rows.length
        ):
            break
    return rows, names, tables.picked(cells, names)


def column_of(values):
    """The cells of a column that is filled from this."""
    form = tables.form_of(values)
    if form in ("series", "frame"):
        return tables.in_part(tables.pooled(values._cells))
    if form == "index":
        return tables.uniform("scalar")
    if form == "array" or surely(isinstance(values, list | tuple | range)):
        return tables.cells_in(values)
    return tables.cell_like(values)
