"""What Keras's layers hold, for a model's summary. A built-in layer is one row, whatever is in it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ... import dims
from ...dims import Dim, Run, Undecided
from ...interpreter import api
from ...interpreter.api import Args, Array, Instance, Kwargs, Value
from ..shared.observing import Anatomy, named_within
from ..tensorflow.library import new
from ..tensorflow.shapes import is_open
from ..tensorflow.variables import TRAINABLE, parts
from .graph import Graph, declared
from .library import setting

_PRODUCTS = re.compile("conv(?!ert)|mat(mul|vec)|dot|einsum|inner|atten|shaped")


def is_layer(value: Value) -> bool:
    return type(value) is Instance and setting(value, "_is_a_layer") is True


def declared_inputs(model: Value) -> list[Array]:
    """Arrays that fit the inputs of a functional or sequential model, if it has them."""
    if not is_layer(model):
        return []
    graph, batch = setting(model, "_graph"), dims.symbol("batch", low=1)
    sources = graph.sources if isinstance(graph, Graph) else [setting(model, "_start")]

    def sizes(source: Array) -> Iterator[dims.Axis]:
        for at, size in enumerate(declared(source).axes):
            yield (
                Run()
                if isinstance(size, Run)
                else size
                if not is_open(size)
                else dims.symbol(low=1)
                if at
                else batch
            )

    are_known = all(isinstance(source, Array) for source in sources)
    return [new(sizes(source), source.dtype) for source in sources] if are_known else []


def _is_composite(layer: Value) -> bool:
    return is_layer(layer) and setting(layer, "_is_built_in") is not True


def _parts(layer: Value) -> list[Array | Instance] | None:
    try:
        return parts(layer) if is_layer(layer) else []
    except Undecided:
        return None


def _inner(layer: Value) -> list[Instance]:
    return [part for part in _parts(layer) or () if isinstance(part, Instance) and is_layer(part)]


def _sublayers(layer: Value) -> list[tuple[str, Instance]]:
    """Each goes by the name that it was given, or else by its attribute or its position."""
    if not _is_composite(layer):
        return []
    attributes = {held: name for name, held in layer.slots.items() if is_layer(held)}

    def name_of(part: Instance, at: int) -> str:
        name = setting(part, "name")
        return name if isinstance(name, str) else attributes.get(part, str(at))

    return [(name_of(part, at), part) for at, part in enumerate(_inner(layer))]


def _descendants(layer: Value) -> list[tuple[str, Instance]]:
    return named_within(layer, _sublayers) if is_layer(layer) else []


def _own_parameters(layer: Value) -> list[Array]:
    own = [part for part in _parts(layer) or () if isinstance(part, Array)]
    return (
        own
        if _is_composite(layer)
        else [*own, *(each for part in _inner(layer) for each in _parameters(part))]
    )


def _parameters(layer: Value) -> list[Array]:
    return [each for _, part in _descendants(layer) for each in _own_parameters(part)]


def _unfollowed(layer: Value) -> list[str]:
    return [name or part.cls.name for name, part in _descendants(layer) if _parts(part) is None]


def _multiply_adds(layer: Value, name: str, args: Args, kwargs: Kwargs, result: Value) -> Dim | None:
    """Those of dense and plain convolutional layers are counted, and of other products are not known."""
    if name not in ("linear", "conv2d") or not is_layer(layer) or _is_composite(layer):
        return None if _PRODUCTS.search(name) else 0
    kernel = args[1]
    if not (isinstance(result, Array) and isinstance(kernel, Array) and kernel.shape.rank):
        return None
    return result.shape.count * (kernel.shape[:-1].count + isinstance(setting(layer, "bias"), Array))


ANATOMY = Anatomy(
    lambda model: [api.imported("keras.layers.Layer")],
    is_layer,
    _sublayers,
    _descendants,
    _own_parameters,
    _parameters,
    is_trainable=lambda variable: api.truth(variable.slots.get(TRAINABLE)),
    unfollowed=_unfollowed,
    multiply_adds=_multiply_adds,
    shows_calls_within=_is_composite,
)
