"""Functions that call a function of the checked program."""

from __future__ import annotations

import re

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import Args, Array, Class, Foreign, Kwargs, List, Value
from ...rules import Shape
from ...rules.require import require_equal
from ..arguments import Axes
from ..shared.dtypes import DTypeName
from .library import NewShape, along, is_scalar, last_axes, new, np, np_plain, operand


@np.function("fromfunction")
def fromfunction(
    function: Value, shape: NewShape, *, dtype: DTypeName | None = None, **kwargs: Value
) -> Value:
    return api.call(function, tuple(new(shape, dtype or "float64") for _ in shape), kwargs)


@np.function("apply_along_axis")
def apply_along_axis(func1d: Value, axis: int, arr: Array, *args: Value, **kwargs: Value) -> Array:
    shape, _ = along(arr, axis)
    each = operand(api.call(func1d, (arr.like((shape[axis],)), *args), kwargs), arr)
    return each.like(rules.take(shape, each.shape, axis))


@np.function("apply_over_axes")
def apply_over_axes(func: Value, a: Array, axes: Axes) -> Array:
    result = a.like()
    for axis in axes:
        at = axis + len(a.shape) if axis < 0 else axis
        result = operand(api.call(func, (result, at), {}), a)
        result = result.like(
            result.shape if len(result.shape) == len(a.shape) else rules.unsqueeze(result.shape, at)
        )
    return result


@np.function("piecewise")
def piecewise(x: Array, condlist: Value, funclist: Value, *args: Value, **kwargs: Value) -> Array:
    for condition in api.items(condlist) if isinstance(condlist, List) else ():
        if isinstance(condition, Array) and condition.shape.least_rank and x.shape.least_rank:
            rules.index(x.shape, rules.Mask(condition.shape))
    return x.like()


class Vectorized(Foreign):
    """What `np.vectorize` makes of a function. A signature names the axes that the function sees."""

    def __init__(self, function: Value, signature: str | None) -> None:
        self.function, self.signature = function, signature

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        cores = self._core_axes(len(args))
        if kwargs or not args or len(cores) != len(args):
            return super().call(args, kwargs)
        arrays, sizes = [operand(arg) for arg in args], dict[str, Dim]()
        batches, samples = [], []
        for array, names in zip(arrays, cores):
            batch, core = last_axes(array, len(names), f"the signature {self.signature}")
            for name, size in zip(names, core):
                message = f"the sizes named {name} in {self.signature} differ"
                sizes[name] = require_equal(sizes.get(name, size), size, "broadcast", message.format)
            batches.append(batch)
            samples.append(array.like(core))
        batch = rules.broadcast(*batches)
        with api.excused():
            result = api.call(self.function, tuple(samples), {})
        outputs = tuple(
            self._output(batch, part) for part in (result if type(result) is tuple else (result,))
        )
        return outputs if len(outputs) != 1 else outputs[0]

    def is_instance(self, cls: Class) -> bool | None:
        return None

    def _core_axes(self, count: int) -> list[list[str]]:
        if self.signature is None:
            return [[]] * count
        inputs = re.findall(r"\((.*?)\)", self.signature.partition("->")[0])
        return [re.findall(r"\w+", names) for names in inputs]

    def _output(self, batch: Shape, result: Value) -> Array:
        if not is_scalar(result) and not (self.signature and isinstance(result, Array)):
            raise Undecided("the result of a vectorized function")
        return new(batch + operand(result).shape, None)


@np_plain.function("vectorize")
def vectorize(
    pyfunc: Value, otypes: Value = None, *, cache: Value = False, signature: str | None = None
) -> Vectorized:
    return Vectorized(pyfunc, signature)
