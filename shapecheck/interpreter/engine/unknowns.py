"""What happens to values that reach code we cannot see."""

from __future__ import annotations

from collections.abc import Iterable

from ...dims import Poly, symbol
from ..state import types
from ..state.arrays import Array, Free
from ..state.frames import Scope
from ..state.heap import MISSING
from ..state.values import (
    OPEN,
    PLAIN,
    Args,
    Attributes,
    Bound,
    Choice,
    Class,
    Coroutine,
    Dict,
    Expectant,
    Foreign,
    Function,
    Inherited,
    Instance,
    Iterator,
    Kwargs,
    List,
    Native,
    Onlooker,
    Repeated,
    Set,
    Unknown,
    Value,
    Work,
    unwrapped,
)
from ..state.world import spend, world
from . import effects, protocols

ESCAPED = "an object that was handed to unknown code"
CALLED_BACK = "what a function writes that was handed to unknown code"
MAX_DEPTH = 4
_IMMUTABLE = ("Enum", "tuple", "str", "partial", "PurePath")
MAX_AT_LARGE = 64


def call(callee: Value, args: Args, kwargs: Kwargs) -> Unknown:
    """The result of a call that cannot be followed."""
    world.hazards += 1
    unknown = callee if isinstance(callee, Unknown) else Unknown("a call of something that is not callable")
    if unknown.type is str:
        return unknown.derived(None)
    given = [*args, *kwargs.values()]
    if type(unknown) is Inherited:
        release(unknown.receiver)
    for value in given:
        if not isinstance(unknown, Onlooker):
            forget(value)
        elif type(value) in (Function, Bound):
            release(value)
    if world.at_large:
        let_run()
    if any(map(_is_an_error_class, given)):
        return Expectant(unknown.reason)
    if not unknown.was_array and any(type(value) is Array for value in given):
        _count(unknown.reason)
        return Unknown(unknown.reason, was_array=True)
    return unknown.derived(None)


def lose(reason: str, args: Args, kwargs: Kwargs) -> Unknown:
    """The result of an array operation that could not be worked out. It may have written to an operand."""
    world.hazards += 1
    for value in (*args[:1], kwargs.get("out")):
        if type(value) is Array:
            value.forget_contents()
    earlier = next((arg for arg in args if isinstance(arg, Unknown) and arg.was_array), None)
    if earlier:
        return earlier
    _count(reason)
    return Unknown(reason, was_array=True)


def forget(value: Value, depth: int = 0) -> None:
    """Drop all that unknown code could change in a value, or through it."""
    kind = type(value)
    parts: Args = ()
    if kind is Array:
        value.forget_contents()
    elif kind is tuple or kind is Choice:
        parts = value if kind is tuple else value.options
    elif kind is List and not value.frozen:
        parts = value.items if isinstance(value.items, tuple) else (*value.items.head, value.items.element)
        value.write("items", unknown_items(ESCAPED))
    elif kind is Dict or kind is Set:
        parts = tuple(value.entries.values())
        value.replace({}, open=True)
    elif kind is Iterator:
        value.write("position", symbol())
        _set_at_large(value.work)
    elif kind is Function or kind is Coroutine:
        release(value)
    elif kind is Bound:
        release(value)
        parts = (value.receiver,) if type(value.function) is Native else ()  # such as `rows.append`
    elif kind is Instance:
        parts = _forget_object(value)
    if depth < MAX_DEPTH:
        spend(len(parts) >> 3)
        for part in parts:
            forget(part, depth + 1)


def release(code: Value) -> None:
    """From now on, unknown code may call a function, or an object's methods, whenever it runs."""
    for work in (code.work,) if type(code) is Coroutine else effects.work_of(code):
        _set_at_large(work)


def release_callbacks(values: Iterable[Value]) -> None:
    """What we were given and did not call, the real library may."""
    for value in values:
        kind = type(value)
        if kind is Function or kind is Bound or (kind is Instance and "func" in value.slots):
            forget(value)
        elif kind is Instance and not value.serial:
            release(value)


def let_run() -> None:
    """Unknown code runs, and may call all that has been released to it."""
    followed: effects.Followed = set()
    for work in list(world.at_large):
        forget_writes(work, followed)


def forget_writes(work: Work, followed: effects.Followed | None = None) -> None:
    for write in effects.writes(work, followed):
        owner, name = write.owner, write.name
        spend()
        if name is None:
            _forget_contents(unwrapped(owner))
        elif isinstance(owner, (Instance, Class, Scope)) and not isinstance(owner.slots.get(name), Unknown):
            owner.write(name, Unknown(CALLED_BACK))


