"""The entries of dicts and sets, under keys that may not be known."""

from __future__ import annotations

import functools

from ... import dims
from ...dims import Poly
from ...rules.shape import Shape
from ..engine import paths, protocols
from ..lattice import joins
from ..modules import imports
from ..objects import attributes, calls, convert
from ..state.arrays import Array, Free
from ..state.heap import MISSING
from ..state.values import (
    Choice,
    Condition,
    Dict,
    Doubt,
    Instance,
    List,
    Maybe,
    Ratio,
    Repeated,
    Unknown,
    Value,
    certain,
    unwrapped,
)
from ..state.world import spend, throw, world
from . import sequences

MAX_JOINED = 1_000  # entries that an unknown key may stand for


_NO_KEYS = (Unknown, Poly, Ratio, Free, Choice, Condition, Doubt, Shape, slice, List, Dict)


def as_key(key: Value) -> Value:
    """The key as a Python dict can hold it, or `MISSING` if it is not known well enough."""
    if type(key) is str or type(key) is int:
        return key
    if type(key) is tuple:
        spend(1 + (len(key) >> 3))
        parts = tuple(map(as_key, key))
        return MISSING if any(part is MISSING for part in parts) else parts
    if type(key) is Poly:
        key = dims.resolve(key)
    elif type(key) is Array and key.shape.rank == 0:
        key = convert.plain(key)
        return MISSING if type(key) in (Array, Poly) else key
    return MISSING if isinstance(key, _NO_KEYS) else key


def read_entry(mapping: Dict, key: Value) -> Value:
    """`mapping[key]`."""
    entry = find_entry(mapping, key)
    if entry is MISSING and mapping.registry:
        imports.fill_registry(mapping.registry, key)
        entry = find_entry(mapping, key)
    if entry is MISSING:
        throw("KeyError")
    return certain(entry)


def find_entry(mapping: Dict, key: Value) -> Value:
    """An entry: its value, a `Maybe` if it may be absent, or `MISSING`."""
    if type(key) is Choice:
        return functools.reduce(
            joins.Joiner().optional, (find_entry(mapping, option) for option in key.options)
        )
    if type(key) is Free:
        key.choices += mapping.entries
    known = as_key(key)
    if known is MISSING:
        return _any_entry(mapping)
    if mapping.registry and known not in mapping.entries and mapping.may_have_more:
        imports.fill_registry(mapping.registry, known)
    entry = mapping.entries.get(known, MISSING)
    if entry is MISSING and mapping.may_have_more:
        return Maybe(unlisted(mapping))
    return entry


def _any_entry(mapping: Dict) -> Value:
    candidates = [
        *map(certain, mapping.entries.values()),
        *([unlisted(mapping)] if mapping.may_have_more else []),
    ]
    if len(candidates) > MAX_JOINED:
        return Maybe(Unknown("an entry under an unknown key"))
    world.steps += len(candidates) >> 2
    return Maybe(joins.join(candidates)) if candidates else MISSING


def unlisted(mapping: Dict) -> Value:
    """The value of an entry that the dict may have beyond those that it lists."""
    if type(mapping.stray) is Array and not mapping.registry:
        return sequences.element_of(Repeated((), mapping.stray, 1))
    return Unknown("an entry of a dict that is not fully known")


def store_entry(mapping: Dict, key: Value, value: Value) -> None:
    known = as_key(key)
    if known is not MISSING:
        mapping.put(known, value)
        return
    # Any entry may be the one that is written.
    world.steps += len(mapping.entries) >> 2
    joiner = joins.Joiner()
    strays = [mapping.stray, value] if mapping.open else [value]
    mapping.replace(
        {name: joiner.optional(entry, value) for name, entry in mapping.entries.items()}, open=True
    )
    if all(type(stray) is Array for stray in strays):
        mapping.write("stray", joiner.all([stray.like() for stray in strays]))


def update(mapping: Dict, source: Dict) -> None:
    if source.open:
        store_entry(mapping, Unknown("a key"), Unknown("an entry of a dict that is not fully known"))
    for key, entry in list(source.entries.items()):
        old = mapping.entries.get(key, MISSING)
        if type(entry) is Maybe and old is not MISSING:
            entry = joins.Joiner().optional(old, entry.value)
        mapping.put(key, entry)


def as_dict(value: Value) -> Dict:
    """The entries of any mapping, as `**` reads them."""
    value = unwrapped(value)
    if isinstance(value, Dict):
        return Dict(dict(value.entries), open=True) if value.registry and value.may_have_more else value
    if type(value) is Choice:
        return as_dict(paths.for_each_option(value, as_dict))
    keys = attributes.probe(value, "keys") if type(value) is Instance else MISSING
    names = None if keys is MISSING else protocols.collect(calls.call(keys, ()))
    if isinstance(names, tuple):
        return dict_of_pairs(tuple((name, protocols.get_item(value, name)) for name in names))
    return Dict(open=True)


def dict_of_pairs(pairs: Value) -> Dict:
    result, items = Dict(), protocols.collect(pairs)
    unknown = Unknown("an entry of a dict that is not fully known")
    for pair in items if isinstance(items, tuple) else (*items.head, Maybe(items.element), *items.tail):
        parts = protocols.collect(certain(pair))
        key, value = parts if isinstance(parts, tuple) and len(parts) == 2 else (unknown, unknown)
        if type(pair) is Maybe and type(key) is str:
            result.put(key, joins.Joiner().optional(result.entries.get(key, MISSING), value))
        else:
            store_entry(result, unknown if type(pair) is Maybe else key, value)
    return result
