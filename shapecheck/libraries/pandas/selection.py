"""Picking and dropping along one axis of a table."""

from __future__ import annotations

from typing import NamedTuple

from ...dims import Poly, Undecided, at_most, equal, resolve
from ...interpreter import api
from ...interpreter.api import Array, Unknown, Value, python_type
from ...rules import ShapeError
from ..arguments import samples
from ..numpy.library import data_size, new
from ..shared import indexing
from ..shared.dtypes import has_kind
from .labels import Labels, as_label, counted, helpers, labels_in, named, titled, vague

_UNKNOWN_KEY = "a key of a table that is not known"


class _Pick(NamedTuple):
    labels: Labels
    is_single: bool = False  # the axis goes away


@helpers.function("by_position")
def by_position(labels: Labels, key: Value) -> Value:
    """What `iloc` picks: the labels, and whether the axis goes away."""
    return tuple(_by_position(labels, key))


@helpers.function("by_label")
def by_label(labels: Labels, key: Value, are_columns: bool = False) -> Value:
    """What `loc` picks. Columns that are not known are taken to have names of their own."""
    is_unique = labels.is_flat and (labels.is_unique or (are_columns and labels.listed is None))
    if isinstance(key, slice):
        return _between(labels, key), False
    if is_mask(key):
        return tuple(_by_position(labels, key))
    if _is_single(key):
        return tuple(_one(labels, as_label(key), is_unique))
    if not (isinstance(key, Labels | Array) or api.is_sequence(key)) or type(key) is tuple:
        raise Undecided(key.reason if isinstance(key, Unknown) else _UNKNOWN_KEY)
    wanted = labels_in(key)
    if is_unique and not may_be_mask(key, labels):
        return titled(wanted, labels.titles), False
    return labels.some(data_size(), may_repeat=True), False


@helpers.function("is_mask")
def is_mask(key: Value) -> bool:
    if isinstance(key, Array):
        return key.dtype == "bool" and key.shape.rank == 1
    return type(key) is api.List and bool(kinds := _types_in(key)) and kinds == {bool}


@helpers.function("may_be_mask")
def may_be_mask(key: Value, labels: Labels) -> bool:
    if isinstance(key, Array):
        could_be = not has_kind(key.dtype, "iufU") and key.shape.rank != 0
    else:
        could_be = type(key) is api.List and _types_in(key) <= {bool, None, Array, api.Free}
    return could_be and equal(api.length(key), labels.length) is not False


@helpers.function("fewer")
def fewer(labels: Labels) -> Labels:
    """Those that the data picks."""
    return labels.some(data_size(labels.length))


@helpers.function("without")
def without(labels: Labels, key: Value, must_exist: bool = True) -> Labels:
    """What `drop` leaves."""
    if _is_single(key):
        name = as_label(key)
        gone = vague(1, is_unique=True) if name is None else named((name,))
    else:
        gone = labels_in(key)
    if not labels.is_flat:
        return fewer(labels)
    if labels.listed is not None and gone.listed is not None:
        dropped = set(gone.listed)
        return named((name for name in labels.listed if name not in dropped), labels.titles)
    count = len(set(gone.listed)) if gone.listed is not None else gone.length if gone.is_unique else None
    if count is None or not (must_exist and labels.is_unique):
        return fewer(labels)
    among = () if gone.listed is None else labels.among.difference(gone.listed)
    return vague(labels.length - count, among, is_unique=True, titles=labels.titles)


def _by_position(labels: Labels, key: Value) -> _Pick:
    if type(key) is tuple or key is None or key is ...:
        raise Undecided(_UNKNOWN_KEY)
    if isinstance(key, slice) and key == slice(None):
        return _Pick(labels)
    try:
        shape = indexing.indexed(new((labels.length,)), key, indexing.Dialect())
    except ShapeError as error:
        if error.code == "dtype":  # pandas turns floats into positions
            raise Undecided(_UNKNOWN_KEY) from None
        raise
    if shape.rank not in (0, 1):
        raise Undecided(_UNKNOWN_KEY)
    length = resolve(shape.count)
    if isinstance(key, slice) and labels.counts and key.start in (None, 0) and key.step is None:
        return _Pick(counted(length))
    positions = _positions(labels, key)
    if positions is not None and labels.listed is not None:
        return _Pick(named(map(labels.listed.__getitem__, positions), labels.titles), shape.rank == 0)
    may_repeat = shape.rank == 1 and not (isinstance(key, slice) or is_mask(key))
    return _Pick(labels.some(length, may_repeat=may_repeat), shape.rank == 0)


def _positions(labels: Labels, key: Value) -> list[int] | None:
    """The places that a key picks, where all is known."""
    if labels.listed is None:
        return None
    places = range(len(labels.listed))
    try:
        if isinstance(key, slice):
            return list(places[slice(*map(api.real, (key.start, key.stop, key.step)))])
        plain = api.real(key)
    except Undecided:
        return None
    picked = list(plain) if isinstance(plain, list | range) else [plain]
    if is_mask(key):
        return [place for place, is_kept in zip(places, picked) if is_kept]
    return picked if all(type(at) is int and -len(places) <= at < len(places) for at in picked) else None


def _one(labels: Labels, name: Value, is_unique: bool) -> _Pick:
    if name is not None and labels.holds(name) is False:
        raise Undecided("a label that the table lacks")
    if name is not None and labels.is_flat and labels.names is not None:
        count = labels.names.count(name)
        return _Pick(named((name,) * count), count == 1)
    if not is_unique:
        raise Undecided("a label that may stand for several")
    return _Pick(labels.some(1) if name is None else named((name,)), True)


def _between(labels: Labels, key: slice) -> Labels:
    """A slice by label includes its end."""
    if key == slice(None):
        return labels
    start, stop = map(api.plain, (key.start, key.stop))
    ends = [end for end in (start, stop) if end is not None]
    if (
        key.step is None
        and labels.counts
        and all(type(end) in (int, Poly) and at_most(0, end) for end in ends)
    ):
        return _by_position(labels, slice(start, None if stop is None else stop + 1)).labels
    names = labels.names
    if key.step is None and names and labels.is_unique and all(as_label(end) in names for end in ends):
        first = 0 if start is None else names.index(start)
        return named(names[first : None if stop is None else names.index(stop) + 1], labels.titles)
    return fewer(labels)


def _is_single(key: Value) -> bool:
    if isinstance(key, Array):
        return key.shape.rank == 0
    return python_type(api.plain(key)) in (str, int, float)


def _types_in(key: Value) -> set[type | None]:
    items = samples(api.collect(key))
    return {bool if type(item) is Array and item.dtype == "bool" else python_type(item) for item in items}
