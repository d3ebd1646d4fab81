"""The life of a linen module: how it finds its parent, gets its name, is set up, and is applied."""

from __future__ import annotations

import contextlib
import contextvars
from collections.abc import Iterator
from typing import NamedTuple

from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Args,
    Choice,
    Class,
    Dict,
    Function,
    Instance,
    Kwargs,
    List,
    Native,
    Repeated,
    Unknown,
    Value,
    unwrapped,
    world,
)
from ..jax.trees import altered
from ..stdlib import data_classes
from . import variables  # noqa: F401 (it fills its tables)
from .library import machinery
from .scopes import Pass, Scope, scope_of, selects, thawed

UNSPECIFIED = data_classes.Marker()
machinery.constant("UNSPECIFIED", UNSPECIFIED)

_FIELDS = "_field_names"  # of a class of module
_SETUP = "_setup"  # of a module: "running" or "done", once it has begun
_ASSIGNED = "_assigned"  # the attributes that `setup` has made
_COUNTS = "_counts"  # how many submodules of each class the running compact method has named


class _Running(NamedTuple):
    module: Instance
    is_compact: bool
    importing: int  # a file that is loaded on the way is no part of the call


_RUNNING: contextvars.ContextVar[tuple[_Running, ...]] = contextvars.ContextVar("running", default=())


def is_module(value: Value) -> bool:
    return isinstance(value, Instance) and value.cls.find(_FIELDS) is not MISSING


@machinery.function("is_module_class")
def is_module_class(value: Value) -> bool:
    return isinstance(value, Class) and value.find(_FIELDS) is not MISSING


@machinery.function("declare")
def declare(cls: Value, kw_only: Value = False) -> Args:
    """Make a class of module a dataclass. Returns the names of the methods that it has to enter by."""
    annotations = cls.slots.get("__annotations__")
    if isinstance(annotations, Dict):
        for inherited in annotations.entries.keys() & {"name", "parent"}:
            annotations.put(inherited, MISSING)
    data_classes.dataclass(cls, kw_only=kw_only, frozen=True, eq=False)
    fields = [
        field.slots["name"] for field in api.get_attribute(cls, "__dataclass_fields__").entries.values()
    ]
    cls.write(_FIELDS, tuple(name for name in fields if name not in ("name", "parent")))
    return tuple(
        name
        for name, member in cls.slots.items()
        if isinstance(member, Function)
        and member.slots.keys().isdisjoint(("nowrap", "_is_entered"))
        and name not in (*fields, "setup")
        and (name == "__call__" or not name.startswith("__"))
    )


@contextlib.contextmanager
def _running(module: Instance, *, is_compact: bool = False) -> Iterator[None]:
    token = _RUNNING.set((*_RUNNING.get(), _Running(module, is_compact, world.importing)))
    try:
        yield
    finally:
        _RUNNING.reset(token)


@api.takes_spread
def _run_method(method: Value, /, *args: Value, **kwargs: Value) -> Value:
    if not args or not is_module(module := args[0]):
        return api.call(method, args, kwargs)
    set_up(module)
    is_compact = isinstance(method, Function) and "compact" in method.slots
    if is_compact and not any(call.module is module and call.is_compact for call in _RUNNING.get()):
        module.write(_COUNTS, Dict())
    with _running(module, is_compact=is_compact):
        return api.call(method, args, kwargs)


machinery.constant("run_method", Native("flax.linen.Module.method", _run_method))


def set_up(module: Instance) -> None:
    if _SETUP not in module.slots:
        module.write(_SETUP, "running")
        with _running(module):
            api.call(api.get_attribute(module, "setup"), ())
        module.write(_SETUP, "done")


@machinery.function("attach")
def attach(module: Value) -> None:
    """A new module joins the one that is running. In `setup` it waits to be named after an attribute."""
    parent, name = module.slots.get("parent"), module.slots.get("name")
    if parent is UNSPECIFIED:
        calls = [call for call in _RUNNING.get()[-1:] if call.importing == world.importing]
        module.write("parent", parent := calls[0].module if calls else None)
    if isinstance(parent, Scope):
        _bind(module, parent)
    elif is_module(parent) and (name is not None or parent.slots.get(_SETUP) != "running"):
        _join(module, parent, _automatic_name(module, parent) if name is None else name)


def _automatic_name(module: Instance, parent: Instance) -> Value:
    counts, prefix = parent.slots.get(_COUNTS), api.get_attribute(module.cls, "__name__")
    count = counts.entries.get(prefix, 0) if isinstance(counts, Dict) and not counts.open else None
    if type(count) is not int or not isinstance(prefix, str):
        return Unknown("the name of a module", str)
    counts.put(prefix, count + 1)  # type: ignore[union-attr]
    return f"{prefix}_{count}"


def _join(module: Instance, parent: Instance, name: Value) -> None:
    module.write("parent", parent)
    module.write("name", name)
    _bind(module, scope_of(parent).child(name))


def _bind(module: Instance, scope: Scope) -> None:
    module.write("scope", scope)
    for name in module.cls.find(_FIELDS):
        held = module.slots.get(name)
        if (adopted := _adopted(held, module, name)) is not held:
            module.write(name, adopted)


