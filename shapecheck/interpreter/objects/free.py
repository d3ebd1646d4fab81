"""The arguments of a solo run, which their uses turn into sizes, arrays, configs or flags."""

from __future__ import annotations

from collections.abc import Callable

from ... import dims
from ...dims import Dim, Kind, Poly, Symbol, Undecided
from ...dims.poly import as_atom
from ..engine import protocols, unknowns
from ..state.arrays import Array, Derivation, Free, Library, Use
from ..state.heap import MISSING
from ..state.values import Args, Doubt, Kwargs, Maybe, Stream, Unknown, Value
from ..state.world import world

MAX_NAME = 60
_ARRAY_PROPERTIES = frozenset({"shape", "ndim", "T", "mT", "dtype", "device", "real", "imag", "at"})
# Strings, lists, dicts and sets have these too.
_COMMON_METHODS = frozenset({"add", "copy", "sort", "split", "values", "type", "put", "sub", "partition"})


def part(whole: Free, key: Value, name: str = "") -> Value:
    """An attribute or an item, which is the same each time that it is read."""
    stored = world.facts.slots.get(("part", whole, key))
    if stored and stored.value is not MISSING:
        return stored.value
    if key not in whole.parts:
        label = name or (key if isinstance(key, str) else f"{whole.name}[{key}]" if whole.name else "")
        whole.parts[key] = Free(label[:MAX_NAME], whole.libraries)
    return whole.parts[key]


def store(whole: Free, key: Value, value: Value) -> None:
    world.facts.write(("part", whole, key), Maybe(value))
    whole.parts.pop(key, None)  # after a join the write is in doubt, and the part no longer what it was


def as_dim(value: Free) -> Dim:
    size = value.dim
    value.uses.add(Use.SIZE)
    if size is None:
        if value.used_as:
            return dims.symbol(kind=Kind.MERGED if value.is_float else Kind.DATA)
        size = as_number(value) if value.derivation else value.own_size
        size = size if type(size) in (int, Poly) else value.own_size
        world.facts.write(("size", value), size)
    return dims.resolve(size)


def as_number(value: Value) -> Value:
    """A free value read as an int, or as what arithmetic makes of ints. Other values stay as they are."""
    if type(value) is not Free:
        return value
    if value.is_float:
        return Unknown("an argument", float)
    if value.derivation is None or value.dim is not None:
        return as_dim(value)
    if value.derivation.as_number is None:
        raise Undecided("a slice where a number is needed")
    return _once(("number", value), value.derivation.as_number)


def as_int(value: Free) -> Dim:
    """`int(value)`. Arithmetic that needs rounding may well have a float among its free operands."""
    return value.own_size if value.derivation or value.is_float else as_dim(value)


def as_array(value: Free, library: Library) -> Array:
    value.uses.add(Use.ARRAY)
    if value.used_as is None:
        made = value.derivation and value.derivation.as_array(library)
        world.facts.write(("shape", value), made.shape if type(made) is Array else value.own_shape)
        if type(made) is Array:
            return made
    return Array(library, value.shape)


def named(size: Value, name: str, family: object) -> Value:
    """Give a size that has no name yet the one that the source calls it by."""
    atom = as_atom(size) if type(size) is Poly else None
    if not name or not isinstance(atom, Symbol) or atom.name or atom.kind is not Kind.FREE:
        return size
    called = dims.symbol(name, low=atom.low, high=atom.high, family=family)
    dims.assume_equal(size, called)
    return called


def attribute(owner: Free, name: str) -> Value:
    if name in _ARRAY_PROPERTIES and ("part", owner, name) not in world.facts.slots:
        library = world.host.library_for(owner.libraries, name)
        if library:
            return protocols.get_attribute(as_array(owner, library), name)
    child = part(owner, name)
    if type(child) is Free and child is owner.parts.get(name):
        child.parent = owner, name
    return child


