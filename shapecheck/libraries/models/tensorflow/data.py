"""`tf.data`. A dataset is a length, and a function from a position to the element that is there."""

from _shapecheck import known, stream, unknown

import tensorflow as tf

from . import _shapecheck as native
from ._shapecheck import surely

AUTOTUNE = -1


class experimental:
    AUTOTUNE = -1


def _applied(function, element):
    if surely(isinstance(element, tuple)):
        return function(*element)
    return function(element) if native.is_one_argument(element) else unknown("a function of unknown elements")


def _specs(types, shapes):
    """A signature, from the older way to give one."""
    if surely(isinstance(types, tuple)):
        return tuple(_specs(each, None if shapes is None else shapes[at]) for at, each in enumerate(types))
    if surely(isinstance(types, dict)):
        return {key: _specs(each, None if shapes is None else shapes[key]) for key, each in types.items()}
    return tf.TensorSpec(shapes, types) if native.is_dtype(types) else unknown("the output of a generator")


def _padded_to(element, shapes):
    if surely(isinstance(element, tuple)):
        return tuple(_padded_to(each, shapes[at]) for at, each in enumerate(element))
    if surely(isinstance(element, dict)):
        return {key: _padded_to(each, shapes[key]) for key, each in element.items()}
    return native.padded_to(element, shapes)


