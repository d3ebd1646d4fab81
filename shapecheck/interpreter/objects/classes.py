"""Making classes and their instances."""

from __future__ import annotations

from ..engine import protocols, reporting, unknowns
from ..state import types
from ..state.heap import MISSING
from ..state.values import (
    MORE_KEYWORDS,
    OPEN,
    Args,
    Class,
    Descriptor,
    Dict,
    Function,
    Instance,
    Kwargs,
    Native,
    Unknown,
    Value,
)
from ..state.world import renew, world
from . import attributes, kinds


def make_class(
    meta: Class | None, name: str, bases: Args, namespace: dict[str, Value], kwargs: Kwargs
) -> Class:
    """`type.__new__`."""
    known = tuple(base for base in bases if type(base) is Class)
    cls = Class(name, known or (types.OBJECT,))
    cls.builtin, cls.module = False, world.frame.module
    cls.metaclass = meta or next((base.metaclass for base in known if base.metaclass), None)
    cls.opaque |= len(known) < len(bases) or any(
        base.builtin and (base.accepts or base.construct) and base not in _EXTENSIBLE for base in known
    )
    cls.slots.update(namespace)
    for hook in ("__init_subclass__", "__class_getitem__", "__new__"):
        if type(namespace.get(hook)) is Function:
            cls.slots[hook] = Descriptor(
                "staticmethod" if hook == "__new__" else "classmethod", namespace[hook]
            )
    cls.intercepts = type(cls.find("__getattribute__")) is Function
    for function in world.defining.pop(name, ()):
        function.owner = cls
    for attribute, value in namespace.items():
        if type(value) is Instance and (namer := attributes.special(value, "__set_name__")) is not MISSING:
            protocols.call(namer, (cls, attribute))
    parent = next((base for base in cls.mro[1:-1] if "__init_subclass__" in base.slots), None)
    if parent:
        protocols.call(attributes.bind(parent.slots["__init_subclass__"], MISSING, cls), (), kwargs)
    return cls


def instantiate(cls: Class, args: Args, kwargs: Kwargs) -> Value:
    if cls.construct:
        return protocols.call(Native(cls.name, cls.construct), args, kwargs)
    if cls.metaclass and type(hook := cls.metaclass.find("__call__")) is Function:
        return protocols.call(hook, (cls, *args), kwargs)
    return construct(cls, args, kwargs)


def construct(cls: Class, args: Args, kwargs: Kwargs) -> Value:
    """`type.__call__`."""
    new = cls.find("__new__")
    if new is types.OBJECT.slots["__new__"]:
        if cls.builtin and cls is not types.OBJECT and cls.name not in types.EXCEPTIONS:
            return unknowns.call(Unknown(f"{cls.name}() is not modelled"), args, kwargs)
        made: Value = new_instance(cls)
    else:
        made = protocols.call(attributes.bind(new, MISSING, cls), (cls, *args), kwargs)
        if kinds.is_instance(made, cls) is not True:
            return made
    init = cls.find("__init__")
    if type(made) is Instance and (isinstance(init, Unknown) or (cls.opaque and type(init) is not Function)):
        _fill_fields(made, args, kwargs)
    elif init is not types.OBJECT.slots["__init__"]:
        outcome = protocols.call(attributes.bind(init, made, cls), args, kwargs)
        if isinstance(outcome, Unknown) and type(made) is Instance:
            made.write(OPEN, outcome)
    if type(made) is Instance and type(init) is not Function and cls.module and cls.module.in_project:
        world.contracts.constructed(made)
    return made


def new_instance(cls: Class) -> Instance:
    instance = Instance(cls)
    if cls.find("_survives_escape") is not MISSING:
        renew()
        world.calls += 1
        instance.serial, instance.made_at = world.calls, reporting.current_place()
        world.signature += instance.serial
    return instance


def _fill_fields(instance: Instance, args: Args, kwargs: Kwargs) -> None:
    """An unknown base or decorator, such as Flax's, may build the constructor from annotations."""
    unknown = Unknown("a field set by an unknown constructor")
    for base in instance.cls.mro:
        fields = base.slots.get("__annotations__")
        for name in fields.entries if isinstance(fields, Dict) else ():
            if args or name in kwargs or MORE_KEYWORDS in kwargs:
                instance.slots[name] = kwargs.get(name, unknown)
    instance.slots[OPEN] = unknown


_EXTENSIBLE = {*types.OF_PYTHON_TYPE.values(), types.SET, types.FROZENSET, types.TYPE, types.PROPERTY}
