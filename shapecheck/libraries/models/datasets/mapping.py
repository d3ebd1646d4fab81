"""`Dataset.map`: the function is run once, on a row or a batch that stands for them all."""

from __future__ import annotations

from typing import Any

from _shapecheck import data, listed, repeated, size, surely, varying
from torch._shapecheck import any_index

from .formatting import as_columns, row_count, stored


def mapped(
    table: Any,
    function: Any = None,
    with_indices: bool = False,
    with_rank: bool = False,
    input_columns: Any = None,
    batched: bool = False,
    batch_size: int | None = 1000,
    drop_last_batch: bool = False,
    remove_columns: Any = None,
    *,
    features: Any = None,
    fn_kwargs: Any = None,
    **options: Any,
) -> Any:
    kept = table.remove_columns([] if surely(remove_columns is None) else remove_columns)
    if surely(function is None):
        return kept
    position, part = any_index(len(table)), table
    if batched and not (surely(batch_size is None) or surely(len(table) <= batch_size)):
        part = table._sampled(varying("batch", 1, batch_size))
    cells = table._output(part._batch() if batched else table._row(position))

    names = [input_columns] if isinstance(input_columns, str) else input_columns
    args = [cells] if names is None else [cells[name] for name in names]
    if with_indices:
        args.append(repeated(position, len(part)) if batched else position)
    if with_rank:
        args.append(data(int))
    before, _ = listed(cells)
    result = function(*args, **(fn_kwargs or {}))
    if surely(result is None):
        return table

    made, is_open = listed(result)
    if surely(result is cells):
        # The function changed its argument and handed it back, with the columns that are to be removed.
        made = {
            name: made[name] for name in made if name in kept._columns or made[name] is not before.get(name)
        }
        is_open = kept._is_open
    elif is_open:
        kept = kept.cast()  # any column may have been replaced
    if not surely(features is None):
        return kept.cast()._with(_length=size("rows") if batched else len(table))
    if not batched:
        columns = {name: repeated(stored(cell), len(table)) for name, cell in made.items()}
        return kept._extended(columns, is_open or kept._is_open)
    return _with_batches(
        kept._with(_is_open=is_open or kept._is_open), part, as_columns(made), drop_last_batch
    )


def _with_batches(kept: Any, part: Any, columns: dict[str, Any], drops: bool) -> Any:
    """A batch may come back with any number of rows, as long as all its columns agree."""
    if not columns:
        return kept._sampled(size("rows"))
    count = row_count({**{name: part._columns[name] for name in kept._columns}, **columns})
    if surely(len(part) == len(kept)) and not drops:
        return kept._extended(columns, kept._is_open)._with(_length=count)
    length = len(kept) if surely(count == len(part)) and not drops else size("rows")
    columns = {name: repeated(column[any_index(count)], length) for name, column in columns.items()}
    return kept._extended(columns, kept._is_open)._with(_length=length)