class Dataset:
    _survives_escape = True

    def __init__(self, length, at, is_endless=False):
        self._length, self._at, self._is_endless = length, at, is_endless

    @staticmethod
    def _of_unknown_length(at, is_endless=False):
        return Dataset(native.some_length(), at, is_endless)

    def _any(self, at=None):
        return self._at(native.any_position(self._length))

    def _ends(self, to_the_end):
        """The first element, and the last if that may differ."""
        has_last = surely(to_the_end) and known(self._length) and self._length > 1
        return native.distinct([self._at(0), self._at(self._length - 1)] if has_last else [self._at(0)])

    @staticmethod
    def from_tensor_slices(tensors, name=None):
        whole = native.tensors(tensors)
        count = native.sample_count(whole)
        if native.has_failed(count):
            return Dataset._of_unknown_length(lambda at: count)
        return Dataset(count, lambda at: native.sample(whole))

    @staticmethod
    def from_tensors(tensors, name=None):
        element = native.tensors(tensors)
        return Dataset(1, lambda at: element)

    @staticmethod
    def range(*bounds, **options):
        return Dataset(len(range(*bounds)), lambda at: native.specified(tf.TensorSpec((), "int64")))

    @staticmethod
    def list_files(file_pattern, *args, **options):
        return Dataset._of_unknown_length(lambda at: tf.zeros((), tf.string))

    @staticmethod
    def from_generator(
        generator, output_types=None, output_shapes=None, args=None, output_signature=None, name=None
    ):
        signature = _specs(output_types, output_shapes) if output_signature is None else output_signature

        def at(position):
            if surely(args is None):
                native.require_yielded(next(iter(generator())), signature)
            return native.specified(signature)

        return Dataset._of_unknown_length(at)

    @staticmethod
    def zip(*datasets, name=None):
        parts = datasets[0] if len(datasets) == 1 else datasets
        if not surely(isinstance(parts, tuple) and all(isinstance(part, Dataset) for part in parts)):
            return unknown("a structure of datasets")
        lengths = [part._length for part in parts if not part._is_endless]
        length = min(lengths) if lengths else native.some_length()
        return Dataset(length, lambda at: tuple(part._at(at) for part in parts), not lengths)

    def map(self, map_func, *args, **options):
        def at(position):
            element = self._at(position)
            if native.has_failed(element):
                return element
            result = _applied(map_func, element)
            return native.tensors(tuple(result) if surely(isinstance(result, list)) else result)

        first = at(0)  # the function is traced at once
        return Dataset(
            self._length,
            lambda position: first if native.has_failed(first) else at(position),
            self._is_endless,
        )

    def batch(self, batch_size, drop_remainder=False, *args, **options):
        return self._batched(lambda element: element, batch_size, drop_remainder)

    def padded_batch(
        self, batch_size, padded_shapes=None, padding_values=None, drop_remainder=False, name=None
    ):
        if padded_shapes is not None:
            return self._batched(
                lambda element: _padded_to(element, padded_shapes), batch_size, drop_remainder
            )
        return self._batched(native.padded, batch_size, drop_remainder)

    def _batched(self, prepare, size, drop_remainder):
        total, is_full = self._length, surely(drop_remainder) or self._is_endless

        def at(position):
            count = size if is_full else native.batch_length(total, size, position)
            return native.batched(prepare(self._at(0) if surely(position == 0) else self._any()), count)

        length = total // size if surely(drop_remainder) else (total + size - 1) // size
        return Dataset(native.at_least_one(length), at, self._is_endless)

    def window(self, size, shift=None, stride=1, drop_remainder=False, name=None):
        def at(position):
            length = size if surely(drop_remainder) else native.some_length()
            return tf.nest.map_structure(lambda part: Dataset(length, lambda at: part), self._any())

        return Dataset._of_unknown_length(at, self._is_endless)

    def flat_map(self, map_func, *args, **options):
        part = _applied(map_func, self._any())
        if not surely(isinstance(part, Dataset)):
            return unknown("the datasets that a function gives")
        return Dataset._of_unknown_length(part._any, self._is_endless or part._is_endless)

    interleave = flat_map

    def unbatch(self, name=None):
        return Dataset._of_unknown_length(lambda at: native.sample(self._any()), self._is_endless)

    def shuffle(self, buffer_size, *args, **options):
        return Dataset(self._length, self._any, self._is_endless)

    def repeat(self, count=None, name=None):
        is_endless = self._is_endless or surely(count is None or count == -1)
        length = native.some_length() if is_endless else self._length * count
        return Dataset(length, lambda at: self._at(0) if surely(at == 0) else self._any(), is_endless)

    def take(self, count, name=None):
        if surely(count == -1):
            return self
        return Dataset(count if self._is_endless else min(count, self._length), self._at)

    def skip(self, count, name=None):
        length = native.at_least_one(max(self._length - count, 0))
        return Dataset(length, lambda at: self._at(at + count), self._is_endless)

    def filter(self, predicate, name=None):
        _applied(predicate, self._at(0))
        return Dataset._of_unknown_length(self._any, self._is_endless)

    def shard(self, num_shards, index, name=None):
        return Dataset._of_unknown_length(self._any, self._is_endless)

    def enumerate(self, start=0, name=None):
        position = tf.TensorSpec((), "int64")
        return Dataset(self._length, lambda at: (native.specified(position), self._at(at)), self._is_endless)

    def apply(self, transformation_func):
        return transformation_func(self)

    def _unchanged(self, *args, **options):
        return Dataset(self._length, self._at, self._is_endless)

    cache = prefetch = with_options = _unchanged

    @property
    def element_spec(self):
        """Whether a size is None there depends on what TensorFlow can infer, so the first axis is unknown."""

        def spec(part):
            sizes = [size if at else unknown("a size that may be None") for at, size in enumerate(part.shape)]
            return tf.TensorSpec(tf.TensorShape(sizes), part.dtype)

        return tf.nest.map_structure(spec, self._any())

    def cardinality(self):
        return native.specified(tf.TensorSpec((), "int64"))

    def as_numpy_iterator(self):
        return iter(stream(self._length, lambda at: tf.nest.map_structure(lambda x: x.numpy(), self._at(at))))

    def get_single_element(self, name=None):
        return self._at(0)

    def __iter__(self):
        return iter(stream(self._length, self._at))

    def __len__(self):
        return self._length

    def __bool__(self):
        return True

    def __getattr__(self, name):
        return unknown(f"Dataset.{name} is not modelled")


def TFRecordDataset(filenames, *args, **options):
    return Dataset.list_files(filenames)


TextLineDataset = TFRecordDataset
