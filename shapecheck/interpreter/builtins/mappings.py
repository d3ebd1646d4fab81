"""Dicts and sets."""

from __future__ import annotations

from collections.abc import Callable

from ..language import displays
from ..lattice import joins
from ..objects import attributes, calls, convert
from ..operations import comparisons, dicts, iteration, operators, sequences, subscripts
from ..state.arrays import Free
from ..state.heap import MISSING
from ..state.types import DICT, FROZENSET, SET
from ..state.values import (
    MORE_KEYWORDS,
    Choice,
    Descriptor,
    Dict,
    Instance,
    List,
    Maybe,
    Native,
    Set,
    Unknown,
    Value,
    unwrapped,
)
from ..state.world import throw
from . import iterables
from .define import constructor, method, raw_method, takes_spread


@constructor(DICT, empty=Dict)
@takes_spread
def _dict(source: Value = MISSING, /, **named: Value) -> Dict:
    result = Dict()
    _update(result, source, **named)
    return result


@method(DICT, "update __init__")
@takes_spread
def _update(target: Dict, source: Value = MISSING, /, **named: Value) -> None:
    if source is not MISSING:
        dicts.update(target, dicts.as_dict(source) if _is_mapping(source) else dicts.dict_of_pairs(source))
    more = named.pop(MORE_KEYWORDS, None)
    dicts.update(target, Dict(named, open=more is not None))


def _is_mapping(value: Value) -> bool:
    return isinstance(value, (Dict, Unknown, Free, Choice)) or (
        type(value) is Instance and attributes.has_attribute(value, "keys") is not False
    )


def _from_keys(cls: Value, keys: Value, value: Value = None) -> Value:
    made = displays.make_set(keys)
    return calls.call(cls, (Dict(dict.fromkeys(made.entries, value), open=made.open),))


DICT.slots["fromkeys"] = Descriptor("classmethod", Native("dict.fromkeys", _from_keys))


@raw_method(DICT, "__getitem__")
def _get_item(owner: Value, key: Value) -> Value:
    mapping, hook = unwrapped(owner), attributes.special(owner, "__missing__")
    entry = dicts.find_entry(mapping, key) if hook is not MISSING and isinstance(mapping, Dict) else None
    if entry is MISSING:
        return calls.call(hook, (key,))
    if type(entry) is Maybe:
        return joins.join([entry.value, calls.call(hook, (key,))])
    return (
        subscripts.get_item(mapping, key)
        if mapping is not owner or isinstance(owner, Dict)
        else Unknown("an entry")
    )


method(DICT, "__setitem__")(dicts.store_entry)


@method(DICT, "get")
def _get(mapping: Dict, key: Value, default: Value = None) -> Value:
    entry = dicts.find_entry(mapping, key)
    return (
        default if entry is MISSING else joins.join([entry.value, default]) if type(entry) is Maybe else entry
    )


@method(DICT, "pop")
def _pop(mapping: Dict, key: Value, default: Value = MISSING) -> Value:
    value = subscripts.get_item(mapping, key) if default is MISSING else _get(mapping, key, default)
    dicts.store_entry(mapping, key, MISSING)
    return value


@method(DICT, "setdefault")
def _set_default(mapping: Dict, key: Value, default: Value = None) -> Value:
    value = _get(mapping, key, default)
    dicts.store_entry(mapping, key, value)
    return value


@method(DICT, "popitem")
def _pop_item(mapping: Dict, last: Value = True) -> Value:
    if mapping.open or not mapping.entries:
        mapping.replace({}, open=mapping.open)
        return Unknown("an item of a dict") if mapping.open else throw("KeyError")
    key = list(mapping.entries)[-1 if last is True else 0]
    return key, _pop(mapping, key)


@method(DICT, "keys")
def _keys(mapping: Dict) -> Value:
    """A set serves as the view: it keeps its order, and has the same operators."""
    if mapping.registry and mapping.may_have_more:
        return mapping  # it may yet grow, and iterates and answers `in` as its keys would
    return Set(
        {key: Maybe(None) if type(v) is Maybe else None for key, v in mapping.entries.items()},
        open=mapping.open,
    )


@method(DICT, "values")
def _values(mapping: Dict) -> Value:
    return List(iteration.collect(iteration.of_entries(mapping, lambda key, value: value)))


@method(DICT, "items")
def _items(mapping: Dict) -> Value:
    return List(iteration.collect(iteration.of_entries(mapping, lambda key, value: (key, value))))


@constructor(FROZENSET, empty=Set)
@constructor(SET, empty=Set)
def _set(iterable: Value = (), /) -> Set:
    return displays.make_set(iterable)


for _cls in (DICT, SET):
    method(_cls, "__len__")(convert.length)
    method(_cls, "__iter__")(lambda mapping: iterables.iterator(iteration.stream(mapping)))
    method(_cls, "__contains__")(comparisons.contains)
    method(_cls, "clear")(lambda mapping: mapping.replace({}, open=False))
    method(_cls, "copy")(
        lambda mapping: (Set if type(mapping) is Set else Dict)(
            dict(mapping.entries), open=mapping.may_have_more
        )
    )


@method(SET, "add")
def _add(target: Set, item: Value) -> None:
    dicts.store_entry(target, item, None)


@method(DICT, "__delitem__")
@method(SET, "discard remove")
def _discard(target: Dict, item: Value) -> None:
    dicts.store_entry(target, item, MISSING)


@method(SET, "pop")
def _pop_any(target: Set) -> Value:
    item = sequences.any_item(iteration.collect(target))
    target.replace({}, open=target.open or len(target.entries) > 1)
    return item


def _combining(op: str, *, in_place: bool) -> Callable[..., Value]:
    def combine(target: Set, *others: Value) -> Value:
        result: Value = Set(dict(target.entries), open=target.open)
        for other in others:
            result = operators.binary(op, result, displays.make_set(other))
        return target.replace(result.entries, open=result.open) if in_place else result

    return combine


for _op, _name in {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}.items():
    method(SET, _name)(_combining(_op, in_place=False))
    method(SET, "update __init__" if _op == "|" else f"{_name}_update")(_combining(_op, in_place=True))
method(SET, "issubset")(lambda a, b: comparisons.compare("<=", a, displays.make_set(b)))
method(SET, "issuperset")(lambda a, b: comparisons.compare(">=", a, displays.make_set(b)))
method(SET, "isdisjoint")(
    lambda a, b: comparisons.compare("==", convert.length(operators.binary("&", a, displays.make_set(b))), 0)
)
