"""A stand-in for the check that each of `keras.applications` makes of its input, to give findings."""

from _shapecheck import require


def obtain_input_shape(input_shape, default_size, min_size, data_format, require_flatten, weights=None):
    is_last = data_format == "channels_last"
    if input_shape is None:
        side = default_size if require_flatten else None
        return (side, side, 3) if is_last else (3, side, side)
    require(len(input_shape) == 3, "layer", "input_shape must be that of one image, but is {}", input_shape)
    channels, sides = (input_shape[2], input_shape[:2]) if is_last else (input_shape[0], input_shape[1:])
    is_trained = weights == "imagenet"
    if is_trained:
        require(channels == 3, "conv", "the ImageNet weights are for 3 channels, but there are {}", channels)
    for side in sides:
        if side is not None:
            message = "the model takes images of at least {} pixels a side, but gets {}"
            require(side >= min_size, "layer", message, min_size, side)
        if is_trained and require_flatten:
            message = "the ImageNet classifier is for images of {} pixels a side, but gets {}"
            require(side == default_size, "layer", message, default_size, side)
    return input_shape
