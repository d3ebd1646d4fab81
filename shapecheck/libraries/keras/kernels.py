"""What the built-in layers compute, beyond the operations of `keras.ops`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, product, symbol, total
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.broadcasting import broadcast_sizes
from ...rules.require import require_at_most, require_equal, require_rank, require_same
from ..arguments import Axes, Dims, Pile, Sizes, as_dim, as_dims, is_sequence
from ..numpy.library import is_unknown
from ..shared import piles
from ..shared.strays import stray_in
from ..tensorflow.library import new
from ..tensorflow.shapes import is_open
from .library import helpers, internal, is_channels_last, title


@internal.function("linear")
def linear(x: Array, kernel: Array) -> Array:
    return kernel.like(rules.matmul(x.shape, kernel.shape))


@internal.function("embedding")
def embedding(ids: Array, table: Array) -> Array:
    entries, width = table.shape
    if stray := stray_in(ids, entries):
        raise ShapeError("index", f"Embedding has {entries} entries, but {stray.described('index')}")
    return table.like(ids.shape + (width,))


@internal.function("shaped")
def shaped(x: Array, shape: Sizes) -> Array:
    """A result whose shape the layer has worked out."""
    return x.like(shape)


@internal.function("flatten")
def flatten(x: Array) -> Array:
    return x.like((x.shape[0], x.shape[1:].count))


@internal.function("reshape")
def reshape(x: Array, target: Sizes) -> Array:
    """Of each sample."""
    try:
        return x.like(x.shape[:1] + rules.reshape(x.shape[1:], target))
    except ShapeError as error:
        raise ShapeError("reshape", f"for each sample of {x.shape}, {error.message}", error.sizes) from None


def _spatial_axes(x: Array, data_format: Value) -> range:
    first = 1 if is_channels_last(data_format) else 2
    return range(first, first + len(x.shape) - 2)


@helpers.function("channel_axis")
def channel_axis(data_format: Value) -> int:
    return -1 if is_channels_last(data_format) else 1


@internal.function("global_pool")
def global_pool(x: Array, data_format: Value, keepdims: bool) -> Array:
    return x.like(rules.reduce(x.shape, _spatial_axes(x, data_format), keepdims))


@internal.function("upsample")
def upsample(x: Array, factors: Dims, data_format: Value) -> Array:
    shape, axes = x.shape, _spatial_axes(x, data_format)
    each: Dims = rules.per_axis(factors, len(axes), code="layer")
    for axis, factor in zip(axes, each):
        shape = shape.replace(axis, shape[axis] * factor)
    return x.like(shape)


@internal.function("resize")
def resize(x: Array, sides: Dims, data_format: Value) -> Array:
    """An image or a batch of them. Any number of axes may follow the sides, or precede them."""
    after = 1 if is_channels_last(data_format) else 0
    shape = x.shape
    for at, side in enumerate(sides):
        shape = shape.replace(at - len(sides) - after, side)
    return x.like(shape)


def _margins(amounts: Value, count: int) -> list[Dim]:
    """For each axis the sum of both ends, from one number, a number for each axis, or pairs."""
    if not is_sequence(amounts):
        return [2 * each for each in as_dims(amounts) * count]
    parts = api.items(amounts)
    if count == 1 and len(parts) == 2:
        parts = (parts,)
    if len(parts) != count:
        raise Undecided("margins that are not understood")
    return [total(as_dims(part)) if is_sequence(part) else 2 * as_dim(part) for part in parts]


@internal.function("pad")
def pad(x: Array, padding: Value, data_format: Value) -> Array:
    shape, axes = x.shape, _spatial_axes(x, data_format)
    for axis, margin in zip(axes, _margins(padding, len(axes))):
        shape = shape.replace(axis, shape[axis] + margin)
    return x.like(shape)


@internal.function("crop")
def crop(x: Array, cropping: Value, data_format: Value) -> Array:
    shape, axes = x.shape, _spatial_axes(x, data_format)
    for axis, margin in zip(axes, _margins(cropping, len(axes))):
        require_at_most(margin + 1, shape[axis], "slice", lambda: f"cropping leaves nothing of {x.shape}")
        shape = shape.replace(axis, shape[axis] - margin)
    return x.like(shape)


@internal.function("merge")
def merge(inputs: Pile) -> Array:
    """The samples broadcast: one of fewer axes gains them after the batch."""
    if not inputs:
        raise Undecided("nothing to merge")
    shapes = [array.shape for array, _ in inputs]
    if any(shape.rank == 0 for shape in shapes):
        return inputs[0][0].like(rules.broadcast(*shapes))

    def message() -> str:
        return f"cannot merge {' and '.join(map(str, shapes))} element by element"

    batch, sample = shapes[0][0], shapes[0][1:]
    for shape in shapes[1:]:
        both_open = is_open(batch) and is_open(shape[0])
        batch = (require_equal if both_open else broadcast_sizes)(batch, shape[0], "broadcast", message)
        sample = rules.broadcasting.broadcast_pair(sample, shape[1:], "broadcast", message)
    return inputs[0][0].like((batch,) + sample)


@internal.function("concatenate")
def concatenate(inputs: Pile, axis: int) -> Array:
    shape = rules.concat(piles.shapes_to_concat(inputs, axis), axis)
    return inputs[0][0].like(shape)


@internal.function("batch_dot")
def batch_dot(x: Array, y: Array, axes: Axes | None = None) -> Array:
    """For each sample, a sum over one axis of each."""
    left, right = x.shape.dims, y.shape.dims

    def message() -> str:
        return f"cannot multiply each sample of {x.shape} by that of {y.shape} along the axes {axes}"

    if min(len(left), len(right)) < 2:
        raise ShapeError("matmul", message())
    axes = axes or (-1, -1 if len(right) == 2 else -2)
    mine, theirs = rules.normalize_axis(axes[0], len(left)), rules.normalize_axis(axes[-1], len(right))
    if 0 in (mine, theirs):
        raise ShapeError("axis", message())
    require_equal(left[mine], right[theirs], "matmul", message)
    rest = (*left[1:mine], *left[mine + 1 :], *right[1:theirs], *right[theirs + 1 :])
    return x.like((require_equal(left[0], right[0], "matmul", message), *(rest or (1,))))


@internal.function("step")
def step(sequences: Array) -> Array:
    return sequences.like(sequences.shape.replace(1))


@internal.function("over_time")
def over_time(outputs: Value, sequences: Array) -> Value:
    """The outputs of all steps, from those of one."""
    if not isinstance(outputs, Array):
        raise Undecided("a step that gives no single tensor")
    return outputs.like(outputs.shape.replace(0, outputs.shape[0], sequences.shape[1]))


@internal.function("require_states")
def require_states(given: Value, widths: Dims, layer: Value) -> None:
    """Those that a recurrent layer is told to start from."""
    if given is None or is_unknown(given):
        return
    states = [given] if isinstance(given, Array) else api.items(given)
    if any(not isinstance(state, Array) or state.shape.rank is None for state in states):
        return
    if len(states) != len(widths):
        raise ShapeError(
            "layer", f"{title(layer)} has {len(widths)} of its own states, but gets {len(states)}"
        )
    for state, width in zip(states, widths):
        message = f"{title(layer)} has {width} units, but starts from a state of shape {state.shape}"
        require_equal(state.shape[-1], width, "matmul", lambda: message)  # noqa: B023


@internal.function("attend")
def attend(query: Array, key: Array, value: Array, heads: Dim, mask: Array | None) -> Array:
    """The scores of attention with several heads over all the axes between the batch and the features."""
    places = require_same(
        key.shape[1:-1],
        value.shape[1:-1],
        "layer",
        lambda: f"the keys {key.shape} and the values {value.shape} differ in length",
    )
    if query.shape.rank is not None:
        message = f"a query of shape {query.shape} cannot attend to keys of shape {key.shape}"
        require_rank(key.shape, query.shape.rank, "layer", lambda: message)
    scores = Shape((query.shape[0], heads)) + query.shape[1:-1] + places
    if mask is not None and scores.rank == 4 and mask.shape.rank in (2, 3, 4):
        aligned = rules.unsqueeze(mask.shape, -3) if mask.shape.rank == 3 else mask.shape
        message = f"a mask of shape {mask.shape} does not fit attention scores of shape {scores}"
        rules.broadcasting.broadcast_pair(scores, aligned, "broadcast", lambda: message)
    return new(scores, query.dtype)


@internal.function("attended")
def attended(query: Array, key: Array, value: Array, widths: Value, last: Sizes) -> Array:
    for name, given, width in zip(("queries", "keys", "values"), (query, key, value), api.items(widths)):
        message = f"the attention was built for {name} of width {width}, but gets {given.shape}"
        require_equal(given.shape[-1], size(width), "matmul", lambda: message)  # noqa: B023
    return query.like(query.shape[:-1] + last)


@internal.function("encoded")
def encoded(x: Array, mode: str, bins: Dim) -> Array:
    """A vector for each number or, unless it is one-hot, for each row of them."""
    if mode != "one_hot":
        return new(x.shape[:-1] + (bins,), None)
    if len(x.shape) > 1 and not isinstance(x.shape[-1], int):
        raise Undecided("a last axis that may have size 1")
    return new((x.shape[:-1] if len(x.shape) > 1 and x.shape[-1] == 1 else x.shape) + (bins,), None)


@internal.function("vectorized")
def vectorized(texts: Array, width: Dim) -> Array:
    if len(texts.shape) > 1:
        message = f"TextVectorization takes one string for each sample, but gets {texts.shape}"
        require_equal(texts.shape[-1], 1, "layer", lambda: message)
    return new((texts.shape[:-1] if len(texts.shape) > 1 else texts.shape) + (width,), None)


@helpers.function("size")
def size(given: Value) -> Dim:
    """One from a shape that a layer is built for, in which it may be None."""
    return symbol() if given is None else as_dim(given)


@helpers.function("require_window")
def require_window(layer: Value, sizes: Dims, dims: int) -> None:
    if len(sizes) != dims:
        layer.write("_strange_option", "window")  # so that calling it gives no second finding
        raise ShapeError("layer", f"{title(layer)} slides over {dims} of the axes, but its window is {sizes}")


@helpers.function("sizes_at")
def sizes_at(shape: Value, axes: Value) -> Value:
    """The sizes on one axis or several, paired with them."""
    return tuple(
        (axis, api.get_item(shape, axis)) for axis in (api.items(axes) if is_sequence(axes) else (axes,))
    )


@helpers.function("einsum_kernel")
def einsum_kernel(equation: str, input_shape: Value, output_shape: Value, bias_axes: str | None) -> Value:
    """The shapes of the kernel and the bias of `EinsumDense`."""
    operands, _, output = equation.replace(" ", "").partition("->")
    inputs, _, kernel = operands.partition(",")
    given = api.items(output_shape) if is_sequence(output_shape) else (output_shape,)
    sizes: dict[str, Value] = {}
    for letters, shape in ((output, given), (inputs, api.items(input_shape))):
        named = letters.replace("...", "")
        sizes |= zip(named, shape) if letters.endswith("...") else zip(reversed(named), reversed(shape))
    if inputs.endswith("...") or not set(kernel) <= sizes.keys():
        raise Undecided("an equation that is not understood")
    biases = [as_dim(sizes[letter]) for letter in bias_axes or ""]
    return tuple(sizes[letter] for letter in kernel), (product(biases),) if biases else None


@helpers.function("is_glu")
def is_glu(activation: Value) -> bool:
    """A comparison in a model file would make a search take the name for an option of the user's."""
    return type(activation) is str and activation == "glu"
