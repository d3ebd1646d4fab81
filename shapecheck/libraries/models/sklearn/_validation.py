"""Reading the samples and targets that an estimator or a metric is given."""

from _shapecheck import surely, unknown
from numpy._shapecheck import refuses, shape_of, shaped, some

settings = {"output": "default"}


class Matrix:
    """Samples by features, which may be stored sparsely."""

    ndim = 2

    def __init__(self, rows, width):
        self.shape = rows, width

    def __getattr__(self, name):
        return unknown("an attribute of a matrix that may be sparse")

    def __getitem__(self, key):
        return unknown("a part of a matrix that may be sparse")

    def __setitem__(self, key, value):
        pass

    def __len__(self):
        return self.shape[0]

    def toarray(self, *args, **options):
        return shaped(self.shape)

    def astype(self, *args, **options):
        return Matrix(*self.shape)

    copy = tocsr = tocsc = tocoo = astype


def refused():
    return unknown("an earlier error")


def is_table(value):
    return surely(getattr(type(value), "_form", None) in ("frame", "series"))


def is_sparse(value):
    return surely(hasattr(type(value), "toarray"))


def sizes_of(value):
    """Its shape, or None."""
    sizes = value.shape if is_sparse(value) else shape_of(value)
    return sizes if surely(isinstance(sizes, tuple)) else None


def count_of(samples):
    """How many samples there are, whatever each of them is."""
    if surely(isinstance(samples, list | tuple | range)):
        return len(samples)
    sizes = sizes_of(samples)
    return sizes[0] if sizes else some()


def rows_and_width(X, who):
    """None after a finding."""
    sizes = sizes_of(X)
    if sizes is None:
        return some(), some(None, 1)
    message = "{} needs samples by features, on two axes, but gets {}"
    return None if refuses(len(sizes) == 2, message, who, sizes) else sizes


def counts_differ(count, targets, who):
    other = count_of(targets)
    return refuses(count == other, "{} gets {} samples, but {} targets", who, count, other)


def column_length(y, who):
    """The length of one value for each sample, or None after a finding."""
    sizes = sizes_of(y)
    if sizes is None:
        return some()
    is_column = len(sizes) == 1 or (len(sizes) == 2 and sizes[1] == 1)
    return (
        None
        if refuses(is_column, "{} needs one value for each sample, but gets {}", who, sizes)
        else sizes[0]
    )
