"""What a search has inferred of a model, for people to read: the inputs that fit, and what they give."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from ... import dims
from ...interpreter.api import Array, Function, Place, Value
from ...report.diagnostic import Signature, Size
from .. import origins
from ..assignments import size_of
from ..definitions import unwrapped
from .fitting import Fitter
from .guesses import WIDTH_UNIT
from .probes import Probe, Result, Verdict
from .recipes import Inputs, Tensor

Sizes: TypeAlias = tuple[int | str, ...]
_NAMES = {2: ("n",), 3: ("m", "n"), 4: ("channels", "h", "w"), 5: ("channels", "d", "h", "w")}


def general(fitter: Fitter, inputs: Inputs) -> Sizes | None:
    """The shape of a lone input that fits, with a name for each axis that could be twice as long."""
    (name, first), *others = inputs.items()
    if others or not isinstance(first, Tensor) or len(first.shape) not in _NAMES:
        return None

    def may_double(*axes: int) -> bool:
        shape = tuple(size * (1 + (at in axes)) for at, size in enumerate(first.shape))
        return fitter.run({name: replace(first, shape=shape)}).verdict is Verdict.WORKS

    names = (
        "batch",
        *(("seq",) if first.dtype == "int64" and len(first.shape) == 2 else _NAMES[len(first.shape)]),
    )
    return tuple(names[at] if may_double(at) else size for at, size in enumerate(first.shape))


def signature(fitter: Fitter, inputs: Inputs, invented: Mapping[str, Value]) -> Signature | None:
    """`invented` holds the constructor's arguments that were made up, which must not show as numbers."""
    method = fitter.subject.cls.find(fitter.subject.driver.method)
    sizes = general(fitter, inputs)
    if sizes is None or not isinstance(method, Function) or unwrapped(method).owner is not fitter.subject.cls:
        return None
    (name, first), code = next(iter(inputs.items())), unwrapped(method).code
    assert isinstance(first, Tensor) and code.module.source
    outputs: list[tuple[Size, ...]] = []

    def call() -> Value:
        axes = [dims.symbol(size, low=1) if isinstance(size, str) else size for size in sizes]
        result = fitter.call({name: Array(fitter.subject.library, axes, first.dtype)})
        outputs.extend(tuple(map(size_of, array.shape.axes)) for array in origins.arrays_in((result,)))
        return result

    by_value = {value: key for key, value in invented.items() if type(value) is int and value > 4}
    has_only_widths = all(type(value) is int and value % WIDTH_UNIT == 0 for value in invented.values())

    def named(size: Size) -> Size:
        if type(size) is not int or size in (1, 3) or not invented:
            return size
        return by_value.get(size, size if has_only_widths and size % (WIDTH_UNIT // 8) else None)

    def shown(shape: tuple[Size, ...]) -> tuple[Size, ...]:
        """A model that works on the last axis alone takes any number of others."""
        is_pointwise = len(sizes) == 4 and shape[:3] == ("batch", "channels", "h") and sizes[3] != "w"
        return tuple(map(named, ("...", *shape[3:]) if is_pointwise else shape))

    result: Result = fitter.bench.run(Probe(), call)
    place = origins.location(Place(code.module.source, code.span))
    return (
        Signature(place, code.name, name, shown(sizes), tuple(map(shown, outputs))) if result.passes else None
    )
