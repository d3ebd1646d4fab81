"""Finding a module's submodules, parameters and buffers among its attributes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ....dims import Undecided, symbol
from ....interpreter.api import (
    MISSING,
    OPEN,
    PLAIN,
    Array,
    Choice,
    Free,
    Instance,
    List,
    Maybe,
    Native,
    Repeated,
    Unknown,
    Value,
    call,
    certain,
    get_attribute,
    set_attribute,
)

MAX_DEPTH: Final = 200
MODULE: Final = "module"
PARAMETER: Final = "parameter"
BUFFER: Final = "buffer"
TRANSIENT: Final = "transient buffer"
LISTED: Final = "_items"  # the attribute in which a container keeps its numbered members
UNSURE: Final = Unknown("a member of a module that is not known")
_HOLDERS: Final = frozenset({Array, Instance, Maybe, Choice})


class Member:
    """`certain` is false for one that may be absent, or of another kind, or stands for many."""

    def __init__(self, name: str, value: Value, certain: bool = True) -> None:
        self.name, self.value, self.certain = name, value, certain


def is_module(value: Value) -> bool:
    return isinstance(value, Instance) and value.cls.find("_has_unnamed_members") is False


def setting(module: Instance, name: str) -> Value:
    return module.slots[name] if name in module.slots else module.cls.find(name)


def own_members(module: Value, kind: str) -> list[Member]:
    """The direct members of one kind, in order."""
    if not isinstance(module, Instance):
        return [Member("?", UNSURE, False)]
    buffer_names = setting(module, "_buffer_names")
    found: dict[str, Member] = {}
    for name, value in module.slots.items():
        if type(value) in PLAIN or type(value) is tuple or name == OPEN:
            continue
        if name == LISTED and module.cls.find("_renumbered") is not MISSING:
            found |= {member.name: member for member in _listed(value, kind)}
        else:
            named_buffer = isinstance(buffer_names, tuple) and name in buffer_names
            if (answer := is_of_kind(value, kind, named_buffer)) is not False:
                found[name] = Member(name, value.value if isinstance(value, Maybe) else value, bool(answer))
    members = list(found.values())
    has_lost_some = setting(module, "_has_unnamed_members") is not False or OPEN in module.slots
    if has_lost_some or (kind == PARAMETER and setting(module, "_has_unnamed_parameters") is not False):
        members.append(Member("?", UNSURE, False))
    return members


def _listed(container: Value, kind: str) -> list[Member]:
    items = container.items if isinstance(container, List) else Repeated((), UNSURE, symbol())
    known, rest = (items.head, (items.element, *items.tail)) if isinstance(items, Repeated) else (items, ())
    return [
        Member(str(at), item, at < len(known) and (kind == MODULE or isinstance(item, Array)))
        for at, item in enumerate((*known, *rest))
        if is_of_kind(item, kind, False) is not False
    ]


def is_of_kind(value: Value, kind: str, named_buffer: bool) -> bool | None:
    if isinstance(value, Instance):
        return kind == MODULE and (is_module(value) or (None if value.cls.opaque else False))
    if isinstance(value, Array):
        is_buffer = named_buffer or value.role in (BUFFER, TRANSIENT)
        return kind == BUFFER if is_buffer else kind == value.role
    if isinstance(value, Maybe):
        return is_of_kind(value.value, kind, named_buffer) and None
    if isinstance(value, Choice):
        answers = {is_of_kind(option, kind, named_buffer) for option in value.options}
        return answers.pop() if len(answers) == 1 else None
    if isinstance(value, Unknown):
        return None if value.type is None and not value.from_data else False
    return None if isinstance(value, Free) and value.used_as is None and value.dim is None else False


def options_of(value: Value) -> tuple[Value, ...]:
    return value.options if isinstance(value, Choice) else (value,)


def _dotted(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


def descendants(module: Value, prefix: str = "", *, repeats: bool = False) -> list[Member]:
    """A module and all below it, parents first. One that is shared comes once, unless `repeats`."""
    found: list[Member] = []
    _visit(Member(prefix, module), found, set(), repeats)
    return found


def _visit(member: Member, found: list[Member], seen: set[int], repeats: bool) -> None:
    for value in options_of(member.value):
        if value is None or id(value) in seen:
            continue
        seen.add(id(value))
        is_sure = member.certain and value is member.value and is_module(value)
        found.append(Member(member.name, value, is_sure))
        for child in own_members(value, MODULE) if isinstance(value, Instance) else []:
            _visit(
                Member(_dotted(member.name, child.name), child.value, is_sure and child.certain),
                found,
                seen,
                repeats,
            )
        if repeats:
            seen.remove(id(value))


def contents(module: Value) -> tuple[list[Instance], list[Array]]:
    """All the modules, and all the parameters and buffers, that a module may hold. It is among them."""
    modules: dict[int, Instance] = {}
    arrays: dict[int, Array] = {}
    waiting = [(module, False)]
    while waiting:
        value, is_named_buffer = waiting.pop()
        kind = type(value)
        if kind is Array:
            if is_named_buffer or value.role in (PARAMETER, BUFFER, TRANSIENT):
                arrays[id(value)] = value
        elif kind is Maybe or kind is Choice:
            waiting += [(option, is_named_buffer) for option in options_of(certain(value))]
        elif kind is Instance and id(value) not in modules and (is_module(value) or value.cls.opaque):
            modules[id(value)] = value
            buffers = setting(value, "_buffer_names")
            buffers = buffers if type(buffers) is tuple else ()
            waiting += [
                (held, name in buffers) for name, held in value.slots.items() if type(held) in _HOLDERS
            ]
            if type(listed := value.slots.get(LISTED)) is List:
                items = listed.items
                items = (*items.head, items.element, *items.tail) if isinstance(items, Repeated) else items
                waiting += [(item, False) for item in items]
    return list(filter(is_module, modules.values())), list(arrays.values())


def tensors(
    module: Value, kind: str, prefix: str = "", recurse: bool = True, *, repeats: bool = False
) -> list[Member]:
    owners = descendants(module, prefix, repeats=repeats) if recurse else [Member(prefix, module)]
    found = [
        Member(_dotted(owner.name, member.name), member.value, owner.certain and member.certain)
        for owner in owners
        for member in own_members(owner.value, kind)
    ]
    return found if repeats else distinct(found)


def distinct(members: Iterable[Member]) -> list[Member]:
    first: dict[int, Member] = {}
    for member in members:
        first.setdefault(id(member.value), member)
    return list(first.values())


def _below(module: Value, depth: int) -> list[Instance]:
    if depth > MAX_DEPTH:
        raise Undecided("a module that holds itself")
    found = [option for member in own_members(module, MODULE) for option in options_of(member.value)]
    return list({id(option): option for option in found if is_module(option)}.values())


def apply(module: Value, function: Value, depth: int = 0) -> Value:
    for child in _below(module, depth):
        if _inherits(child, "apply"):
            apply(child, function, depth + 1)
        else:
            call(get_attribute(child, "apply"), (function,))
    call(function, (module,))
    return module


def train(module: Value, mode: Value, depth: int = 0) -> Value:
    set_attribute(module, "training", mode)
    for child in _below(module, depth):
        if _inherits(child, "train"):
            train(child, mode, depth + 1)
        else:
            call(get_attribute(child, "train"), (mode,))
    return module


def _inherits(module: Instance, method: str) -> bool:
    """A method that no class overrides is run directly, which spares the interpreter's budget."""
    return type(setting(module, method)) is Native
