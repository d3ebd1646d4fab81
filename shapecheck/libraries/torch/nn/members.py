"""The methods of a module that list its members."""

from __future__ import annotations

from collections.abc import Callable

from ....dims import Kind, Undecided, symbol
from ....interpreter import api
from ....interpreter.api import (
    Dict,
    Instance,
    List,
    Native,
    Repeated,
    Value,
    takes_spread,
)
from ...binding import Adapted, Binding
from .common import helpers
from .trees import (
    BUFFER,
    LISTED,
    MODULE,
    PARAMETER,
    UNSURE,
    Member,
    descendants,
    distinct,
    is_module,
    is_of_kind,
    own_members,
    setting,
    tensors,
)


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


def _as_list(members: list[Member], *, named: bool, keep_doubtful: bool = False) -> List:
    """Doubtful members make a run of unknown ones. A loop that sets up layers may `keep_doubtful` too."""
    items = [(member.name, member.value) if named else member.value for member in members]
    doubts = [at for at, member in enumerate(members) if not member.certain]
    if not doubts:
        return List(items)
    unsure, count = (UNSURE.derived(str), UNSURE) if named else UNSURE, symbol(kind=Kind.MERGED)
    if keep_doubtful:
        kept = (item for item, member in zip(items, members) if member.certain or is_module(member.value))
        return List(Repeated(tuple(kept), unsure, count))
    return List(Repeated(tuple(items[: doubts[0]]), unsure, count, tuple(items[doubts[-1] + 1 :])))


def _iterator(members: list[Member], *, named: bool, keep_doubtful: bool = True) -> api.Iterator:
    listed = _as_list(members, named=named, keep_doubtful=keep_doubtful)
    return api.Iterator(lambda: api.stream(listed))


@method("children")
def children(self: Value) -> Value:
    return _iterator(distinct(own_members(self, MODULE)), named=False, keep_doubtful=False)


@method("named_children")
def named_children(self: Value) -> Value:
    return _iterator(distinct(own_members(self, MODULE)), named=True, keep_doubtful=False)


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
    named = (value for name, value in container.slots.items() if name != LISTED)
    return setting(container, "_has_unnamed_members") is not False or any(
        is_of_kind(value, MODULE, False) is not False for value in named
    )


@helpers.function("in_order")
def in_order(container: Value) -> Value:
    """A container's members as a list."""
    if has_named_members(container):
        return _as_list(own_members(container, MODULE), named=False)
    return setting(container, LISTED)


@helpers.function("is_one_mapping")
def is_one_mapping(arguments: Value) -> bool:
    if type(arguments) is not tuple or len(arguments) != 1:
        return False
    [only] = arguments
    return isinstance(only.payload if isinstance(only, Instance) and not is_module(only) else only, Dict)
