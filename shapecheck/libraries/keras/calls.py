"""Making a layer, and calling it: its input is checked, it is built if need be, and its `call` runs."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from ...dims import symbol
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    MORE_KEYWORDS,
    Args,
    Array,
    Class,
    Dict,
    Foreign,
    Function,
    Instance,
    Kwargs,
    List,
    Native,
    Unknown,
    Value,
    world,
)
from ...rules import ShapeError
from ...rules.require import require_equal, require_last, require_rank
from ..binding import NAMESPACES
from ..intrinsics import has_failed
from ..numpy.library import is_unknown
from ..shared import lineage
from ..tensorflow import nests
from ..tensorflow.library import TENSORFLOW, new, tensor
from ..tensorflow.tensor import TRACING
from ..tensorflow.variables import is_holder
from .history import Node, each_leaf, is_symbolic, leaves, recorded, shapes_of
from .library import SETTINGS, helpers, is_made_up, setting, title

# The options of built-in layers that affect no shape.
_HARMLESS = re.compile(
    r"""\w*(initializer|regularizer|constraint|dropout|activation|epsilon|momentum|seed|factor|interpolation)
    |autocast|synchronized|implementation|use_cudnn|unroll|unit_forget_bias|zero_output_for_mask
    |go_backwards|mask_zero|fill_mode|fill_value|value_range|antialias|(crop|pad)_to_aspect_ratio
    |flash_attention|noise_shape|batch_size""",
    re.VERBOSE,
)


class _Identity(Foreign):
    """It keeps apart two layers with the same settings, since each will be built for its own input."""


def _machinery(name: str, function: Value) -> None:
    api.TAKES_SPREAD.add(function)
    helpers.constant(name, Native(f"keras.Layer.{name}", function, binds=True))


def initialise(layer: Instance, /, *args: Value, **options: Value) -> None:
    # One that is made in a loop of unknown length stands for many, so it is built anew for each input.
    layer.write("_identity", None if world.unsettled else _Identity())
    layer.write("name", options.pop("name", None) or Unknown("a name that Keras makes up", str))
    if (width := options.pop("input_dim", None)) is not None:
        options["input_shape"] = (width,)
    for name, value in options.items():
        if name in ("trainable", "weights", "dtype", "input_shape", "batch_input_shape"):
            layer.write(f"_given_{name}", value)
        elif name != MORE_KEYWORDS and setting(layer, "_is_built_in"):
            layer.write(*((name, value) if _HARMLESS.fullmatch(name) else ("_strange_option", name)))


_machinery("initialise", initialise)


@helpers.function("watch_build")
def watch_build(cls: Value) -> None:
    """Whoever calls a layer's `build`, it is built afterwards."""
    if type(cls) is not Class or type(function := cls.slots.get("build")) is not Function:
        return

    def build(layer: Value, /, *args: Value, **kwargs: Value) -> None:
        api.call(function, (layer, *args), kwargs)
        api.set_attribute(layer, "built", True)

    cls.slots["_build"], cls.slots["build"] = function, Native(f"{cls.name}.build", build, binds=True)


@helpers.function("unbuilt_copy")
def unbuilt_copy(layer: Value) -> Value:
    """A layer that can be built without this one being changed."""
    copies: dict[Instance, Instance] = {}

    def copied(value: Value) -> Value:
        if not is_holder(value):
            return each_leaf(copied, value) if type(value) in (List, Dict) else value
        if value not in copies and (value is layer or setting(value, "built") is not True):
            copies[value] = copy = api.new_instance(value.cls)
            copy.slots.update({name: copied(held) for name, held in value.slots.items()})
        return copies.get(value, value)

    return copied(layer)


def call(layer: Value, /, *args: Value, **kwargs: Value) -> Value:
    given = list(leaves((args, tuple(kwargs.values()))))
    if failure := next(filter(has_failed, given), None):
        return failure
    if type(layer) is not Instance or setting(layer, "_strange_option"):
        return Unknown("a layer with an option that is not modelled", was_array=True)
    if TRACING.is_in_a_layer:
        return _run(layer, args, kwargs)
    symbolic = any(map(is_symbolic, given))
    # As in Keras, these are looked at only when the model runs. In a solo run it never will.
    late = setting(layer, "_checked_late") if symbolic and not world.solo else ()
    now = {name: value for name, value in kwargs.items() if name not in late}
    snapshot = each_leaf(lambda leaf: leaf, args)
    outputs = _run(layer, args, now)
    is_settled = len(now) == len(kwargs) and api.truth(setting(layer, "_is_settled")) is True
    return recorded(Node(layer, snapshot, kwargs, symbolic, is_settled and _is_ours(layer)), outputs)


