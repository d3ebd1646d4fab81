"""A stand-in for the check that each of `keras.applications` makes of its input, to give findings."""

from _shapecheck import require
from keras._shapecheck import has_failed, surely


def obtain_input_shape(input_shape, default_size, min_size, data_format, require_flatten, weights=None):
    is_last = data_format == "channels_last"
    if input_shape is None:
        side = default_size if require_flatten else None
        return (side, side, 3) if is_last else (3, side, side)
    failure = require(
        len(input_shape) == 3, "layer", "input_shape must be that of one image, but is {}", input_shape
    )
    if has_failed(failure):
        return failure
    channels, sides = (input_shape[2], input_shape[:2]) if is_last else (input_shape[0], input_shape[1:])
    is_trained = weights == "imagenet"
    rules = [
        (channels == 3, "the ImageNet weights are for {} channels, but there are {}", 3, channels)
    ] * surely(is_trained)
    for side in (side for side in sides if side is not None):
        rules.append(
            (side >= min_size, "the model takes at least {} pixels a side, but gets {}", min_size, side)
        )
        if surely(is_trained and require_flatten):
            message = "the ImageNet classifier is for {} pixels a side, but gets {}"
            rules.append((side == default_size, message, default_size, side))
    for holds, *message in rules:
        if has_failed(failure := require(holds, "layer", *message)):
            return failure
    return input_shape
