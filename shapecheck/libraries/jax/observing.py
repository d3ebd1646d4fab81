"""What the modules of NNX and Equinox hold, for a model's summary. Those of linen hold nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...interpreter import api
from ...interpreter.api import Array, Choice, Dict, Function, Instance, List, Repeated, Unknown, Value
from ..shared.dtypes import has_kind
from ..shared.observing import Anatomy, named_within

_PACKAGES = {"flax.nnx.module": "nnx", "equinox._module": "equinox", "flax.linen.module": "linen"}
_PRODUCTS = re.compile("linear|conv|matmul|dot|einsum|inner|atten|cell|step")
_CONTAINERS = ("Sequential", "List", "Dict", "MLP")
_MAX_NESTING = 6


def _package(value: Value) -> str | None:
    bases = value.cls.mro if type(value) is Instance else ()
    return next(
        (_PACKAGES.get(base.module.name) for base in bases if base.name == "Module" and base.module), None
    )


def _held(name: str, value: Value, depth: int = 0) -> Iterator[tuple[str, Value]]:
    """What an attribute holds, through its containers."""
    inner = api.unwrapped(value)
    parts = inner.items if type(inner) is List else inner
    if depth < _MAX_NESTING and isinstance(parts, tuple | Dict):
        for key, part in parts.entries.items() if isinstance(parts, Dict) else enumerate(parts):
            yield from _held(f"{name}.{key}", part, depth + 1)
    else:
        yield name, parts if type(parts) is Repeated else value


def _members(layer: Value) -> list[tuple[str, Value]]:
    slots = layer.slots.items() if _package(layer) else ()
    return [member for name, value in slots for member in _held(str(name), value)]


def _is_ours(layer: Value) -> bool:
    return layer.cls.module is not None and layer.cls.module.is_model


def _is_composite(layer: Value) -> bool:
    """A layer of the library is one row, unless it is there to hold others."""
    return bool(_package(layer)) and (not _is_ours(layer) or layer.cls.name in _CONTAINERS)


def _sublayers(layer: Value) -> list[tuple[str, Instance]]:
    return [(name, value) for name, value in _members(layer) if _package(value) and _is_composite(layer)]


def _descendants(layer: Value) -> list[tuple[str, Instance]]:
    return named_within(layer, _sublayers) if _package(layer) else []


def _own_parameters(layer: Value) -> list[Array]:
    held = [value for _, value in _members(layer)]
    if not _is_composite(layer):
        inner = [each for part in held if _package(part) for each in _parameters(part)]
        return [*_weights_among(held, layer), *inner]
    return _weights_among(held, layer)


def _parameters(layer: Value) -> list[Array]:
    return [each for _, part in _descendants(layer) for each in _own_parameters(part)]


def _weights_among(held: list[Value], layer: Value) -> list[Array]:
    """In NNX each `Param`, and in Equinox each array of floats."""
    if _package(layer) != "nnx":
        return [each for each in held if isinstance(each, Array) and has_kind(each.dtype, "fc")]
    kind = api.imported("flax.nnx.Param")
    values = (each.slots.get("raw_value") for each in held if type(each) is Instance and kind in each.cls.mro)
    return [value for value in values if isinstance(value, Array)]


def _unfollowed(layer: Value) -> list[str]:
    if _package(layer) == "linen":
        return [layer.cls.name]
    return [
        f"{path}.{name}".lstrip(".")
        for path, part in _descendants(layer)
        for name, value in _members(part)
        if isinstance(value, Repeated | Choice)
        or (isinstance(value, Unknown) and not value.type and not _is_ours(part))
    ]


def anatomy_of(model: Value) -> Anatomy | None:
    """A transformation may call copies of a model's layers, which are then no rows."""
    if not _package(model):
        return None
    layers = {part for _, part in _descendants(model)}
    classes = {layer.cls for layer in layers if isinstance(layer.cls.find("__call__"), Function)}
    return Anatomy(
        lambda model: list(classes),
        lambda value: type(value) is Instance and value in layers,
        _sublayers,
        _descendants,
        _own_parameters,
        _parameters,
        is_trainable=lambda parameter: True,
        unfollowed=_unfollowed,
        multiply_adds=lambda layer, name, *rest: None if _PRODUCTS.search(name) else 0,
    )
