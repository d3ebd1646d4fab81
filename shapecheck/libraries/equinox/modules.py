"""A module is a dataclass, and a pytree of the fields that are not static."""

from __future__ import annotations

import re

from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Args,
    Dict,
    Function,
    Instance,
    Maybe,
    Native,
    Unknown,
    Value,
    unwrapped,
)
from ..jax.trees import Node, altered
from ..stdlib import data_classes
from .library import machinery

_DYNAMIC = "_dynamic_fields"
_CONVERTERS = "_converters"
_ABSTRACT = re.compile(r"""['"]?(\w+\.)*Abstract(Class)?Var\b""")


@machinery.function("declare")
def declare(cls: Value, kw_only: Value = False) -> None:
    annotations = cls.slots.get("__annotations__")
    for name, annotation in list(annotations.entries.items()) if isinstance(annotations, Dict) else ():
        if isinstance(annotation, str) and _ABSTRACT.match(annotation):
            annotations.put(name, MISSING)
    # A constructor that was written by hand is inherited.
    has_own = isinstance(cls.find("__init__"), Function)
    data_classes.dataclass(cls, kw_only=kw_only, init=not has_own, frozen=True, eq=False)
    fields = api.get_attribute(cls, "__dataclass_fields__").entries.values()
    options = {each.slots["name"]: _metadata(each) for each in fields if each.slots["_role"] == "field"}
    cls.write(_DYNAMIC, tuple(name for name in options if api.truth(options[name].get("static")) is False))
    converters = ((name, given.get("converter")) for name, given in options.items())
    cls.write(_CONVERTERS, tuple(pair for pair in converters if pair[1] is not None))


def _metadata(field: Instance) -> dict[Value, Value]:
    metadata = unwrapped(field.slots["metadata"])
    return metadata.entries if isinstance(metadata, Dict) else {}


@machinery.function("finished")
def finished(module: Value) -> Value:
    """What follows the constructor: the fields' converters, and every class's `__check_init__`."""
    if isinstance(module, Instance) and (converters := module.cls.find(_CONVERTERS)) is not MISSING:
        for name, convert in converters:
            module.write(name, api.call(convert, (api.get_attribute(module, name),)))
        for cls in module.cls.mro:
            if "__check_init__" in cls.slots:
                api.call(cls.slots["__check_init__"], (module,))
    return module


def _module_node(module: Instance) -> Node:
    declared = module.cls.find(_DYNAMIC)
    names = () if declared is MISSING else declared
    held = {name: module.slots.get(name, module.cls.find(name)) for name in names}
    children = {
        name: Unknown("a field that may not be set")
        if value is MISSING or isinstance(value, Maybe)
        else value
        for name, value in held.items()
    }

    def rebuild(new: Args) -> Instance:
        return altered(
            module, {name: child for name, child in zip(names, new) if child is not children[name]}
        )

    return Node(module.cls, names, tuple(children.values()), rebuild)


machinery.constant("module_node", Native("module", _module_node))
