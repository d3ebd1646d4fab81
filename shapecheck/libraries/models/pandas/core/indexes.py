"""The labels of rows and columns, as a program sees them."""

from _shapecheck import known, stream, surely, unknown
from numpy._shapecheck import lend, refuses, shaped, some

from pandas import _shapecheck as tables


class Index:
    _form = "index"
    ndim = 1
    shape = property(lambda self: (len(self),))
    size = property(lambda self: len(self))
    values = property(lambda self: self.to_numpy())

    def __init__(self, data=(), *args, name=None, **options):
        labels = labels_from(data)
        self._labels = tables.titled(labels, (name,)) if surely(labels.is_flat) else labels
        self._are_columns = False

    @staticmethod
    def _of(labels, are_columns=False):
        index = object.__new__(Index)
        index._labels, index._are_columns = labels, are_columns
        return index

    def _like(self, labels):
        return Index._of(labels, self._are_columns)

    def __getattr__(self, name):
        return unknown(f"pandas' Index.{name} is not modelled")

    def __len__(self):
        return self._labels.length

    def __iter__(self):
        listed = self._labels.listed
        if self._are_columns and surely(isinstance(listed, tuple)):
            return iter(listed)
        return iter(stream(len(self), lambda at: tables.label_at(self._labels, at, self._are_columns)))

    def __contains__(self, label):
        return tables.holds(self._labels, label)

    def __getitem__(self, key):
        labels, is_single = tables.by_position(self._labels, key)
        if not known(is_single):
            return labels
        return tables.label_at(self._labels, key, self._are_columns) if is_single else self._like(labels)

    def isin(self, *args, **options):
        return shaped(self.shape, "bool")

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = duplicated = isna = isin

    def to_numpy(self, *args, **options):
        return shaped(self.shape, "object" if self._are_columns else None)

    __array__ = to_numpy

    def tolist(self):
        return list(self)

    to_list = tolist

    def copy(self, *args, **options):
        return self._like(self._labels)

    def drop(self, labels, errors="raise"):
        return self._like(tables.without(self._labels, key_from(labels), surely(errors == "raise")))

    def difference(self, other, sort=None):
        """It sorts what is left."""
        left = tables.without(self._labels, labels_from(other), False)
        is_unique = surely(left.is_unique)
        return self._like(tables.unlabelled(left.length if is_unique else some(), True, left.titles))

    def map(self, mapper, *args, **options):
        lend(mapper)
        return self._like(tables.unlabelled(len(self), False, None))

    def astype(self, *args, **options):
        return self._like(tables.unlabelled(len(self), False, self._labels.titles))

    sort_values = astype


class DatetimeIndex(Index):
    """A text picks a whole month or year from it, so no label is taken for a single row."""

    def __init__(self, data=(), *args, **options):
        self._labels, self._are_columns = tables.unlabelled(labels_from(data).length), False


class RangeIndex(Index):
    def __init__(self, start=0, stop=None, step=1, **options):
        numbers = range(start) if stop is None else range(start, stop, step)
        self._labels, self._are_columns = tables.labels_in(numbers), False


def date_range(start=None, end=None, periods=None, *args, inclusive="both", **options):
    is_counted = surely(isinstance(periods, int)) and surely(inclusive == "both")
    return Index._of(tables.unlabelled(periods if is_counted else some()))


def key_from(value):
    return value._labels if tables.form_of(value) == "index" else value


def labels_from(value):
    if tables.form_of(value) == "series":
        return tables.unlabelled(len(value), False, (value.name,))
    return tables.labels_in(key_from(value))


def relabel(old, new, axis):
    """The labels `new`, of which there must be as many as of `old`."""
    labels = labels_from(new)
    message = "{} labels cannot name {} " + axis
    if not surely(labels.is_flat) or refuses(labels.length == old.length, message, labels.length, old.length):
        return tables.unlabelled(old.length, False, None)
    return labels
