"""What a tensor tells about itself: sizes, labels, autograd state and its numbers."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Kind, Undecided, equal, symbol
from ...interpreter import api
from ...interpreter.api import MAX_LENGTH, OBJECT, Array, Class, List, Repeated, Unknown, Value, from_data
from ...rules import Shape, ShapeError
from ..arguments import as_array
from ..shared.draws import drawn_number
from ..shared.dtypes import bits, dtype_value, has_kind, kind
from .devices import device_value
from .dtypes import converted
from .gradients import set_requires_grad
from .library import TORCH, Operations, torch
from .promotion import kind_of

autograd = Operations("torch.autograd")
_NUMBER_TYPES = (bool, int, float, complex)  # by kind
_MAX_LISTED = 64  # rows of `tolist` that are kept one by one when their numbers are not known


def size_value(shape: Shape) -> Value:
    """A `torch.Size`."""
    return shape if shape.rank is None else shape.dims


def _construct_size(sizes: Value = ()) -> Value:
    return sizes if isinstance(sizes, Shape) else tuple(map(api.as_dim, api.items(sizes)))


def _is_size(value: Value) -> bool | None:
    return None if isinstance(value, tuple) else isinstance(value, Shape)


torch.constant("Size", Class("Size", (OBJECT,), construct=_construct_size, accepts=_is_size))


@torch.method("size")
def size(input: Array, dim: int | None = None) -> Value:
    return size_value(input.shape) if dim is None else input.shape[dim]


@torch.method("dim ndimension")
def rank(input: Array) -> Dim:
    return input.shape.ndim


@torch.both("numel")
@torch.method("nelement")
def numel(input: Array) -> Dim:
    return input.shape.count


@torch.method("stride")
def stride(input: Array, dim: int | None = None) -> Value:
    if dim is None:
        return size_value(Shape.unknown(input.shape.rank))
    input.shape.locate(dim)
    return symbol(kind=Kind.DATA)


@torch.both("is_same_size")
def is_same_size(input: Array, other: Array) -> Value:
    return api.compare("==", size_value(input.shape), size_value(other.shape))


@torch.method("element_size")
@torch.property("itemsize")
def element_size(input: Array) -> Dim:
    width = bits(input.dtype)
    return symbol(low=1) if width is None else width // 8


@torch.property("nbytes")
def nbytes(input: Array) -> Dim:
    return input.shape.count * element_size(input)


@torch.property("dtype")
def dtype(input: Array) -> Value:
    return dtype_value(input.dtype, "torch")


@torch.property("device")
def device(input: Array) -> Value:
    return device_value(input.device)


def _is_of_kind(letters: str) -> Callable[..., Value]:
    def binding(input: Array) -> Value:
        return (
            has_kind(input.dtype, letters)
            if kind(input.dtype)
            else Unknown("a dtype that is not known", bool)
        )

    return binding


def _is_on(device_type: str) -> Callable[..., Value]:
    def binding(input: Array) -> Value:
        if input.device is None:
            return device_type != "meta" and from_data(bool)
        return input.device == device_type

    return binding


def _always(answer: Value) -> Callable[..., Value]:
    def binding(input: Array, *arguments: Value, **options: Value) -> Value:
        return answer

    return binding


torch.both("is_floating_point")(_is_of_kind("f"))
torch.both("is_complex")(_is_of_kind("c"))
torch.both("is_signed")(_is_of_kind("ifc"))
for _type in ("cpu", "cuda", "meta", "mps", "xla", "xpu"):
    torch.property(f"is_{_type}")(_is_on(_type))
torch.property("is_mkldnn is_nested is_quantized is_sparse is_sparse_csr")(_always(False))
torch.property("is_leaf requires_grad retains_grad")(_always(from_data(bool)))
torch.property("grad_fn layout")(_always(from_data()))
torch.both("is_conj is_inference is_neg is_nonzero")(_always(from_data(bool)))
torch.method("__contains__ is_pinned is_set_to is_shared")(_always(from_data(bool)))
torch.both("get_device")(_always(from_data(int)))
torch.method("data_ptr storage_offset")(_always(from_data(int)))
torch.method("record_stream retain_grad")(_always(None))
torch.setter("grad")(_always(None))
torch.setter("requires_grad")(torch.method("requires_grad_")(set_requires_grad))


@torch.both("clone dequantize detach")
@torch.function("alias_copy detach_copy")
@torch.method("__deepcopy__ as_subclass contiguous pin_memory to_dense")
@torch.property("data")
def alias(input: Array, *arguments: Value, **options: Value) -> Array:
    return converted(input, input.dtype, input.device)


@torch.both("detach_")
@torch.method("share_memory_")
def itself(input: Array, *arguments: Value, **options: Value) -> Array:
    return input


@torch.property("grad")
def gradient(input: Array) -> Array:
    return input.like()


@torch.setter("data")
def set_data(input: Array, value: Array) -> None:
    input.forget_contents()
    for label in ("shape", "dtype", "device"):
        input.write(label, getattr(value, label))


@torch.method("set_")
def set_storage(input: Array, source: Value = None, *layout: Value, **options: Value) -> Array:
    input.forget_contents()
    takes_shape = isinstance(source, Array) and not layout and not options
    input.write("shape", source.shape if takes_shape else Shape.unknown())
    return input


@torch.method("backward")
def backward(input: Array, gradient: Array | None = None, *arguments: Value, **options: Value) -> None:
    _check_seed(input, gradient)
    api.let_run()


@torch.method("register_hook register_post_accumulate_grad_hook")
def register_hook(input: Array, hook: Value) -> Value:
    api.release(hook)
    return from_data()


def _check_seed(output: Array, gradient: Array | None) -> None:
    """Backpropagation starts from one number, or from a gradient in the shape of the output."""
    if gradient is None:
        if equal(output.shape.count, 1) is False:
            raise ShapeError("loss", f"only a scalar has a gradient of its own, but this is {output.shape}")
    elif gradient.shape.rank is not None:
        rules.same_shape(output.shape, gradient.shape, code="loss", action="backpropagate with")


@autograd.function("grad")
def grad(
    outputs: Value,
    inputs: Value,
    grad_outputs: Value = None,
    *flags: Value,
    is_grads_batched: bool = False,
    **options: Value,
) -> Value:
    api.let_run()
    if is_grads_batched:
        raise Undecided("batched gradients")
    if isinstance(outputs, Array) and (grad_outputs is None or isinstance(grad_outputs, Array)):
        _check_seed(outputs, grad_outputs)
    if isinstance(inputs, Array):
        return (inputs.like(),)
    return tuple(as_array(input, TORCH).like() for input in api.items(inputs))


@autograd.function("backward")
def backward_function(*arguments: Value, **options: Value) -> None:
    api.let_run()


@torch.method("item")
def item(input: Array) -> Value:
    if equal(input.shape.count, 1) is False:
        raise ShapeError("reshape", f"item needs a tensor of one element, but gets {input.shape}")
    if input.number is not None:
        return input.number
    contents = api.contents(input)
    return _some_number(input) if contents is None else contents.item()


@torch.method("tolist")
def tolist(input: Array) -> Value:
    if input.shape.rank == 0:
        return item(input)
    contents = api.contents(input)
    if contents is not None and contents.size <= MAX_LENGTH:
        return _as_lists(contents.tolist())
    return _unknown_lists(input.shape.dims, input)


def _some_number(input: Array) -> Value:
    if (drawn := drawn_number(input)) is not None:
        return drawn
    number_kind = kind_of(input.dtype)
    return from_data(None if number_kind is None else _NUMBER_TYPES[number_kind])


def _as_lists(rows: Value) -> Value:
    return List(map(_as_lists, rows)) if isinstance(rows, list) else rows


def _unknown_lists(sizes: tuple[Dim, ...], input: Array) -> Value:
    if not sizes:
        return _some_number(input)
    length, *rest = sizes
    if isinstance(length, int) and length <= _MAX_LISTED and len(rest) <= 1:
        return List(_unknown_lists(sizes[1:], input) for _ in range(length))
    return List(Repeated((), _unknown_lists(sizes[1:], input.like()), length))


@torch.method("numpy")
def numpy(input: Array, *, force: Value = False) -> Array:
    from ..numpy.library import NUMPY  # loading NumPy's tables can wait until now

    if input.device not in (None, "cpu") and api.truth(force) is False:
        raise ShapeError("device", f"numpy needs a tensor on the cpu, but this one is on {input.device}")
    return Array(NUMPY, input.shape, input.dtype)