_machinery("call", call)


def _is_ours(layer: Instance) -> bool:
    return layer.cls.module is not None and layer.cls.module.is_model


def _run(layer: Instance, args: Args, kwargs: Kwargs) -> Value:
    method = layer.cls.find("call")
    args = each_leaf(_converted, args)
    kwargs = {name: each_leaf(_converted, value) for name, value in kwargs.items()}
    if setting(layer, "_takes_one_tensor") and _is_ours_method(method):
        kwargs = dict(kwargs)
        first = args[0] if args else kwargs.pop(method.code.positional[1], None)
        if nests.is_nested(first) and any(type(leaf) not in api.PLAIN for leaf in leaves(first)):
            return Unknown("several inputs to a layer that usually takes one", was_array=True)
        args = (_converted(tensor(first)), *args[1:])
        if _may_be_one_sample(layer, args[0]):
            return Unknown("an input whose described shape may leave the batch out", was_array=True)
        _require_rank(layer, args[0])
    if setting(layer, "_builds_itself") is False:
        layer = _built(layer, method, args, kwargs)
    if args and isinstance(args[0], Array):
        _require_built_sizes(layer, args[0])
    with _inside(kwargs.get("training")):
        outputs = api.call(api.get_attribute(layer, "call"), args, _with_context(method, len(args), kwargs))
        if is_lost(outputs) and args and overrides(layer, "compute_output_shape"):
            shapes = api.call(api.get_attribute(layer, "compute_output_shape"), (shapes_of(args[0]),))
            return declared_outputs(shapes, args[0])
        return outputs


@helpers.function("is_lost")
def is_lost(outputs: Value) -> bool:
    if isinstance(outputs, Array):
        return outputs.shape.rank is None
    return isinstance(outputs, Unknown) and not has_failed(outputs)


@helpers.function("declared_outputs")
def declared_outputs(shape: Value, inputs: Value) -> Value:
    """What a layer says that it gives, where its code could not be followed."""
    sizes = api.collect(shape) if api.is_sequence(shape) else None
    if not isinstance(sizes, tuple) or not sizes or any(api.is_sequence(n) or is_unknown(n) for n in sizes):
        return Unknown("the output of a layer that could not be followed", was_array=True)
    first = next(leaves(inputs), None)
    batch = first.shape[0] if isinstance(first, Array) and first.shape.least_rank else symbol()
    return new(
        [(symbol() if at else batch) if n is None else api.as_dim(n) for at, n in enumerate(sizes)], None
    )


@helpers.function("trial")
def trial(layer: Value, inputs: Value) -> Value:
    """What a layer would give, with no effect on it."""
    if overrides(layer, "compute_output_shape"):
        return Unknown("the output of a layer that says what it gives")
    with api.excused():
        return _run(unbuilt_copy(layer), (inputs,), {})


@helpers.function("activated")
def activated(activation: Value, outputs: Value) -> Value:
    """A function that is not known is taken to be an activation, which keeps the shape."""
    result = api.call(activation, (outputs,))
    return outputs if is_lost(result) else result


def _is_ours_method(method: Value) -> bool:
    return type(method) is Function and method.code.module.is_model


@helpers.function("converted")
def _converted(leaf: Value) -> Value:
    if isinstance(leaf, Array) and leaf.library is not TENSORFLOW:
        dtype = SETTINGS.floatx if leaf.dtype == "float64" else None
        return api.call(NAMESPACES["tensorflow"]["convert_to_tensor"], (leaf, dtype))
    return leaf


def _may_be_one_sample(layer: Instance, x: Array) -> bool:
    """The users of Keras describe a parameter as they do an `Input`, without its batch."""
    wanted = setting(layer, "_rank") or setting(layer, "_least_rank")
    return world.solo and type(wanted) is int and x.shape.rank == wanted - 1 and _is_as_given(x)


def _is_as_given(x: Array) -> bool:
    """A parameter, or an item of one: what is described as an array may be a list of them."""
    sources = lineage.inputs(x)
    return not sources or (lineage.operation(x) == "__getitem__" and not lineage.inputs(sources[0]))


