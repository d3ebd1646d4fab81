"""The best-known image data sets of TensorFlow Datasets. Any other is unknown."""

import tensorflow as tf
from _shapecheck import known, stream, surely, unknown
from tensorflow._shapecheck import specified
from tensorflow.data import Dataset

_IMAGES = {
    **dict.fromkeys(("mnist", "fashion_mnist", "kmnist", "binarized_mnist"), (28, 28, 1)),
    **dict.fromkeys(("cifar10", "cifar100", "svhn_cropped"), (32, 32, 3)),
    **dict.fromkeys(("horses_or_humans", "rock_paper_scissors"), (300, 300, 3)),
    **dict.fromkeys(
        ("cats_vs_dogs", "imagenet2012", "imagenette", "oxford_flowers102", "tf_flowers"), (None, None, 3)
    ),
}


class Split:
    TRAIN, VALIDATION, TEST = "train", "validation", "test"


class _Builder:
    _survives_escape = True
    info = unknown("the description of a data set")

    def __init__(self, image):
        self._image = image

    def download_and_prepare(self, **options):
        pass

    def as_dataset(self, split=None, *, batch_size=None, as_supervised=False, decoders=None, **options):
        named = {"batch_size": batch_size, "as_supervised": as_supervised, "decoders": decoders}
        if surely(isinstance(split, (list, tuple))):
            return [self.as_dataset(each, **named) for each in split]
        if surely(split is None):
            return {name: self.as_dataset(name, **named) for name in ("train", "validation", "test")}
        if not surely(isinstance(split, str) and decoders is None):
            return unknown("a data set with a split or a decoder that is not known")
        if batch_size is None:
            return Dataset._of_unknown_length(lambda at: self._sample((), as_supervised))
        if batch_size == -1:
            return self._sample((None,), as_supervised)
        return Dataset._of_unknown_length(lambda at: self._sample((), as_supervised)).batch(batch_size)

    def _sample(self, batch, as_supervised):
        specs = tf.TensorSpec((*batch, *self._image), tf.uint8), tf.TensorSpec(batch, tf.int64)
        image, label = specified(specs)
        return (image, label) if as_supervised else {"image": image, "label": label}


def builder(name, **options):
    stem = name.partition(":")[0] if known(name) else None
    return _Builder(_IMAGES[stem]) if stem in _IMAGES else unknown("a data set whose shapes are not known")


def load(name, *, with_info=False, **options):
    source = builder(name)
    datasets = source.as_dataset(**options)
    return (datasets, source.info) if with_info else datasets


def as_numpy(dataset):
    if surely(isinstance(dataset, Dataset)):
        return stream(len(dataset), lambda at: as_numpy(dataset._at(at)))
    return tf.nest.map_structure(
        lambda part: as_numpy(part) if isinstance(part, Dataset) else part.numpy(), dataset
    )
