"""`ImageDataGenerator`, whose batches go on for ever."""

import numpy as np
from _shapecheck import data, stream, unknown

from keras import _shapecheck as native
from keras.utils import CHANNELS, PyDataset, img_to_array, load_img, pack_x_y_sample_weight  # noqa: F401


class _Batches(PyDataset):
    _survives_escape = True

    def __init__(self, batch, batch_size, **facts):
        self._batch, self.batch_size = batch, batch_size
        self.n = self.samples = data(int)
        vars(self).update(facts)

    def __getattr__(self, name):
        return unknown("a fact about a folder of images")

    def __len__(self):
        return data(int)

    def __getitem__(self, at):
        return self._batch(native.some_batch_size(self.batch_size))

    def __iter__(self):
        return iter(stream(data(int), self.__getitem__))

    def __next__(self):
        return self[0]

    next = __next__

    def reset(self):
        pass


class ImageDataGenerator:
    _survives_escape = True

    def __init__(self, *settings, data_format=None, **options):
        self.data_format = data_format

    def fit(self, x, *args, **options):
        pass

    def flow(self, x, y=None, batch_size=32, *settings, sample_weight=None, **options):
        arrays = native.arrays(x), native.arrays(y), native.arrays(sample_weight)
        native.sample_count(arrays)
        native.require_images(arrays[0])
        return _Batches(lambda size: pack_x_y_sample_weight(*native.batch_of(arrays, size)), batch_size)

    def flow_from_directory(
        self,
        directory,
        target_size=(256, 256),
        color_mode="rgb",
        classes=None,
        class_mode="categorical",
        batch_size=32,
        *settings,
        **options,
    ):
        count = data(int) if classes is None else len(classes)
        image = native.image(target_size[0], target_size[1], CHANNELS[color_mode], self.data_format).shape

        def batch(size):
            x = np.zeros((size, *image), "float32")
            if class_mode is None:
                return x
            shapes = {"categorical": (count,), "binary": (), "sparse": (), "input": image}
            return x, np.zeros((size, *shapes[class_mode]), "float32") if class_mode in shapes else unknown(
                "labels"
            )

        return _Batches(batch, batch_size, num_classes=count, image_shape=tuple(image))

    def flow_from_dataframe(
        self, dataframe, directory=None, x_col=None, y_col=None, weight_col=None, **options
    ):
        return self.flow_from_directory(directory, **options)
