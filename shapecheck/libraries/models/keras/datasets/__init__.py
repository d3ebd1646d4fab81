"""The data sets that Keras downloads. Their shapes are fixed."""

from keras import _shapecheck as native


def _images(counts, image, label, classes, label_dtype="uint8"):
    return tuple(
        (
            native.downloaded((count, *image), "uint8"),
            native.class_labels(classes, (count, *label), label_dtype),
        )
        for count in counts
    )


def _texts(counts, classes):
    return tuple(
        (native.downloaded((count,), "object"), native.class_labels(classes, (count,), "int64"))
        for count in counts
    )


def _table(rows, columns, test_split, dtype):
    training = int(rows * (1 - test_split))
    return tuple(
        (native.downloaded((count, columns), dtype), native.downloaded((count,), dtype))
        for count in (training, rows - training)
    )
