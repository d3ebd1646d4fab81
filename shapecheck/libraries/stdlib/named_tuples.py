"""`collections.namedtuple`, and what `typing.NamedTuple` needs of it."""

from __future__ import annotations

from collections.abc import Callable

from ...interpreter import api
from ...interpreter.api import MISSING, Args, Class, Descriptor, Dict, Instance, Kwargs, Native, Value
from ..arguments import as_str
from ..binding import Table, native
from .concrete import members_of
from .signatures import Generated, Parameter

collections = Table(None, "collections")
typing = Table(None, "typing")


@collections.function("namedtuple")
def namedtuple(typename: str, field_names: Value, *, defaults: Value = None, module: Value = None) -> Value:
    if isinstance(field_names, str):
        names = field_names.replace(",", " ").split()
    else:
        names = [as_str(name) for name in api.items(field_names)]
    last = () if defaults is None else api.items(defaults)
    cls = api.call(api.imported("builtins.type"), (typename, (api.imported("builtins.tuple"),), Dict()), {})
    _equip(cls, names, dict(zip(names[len(names) - len(last) :], last)))
    return cls


@typing.function("_equip_named_tuple")
def equip_from_annotations(cls: Value) -> None:
    names = list(members_of(cls.slots.get("__annotations__", Dict())))
    _equip(cls, names, {name: cls.slots[name] for name in names if name in cls.slots})


def with_items(cls: Class, items: Args) -> Instance:
    """An instance of a subclass of tuple."""
    instance = Instance(cls)
    instance.payload = items
    return instance


def _equip(cls: Class, names: list[str], defaults: Kwargs) -> None:
    def as_dict(record: Value) -> Kwargs:
        return dict(zip(names, api.items(record.payload)))

    def replaced(record: Value, /, **changes: Value) -> Value:
        if not changes.keys() <= set(names):
            api.throw("ValueError")
        return with_items(record.cls, tuple((as_dict(record) | changes).values()))

    def getter(name: str) -> Descriptor:
        return Descriptor("property", Native(f"{cls.name}.{name}", lambda record: as_dict(record)[name]))

    def method(name: str, function: Callable[..., Value]) -> Native:
        return Native(f"{cls.name}.{name}", function, binds=True)

    parameters = [Parameter(name, default=defaults.get(name, MISSING)) for name in names]
    new = Generated(parameters, lambda made, given: with_items(made, tuple(given.values())))
    make = native(f"{cls.name}._make", lambda made, items: new(made, *api.items(items)))
    members: Kwargs = {
        "__new__": Native(f"{cls.name}.__new__", new),
        "__match_args__": tuple(names),
        "_fields": tuple(names),
        "_field_defaults": Dict(dict(defaults)),
        "_make": Descriptor("classmethod", make),
        "_replace": method("_replace", replaced),
        "_asdict": method("_asdict", lambda record: Dict(as_dict(record))),
    }
    for name, member in (members | {name: getter(name) for name in names}).items():
        cls.write(name, member)