def _set_at_large(work: Work | None) -> None:
    if work is None or len(world.at_large) >= MAX_AT_LARGE or any(map(work.is_like, world.at_large)):
        return
    if effects.writes(work):
        world.at_large.append(work)
        forget_writes(work)


def _forget_contents(container: Value) -> None:
    if type(container) is List and not container.frozen:
        items = container.items
        if isinstance(items, tuple) or items.head or items.tail or not isinstance(items.element, Unknown):
            container.write("items", unknown_items(CALLED_BACK))
    elif isinstance(container, Dict):
        if container.entries or not container.open:
            container.replace({}, open=True)
    elif type(container) is Instance and container.serial and type(container.slots.get("_items")) is List:
        _forget_contents(container.slots["_items"])
    elif type(container) is Instance and not container.serial:
        forget_attributes(container)
    elif type(container) is Array:
        container.forget_contents()


def _forget_object(instance: Instance) -> Args:
    """Returns the parts that escape with it. A layer keeps all but what its own methods write."""
    has_writers = any(effects.writes(work) for work in effects.work_of(instance))
    release(instance)
    if instance.serial:
        unsettle(instance)
        return ()
    if _is_immutable(instance.cls):
        return tuple(instance.slots.values()) if "func" in instance.slots else ()  # a partial
    is_exposed = has_writers or instance.cls.find("_anyone_changes_it") is not MISSING
    if not is_exposed and _is_a_table_of_settings(instance):
        return ()
    kept = () if is_exposed else [name for name, held in instance.slots.items() if _is_a_setting(held)]
    is_a_record = bool(kept) and all(held is None or name in kept for name, held in instance.slots.items())
    lost = {name: held for name, held in instance.slots.items() if name not in kept}
    for name in lost:
        _forget_attribute(instance, name)
    if not is_a_record:
        _forget_attribute(instance, OPEN)
    return *lost.values(), instance.payload


def _is_a_table_of_settings(instance: Instance) -> bool:
    """A mapping whose entries are read as attributes, as those of every config library are."""
    cls, entries = instance.cls, instance.payload
    if isinstance(entries, Dict):
        return bool(entries.entries) and (
            cls.find("__getattr__") is not MISSING or type(entries) is Attributes
        )
    is_modelled = cls.module is not None and cls.module.is_model
    return is_modelled and all(
        cls.find(name) is not MISSING for name in ("__getattr__", "__getitem__", "keys")
    )


def _is_a_setting(value: Value, depth: int = 0) -> bool:
    """Code that is not the project's own has no name for an object's numbers and strings, and leaves them."""
    kind = type(value)
    if kind in PLAIN or kind is Poly or kind is Class or isinstance(value, (Unknown, Free, Foreign)):
        return value is not None or depth > 0
    parts: Value
    if kind is Instance:
        parts = (*value.slots.values(), value.payload)
    else:
        parts = tuple(value.entries.values()) if kind is Dict else value.items if kind is List else value
    is_filled = type(parts) is tuple and (bool(parts) or kind is tuple)
    return is_filled and (depth >= MAX_DEPTH or all(_is_a_setting(part, depth + 1) for part in parts))


def forget_attributes(instance: Instance) -> None:
    """Any attribute may have been set, even one that so far only its class has."""
    shared = (name for base in instance.cls.mro if base.node for name in base.data())
    for name in {**dict.fromkeys(shared), **instance.slots, OPEN: None}:
        _forget_attribute(instance, name)


def _forget_attribute(instance: Instance, name: str) -> None:
    held = instance.slots.get(name)
    if not isinstance(held, Unknown) and not (
        type(held) is Instance and (held.serial or _is_immutable(held.cls))
    ):
        instance.write(name, Unknown(ESCAPED))


def unsettle(layer: Instance, *args: Value) -> None:
    """Let a layer drop what others commonly change in it, such as its device and its mode."""
    hook = layer.cls.find("_unsettle")
    if hook is not MISSING:
        protocols.call(hook, (layer, *args))


def _is_immutable(cls: Class) -> bool:
    return any(
        base.name in _IMMUTABLE and (base.builtin or (base.module and base.module.is_model))
        for base in cls.mro
    )


def _is_an_error_class(value: Value) -> bool:
    if type(value) is tuple:
        return bool(value) and _is_an_error_class(value[0])
    bases = value.mro if type(value) is Class else ()
    return types.EXCEPTIONS["BaseException"] in bases and types.EXCEPTIONS["Warning"] not in bases


def unknown_items(reason: str) -> Repeated:
    return Repeated((), Unknown(reason), symbol())


def _count(reason: str) -> None:
    if not world.importing:
        world.lost[reason] += 1
