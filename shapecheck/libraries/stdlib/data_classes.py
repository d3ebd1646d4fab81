"""`dataclasses`."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    OBJECT,
    Args,
    Class,
    Dict,
    Foreign,
    Instance,
    Kwargs,
    List,
    Native,
    Repeated,
    Set,
    Unknown,
    Value,
)
from ...syntax import ir
from ..binding import Table, native
from .concrete import members_of
from .copying import deep
from .signatures import Generated, Parameter

dataclasses = Table(None, "dataclasses")


class Marker(Foreign):
    """An object that only has an identity."""


ABSENT, _FROM_FACTORY = Marker(), Marker()
FIELD = Class("Field", (OBJECT,))
_FIELDS = "__dataclass_fields__"
_PSEUDO_FIELD = re.compile(r"""['"]?(?:\w+\.)?(ClassVar|InitVar|KW_ONLY)\b""")

dataclasses.constant("MISSING", ABSENT)
dataclasses.constant("KW_ONLY", Marker())
dataclasses.constant("Field", FIELD)


@dataclasses.function("field")
def field(
    *, default: Value = ABSENT, default_factory: Value = ABSENT, metadata: Value = None, **options: Value
) -> Instance:
    made = Instance(FIELD)
    made.slots.update(name=None, type=None, init=True, repr=True, hash=None, compare=True, kw_only=ABSENT)
    made.slots.update(options, default=default, default_factory=default_factory)
    made.slots["metadata"] = Dict() if metadata is None else metadata
    return made


@dataclasses.function("dataclass")
def dataclass(cls: Value = None, /, **options: Value) -> Value:
    if cls is None:
        return native("dataclasses.dataclass", lambda cls: dataclass(cls, **options))
    if not isinstance(cls, Class):
        return cls

    def option(name: str, default: bool) -> bool:
        return api.truth(options.get(name, default)) is True

    declared: dict[Value, Value] = {}
    for base in reversed(cls.mro[1:]):
        declared |= members_of(base.slots.get(_FIELDS, Dict()))
    declared |= _own_fields(cls, option("kw_only", False))
    cls.write(_FIELDS, Dict(declared))
    if option("init", True) and "__init__" not in cls.slots:
        cls.write("__init__", _initialiser(cls, list(declared.values()), option("frozen", False)))
    if option("eq", True) and "__eq__" not in cls.slots:
        cls.write("__eq__", _EQUALITY)
    positional = (item.slots for item in declared.values() if item.slots["_role"] != "ClassVar")
    cls.write("__match_args__", tuple(s["name"] for s in positional if s["init"] and not s["kw_only"]))
    return cls


def _own_fields(cls: Class, kw_only: bool) -> dict[str, Instance]:
    own = {}
    for name, annotation in members_of(cls.slots.get("__annotations__", Dict())).items():
        pseudo = _PSEUDO_FIELD.match(annotation) if isinstance(annotation, str) else None
        role = pseudo[1] if pseudo else "field"
        if role == "KW_ONLY":
            kw_only = True
            continue
        item = cls.find(name)
        if isinstance(item, Instance) and item.cls is FIELD:
            cls.write(name, MISSING if item.slots["default"] is ABSENT else item.slots["default"])
        else:
            item = field(default=ABSENT if item is MISSING else item)
        flag = item.slots["kw_only"]
        changes = {"name": name, "type": _type_of_field(annotation), "_role": role}
        changes["kw_only"] = kw_only if flag is ABSENT else api.truth(flag) is True
        changes["init"] = api.truth(item.slots["init"]) is not False
        for key, value in changes.items():
            item.write(key, value)
        own[name] = item
    return own


def _type_of_field(annotation: Value) -> Value:
    """Annotations are kept as text, which a program would mistake for a forward reference."""
    return Unknown("the type of a field") if isinstance(annotation, str) else annotation


def _initialiser(cls: Class, declared: list[Instance], frozen: bool) -> Native:
    specs = [item.slots for item in declared if item.slots["_role"] != "ClassVar"]

    def default_of(spec: Kwargs) -> Value:
        if spec["default_factory"] is not ABSENT:
            return _FROM_FACTORY
        return MISSING if spec["default"] is ABSENT else spec["default"]

    def initialise(instance: Value, given: Kwargs) -> None:
        for spec in specs:
            value = given[spec["name"]] if spec["name"] in given else default_of(spec)
            if value is _FROM_FACTORY:
                value = api.call(spec["default_factory"], (), {})
            if spec["_role"] != "field" or value is MISSING:
                continue
            if frozen and isinstance(instance, Instance):
                instance.write(spec["name"], value)
            else:
                api.set_attribute(instance, spec["name"], value)
        if cls.find("__post_init__") is not MISSING:
            extras = tuple(given.get(spec["name"]) for spec in specs if spec["_role"] == "InitVar")
            api.call(api.get_attribute(instance, "__post_init__"), extras, {})

    parameters = [
        Parameter(spec["name"], ir.KEYWORD_ONLY if spec["kw_only"] else ir.POSITIONAL, default_of(spec))
        for spec in sorted(specs, key=lambda spec: spec["kw_only"])
        if spec["init"]
    ]
    return Native(f"{cls.name}.__init__", Generated(parameters, initialise, lenient=cls.opaque), binds=True)


def _equal(left: Value, right: Value) -> Value:
    if not isinstance(api.type_of(right), Class):
        raise Undecided("a comparison with a value that is not known")
    if not isinstance(right, Instance) or right.cls is not left.cls:
        return NotImplemented
    names = [item.slots["name"] for item in fields(left) if item.slots["compare"] is not False]
    sides = (tuple(api.get_attribute(side, name) for name in names) for side in (left, right))
    return left is right or api.compare("==", *sides)


_EQUALITY = Native("dataclass.__eq__", _equal, binds=True)


def _declared(value: Value) -> dict[str, Instance] | None:
    """The fields and pseudo-fields of a dataclass or its instance."""
    cls = value if isinstance(value, Class) else api.type_of(value)
    if not isinstance(cls, Class) or cls.opaque:
        raise Undecided("the fields of a class that is not known")
    found = cls.find(_FIELDS)
    return None if found is MISSING else members_of(found)


def _required(value: Value) -> dict[str, Instance]:
    declared = _declared(value)
    return api.throw("TypeError") if declared is None else declared


@dataclasses.function("is_dataclass")
def is_dataclass(obj: Value) -> bool:
    return _declared(obj) is not None


@dataclasses.function("fields")
def fields(class_or_instance: Value) -> Args:
    return tuple(item for item in _required(class_or_instance).values() if item.slots["_role"] == "field")


@dataclasses.function("replace")
def replace(obj: Value, /, **changes: Value) -> Value:
    names = (item.slots["name"] for item in fields(obj) if item.slots["init"])
    kept = {name: api.get_attribute(obj, name) for name in names if name not in changes}
    return api.call(api.type_of(obj), (), kept | changes)


@dataclasses.function("asdict")
def asdict(obj: Value, *, dict_factory: Value = None) -> Value:
    def build(pairs: Args) -> Value:
        return Dict(dict(pairs)) if dict_factory is None else api.call(dict_factory, (List(pairs),), {})

    _required(obj)
    return _taken_apart(build, obj)


@dataclasses.function("astuple")
def astuple(obj: Value) -> Value:
    _required(obj)
    return _taken_apart(lambda pairs: tuple(value for _, value in pairs), obj)


def _taken_apart(build: Callable[[Args], Value], value: Value) -> Value:
    """A deep copy, in which `build` has replaced each dataclass instance given its names and values."""
    inner = functools.partial(_taken_apart, build)
    if isinstance(value, Instance) and value.cls.find(_FIELDS) is not MISSING:
        names = (item.slots["name"] for item in fields(value))
        return build(tuple((name, inner(api.get_attribute(value, name))) for name in names))
    if type(value) is tuple:
        return tuple(map(inner, value))
    if isinstance(value, List) and not isinstance(value.items, Repeated):
        return List(map(inner, value.items))
    if isinstance(value, Dict) and not isinstance(value, Set):
        return Dict({key: inner(item) for key, item in value.entries.items()}, open=value.open)
    return deep(value)
