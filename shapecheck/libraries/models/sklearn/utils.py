"""Shuffling and resampling, and the record that a data set comes in."""

from _shapecheck import data, known, repeated, surely, unknown
from numpy._shapecheck import refuses, shaped

from ._validation import Matrix, count_of, is_sparse, is_table, refused, sizes_of


class Bunch(dict):
    def __getattr__(self, name):
        return self[name] if surely(name in self) else unknown(f"the {name} of a data set")

    def __setattr__(self, name, value):
        self[name] = value


def common_count(arrays, who):
    """How many samples each of these holds, or None after a finding."""
    counts = [count_of(array) for array in arrays if array is not None]
    count = next((count for count in counts if known(count)), counts[0])
    for other in counts:
        if refuses(
            other == count, "{} needs equal numbers of samples, but gets {} and {}", who, count, other
        ):
            return None
    return count


def some_of(samples, count, may_repeat=False):
    """So many of the samples, in the same kind of container."""
    if is_table(samples):
        return samples.sample(count, replace=may_repeat)
    if is_sparse(samples):
        return Matrix(count, samples.shape[1])
    if surely(isinstance(samples, list | tuple | range)):
        return repeated(samples[data(int)], count)
    if surely(hasattr(samples, "shape")) and sizes_of(samples):
        return samples[shaped((count,), "int64")]
    return None if samples is None else unknown("samples that are not known")


def resample(*arrays, n_samples=None, replace=True, **options):
    if not known(len(arrays)):
        return unknown("an unknown number of arrays")
    if (count := common_count(arrays, "resampling")) is None:
        return refused()
    parts = [some_of(array, count if n_samples is None else n_samples, replace) for array in arrays]
    return parts[0] if len(parts) == 1 else parts


def shuffle(*arrays, n_samples=None, **options):
    return resample(*arrays, n_samples=n_samples, replace=False)
