"""Labels, padding, images, and data sets that are read from folders."""

import numpy as np
import tensorflow as tf
from _shapecheck import data, known, unknown
from PIL import Image
from tensorflow.data import Dataset

from . import _shapecheck as native
from . import config
from ._shapecheck import is_keras_tensor, surely  # noqa: F401
from ._shapecheck import source_inputs as get_source_inputs  # noqa: F401
from .saving import register_keras_serializable  # noqa: F401

CHANNELS = {"grayscale": 1, "rgb": 3, "rgba": 4}


class PyDataset:
    def __init__(self, *args, **options):
        pass

    def __iter__(self):
        return (self[at] for at in range(len(self)))

    def on_epoch_end(self):
        pass


Sequence = PyDataset


def to_categorical(x, num_classes=None, dtype=None):
    return native.one_hot(x, num_classes)


def normalize(x, axis=-1, order=2):
    return x / 1.0


def pad_sequences(sequences, maxlen=None, dtype="int32", padding="pre", truncating="pre", value=0.0):
    return native.padded_sequences(sequences, maxlen, dtype)


def pack_x_y_sample_weight(x, y=None, sample_weight=None):
    if y is None:
        return (x,) if surely(isinstance(x, (list, tuple))) else x
    return (x, y) if sample_weight is None else (x, y, sample_weight)


def unpack_x_y_sample_weight(data):
    if surely(isinstance(data, (list, tuple))):
        return (*data, None, None)[:3]
    return data, *((None, None) if surely(not isinstance(data, tuple)) else (data, data))


def set_random_seed(seed):
    pass


def plot_model(model, *args, **options):
    return unknown("a picture of a model")


def load_img(path, color_mode="rgb", target_size=None, *args, grayscale=False, **options):
    mode = {"grayscale": "L", "rgb": "RGB", "rgba": "RGBA"}["grayscale" if grayscale else color_mode]
    image = Image.open(path).convert(mode)
    return image if target_size is None else image.resize((target_size[1], target_size[0]))


def img_to_array(img, data_format=None, dtype=None):
    pixels = np.atleast_3d(np.asarray(img, dtype=dtype or "float32"))
    return (
        pixels
        if (data_format or config.image_data_format()) == "channels_last"
        else pixels.transpose(2, 0, 1)
    )


def _from_directory(sample, labels, label_mode, class_names, batch_size, subset):
    classes = data(int) if class_names is None else len(class_names)
    if labels is not None and label_mode is not None:
        shape = {"int": (), "binary": (1,), "categorical": (classes,)}[label_mode]
        sample = sample, tf.zeros(shape, tf.int32 if label_mode == "int" else tf.float32)

    def part():
        samples = Dataset._of_unknown_length(lambda at: sample)
        dataset = samples if batch_size is None else samples.batch(batch_size)
        dataset.class_names = [data(str)] * classes
        return dataset

    return [part(), part()] if surely(subset == "both") else part()


def image_dataset_from_directory(
    directory,
    labels="inferred",
    label_mode="int",
    class_names=None,
    color_mode="rgb",
    batch_size=32,
    image_size=(256, 256),
    shuffle=True,
    seed=None,
    validation_split=None,
    subset=None,
    *,
    data_format=None,
    format="tf",
    **options,
):
    if format != "tf":
        return unknown("a data set of another library")
    sides = (image_size, image_size) if surely(isinstance(image_size, int)) else image_size
    image = native.image(sides[0], sides[1], CHANNELS[color_mode], data_format)
    return _from_directory(image, labels, label_mode, class_names, batch_size, subset)


def text_dataset_from_directory(
    directory, labels="inferred", label_mode="int", class_names=None, batch_size=32, *, subset=None, **options
):
    return _from_directory(tf.zeros((), tf.string), labels, label_mode, class_names, batch_size, subset)


def timeseries_dataset_from_array(
    data, targets, sequence_length, sequence_stride=1, sampling_rate=1, batch_size=128, **options
):
    rows = tf.convert_to_tensor(data)
    sample = tf.zeros((sequence_length, *rows.shape[1:]), rows.dtype)
    if targets is not None:
        sample = sample, tf.convert_to_tensor(targets)[0]
    samples = Dataset._of_unknown_length(lambda at: sample)
    if surely(options.get("start_index") is None and options.get("end_index") is None):
        starts = len(rows) - (sequence_length - 1) * sampling_rate
        starts = starts if targets is None else min(starts, len(targets))
        if known((starts, sequence_stride)) and starts > 0:
            samples = Dataset((starts - 1) // sequence_stride + 1, lambda at: sample)
    return samples if batch_size is None else samples.batch(batch_size)
