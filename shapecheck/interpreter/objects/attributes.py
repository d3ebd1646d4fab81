"""Attribute lookup and assignment, with Python's descriptors and hooks."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Undecided
from ...syntax import ir
from ..engine import natives, paths, protocols, unknowns
from ..engine.dispatch import evaluate, evaluates
from ..modules import modules, rebinding
from ..state import types
from ..state.arrays import Array, Free
from ..state.frames import Frame, Module
from ..state.heap import MISSING
from ..state.values import (
    OPEN,
    Attributes,
    Bound,
    Choice,
    Class,
    Descriptor,
    Dict,
    Function,
    Inherited,
    Instance,
    Maybe,
    Native,
    Super,
    Unknown,
    Value,
    unwrapped,
)
from ..state.world import Raised, spend, throw, world
from . import free, kinds, members

ATTRIBUTE_ERROR = types.EXCEPTIONS["AttributeError"]


@evaluates(ir.Attr)
def _attribute(node: ir.Attr, frame: Frame) -> Value:
    inner, name = node.value, node.name
    owner = (
        frame.variables[inner.id]
        if type(inner) is ir.Name and inner.id in frame.variables
        else evaluate(inner, frame)
    )
    frame.at = node.span
    if type(owner) is Instance and name in owner.slots and not owner.cls.intercepts:
        value = owner.slots[name]
        return value.value if type(value) is Maybe else value
    return get_attribute(owner, name)


def get_attribute(owner: Value, name: str) -> Value:
    try:
        value = lookup(owner, name)
        if value is MISSING:
            throw("AttributeError", name)
    except Undecided as undecided:
        world.hazards += 1
        return Unknown(str(undecided))
    return value.value if type(value) is Maybe else value


def has_attribute(owner: Value, name: str) -> bool | None:
    value = probe(owner, name)
    if type(value) is Maybe or (isinstance(value, (Unknown, Free)) and not _is_stored(owner, name)):
        return None
    return value is not MISSING


def probe(owner: Value, name: str) -> Value:
    """Look an attribute up as `hasattr` does: `MISSING` if that raises AttributeError."""
    return _or_missing(lambda: lookup(owner, name))


def _or_missing(read: Callable[[], Value]) -> Value:
    world.handlers.append(ATTRIBUTE_ERROR)
    try:
        return read()
    except Undecided as undecided:
        return Unknown(str(undecided))
    except Raised as raised:
        if type(raised.value) is Instance and ATTRIBUTE_ERROR in raised.value.cls.mro:
            return MISSING
        raise
    finally:
        world.handlers.pop()


def lookup(owner: Value, name: str) -> Value:
    """An attribute, which may be a `Maybe`, or `MISSING`."""
    if type(owner) is Instance:
        return _of_instance(owner, name)
    if type(owner) is Class:
        return _of_class(owner, name)
    return _of_super(owner, name) if type(owner) is Super else members.lookup(owner, name)


def special(owner: Value, name: str) -> Value:
    """A method such as `__len__`, which Python looks up on the class alone."""
    cls = owner.cls if type(owner) is Instance else owner.metaclass if type(owner) is Class else None
    found = cls.find(name) if cls else MISSING
    return found if found is MISSING or cls is None else bind(found, owner, cls)


def bind(found: Value, receiver: Value, cls: Class) -> Value:
    """What a class's attribute becomes when read through `receiver`, or through the class if `MISSING`."""
    kind = type(found)
    if kind is Function or (kind is Native and found.binds):
        return found if receiver is MISSING else Bound(found, receiver)
    if kind is Descriptor:
        if found.kind == "property":
            return found if receiver is MISSING else protocols.call(found.function, (receiver,))
        return found.function if found.kind == "staticmethod" else Bound(found.function, cls)
    if kind is Choice and any(type(option) is Function for option in found.options):
        return Choice(tuple(bind(option, receiver, cls) for option in found.options), found.from_data)
    if kind is Instance and found.cls.find("__get__") is not MISSING:
        spend()  # an object may be its own `__get__`
        return protocols.call(special(found, "__get__"), (None if receiver is MISSING else receiver, cls))
    return found


def plain_lookup(instance: Instance, name: str) -> Value:
    """`object.__getattribute__`."""
    value = instance.slots.get(name, MISSING)
    if value is not MISSING:
        return value
    cls = instance.cls
    found = cls.find(name)
    if found is not MISSING:
        if type(found) is Native and cls.opaque and name == "__init__":
            return Unknown("a method of an unknown base class")
        return bind(found, instance, cls)
    return cls if name == "__class__" else Attributes(instance) if name == "__dict__" else MISSING


def set_attribute(owner: Value, name: str, value: Value) -> None:
    """Assign an attribute, or delete it if `value` is `MISSING`."""
    if type(owner) is Instance and value is not MISSING and owner.cls.stores_plainly(name):
        owner.write(name, value)
    else:
        _set_specially(owner, name, value)


