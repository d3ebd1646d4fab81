"""`tf.image`, and the decoding of images. An image is `([batch,] height, width, channels)`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, maximum
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_equal, require_rank
from ..arguments import as_int
from ..numpy.library import data_size, last_axes, limit_rank, ranked
from ..shared.dtypes import DTypeName
from .library import Operations, new
from .shapes import Extent, NewExtent

image = Operations("tensorflow.image")
decoders = Operations("tensorflow.io", "tensorflow.image")


def split_image(images: Array, what: str) -> tuple[Shape, Dim, Dim, Dim]:
    """The batch axis if any, the height, the width and the channels."""
    limit_rank(images, 4, what)
    batch, (height, width, channels) = last_axes(images, 3, what)
    return batch, height, width, channels


def resized(images: Array, size: Shape, dtype: str | None) -> Array:
    batch, _, _, channels = split_image(images, "resizing")
    sides = require_rank(size, 2, "reshape", lambda: f"a size is a height and a width, but gets {size}")
    return new(batch + sides + (channels,), dtype)


@image.function("resize")
def resize(
    images: Array,
    size: Extent,
    method: Value = "bilinear",
    preserve_aspect_ratio: bool = False,
    antialias: Value = False,
) -> Array:
    sides = Shape((data_size(), data_size())) if preserve_aspect_ratio else size
    return resized(images, sides, "float32" if method == "bilinear" else None)


@image.function("resize_with_crop_or_pad resize_with_pad")
def resize_with_pad(
    image: Array, target_height: Dim, target_width: Dim, *args: Value, **named: Value
) -> Array:
    return resized(image, Shape((target_height, target_width)), None)


@image.function("crop_to_bounding_box")
def crop_to_bounding_box(
    image: Array, offset_height: Dim, offset_width: Dim, target_height: Dim, target_width: Dim
) -> Array:
    _, height, width, _ = split_image(image, "cropping")
    message = f"a box of {target_height} by {target_width} does not fit there in {image.shape}"
    require_at_most(offset_height + target_height, height, "slice", lambda: message)
    require_at_most(offset_width + target_width, width, "slice", lambda: message)
    return resized(image, Shape((target_height, target_width)), image.dtype)


@image.function("pad_to_bounding_box")
def pad_to_bounding_box(
    image: Array, offset_height: Dim, offset_width: Dim, target_height: Dim, target_width: Dim
) -> Array:
    _, height, width, _ = split_image(image, "padding")
    message = f"{image.shape} does not fit there in a box of {target_height} by {target_width}"
    require_at_most(offset_height + height, target_height, "slice", lambda: message)
    require_at_most(offset_width + width, target_width, "slice", lambda: message)
    return resized(image, Shape((target_height, target_width)), image.dtype)


@image.function("central_crop")
def central_crop(image: Array, central_fraction: float) -> Array:
    def cropped(side: Dim) -> Dim:
        return side - 2 * int((side - side * central_fraction) / 2) if isinstance(side, int) else data_size()

    _, height, width, _ = split_image(image, "cropping")
    return resized(image, Shape((cropped(height), cropped(width))), image.dtype)


@image.function("random_crop stateless_random_crop")
def random_crop(value: Array, size: NewExtent, seed: Value = None) -> Array:
    message = f"cannot crop {value.shape} to {size}"
    for whole, part in zip(require_rank(value.shape, len(size), "slice", lambda: message), size):
        require_at_most(part, whole, "slice", lambda: message)
    return value.like(size)


@image.function("crop_and_resize")
def crop_and_resize(
    image: Array, boxes: Array, box_indices: Value, crop_size: Extent, *args: Value, **named: Value
) -> Array:
    shape = ranked(image, 4, "crop_and_resize").replace(0, ranked(boxes, 2, "a list of boxes")[0])
    return resized(image.like(shape), crop_size, "float32")


@image.function("flip_left_right flip_up_down random_flip_left_right random_flip_up_down")
@image.function("stateless_random_flip_left_right stateless_random_flip_up_down")
def flip(image: Array, seed: Value = None) -> Array:
    split_image(image, "a flip")
    return image.like()


@image.function("transpose")
def transpose(image: Array) -> Array:
    batch, height, width, channels = split_image(image, "a transpose")
    return image.like(batch + (width, height, channels))


@image.function("rot90")
def rot90(image: Array, k: Value = 1) -> Array:
    turned = transpose(image)
    return turned if turned.shape == image.shape or as_int(k) % 2 else image.like()


@image.function("adjust_brightness random_brightness stateless_random_brightness adjust_gamma")
def adjust_brightness(image: Array, *args: Value, **named: Value) -> Array:
    return image.like()


@image.function("adjust_contrast random_contrast stateless_random_contrast per_image_standardization")
@image.function("adjust_jpeg_quality random_jpeg_quality")
def adjust_contrast(image: Array, *args: Value, **named: Value) -> Array:
    last_axes(image, 3, "an image")
    return image.like(dtype=None)


def with_channels(images: Array, before: int, after: int) -> Array:
    message = f"this needs images of {before} channels, but gets {images.shape}"
    require_equal(images.shape[-1], before, "layer", lambda: message)
    return images.like(images.shape.replace(-1, after))


@image.function("adjust_hue random_hue stateless_random_hue adjust_saturation random_saturation")
@image.function(
    "stateless_random_saturation rgb_to_hsv hsv_to_rgb rgb_to_yuv yuv_to_rgb rgb_to_yiq yiq_to_rgb"
)
def recolour(image: Array, *args: Value, **named: Value) -> Array:
    return with_channels(image, 3, 3)


@image.function("rgb_to_grayscale")
def rgb_to_grayscale(images: Array) -> Array:
    return with_channels(images, 3, 1)


@image.function("grayscale_to_rgb")
def grayscale_to_rgb(images: Array) -> Array:
    return with_channels(images, 1, 3)


@image.function("convert_image_dtype")
def convert_image_dtype(image: Array, dtype: DTypeName, saturate: Value = False) -> Array:
    return image.like(dtype=dtype)


@image.function("psnr ssim ssim_multiscale")
def similarity(a: Array, b: Array, *args: Value, **named: Value) -> Array:
    for images in (a, b):
        last_axes(images, 3, "a comparison of images")
    return new(rules.broadcast(a.shape, b.shape)[:-3])


@image.function("total_variation")
def total_variation(images: Array) -> Array:
    return images.like(split_image(images, "total_variation")[0])


@image.function("sobel_edges")
def sobel_edges(image: Array) -> Array:
    return image.like(ranked(image, 4, "sobel_edges") + (2,))


@image.function("image_gradients")
def image_gradients(image: Array) -> tuple[Array, Array]:
    shape = ranked(image, 4, "image_gradients")
    return image.like(shape), image.like(shape)


@image.function("non_max_suppression")
def non_max_suppression(
    boxes: Array, scores: Array, max_output_size: Dim, *args: Value, **named: Value
) -> Array:
    message = f"boxes of shape {boxes.shape} do not fit scores of shape {scores.shape}"
    count, corners = ranked(boxes, 2, "a list of boxes")
    require_equal(corners, 4, "index", lambda: message)
    require_equal(count, ranked(scores, 1, "a list of scores")[0], "index", lambda: message)
    return new((data_size(maximum(max_output_size, 0)),), "int32")


@decoders.function("decode_jpeg decode_png decode_bmp")
def decode_jpeg(
    contents: Value, channels: int = 0, *, dtype: DTypeName | None = None, **named: Value
) -> Array:
    if isinstance(contents, Array) and contents.shape.least_rank:
        raise ShapeError("axis", f"one image is decoded at a time, but there are {contents.shape}")
    return new((data_size(least=1), data_size(least=1), channels or data_size(4, 1)), dtype or "uint8")


@decoders.function("decode_image")
def decode_image(
    contents: Value,
    channels: int | None = None,
    dtype: DTypeName | None = None,
    expand_animations: bool = True,
) -> Array:
    if expand_animations:
        raise Undecided("an image that may be an animation")
    return decode_jpeg(contents, channels or 0, dtype=dtype)
