"""Reading and writing items: `container[key]`."""

from __future__ import annotations

import math
import operator

from ... import dims
from ...dims import Dim, Poly, Undecided
from ...rules.errors import ShapeError
from ...rules.shape import Shape
from ...syntax import ir
from ..engine import natives, paths, protocols, reporting, unknowns
from ..engine.dispatch import evaluate, evaluates
from ..lattice import joins
from ..objects import attributes, calls, convert, free, members
from ..state.arrays import Array, Free
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import Choice, Class, Dict, Foreign, Instance, List, Repeated, Stream, Unknown, Value
from ..state.world import note_misuse, throw, world
from . import dicts, iteration, operators, sequences


@evaluates(ir.Index)
def _index(node: ir.Index, frame: Frame) -> Value:
    container, key = evaluate(node.value, frame), evaluate(node.key, frame)
    frame.at = node.span
    if type(container) is tuple and type(key) is int and ir.last_name(node.value) == "shape":
        return (
            _of_shape(Shape(container), key)
            if not -len(container) <= key < len(container)
            else container[key]
        )
    return get_item(container, key)


def get_item(container: Value, key: Value) -> Value:
    kind = type(container)
    if kind is Array:
        getter = container.library.methods.get("__getitem__")
        return natives.call(getter, (container, key), {}) if getter else Unknown("an item of an array")
    if isinstance(container, Dict):
        return dicts.read_entry(container, key)
    if kind is tuple or kind is List:
        return _of_sequence(container, key)
    if isinstance(container, Unknown):
        if container.was_array:
            natives.count_operation(container.reason)
        return container if container.type is str else container.derived(None)
    if kind is Shape:
        return _of_shape(container, key)
    if kind in (str, bytes, range):
        return _of_plain(container, key)
    if kind is Free:
        return free.get_item(container, key)
    if kind is Choice:
        return operators.over_choice(get_item, container, key)
    if isinstance(container, Foreign):
        return natives.guarded(lambda: container.subscript(key), (key,), {})
    if isinstance(container, Stream):
        return _of_sequence(List(iteration.collect(container)), key)
    method = attributes.special(container, "__getitem__")
    if method is not MISSING:
        return calls.call(method, (key,))
    if kind is Class:
        hook = container.find("__class_getitem__")
        return container if hook is MISSING else calls.call(attributes.bind(hook, MISSING, container), (key,))
    note_misuse(container)
    return Unknown("an item of an object that is not understood")


def set_item(container: Value, key: Value, value: Value) -> None:
    """Assign an item, or delete it if `value` is `MISSING`."""
    kind, deletes = type(container), value is MISSING
    try:
        if isinstance(container, Dict):
            dicts.store_entry(container, key, value)
        elif kind is List:
            _store_in_list(container, key, value)
        elif kind is Array and not deletes:
            container.forget_contents()
            if setter := container.library.methods.get("__setitem__"):
                natives.call(setter, (container, key, value), {})
        elif kind is Free and not deletes:
            free.set_item(container, key, value)
        elif kind is Choice:
            paths.for_each_option(container, lambda option: set_item(option, key, value))
        elif kind is members.Namespace and not deletes:
            container.store(key, value)
        elif kind in (Instance, Class):
            method = attributes.get_attribute(container, "__delitem__" if deletes else "__setitem__")
            calls.call(method, (key,) if deletes else (key, value))
    except Undecided:
        unknowns.forget(container)


def _bounds(key: slice) -> list[Dim | None]:
    return [None if bound is None else _position(bound) for bound in (key.start, key.stop, key.step)]


def _known_slice(key: slice) -> slice:
    return slice(*(None if bound is None else operator.index(bound) for bound in _bounds(key)))


def _position(value: Value) -> Dim:
    """An index. One that is not known may be negative."""
    return dims.symbol(low=-math.inf) if isinstance(value, (Unknown, Choice)) else convert.as_dim(value)


def _of_sequence(container: Value, key: Value) -> Value:
    items = container if type(container) is tuple else container.items
    if type(key) is slice:
        part = sequences.sliced(items, *_bounds(key))
        return sequences.as_tuple(part) if type(container) is tuple or container.frozen else List(part)
    if isinstance(key, Unknown) and key.type is not int and not (isinstance(items, tuple) and items[1:]):
        return key.derived(None)  # the key is as likely a slice as the one possible index
    return sequences.item_at(items, _position(key))


def _of_shape(shape: Shape, key: Value) -> Value:
    try:
        if type(key) is slice:
            return convert.shape_value(shape[_known_slice(key)])
        position = dims.resolve(_position(key))
        return shape[position] if isinstance(position, int) else dims.symbol()
    except ShapeError as error:
        return reporting.fail(error, None, (), {})
    except Undecided:
        return Shape.unknown()


def _of_plain(container: Value, key: Value) -> Value:
    index = _bounds(key) if type(key) is slice else [dims.resolve(_position(key))]
    if any(type(bound) is Poly for bound in index):
        if type(container) is range and type(key) is not slice:
            return dims.symbol(low=min(container.start, container.stop))
        return Unknown("a part at an unknown position", str if type(container) is str else None)
    try:
        return container[slice(*index) if type(key) is slice else index[0]]
    except (IndexError, ValueError, OverflowError):
        throw("IndexError")


def _store_in_list(target: List, key: Value, value: Value) -> None:
    items = target.items
    if type(key) is not slice:
        position = dims.resolve(_position(key))
        if isinstance(items, Repeated) or not isinstance(position, int):
            if value is MISSING:
                raise Undecided("a deletion at an unknown position")
            target.write(
                "items", Repeated((), joins.join([sequences.any_item(items), value]), joins.length(items))
            )
            return
        if not -len(items) <= position < len(items):
            throw("IndexError")
        key, value = slice(position, position + 1 or None), value if value is MISSING else (value,)
    edited = list(iteration.items(target))
    where = _known_slice(key)
    world.steps += len(edited) >> 9
    try:
        if value is MISSING:
            del edited[where]
        else:
            edited[where] = iteration.items(value)
    except ValueError:
        throw("ValueError")
    target.write("items", tuple(edited))


protocols.get_item = get_item
protocols.set_item = set_item
