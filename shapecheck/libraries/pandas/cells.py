"""What the cells of a table hold, as far as that decides a shape: text is encoded, and lists are stacked."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from ...dims import Dim, Poly, at_most
from ...interpreter import api
from ...interpreter.api import Array, Choice, Foreign, Library, Record, Unknown, Value, from_data, journal
from ..arguments import reads, samples
from ..numpy.library import data_size, new
from ..shared.dtypes import has_kind
from .labels import Label, Labels, as_label, helpers, named, vague

Kind: TypeAlias = str
BOOL, NUMBER, TEXT = "bool", "number", "text"
UNTYPED = "untyped"  # an element of an array whose dtype is not known
SCALAR = "scalar"  # a number, a text or a date
ANYTHING = "anything"  # it may be a list or an array
KINDS: dict[type, Kind] = {bool: BOOL, int: NUMBER, float: NUMBER, str: TEXT}


class Census(Record):
    """What a file said of a column. Every view of the column shares it, and a write through one ends it."""

    is_current: Value = True

    def __init__(self, distinct: int, missing: int) -> None:
        self.born = journal.clock
        self.distinct, self.missing = distinct, missing


@dataclass(frozen=True)
class Column:
    kind: Kind
    census: Census | None = None
    is_whole: bool = True  # it still has all the rows of its census

    @property
    def current(self) -> Census | None:
        return self.census if self.census and self.census.is_current is True else None

    @property
    def sure_kind(self) -> Kind:
        return SCALAR if self.census and not self.current else self.kind

    def distinct(self, *, counting_gaps: bool) -> Dim:
        census = self.current
        if census is None or not self.is_whole:
            return data_size()
        return census.distinct + (counting_gaps and census.missing > 0)


@dataclass(frozen=True)
class Cells(Foreign):
    """The columns that are known by name, and what any other holds. A series has only the latter."""

    other: Column
    columns: tuple[tuple[Label, Column], ...] = ()

    def along(self, labels: Labels) -> list[Column]:
        """A column for each label, or else all that there may be."""
        known = dict(self.columns)
        if labels.listed is None:
            return [*known.values(), *([] if self.is_complete else [self.other])] or [self.other]
        return [known.get(name, self.other) for name in labels.listed]

    @property
    def is_complete(self) -> bool:
        return self.other is NO_OTHER

    @property
    def kind(self) -> Kind:
        return merged(column.sure_kind for column in self.along(vague(0)))

    def attribute(self, name: str) -> Value:
        return self.kind if name == "kind" else super().attribute(name)


NO_OTHER = Column(ANYTHING, is_whole=False)


def merged(kinds: Iterable[Kind]) -> Kind:
    present = set(kinds)
    if len(present) == 1:
        return present.pop()
    return ANYTHING if ANYTHING in present else SCALAR if present & {TEXT, SCALAR} else UNTYPED


@reads("Cells")
def as_cells(value: Value, library: Library | None = None) -> Cells:
    if isinstance(value, Choice):
        return uniform(merged(as_cells(option).kind for option in value.options))
    return value if isinstance(value, Cells) else uniform(ANYTHING)


@helpers.function("uniform")
def uniform(kind: Value) -> Cells:
    return Cells(Column(kind if isinstance(kind, str) else ANYTHING))


@helpers.function("kind_of")
def kind_of(*cells: Cells) -> Kind:
    return merged(part.kind for part in cells)


@helpers.function("cell_like")
def cell_like(value: Value) -> Cells:
    """The cells that each hold such a value."""
    if isinstance(value, Choice):
        return uniform(merged(cell_like(option).kind for option in value.options if option is not None))
    if isinstance(value, Array):
        return uniform(_kind_in(value) if value.shape.rank == 0 else ANYTHING)
    return uniform(KINDS.get(api.python_type(value) or object, ANYTHING))


@helpers.function("cells_in")
def cells_in(values: Value) -> Cells:
    """The cells that the elements of an array or the items of a list fill."""
    if isinstance(values, Array):
        return uniform(_kind_in(values))
    kinds = [cell_like(item).kind for item in samples(api.collect(values)) if item is not None]
    return uniform(merged(kinds) if kinds else ANYTHING)


def _kind_in(array: Array) -> Kind:
    kinds = {None: UNTYPED, "bool": BOOL, "str": TEXT, "object": ANYTHING}
    return NUMBER if has_kind(array.dtype, "iuf") else kinds.get(array.dtype, SCALAR)


@helpers.function("one_cell")
def one_cell(cells: Cells) -> Value:
    kind = cells.kind
    if kind in (BOOL, NUMBER, UNTYPED):
        return new((), "bool" if kind == BOOL else None)
    if kind == ANYTHING:
        return Unknown("a cell that may hold anything")
    return from_data(str if kind == TEXT else None)


@helpers.function("dtype_for")
def dtype_for(cells: Cells, rank: int) -> str | None:
    """An array of objects keeps its elements from being taken for numbers."""
    kinds = {column.sure_kind for column in cells.along(vague(0))}
    if kinds & {TEXT, ANYTHING} or (SCALAR in kinds and rank == 1):
        return "object"
    return "bool" if kinds == {BOOL} else None


@helpers.function("picked")
def picked(cells: Cells, labels: Labels) -> Cells:
    """Those of some columns."""
    if labels.listed is None or not cells.columns:
        return cells
    return Cells(NO_OTHER, tuple(zip(labels.listed, cells.along(labels))))


@helpers.function("pooled")
def pooled(cells: Cells) -> Cells:
    """Those of a series that is one column, or runs across several."""
    columns = cells.along(vague(0))
    return Cells(columns[0]) if len(columns) == 1 else uniform(cells.kind)


@helpers.function("in_part")
def in_part(cells: Cells) -> Cells:
    """Those of some rows."""

    def part(column: Column) -> Column:
        return dataclasses.replace(column, is_whole=False) if column.census else column

    api.spend(len(cells.columns) >> 4)
    return Cells(part(cells.other), tuple((name, part(column)) for name, column in cells.columns))


@helpers.function("filled")
def filled(cells: Cells, filler: Cells | None = None) -> Cells:
    """After the gaps were filled, with such a value or from the column itself."""

    def fill(column: Column) -> Column:
        if column is NO_OTHER or (column.current and not column.current.missing):
            return column
        return Column(merged((column.sure_kind, (filler or Cells(column)).kind)))

    return Cells(fill(cells.other), tuple((name, fill(column)) for name, column in cells.columns))


@helpers.function("with_column")
def with_column(cells: Cells, name: Value, column: Cells) -> Cells:
    label = as_label(name)
    if label is None:
        return uniform(merged((cells.kind, column.kind)))
    return Cells(cells.other, tuple((dict(cells.columns) | {label: pooled(column).other}).items()))


@helpers.function("side_by_side")
def side_by_side(*parts: Cells) -> Cells:
    columns = [pair for part in parts for pair in part.columns]
    if all(part.is_complete for part in parts) and len(dict(columns)) == len(columns):
        return Cells(NO_OTHER, tuple(columns))
    return uniform(kind_of(*parts))


@helpers.function("relabelled")
def relabelled(cells: Cells, old: Labels, new: Labels) -> Cells:
    if old.listed is None or new.listed is None or not new.is_unique:
        return uniform(cells.kind)
    return Cells(NO_OTHER, tuple(zip(new.listed, cells.along(old))))


@helpers.function("overwrite")
def overwrite(cells: Cells) -> None:
    for column in cells.along(vague(0)):
        if column.current:
            column.current.write("is_current", False)


@helpers.function("distinct")
def distinct(cells: Cells, counting_gaps: bool = False) -> Dim:
    """How many different values a series holds."""
    return cells.other.distinct(counting_gaps=counting_gaps)


@helpers.function("has_no_gaps")
def has_no_gaps(cells: Cells) -> bool:
    return all(column.current and not column.current.missing for column in cells.along(vague(0)))


@helpers.function("with_values")
def with_values(cells: Cells, labels: Labels, rows: Dim) -> Dim:
    """How many columns have a value in some row."""
    censuses = [column.current for column in cells.along(labels)]
    empty = [census for census in censuses if census and not census.distinct]
    filled = [
        census for census in censuses if census and (not census.missing or at_most(census.missing + 1, rows))
    ]
    if labels.listed is None or len(empty) + len(filled) < len(censuses):
        return data_size(labels.length)
    return len(filled)


@helpers.function("of_kinds")
def of_kinds(cells: Cells, labels: Labels, *kinds: str) -> Labels:
    """The columns of these kinds."""
    present = [column.sure_kind for column in cells.along(labels)]
    if set(present) <= set(kinds):
        return labels
    if labels.listed is None or not set(present) <= {BOOL, NUMBER, TEXT}:
        return labels.some(data_size(labels.length))
    return named((name for name, kind in zip(labels.listed, present) if kind in kinds), labels.titles)


@helpers.function("dummies")
def dummies(cells: Cells, labels: Labels, gaps: bool, dropped: int) -> Dim:
    """How many columns `get_dummies` makes of these."""
    if labels.listed is None:
        return data_size()
    counts = [column.distinct(counting_gaps=False) + gaps for column in cells.along(labels)]
    if any(isinstance(count, Poly) for count in counts):
        return data_size()
    return sum(max(count - dropped, 0) for count in counts)


@helpers.function("categories")
def categories(cells: Cells, labels: Labels) -> Dim:
    """How many different values these columns hold in all, a gap being one more."""
    counts = [column.distinct(counting_gaps=True) for column in cells.along(labels)]
    is_known = labels.listed is not None and all(isinstance(count, int) for count in counts)
    return sum(counts) if is_known else data_size(least=1)