def _require_rank(layer: Instance, x: Array) -> None:
    rank, least = setting(layer, "_rank"), setting(layer, "_least_rank")
    if type(rank) is not int:
        rank = None  # it may differ between paths
    wanted = f"at least {least}" if rank is None else rank

    def message() -> str:
        return f"{title(layer)} expects {wanted} axes, the batch included, but gets {x.shape}"

    if rank is None:
        require_last(x.shape, least, "layer", message)
    else:
        require_rank(x.shape, rank, "layer", message)


def _require_built_sizes(layer: Instance, x: Array) -> None:
    fixed = setting(layer, "_built_for")
    for axis, size in fixed if type(fixed) is tuple else ():
        if size is not None and type(axis) is int:
            expected, actual = api.as_dim(size), x.shape[axis]
            message = (
                f"{title(layer)} was built for {expected} on axis {axis}, but gets {actual} in {x.shape}"
            )
            require_equal(actual, expected, setting(layer, "_code"), lambda: message)  # noqa: B023


def _built(layer: Instance, method: Value, args: Args, kwargs: Kwargs) -> Instance:
    """The layer once it is built, or a copy of it where it stands for many."""
    is_built = api.truth(setting(layer, "built"))
    if setting(layer, "_identity") is None and (not is_built or setting(layer, "_is_built_in")):
        layer, is_built = unbuilt_copy(layer), False
    if is_built:
        return layer
    build = layer.cls.find("build")
    function = build if type(build) is Function else layer.cls.find("_build")
    wanted = function.code.positional[1:] if type(function) is Function else ()
    names = method.code.positional[1:] if type(method) is Function else ()
    given = dict(zip(names, args)) | kwargs
    if len(wanted) > 1:
        shapes = {name: given[stem] for name in wanted if (stem := name.removesuffix("_shape")) in given}
        api.call(build, (layer,), {name: shapes_of(value) for name, value in shapes.items()})
    else:
        first = args[0] if args else given.get(names[0] if names else "", Unknown("an input"))
        api.call(build, (layer, shapes_of(first)))
    layer.write("built", True)
    return layer


@contextlib.contextmanager
def _inside(training: Value) -> Iterator[None]:
    outer = TRACING.is_in_a_layer, SETTINGS.training
    TRACING.write("is_in_a_layer", True)
    SETTINGS.write("training", SETTINGS.training if training is None else training)
    try:
        yield
    finally:
        TRACING.write("is_in_a_layer", outer[0])
        SETTINGS.write("training", outer[1])


def _with_context(method: Value, positional: int, kwargs: Kwargs) -> Kwargs:
    """`training` goes to a `call` that takes it, and to no other. Ours take no mask either."""
    if type(method) is not Function:
        return kwargs
    code, kwargs = method.code, dict(kwargs)
    if "training" not in code.named:
        if not code.keywords or code.module.is_model:
            kwargs.pop("training", None)
    elif "training" not in code.positional[: positional + 1] and SETTINGS.training is not None:
        kwargs["training"] = SETTINGS.training
    if code.module.is_model and "mask" not in code.named:
        kwargs.pop("mask", None)
    return kwargs


@helpers.function("require_list")
def require_list(layer: Value, inputs: Value) -> None:
    if isinstance(inputs, Array) and is_made_up(inputs):
        api.throw("ValueError")
    if isinstance(inputs, Array) and inputs.shape.rank is not None:
        raise ShapeError(
            "layer", f"{title(layer)} takes a list of tensors, but gets one of shape {inputs.shape}"
        )


@helpers.function("overrides")
def overrides(layer: Value, name: str) -> bool:
    """Whether a method may be the program's own."""
    if type(layer) is not Instance:
        return True
    method = layer.cls.find(name)
    return method is not MISSING and not _is_ours_method(method)


@helpers.function("is_one_tensor")
def is_one_tensor(value: Value) -> bool:
    return isinstance(value, Array)


@helpers.function("is_text")
def is_text(value: Value) -> bool:
    return api.python_type(value) is str


@helpers.function("first_input")
def first_input(layer: Value) -> Value:
    """The input that the first layer of a sequential model asks for, if it does."""
    if type(layer) is not Instance or not is_holder(layer):
        return None
    if (shape := setting(layer, "_given_batch_input_shape")) is not None:
        return api.call(api.imported("keras.Input"), (), {"batch_shape": shape})
    shape = setting(layer, "_given_input_shape")
    if type(shape) is int:
        raise ShapeError("layer", f"input_shape must be a tuple, such as ({shape},), but is {shape}")
    return (
        None
        if shape is None
        else api.call(api.imported("keras.Input"), (shape, layer.slots.get("batch_size")))
    )
