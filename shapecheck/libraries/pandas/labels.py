"""The labels along one axis of a table, as far as they decide its length."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ...dims import Dim, Poly, Undecided, equal, resolve, total
from ...interpreter import api
from ...interpreter.api import Array, Dict, Foreign, Library, Unknown, Value, from_data, python_type
from ..arguments import reads, samples
from ..binding import Table
from ..numpy.library import data_size

helpers = Table(None, "pandas._shapecheck")
Label: TypeAlias = str | int | float
MAX_LISTED = 4096


@dataclass(frozen=True)
class Labels(Foreign):
    """Two that compare equal hold the same labels in the same order, so pandas pairs them as they stand."""

    length: Dim
    names: tuple[Label, ...] | None = None  # all of them, where they are known
    among: frozenset[Label] = frozenset()  # some of them, where they are not
    counts: bool = False  # they are 0, 1, 2 and so on
    is_unique: bool = False
    titles: tuple[Value, ...] | None = (None,)  # the name of each level, where their number is known
    identity: object = None  # tells apart labels that are not known

    @property
    def listed(self) -> tuple[Label, ...] | None:
        length = resolve(self.length)
        is_short = self.counts and isinstance(length, int) and length <= MAX_LISTED
        return tuple(range(length)) if is_short else self.names

    @property
    def is_flat(self) -> bool:
        return self.titles is not None and len(self.titles) == 1

    def attribute(self, name: str) -> Value:
        if name == "length":
            return resolve(self.length)
        known = name in ("listed", "is_unique", "is_flat", "titles")
        return getattr(self, name) if known else super().attribute(name)

    def some(self, length: Dim, *, may_repeat: bool = False) -> Labels:
        """So many of these labels, but it is not known which."""
        return vague(length, is_unique=self.is_unique and not may_repeat, titles=self.titles)

    def holds(self, name: Label) -> bool | None:
        if self.listed is not None:
            return name in self.listed
        return name in self.among or None


def named(names: Iterable[Label], titles: tuple[Value, ...] | None = (None,)) -> Labels:
    names = tuple(names)
    return Labels(len(names), names, is_unique=len(set(names)) == len(names), titles=titles)


def vague(
    length: Dim,
    among: Iterable[Label] = (),
    *,
    is_unique: bool = False,
    titles: tuple[Value, ...] | None = (None,),
) -> Labels:
    return Labels(length, None, frozenset(among), False, is_unique, titles, object())


def as_label(value: Value) -> Label | None:
    label = api.plain(value)
    return label if type(label) in (str, int, float) else None


@reads("Labels")
def as_labels(value: Value, library: Library | None = None) -> Labels:
    if not isinstance(value, Labels):
        raise Undecided(value.reason if isinstance(value, Unknown) else "a table that is not known")
    return value


@helpers.function("counted")
def counted(length: Dim) -> Labels:
    return Labels(length, counts=True, is_unique=True)


@helpers.function("unlabelled")
def unlabelled(length: Dim, is_unique: bool = False, titles: Value = (None,)) -> Labels:
    return vague(length, is_unique=is_unique, titles=titles if type(titles) is tuple else None)


@helpers.function("titled")
def titled(labels: Labels, titles: Value) -> Labels:
    return dataclasses.replace(labels, titles=titles if type(titles) is tuple else None)


@helpers.function("labels_in")
def labels_in(values: Value) -> Labels:
    """The labels that a list or an array holds. A list of lists or of tuples may make several levels."""
    if isinstance(values, Labels):
        return values
    if type(values) is range and values.start == 0 and values.step == 1:
        return counted(len(values))
    if isinstance(values, Array) and values.shape.rank == 1:
        return vague(values.shape[0], titles=None if values.dtype == "object" else (None,))
    if not (api.is_sequence(values) or isinstance(values, Dict | api.Iterator)):
        return vague(data_size(), titles=None)
    items = api.collect(values)
    if not all(
        python_type(item) in (str, int, float) or isinstance(item, Unknown) for item in samples(items)
    ):
        return vague(data_size(), titles=None)
    if not isinstance(items, tuple):
        return vague(items.length)
    names = [name for name in map(as_label, items) if name is not None]
    is_ordered = type(values) is not api.Set
    return named(names) if len(names) == len(items) and is_ordered else vague(len(items), names)


@helpers.function("label_at")
def label_at(labels: Labels, position: Value, are_columns: bool = False) -> Value:
    if labels.names is not None and type(position) is int and -len(labels.names) <= position < labels.length:
        return labels.names[position]
    if labels.counts:
        is_plain = type(position) in (int, Poly) and api.truth(api.compare(">=", position, 0))
        return position if is_plain else data_size()
    is_text = labels.names is not None and all(type(name) is str for name in labels.names)
    return from_data(str if is_text or (are_columns and labels.is_flat and labels.is_unique) else None)


@helpers.function("holds")
def holds(labels: Labels, name: Value) -> Value:
    label = as_label(name)
    answer = None if label is None else labels.holds(label)
    return Unknown("a label that is not known", bool) if answer is None else answer


@helpers.function("with_label")
def with_label(labels: Labels, name: Value, position: Value = None) -> Labels:
    """After `table[name] = ...`, or after `insert`, which gives a position and always adds."""
    label, names = as_label(name), labels.listed
    if label is not None and labels.holds(label) and position is None:
        return labels
    if label is not None and names is not None and type(position) in (int, type(None)):
        at = len(names) if position is None else position
        return named((*names[:at], label, *names[at:]), labels.titles)
    is_one = python_type(name) in (str, int, float) and labels.is_flat
    added = 1 if position is not None else data_size(1 if is_one else None)
    among = {*(names or labels.among), *(() if label is None else (label,))}
    return vague(labels.length + added, among, is_unique=labels.is_unique, titles=labels.titles)


@helpers.function("renamed")
def renamed(labels: Labels, mapping: Value) -> Labels:
    if not isinstance(mapping, Dict) or mapping.open:
        return vague(labels.length, titles=labels.titles)
    new = {old: as_label(name) for old, name in mapping.entries.items()}
    names = [name for old in labels.listed or labels.among if (name := new.get(old, old)) is not None]
    if labels.listed is not None and len(names) == len(labels.listed):
        return named(names, labels.titles)
    return vague(labels.length, names, titles=labels.titles)


@helpers.function("chained")
def chained(*parts: Labels) -> Labels:
    """One after another."""
    titles = _common_titles(parts)
    names = [name for part in parts for name in part.listed or part.among]
    if all(part.listed is not None for part in parts):
        return named(names, titles)
    return vague(total(part.length for part in parts), names, titles=titles)


@helpers.function("aligned")
def aligned(first: Labels, *others: Labels) -> Labels:
    """The union by which pandas lines up several axes. Whether it sorts them depends on the call."""
    parts = (first, *others)
    if all(are_same(first, other) for other in others):
        return first
    if all(part.counts and isinstance(part.length, int) for part in parts):
        return counted(max(part.length for part in parts))
    names = {name for part in parts for name in part.listed or part.among}
    is_exact = all(part.listed is not None and part.is_unique for part in parts)
    is_unique = all(part.is_unique for part in parts)
    return vague(
        len(names) if is_exact else data_size(), names, is_unique=is_unique, titles=_common_titles(parts)
    )


@helpers.function("are_same")
def are_same(left: Labels, right: Labels) -> bool:
    if left.counts and right.counts:
        return bool(equal(left.length, right.length))
    return left == right or (left.listed is not None and left.listed == right.listed)


def _common_titles(parts: Sequence[Labels]) -> tuple[Value, ...] | None:
    if all(part.titles == parts[0].titles for part in parts):
        return parts[0].titles
    return (None,) if all(part.is_flat for part in parts) else None


@helpers.function("followed_by")
def followed_by(labels: Labels, count: Dim) -> Labels:
    """With so many more, whose names are new."""
    among = labels.listed or labels.among
    return vague(labels.length + count, among, is_unique=labels.is_unique, titles=labels.titles)