def _set_specially(owner: Value, name: str, value: Value) -> None:
    kind = type(owner)
    if kind is Instance:
        hook = owner.cls.find("__delattr__" if value is MISSING else "__setattr__")
        if type(hook) is Function:
            protocols.call(hook, (owner, name) if value is MISSING else (owner, name, value))
        else:
            plain_store(owner, name, value)
    elif kind is Array:
        setter = owner.library.setters.get(name)
        if setter and value is not MISSING:
            natives.call(setter, (owner, value), {})
        else:
            owner.write(f".{name}", value)
    elif kind is Module:
        modules.assign(owner, name, value)
    elif kind is Function or (kind is Class and not owner.builtin):
        owner.write(name, value)
    elif kind is Free:
        free.store(owner, name, value)
    elif kind is Choice:
        paths.for_each_option(owner, lambda option: set_attribute(option, name, value))


def store_unknown(owner: Value, value: Value) -> None:
    """An attribute whose name is not known was assigned. A layer that builds itself gives it a new one."""
    unknown = Unknown("an attribute of unknown name")
    if type(owner) is Instance and owner.serial:
        is_its_own_doing = any(held is owner for held in list(world.frame.scope.slots.values())[:1])
        if not (is_its_own_doing and world.frame.function and world.frame.function.owner):
            for name in [name for name, held in owner.slots.items() if _may_replace(value, held)]:
                owner.write(name, unknown)
        owner.write(OPEN, unknown)
    elif type(owner) is Instance:
        unknowns.forget_attributes(owner)
    elif type(owner) is Class and not owner.builtin:
        for name in owner.data():
            owner.write(name, unknown)
    elif type(owner) is Module:
        rebinding.forget_globals(owner)


def _may_replace(value: Value, held: Value) -> bool:
    return type(value) is type(held) or (isinstance(value, Unknown) and type(held) is not Array)


def plain_store(instance: Instance, name: str, value: Value) -> None:
    """`object.__setattr__`."""
    found = instance.cls.find(name)
    is_property = type(found) is Descriptor and found.kind == "property"
    setter = (
        found.setter if is_property else special(found, "__set__") if type(found) is Instance else MISSING
    )
    if setter is not MISSING:
        if setter and value is not MISSING:
            protocols.call(setter, (instance, value))
    elif name == "__dict__":
        source = unwrapped(value)
        if isinstance(source, Dict):
            Attributes(instance).replace(dict(source.entries), open=source.open)
        else:
            unknowns.forget_attributes(instance)
        if source is instance.payload:  # a dict that is its own `__dict__`
            instance.payload = Attributes(instance)
    elif name == "__class__":
        instance.write(OPEN, Unknown("an object whose class was changed"))
    else:
        instance.write(name, value)


def _of_instance(instance: Instance, name: str) -> Value:
    value = _intercepted(instance, name) if instance.cls.intercepts else plain_lookup(instance, name)
    return _fallback(instance, name) if value is MISSING else value


def _intercepted(instance: Instance, name: str) -> Value:
    def read() -> Value:
        return protocols.call(special(instance, "__getattribute__"), (name,))

    has_fallback = instance.cls.find("__getattr__") is not MISSING or OPEN in instance.slots
    return _or_missing(read) if has_fallback else read()


def _fallback(instance: Instance, name: str) -> Value:
    more = instance.slots.get(OPEN)
    if more is not None:
        return (
            free.part(more, name)
            if type(more) is Free
            else Inherited("an attribute set by unknown code", instance)
        )
    if (hook := special(instance, "__getattr__")) is not MISSING:
        return protocols.call(hook, (name,))
    return Inherited("an attribute of an unknown base class", instance) if instance.cls.opaque else MISSING


def _of_class(cls: Class, name: str) -> Value:
    if name in _CLASS_FACTS:
        return _CLASS_FACTS[name](cls)
    found = cls.find(name)
    if found is not MISSING:
        return bind(found, MISSING, cls)
    meta = cls.metaclass or types.TYPE
    if (found := meta.find(name)) is not MISSING:
        return bind(found, cls, meta)
    if (hook := special(cls, "__getattr__")) is not MISSING:
        return protocols.call(hook, (name,))
    return Unknown(f"{cls.name}.{name} is not modelled") if cls.opaque or cls.builtin else MISSING


def _of_super(view: Super, name: str) -> Value:
    receiver = view.receiver
    on_class = type(receiver) is Class and view.after in receiver.mro
    cls = receiver if on_class else kinds.type_of(receiver)
    if type(cls) is not Class or view.after not in cls.mro:
        return Unknown("super() of an unknown object")
    for base in cls.mro[cls.mro.index(view.after) + 1 :]:
        if base is types.OBJECT and cls.opaque and name not in ("__new__", "__setattr__", "__getattribute__"):
            break
        if name in base.slots:
            return bind(base.slots[name], MISSING if on_class else receiver, cls)
    return Inherited("a method of an unknown base class", receiver) if cls.opaque else MISSING


def _is_stored(owner: Value, name: str) -> bool:
    if type(owner) is Instance and owner.cls.find(name) is not MISSING:
        return True
    return type(owner) in (Instance, Class, Function) and name in owner.slots


_CLASS_FACTS: dict[str, Callable[[Class], Value]] = {
    "__name__": lambda cls: cls.slots.get("__name__", cls.name),
    "__qualname__": lambda cls: cls.name,
    "__mro__": lambda cls: cls.mro,
    "__bases__": lambda cls: cls.bases,
    "__dict__": Attributes,
    "__class__": lambda cls: cls.metaclass or types.TYPE,
    "__doc__": lambda cls: None,
    "__annotations__": lambda cls: cls.slots.get("__annotations__") or Dict(),
}


protocols.get_attribute = get_attribute