def call(callee: Free, args: Args, kwargs: Kwargs) -> Value:
    """A method call makes its owner an array, if its name and arguments are an array method's."""
    if callee.parent:
        owner, name = callee.parent
        on_text = bool(args) and isinstance(args[0], str) and name not in ("to", "astype")
        telling = owner.used_as == "array" or "dim" in kwargs or name not in _COMMON_METHODS
        if telling and not on_text and owner.used_as != "number":
            library = world.host.library_for(owner.libraries, name)
            if library and name in library.methods:
                return protocols.call(library.methods[name], (as_array(owner, library), *args), kwargs)
    callee.uses.add(Use.CALL)
    return unknowns.call(Unknown("a call of an argument"), args, kwargs)


def get_item(owner: Free, key: Value) -> Value:
    def of_array(library: Library) -> Value:
        return protocols.get_item(as_array(owner, library), key)

    if type(key) in (int, slice) and owner.used_as != "array":
        owner.uses.add(Use.ITEMS)
    if type(key) is str or (type(key) is int and owner.used_as != "array"):
        return part(owner, key)
    library = world.host.library_for(owner.libraries)
    if library and (owner.used_as == "array" or _only_arrays_take(key)):
        return of_array(library)
    if type(key) is slice:
        return Free("", owner.libraries, Derivation(_deferred(of_array)))
    return Unknown("an item of an argument")


def set_item(owner: Free, key: Value, value: Value) -> None:
    library = world.host.library_for(owner.libraries)
    if library and owner.used_as == "array" and type(key) is not str:
        protocols.set_item(as_array(owner, library), key, value)
    elif type(key) in (str, int):
        store(owner, key, value)
    else:
        owner.parts.clear()


def stream(owner: Free) -> Stream:
    def item(position: Dim) -> Value:
        if owner.used_as == "array" or type(position) is int:
            return get_item(owner, position)
        return Free("", owner.libraries)

    owner.uses.add(Use.ITEMS)
    source = Stream(owner.shape[0], item, uniform=True)
    source.is_opaque = owner.used_as != "array"
    return source


def combine(
    apply: Callable[[Value, Value], Value], left: Value, right: Value, *, is_comparison: bool = False
) -> Value:
    """An operator on a free value and a number or another free value. What that is, its use will tell."""

    def as_arrays(library: Library) -> Value:
        return apply(_as_operand(left, library), _as_operand(right, library))

    def as_numbers() -> Value:
        if is_comparison and float in (type(left), type(right)):
            return Doubt()
        return apply(as_number(left), as_number(right))

    frees = [operand for operand in (left, right) if type(operand) is Free]
    for operand in frees:
        operand.uses.add(Use.ARITHMETIC)
    uses = {operand.used_as for operand in frees}
    library = world.host.library_for(frees[0].libraries)
    if library and "array" in uses:
        return as_arrays(library)
    if uses == {"number"}:
        return as_numbers()
    return Free(
        "", frees[0].libraries, Derivation(_deferred(as_arrays), _deferred(as_numbers), is_comparison)
    )


def _deferred(operation: Callable[..., Value]) -> Callable[..., Value]:
    """An operation to be done later, as if in the place where it was written."""
    frame, span = world.frame, world.frame.at

    def later(*args: Value) -> Value:
        saved = world.frame, frame.at
        world.frame, frame.at = frame, span
        world.steps += 1
        try:
            return operation(*args)
        finally:
            world.frame, frame.at = saved

    return later


def _once(key: tuple[str, Free], compute: Callable[[], Value]) -> Value:
    if key not in world.facts.slots:
        world.facts.write(key, Maybe(compute()))
    return world.facts.slots[key].value


def _as_operand(operand: Value, library: Library) -> Value:
    if type(operand) is not Free:
        return operand
    return Unknown("an argument", float) if operand.used_as == "number" else as_array(operand, library)


def _only_arrays_take(key: Value) -> bool:
    if type(key) is tuple:
        return any(type(item) is slice or _only_arrays_take(item) for item in key)
    return key is None or key is ... or type(key) is Array
