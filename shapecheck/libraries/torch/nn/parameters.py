"""Parameters and buffers: tensors with a role. Also what the constructors of layers need."""

from __future__ import annotations

from collections.abc import Callable

from ....dims import Dim
from ....interpreter import api
from ....interpreter.api import Array, Class, Free, Instance, Value
from ....rules import Shape
from ....rules.require import require_divisible
from ...arguments import Axes, Dims, Sizes, as_array, as_shape
from ...binding import Table, native
from ...intrinsics import surely
from ...shared.dtypes import DTypeName
from ..checks import at_least, new_shape
from ..devices import DeviceName, default_device, placed
from ..gradients import set_requires_grad
from ..library import TENSOR, TORCH, is_tensor
from ..promotion import default_dtype, typed
from ..tensor import size_value
from .common import helpers, internal, ranked
from .trees import BUFFER, PARAMETER, TRANSIENT

classes = Table(None, "torch.nn", "torch.nn.parameter")


def _in_role(array: Array, role: str) -> Array:
    array.role = role
    return array


def _wrap_parameter(data: Array | None = None, requires_grad: Value = True) -> Array:
    array = data.like() if data else Array(TORCH, (0,), default_dtype(), default_device())
    return set_requires_grad(_in_role(array, PARAMETER), requires_grad)


def _wrap_buffer(data: Array, *, persistent: Value = True) -> Array:
    return _in_role(data.like(), BUFFER if api.truth(persistent) else TRANSIENT)


def _role_class(name: str, roles: tuple[str, ...], binding: Callable[..., Array]) -> Class:
    def accepts(value: Value) -> bool | None:
        if isinstance(value, Array):
            return value.role in roles
        return cls in value.cls.mro if isinstance(value, Instance) else is_tensor(value)

    operation = native(f"torch.nn.{name}", binding, TORCH)
    cls = Class(
        name, (TENSOR,), construct=lambda *args, **kwargs: api.call(operation, args, kwargs), accepts=accepts
    )
    return cls


classes.constant("Parameter", _role_class("Parameter", (PARAMETER,), _wrap_parameter))
classes.constant("Buffer", _role_class("Buffer", (BUFFER, TRANSIENT), _wrap_buffer))


@internal.function("parameter")
def parameter(shape: Sizes, device: DeviceName | None = None, dtype: DTypeName | None = None) -> Array:
    array = Array(TORCH, new_shape(shape), typed(dtype, default_dtype()), placed(device, default_device()))
    return _in_role(array, PARAMETER)


@internal.function("buffer")
def buffer(shape: Sizes, device: DeviceName | None = None, dtype: DTypeName | None = None) -> Array:
    return _in_role(parameter(shape, device, dtype), BUFFER)


@internal.function("conv_weight")
def conv_weight(
    inputs: Dim,
    outputs: Dim,
    kernel: Dims,
    groups: Dim,
    transposed: bool,
    device: DeviceName | None,
    dtype: DTypeName | None,
) -> Array:
    def per_group(channels: Dim) -> Dim:
        return require_divisible(
            channels, groups, "conv", lambda: f"{channels} channels cannot be split into {groups} groups"
        )

    at_least(groups, 1, "conv", "the number of groups")
    narrow_in, narrow_out = per_group(inputs), per_group(outputs)
    return parameter(
        Shape(((inputs, narrow_out) if transposed else (outputs, narrow_in)) + kernel), device, dtype
    )


@helpers.function("resize_inputs")
def resize_inputs(weight: Value, axis: int, size: Dim) -> None:
    """Settle the axis of a lazy layer's weight that its first input decides."""
    if isinstance(weight, Array):
        weight.write("shape", weight.shape.replace(axis, size))


@helpers.function("as_sizes")
def as_sizes(sizes: Value) -> Value:
    """One size or several, as a tuple. A free argument is taken to be one size."""
    return (
        (api.as_dim(sizes),)
        if isinstance(sizes, Free) and "shape" not in sizes.name
        else size_value(as_shape(sizes))
    )


@helpers.function("with_rank")
def with_rank(input: Value, ranks: Axes, name: str) -> None:
    """A layer takes only these ranks. Where it takes several, nothing is learned."""
    shape = as_array(input, TORCH).shape
    if len(ranks) == 1 or shape.rank is not None or shape.least_rank > ranks[-1]:
        ranked(shape, ranks, "layer", name)


helpers.function("surely")(surely)