def _adopted(value: Value, parent: Instance, name: str | None) -> Value:
    """An attribute's value, in which every module is bound."""

    def each(items: Args, keys: Value) -> Args:
        new = tuple(
            _adopted(item, parent, key and name and f"{name}_{key[0]}") for item, key in zip(items, keys)
        )
        return items if all(a is b for a, b in zip(new, items)) else new

    def numbered(items: Args) -> Args:
        return each(items, zip(range(len(items))))

    def nameless(items: Args) -> Args:
        return each(items, [None] * len(items))

    if is_module(value):
        return _adopted_module(value, parent, name)
    if type(value) is tuple:
        return numbered(value)
    if isinstance(value, Choice):
        options = nameless(value.options)
        return value if options is value.options else Choice(options, value.from_data)
    if isinstance(value, List) and isinstance(items := value.items, Repeated):
        element, *tail = nameless((items.element, *items.tail))
        return List(Repeated(numbered(items.head), element, items.count, tuple(tail)), frozen=value.frozen)
    if isinstance(value, List):
        return value if (new := numbered(value.items)) is value.items else List(new, frozen=value.frozen)  # type: ignore[arg-type]
    if type(value) is Dict:
        keys = sorted(value.entries, key=str)  # a module that is there twice is named after the first
        held = tuple(value.entries[key] for key in keys)
        new = each(held, zip(keys))
        return value if new is held else Dict(value.entries | dict(zip(keys, new)), open=value.open)
    return value


def _adopted_module(module: Instance, parent: Instance, name: str | None) -> Instance:
    run, scope = scope_of(parent).run, module.slots.get("scope")
    if isinstance(scope, Scope) and (scope.run is run or "scope" not in parent.slots):
        return module
    if scope is not None or module.slots.get("parent") is None:
        # It was made outside, and may be given to other parents in other passes.
        if isinstance(shared := run.adopted.entries.get(module), Instance):
            return shared
        original, module = module, _unbound(module)
        run.adopted.put(original, module)
    _join(module, parent, name or Unknown("the name of a module", str))
    return module


@machinery.function("unbound")
def _unbound(module: Value) -> Instance:
    copy = altered(module, {"parent": None, "name": None})
    assigned = module.slots.get(_ASSIGNED)
    for name in (
        "scope",
        _SETUP,
        _ASSIGNED,
        _COUNTS,
        *(assigned.entries if isinstance(assigned, Dict) else ()),
    ):
        copy.slots.pop(name, None)
    return copy


@machinery.function("assign")
def assign(module: Value, name: Value, value: Value) -> None:
    if module.slots.get(_SETUP) == "running" and isinstance(name, str):
        if not isinstance(module.slots.get(_ASSIGNED), Dict):
            module.write(_ASSIGNED, Dict())
        module.slots[_ASSIGNED].put(name, None)
        value = _adopted(value, module, name)
    api.call(api.get_attribute(api.OBJECT, "__setattr__"), (module, name, value))


@machinery.function("attribute")
def attribute(module: Value, name: str) -> Value:
    """What `setup` assigns exists from the time when it is first asked for."""
    if not name.startswith("__"):
        set_up(module)
    if name in module.slots:
        return api.certain(module.slots[name])
    if name.startswith("__") or ("scope" in module.slots and not module.cls.opaque):
        api.throw("AttributeError", name)
    return Unknown("an attribute of a module that is not bound")


@machinery.function("bound")
def bound(module: Value, given: Value, rngs: Value, mutable: Value, is_initializing: bool = False) -> Value:
    if not is_module(module):
        return Unknown("a module that is not known")
    copy = _unbound(module)
    copy.slots["name"] = module.slots.get("name")
    _bind(copy, Scope(Pass(thawed(given), rngs, mutable, is_initializing)))
    return copy


@machinery.function("run_pass")
def run_pass(module: Value, body: Value) -> Value:
    """Call `body` on a bound module. Returns its output, with the collections that it could change."""
    signature = world.signature
    output = api.call(body, ())
    # The layers of a pass are new each time. They must not make the steps of a training loop look different.
    world.signature = signature
    if not is_module(module):
        return Unknown("a module that is not known")
    run = scope_of(module).run
    if run.mutable is False:
        return output
    if isinstance(run.mutable, Unknown | Choice | api.Free | api.Doubt | api.Condition):
        return Unknown("a result that may come with variables")
    return output, _mutated(run, is_whole=not isinstance(output, Unknown))


def _mutated(run: Pass, *, is_whole: bool) -> Value:
    """Code that could not be followed may have made more collections."""
    held = unwrapped(run.variables)
    chosen: Kwargs = (
        {name: selects(run.mutable, name) for name in held.entries} if isinstance(held, Dict) else {}
    )
    if not isinstance(held, Dict) or None in chosen.values():
        return Unknown("variables that are not known")
    return Dict(
        {name: entry for name, entry in held.entries.items() if chosen[name]}, open=held.open or not is_whole
    )


@machinery.function("share_scope")
def share_scope(module: Value, other: Value) -> None:
    """The deeper of two modules takes the scope of the other."""
    if is_module(module) and is_module(other):
        outer, inner = sorted((module, other), key=lambda each: len(scope_of(each).path))
        inner.write("scope", scope_of(outer).child(None))
