"""Finding a module's submodules, parameters and buffers among its attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ....dims import Kind, Undecided, symbol
from ....interpreter import api
from ....interpreter.api import (
    MISSING,
    OPEN,
    Array,
    Choice,
    Dict,
    Free,
    Instance,
    List,
    Maybe,
    Native,
    Repeated,
    Unknown,
    Value,
    takes_spread,
)
from ...binding import Adapted, Binding
from .common import helpers
from .parameters import BUFFER, PARAMETER, TRANSIENT

MODULE = "module"
_LISTED = "_items"  # the attribute in which a container keeps its numbered members
_HOLDERS = frozenset({Array, Instance, Maybe, Choice})
_UNSURE = Unknown("a member of a module that is not known")


class Member(NamedTuple):
    """`certain` is false for one that may be absent, or of another kind, or stands for many."""

    name: str
    value: Value
    certain: bool = True


def method(name: str) -> Callable[[Binding], Binding]:
    """A helper that becomes a method when a model class holds it."""

    def add(binding: Binding) -> Binding:
        helpers.constant(name, Native(f"torch.nn.Module.{name}", Adapted(binding, None), binds=True))
        return binding

    return add


@takes_spread
def _call(self: Value, /, *args: Value, **kwargs: Value) -> Value:
    is_plain = type(self) is Instance and setting(self, "_hooked") is False
    return api.call(api.get_attribute(self, "forward" if is_plain else "_call_with_hooks"), args, kwargs)


helpers.constant("call", Native("torch.nn.Module.__call__", _call, binds=True))


def is_module(value: Value) -> bool:
    return isinstance(value, Instance) and value.cls.find("_has_unnamed_members") is False


def setting(module: Instance, name: str) -> Value:
    return module.slots[name] if name in module.slots else module.cls.find(name)


def own_members(module: Value, kind: str) -> list[Member]:
    """The direct members of one kind, in order."""
    if not isinstance(module, Instance):
        return [Member("?", _UNSURE, False)]
    buffer_names = setting(module, "_buffer_names")
    found: dict[str, Member] = {}
    for name, value in module.slots.items():
        if type(value) in api.PLAIN or type(value) is tuple or name is OPEN:
            continue
        if name == _LISTED and module.cls.find("_renumbered") is not MISSING:
            found |= {member.name: member for member in _listed(value, kind)}
        else:
            named_buffer = isinstance(buffer_names, tuple) and name in buffer_names
            if (answer := _is_of_kind(value, kind, named_buffer)) is not False:
                found[name] = Member(name, value.value if isinstance(value, Maybe) else value, bool(answer))
    members = list(found.values())
    lost = ("_has_unnamed_members", *(["_has_unnamed_parameters"] if kind == PARAMETER else []))
    if any(setting(module, flag) is not False for flag in lost) or OPEN in module.slots:
        members.append(Member("?", _UNSURE, False))
    return members


def _listed(container: Value, kind: str) -> Iterator[Member]:
    items = container.items if isinstance(container, List) else Repeated((), _UNSURE, symbol())
    certain, rest = (items.head, (items.element, *items.tail)) if isinstance(items, Repeated) else (items, ())
    for at, item in enumerate((*certain, *rest)):
        if _is_of_kind(item, kind, False) is not False:
            yield Member(str(at), item, at < len(certain) and (kind == MODULE or isinstance(item, Array)))


def _is_of_kind(value: Value, kind: str, named_buffer: bool) -> bool | None:
    if isinstance(value, Instance):
        return kind == MODULE and (is_module(value) or (None if value.cls.opaque else False))
    if isinstance(value, Array):
        is_buffer = named_buffer or value.role in (BUFFER, TRANSIENT)
        return kind == BUFFER if is_buffer else kind == value.role
    if isinstance(value, Maybe):
        return _is_of_kind(value.value, kind, named_buffer) and None
    if isinstance(value, Choice):
        answers = {_is_of_kind(option, kind, named_buffer) for option in value.options}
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
        certain = member.certain and value is member.value and is_module(value)
        found.append(Member(member.name, value, certain))
        for name, child, is_sure in own_members(value, MODULE) if isinstance(value, Instance) else ():
            _visit(Member(_dotted(member.name, name), child, certain and is_sure), found, seen, repeats)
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
            waiting += [(option, is_named_buffer) for option in options_of(api.certain(value))]
        elif kind is Instance and id(value) not in modules and (is_module(value) or value.cls.opaque):
            modules[id(value)] = value
            buffers = setting(value, "_buffer_names")
            buffers = buffers if type(buffers) is tuple else ()
            waiting += [
                (held, name in buffers) for name, held in value.slots.items() if type(held) in _HOLDERS
            ]
            if type(listed := value.slots.get(_LISTED)) is List:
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
    return found if repeats else _distinct(found)


def _distinct(members: Iterable[Member]) -> list[Member]:
    first: dict[int, Member] = {}
    for member in members:
        first.setdefault(id(member.value), member)
    return list(first.values())


def _as_list(members: list[Member], *, named: bool, keep_doubtful: bool = False) -> List:
    """Doubtful members make a run of unknown ones. A loop that sets up layers may `keep_doubtful` too."""
    items = [(member.name, member.value) if named else member.value for member in members]
    doubts = [at for at, member in enumerate(members) if not member.certain]
    if not doubts:
        return List(items)
    unsure, count = (_UNSURE.derived(str), _UNSURE) if named else _UNSURE, symbol(kind=Kind.MERGED)
    if keep_doubtful:
        kept = (item for item, member in zip(items, members) if member.certain or is_module(member.value))
        return List(Repeated(tuple(kept), unsure, count))
    return List(Repeated(tuple(items[: doubts[0]]), unsure, count, tuple(items[doubts[-1] + 1 :])))


def _iterator(members: list[Member], *, named: bool, keep_doubtful: bool = True) -> api.Iterator:
    listed = _as_list(members, named=named, keep_doubtful=keep_doubtful)
    return api.Iterator(lambda: api.stream(listed))


@method("children")
def children(self: Value) -> Value:
    return _iterator(_distinct(own_members(self, MODULE)), named=False, keep_doubtful=False)


@method("named_children")
def named_children(self: Value) -> Value:
    return _iterator(_distinct(own_members(self, MODULE)), named=True, keep_doubtful=False)


@method("modules")
def modules(self: Value, remove_duplicate: bool = True) -> Value:
    return _iterator(descendants(self, repeats=not remove_duplicate), named=False)


@method("named_modules")
def named_modules(self: Value, memo: Value = None, prefix: str = "", remove_duplicate: bool = True) -> Value:
    return _iterator(descendants(self, prefix, repeats=not remove_duplicate), named=True)


def _add_tensor_methods(kind: str) -> None:
    @method(f"{kind}s")
    def unnamed(self: Value, recurse: bool = True) -> Value:
        return _iterator(tensors(self, kind, "", recurse), named=False)

    @method(f"named_{kind}s")
    def named(self: Value, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True) -> Value:
        return _iterator(tensors(self, kind, prefix, recurse, repeats=not remove_duplicate), named=True)


_add_tensor_methods(PARAMETER)
_add_tensor_methods(BUFFER)


def as_dict(found: list[Member]) -> Dict:
    entries = {member.name: member.value for member in found if "?" not in member.name}
    return Dict(entries, open=not all(member.certain for member in found))


@helpers.function("members")
def members(module: Value, kind: str) -> Dict:
    return as_dict(own_members(module, kind))


@helpers.function("has_named_members")
def has_named_members(container: Value) -> bool:
    """Whether a container has submodules outside its list."""
    if not isinstance(container, Instance):
        raise Undecided("a container that is not known")
    named = (value for name, value in container.slots.items() if name != _LISTED)
    return setting(container, "_has_unnamed_members") is not False or any(
        _is_of_kind(value, MODULE, False) is not False for value in named
    )


@helpers.function("in_order")
def in_order(container: Value) -> Value:
    """A container's members as a list."""
    if has_named_members(container):
        return _as_list(own_members(container, MODULE), named=False)
    return setting(container, _LISTED)


@helpers.function("is_one_mapping")
def is_one_mapping(arguments: Value) -> bool:
    if type(arguments) is not tuple or len(arguments) != 1:
        return False
    [only] = arguments
    return isinstance(only.payload if isinstance(only, Instance) and not is_module(only) else only, Dict)
