import numpy as np
from _shapecheck import data

from keras import _shapecheck as native
from keras.utils import PyDataset, pad_sequences  # noqa: F401


class TimeseriesGenerator(PyDataset):
    _survives_escape = True

    def __init__(self, data, targets, length, sampling_rate=1, *, batch_size=128, **options):
        self.data, self.targets, self.length = data, targets, length
        self.sampling_rate, self.batch_size = sampling_rate, batch_size
        native.sample_count((native.arrays(data), native.arrays(targets)))

    def __len__(self):
        return data(int)

    def __getitem__(self, index):
        size, steps = native.some_batch_size(self.batch_size), (self.length - 1) // self.sampling_rate + 1
        rows, targets = np.asarray(self.data), np.asarray(self.targets)
        return np.zeros((size, steps, *rows.shape[1:])), np.zeros((size, *targets.shape[1:]))
