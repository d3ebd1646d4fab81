"""From the arrays that `fit` is given to batches, and from the outputs to their targets and losses."""

from __future__ import annotations

from ...dims import Dim, Undecided, maximum, symbol
from ...interpreter import api
from ...interpreter.api import Array, Instance, List, Unknown, Value
from ...rules import Shape, ShapeError
from ..arguments import Sizes, as_array, as_dim
from ..intrinsics import has_failed
from ..numpy.library import NUMPY, data_size, is_unknown, ranked
from ..shared.draws import bin_count
from ..shared.dtypes import DTypeName
from ..shared.lineage import ancestry, operation
from ..shared.strays import class_count, stray_in
from ..tensorflow import nests, pipelines
from ..tensorflow.library import new
from .history import leaves
from .library import float_dtype, helpers, internal, is_channels_last

_SURE_DRAWS = 20  # with so many of a label expected among random draws, it is there


@helpers.function("arrays")
def arrays(data: Value) -> Value:
    """The same structure, with tables as arrays and anything else unknown."""

    def array(leaf: Value) -> Value:
        if isinstance(leaf, Instance) and api.has_attribute(leaf, "__array__"):
            leaf = api.call(api.get_attribute(leaf, "__array__"), ())
        is_plain = isinstance(leaf, Array) and leaf.dtype != "object" and leaf.shape.rank != 0
        return leaf if is_plain or leaf is None or has_failed(leaf) else Unknown("data that is not known")

    if nests.is_nested(data) and any(type(leaf) in (int, float, str) for leaf in leaves(data)):
        return Unknown("data that is a list of numbers")
    try:
        return nests.mapped(array, data)
    except Undecided as undecided:
        return Unknown(str(undecided))


internal.function("sample_count")(pipelines.sample_count)


@helpers.function("batch_sizes")
def batch_sizes(count: Dim, batch_size: Value, to_the_end: Value) -> tuple[Dim, ...]:
    """That of the first batch, and of the last if it differs. An unknown number of samples fills one."""
    size = 32 if batch_size is None else as_dim(batch_size)
    if not isinstance(count, int) or not isinstance(size, int):
        return (size if isinstance(size, int) else symbol("batch", low=1),)
    sizes = (min(size, count), count % size if api.truth(to_the_end) else 0) if size > 0 else ()
    return tuple(dict.fromkeys(filter(None, sizes)))


@helpers.function("some_batch_size")
def some_batch_size(most: Dim) -> Dim:
    return data_size(most, 1)


@helpers.function("is_plain_data")
def is_plain_data(x: Value) -> bool:
    """As against a generator or a loader, which makes batches itself."""
    is_loader = isinstance(x, Instance) and x.cls.name == "DataLoader"
    return not is_loader and not isinstance(x, api.Iterator)


@internal.function("first_batch")
def first_batch(x: Array, size: Dim) -> Array:
    return new(x.shape.replace(0, size), float_dtype() if x.dtype == "float64" else x.dtype)


@helpers.function("batch_of")
def batch_of(data: Value, size: Value) -> Value:
    cut = api.imported("keras._shapecheck.first_batch")
    return nests.mapped(lambda leaf: api.call(cut, (leaf, size)) if isinstance(leaf, Array) else leaf, data)


@internal.function("predictions")
def predictions(outputs: Value, batch_size: Value, count: Dim) -> Value:
    """The outputs of all batches, from those of one."""

    def joined(leaf: Value) -> Value:
        if not isinstance(leaf, Array) or not leaf.shape.least_rank:
            return leaf if isinstance(leaf, Unknown) else Unknown("a prediction that is not known")
        rows = count if leaf.shape[0] == batch_size else data_size()
        return Array(NUMPY, leaf.shape.replace(0, rows), leaf.dtype)

    return nests.mapped(joined, outputs)


def _by_output(value: Value, names: list[Value], *, is_shared: bool) -> list[Value] | None:
    """One target or loss for each output, where the structures match in a way that is understood."""
    if (named := nests.entries(value)) is not None:
        return [named[name] for name in names] if all(name in named for name in names) else None
    if nests.is_nested(value):
        items = api.items(value)
        return list(items) if len(items) == len(names) else None
    return [value] * len(names) if is_shared or is_unknown(value) or len(names) == 1 else None


@helpers.function("paired")
def paired(judges: Value, y_true: Value, y_pred: Value, output_names: Value) -> List:
    """Each output with its loss or its metrics, and with its target."""
    outputs = nests.children(y_pred) if nests.is_nested(y_pred) else (y_pred,)
    given = api.items(output_names) if api.is_sequence(output_names) else ()
    names = list(nests.entries(y_pred) or (given if len(given) == len(outputs) else [None] * len(outputs)))
    targets, chosen = _by_output(y_true, names, is_shared=False), _by_output(judges, names, is_shared=True)
    if targets is None or chosen is None or is_unknown(y_pred):
        return List()
    rows = zip(chosen, targets, outputs)
    return List(row for row in rows if None not in row and not any(map(nests.is_nested, row[1:])))


@internal.function("class_labels")
def class_labels(classes: int, shape: Sizes, dtype: DTypeName) -> Array:
    """Those of a well-known data set, in which every class occurs."""
    return Array(NUMPY, shape, dtype)


@internal.function("one_hot")
def to_categorical(x: Value, num_classes: Dim | None) -> Array:
    labels = as_array(x, x.library if isinstance(x, Array) else NUMPY)
    shape = labels.shape
    if shape.rank is None:
        shape = Shape.unknown()
    elif len(shape) > 1 and shape[-1] == 1:
        shape = shape[:-1]
    elif len(shape) > 1 and not isinstance(shape[-1], int):
        shape = shape[:1] + Shape.unknown()
    classes = num_classes or class_count(x) or _classes_among(x)
    if stray := stray_in(labels, classes):
        raise ShapeError("index", f"to_categorical has {classes} classes, but {stray.described('label')}")
    return Array(labels.library, shape + (classes,), "float64" if labels.library is NUMPY else "float32")


def _classes_among(labels: Value) -> Dim:
    count = bin_count(labels, 1)
    greatest = stray_in(labels, 0) if isinstance(labels, Array) else None
    is_sure = greatest and greatest.is_drawn and greatest.number >= _SURE_DRAWS * (greatest.value + 1)
    return maximum(count, greatest.value + 1) if greatest and is_sure else count


@internal.function("downloaded")
def downloaded(shape: Sizes, dtype: DTypeName) -> Array:
    return Array(NUMPY, shape, dtype)


@internal.function("image")
def image(height: Dim, width: Dim, channels: Dim, data_format: Value) -> Array:
    return new((height, width, channels) if is_channels_last(data_format) else (channels, height, width))


@internal.function("require_images")
def require_images(x: Value) -> None:
    if isinstance(x, Array):
        ranked(x, 4, "a batch of images")


@internal.function("padded_sequences")
def padded_sequences(sequences: Value, maxlen: Dim | None, dtype: DTypeName) -> Array:
    """The steps of a sequence are nearly always numbers, but each may be an array."""
    count = data_size() if is_unknown(sequences) else api.length(sequences)
    if isinstance(sequences, Array) and sequences.dtype == "object":
        is_text = any(operation(each) == "downloaded" for each in ancestry(sequences, lambda *_: True))
        steps = Shape() if is_text else Shape.unknown()
    else:
        first = sequences if is_unknown(sequences) or count == 0 else api.get_item(sequences, 0)
        steps = as_array(first, NUMPY).shape[1:]
    return Array(NUMPY, (count, data_size() if maxlen is None else maxlen) + steps, dtype)
