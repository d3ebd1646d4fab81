"""Turning the body of an Enum class into its members."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    PLAIN,
    Class,
    Descriptor,
    Dict,
    Foreign,
    Function,
    Instance,
    List,
    Value,
)
from ..binding import Table

enum = Table(None, "enum")


class Auto(Foreign):
    """A value that the class chooses."""


@enum.function("auto")
def auto() -> Auto:
    return Auto()


@enum.function("_populate")
def populate(cls: Value) -> None:
    members: dict[Value, Value] = {}
    by_value: dict[Value, Value] = {}
    values: list[Value] = []
    for name, value in list(cls.slots.items()):
        if (name[0] == name[-1] == "_") or "__" in name[:2] or isinstance(value, Function | Descriptor):
            continue
        if isinstance(value, Auto):
            choose = api.get_attribute(cls, "_generate_next_value_")
            value = api.call(choose, (name, 1, len(values), tuple(values)), {})
        values.append(value)
        plain = type(value) in PLAIN
        members[name] = by_value[value] if plain and value in by_value else _member(cls, name, value)
        if plain:
            by_value[value] = members[name]
        cls.write(name, members[name])
    distinct = {id(member): member for member in members.values()}
    cls.write("__members__", Dict(members))
    cls.write("_member_map_", cls.slots["__members__"])
    cls.write("_value2member_map_", Dict(by_value))
    cls.write("_member_names_", List(name for name in members if name == _name_of(members[name])))
    cls.write("_members_", tuple(distinct.values()))


def _member(cls: Class, name: str, value: Value) -> Value:
    arguments = value if type(value) is tuple else (value,)
    if _is_written_out(cls.find("__new__")):
        member = api.call(api.get_attribute(cls, "__new__"), (cls, *arguments), {})
    else:
        member = Instance(cls)
        if any(base.builtin and base.name in ("str", "int", "float", "tuple") for base in cls.mro):
            member.payload = value
    if isinstance(member, Instance):
        value = member.slots.get("_value_", value)
        member.slots.update(_name_=name, name=name, _value_=value, value=value)
        if _is_written_out(cls.find("__init__")):
            api.call(api.get_attribute(member, "__init__"), arguments, {})
    return member


def _name_of(member: Value) -> Value:
    return member.slots.get("_name_") if isinstance(member, Instance) else None


def _is_written_out(method: Value) -> bool:
    return method is not MISSING and isinstance(getattr(method, "function", method), Function)
