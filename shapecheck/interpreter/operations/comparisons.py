"""Comparison, identity and membership."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable
from typing import Final

from ... import dims
from ...dims import Poly, Undecided
from ...dims.runs import assume_axes
from ...rules.shape import Shape
from ...syntax import ir
from ..engine.dispatch import evaluate, evaluates
from ..lattice import joins
from ..objects import attributes, calls, convert, free
from ..state.arrays import Array, Free
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import (
    PLAIN,
    Choice,
    Class,
    Condition,
    Dict,
    Doubt,
    Foreign,
    Function,
    Instance,
    Items,
    List,
    Maybe,
    Ratio,
    Repeated,
    Set,
    Unknown,
    Value,
    unwrapped,
)
from ..state.world import spend, throw, world
from . import arithmetic, conditions, dicts, iteration, operators
from .conditions import GUARD, Test, conjunction, decide, negate

_NAMES: Final = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_FUNCTIONS: Final[dict[str, Callable[[Value, Value], bool]]] = {
    op: getattr(operator, name) for op, name in _NAMES.items()
}
_EQUALITIES = ("==", "!=")
_SURELY_KNOWN: Final = PLAIN | {tuple, Poly, Array, Instance, List, Dict, Function, Class}


@evaluates(ir.Compare)
def _compare(node: ir.Compare, frame: Frame) -> Value:
    left = evaluate(node.left, frame)
    results: list[Value] = []
    for op, right_node in node.links:
        right = evaluate(right_node, frame)
        frame.at = node.span
        results.append(compare(op, left, right))
        if results[-1] is False:
            return False
        left = right
    return results[0] if len(results) == 1 else conjunction(map(decide, results))


def compare(op: str, left: Value, right: Value) -> Value:
    if op not in _NAMES:
        test = identical(left, right) if op.startswith("is") else contains(right, left)
        return negate(test) if op == "is not" or op == "not in" else test
    if type(left) in PLAIN and type(right) in PLAIN:
        if type(left) is int and type(right) is int:
            world.compared = op, left, right
        try:
            return _FUNCTIONS[op](left, right)
        except TypeError:
            throw("TypeError", "values that have no order")
    kinds = [type(left), type(right)]
    if Choice in kinds:
        return _of_choice(op, left, right)
    if Instance in kinds:
        return _of_objects(op, left, right)
    if Array in kinds:
        return _of_arrays(op, left, right)
    if isinstance(left, Unknown) or isinstance(right, Unknown):
        if (left is None or right is None) and op in _EQUALITIES:
            return compare("is" if op == "==" else "is not", left, right)
        result = operators.of_unknowns("-", left, right)
        return result.derived(bool) if result.type else result
    if Free in kinds:
        return _of_free(op, left, right)
    if arithmetic.SYMBOLIC.issuperset(kinds):
        return _of_sizes(op, left, right)
    if op in _EQUALITIES:
        test = _equal_structures(left, right)
        return test if op == "==" else negate(test)
    return _ordered_structures(op, left, right)


def equal(left: Value, right: Value) -> Test:
    return (left is right and not isinstance(left, Unknown)) or decide(compare("==", left, right))


def identical(left: Value, right: Value) -> Test:
    if right is None and type(left) in _SURELY_KNOWN:
        return left is None
    for value, other in ((left, right), (right, left)):
        if type(value) is Choice:
            return conditions.agreed((identical(option, other) for option in value.options), value)
    for value, other in ((left, right), (right, left)):
        if isinstance(value, Unknown):
            if value.type is not None and type(other) is not value.type and type(other) in PLAIN:
                return False
            return Doubt(excuses=not value.from_data)
        if type(value) is Free:
            if value is other or value.used_as or value.derivation:
                return value is other
            return (
                conditions.remembered(("is", value, other), excuses=False) if type(other) in PLAIN else GUARD
            )
        if type(value) in (Condition, Doubt):
            return type(other) is bool and (decide(value) if other else negate(decide(value)))
    if type(left) in (int, Poly) and type(right) in (int, Poly):
        return decide(_of_sizes("==", left, right))
    if type(left) is type(right) and (type(left) in PLAIN or isinstance(left, Foreign)):
        return bool(left == right)
    return left is right


def contains(container: Value, item: Value) -> Test:
    kind = type(container)
    if isinstance(container, Dict):
        entry = dicts.find_entry(container, item)
        return GUARD if type(entry) is Maybe else entry is not MISSING
    if kind is str:
        text = convert.plain(item)
        return text in container if type(text) is str else GUARD
    if kind is range and type(item) is int:
        return item in container
    if kind is Choice:
        return conditions.agreed((contains(o, item) for o in container.options if o is not None), container)
    if kind is Array or (isinstance(container, Unknown) and container.from_data):
        return conditions.ON_DATA
    if kind is Free or isinstance(container, (Unknown, Foreign)):
        return GUARD
    if (method := attributes.special(container, "__contains__")) is not MISSING:
        return decide(calls.call(method, (item,)))
    if type(item) is Choice:
        return conditions.agreed((contains(container, option) for option in item.options), item)
    items = iteration.collect(container)
    known = items if isinstance(items, tuple) else items.head + items.tail
    found = conditions.disjunction(map(equal, [item] * len(known), known))
    return found if found is True or isinstance(items, tuple) else GUARD


def _of_sizes(op: str, left: Value, right: Value) -> Value:
    if {float, Ratio} & {type(left), type(right)}:
        try:
            a, b = arithmetic.as_ratio(left), arithmetic.as_ratio(right)
        except Undecided:
            return GUARD
        left, right = a.numerator * b.denominator, b.numerator * a.denominator
    left, right = dims.resolve(left + 0), dims.resolve(right + 0)
    world.compared = op, left, right
    if op in (">", ">="):
        op, left, right = _MIRRORED[op], right, left
    condition = Condition("<=", left + 1, right) if op == "<" else Condition(op, left, right)
    test = decide(condition)
    return test if isinstance(test, bool) else condition


def _of_choice(op: str, left: Value, right: Value) -> Value:
    choice = left if type(left) is Choice else right
    options = [option for option in choice.options if option is not None or op in _EQUALITIES]
    results = [
        compare(op, option, right) if choice is left else compare(op, left, option) for option in options
    ]
    if any(type(result) is Array for result in results):
        return joins.join(results)
    return conditions.agreed(map(decide, results), choice)


def _of_arrays(op: str, left: Value, right: Value) -> Value:
    numbers = [side.number if type(side) is Array else side for side in (left, right)]
    if all(type(number) in (int, Poly) for number in numbers):
        return compare(op, *numbers)
    array, other = (left, right) if type(left) is Array else (right, left)
    is_object = other is None or type(other) is str
    if isinstance(other, Dict) or (is_object and not array.library.absorbs_unknown):
        return Unknown("a comparison of an array with something else")
    return operators.of_arrays(f"__{_NAMES[op]}__", f"__{_NAMES[_MIRRORED[op]]}__", left, right)


def _of_free(op: str, left: Value, right: Value) -> Value:
    value, other = (left, right) if type(left) is Free else (right, left)
    if type(other) in (int, float, Poly, Ratio, Free):
        return free.combine(functools.partial(compare, op), left, right, is_comparison=True)
    if op not in _EQUALITIES or type(other) not in PLAIN:
        return GUARD
    if other is None:
        test = identical(value, None)
    elif type(other) is bool:
        test = decide(value) if other else negate(decide(value))
    else:
        value.choices.append(other)
        test = conditions.remembered(("==", value, other), excuses=True)
    return test if op == "==" else negate(test)


def _of_objects(op: str, left: Value, right: Value) -> Value:
    for owner, other, relation in ((left, right, op), (right, left, _MIRRORED[op])):
        method = attributes.special(owner, f"__{_NAMES[relation]}__")
        if method is not MISSING and (result := calls.call(method, (other,))) is not NotImplemented:
            return result
        method = attributes.special(owner, "__eq__") if op == "!=" else MISSING
        if method is not MISSING and (result := calls.call(method, (other,))) is not NotImplemented:
            return negate(decide(result))
    inner = unwrapped(left), unwrapped(right)
    if not any(type(value) is Instance for value in inner):
        return compare(op, *inner)
    doubtful = any(
        isinstance(v, (Unknown, Free, Array)) or (type(v) is Instance and v.cls.opaque) for v in inner
    )
    return GUARD if doubtful or op not in _EQUALITIES else (left is right) == (op == "==")


def _equal_structures(left: Value, right: Value) -> Test:
    kinds = {type(left), type(right)}
    if Shape in kinds and convert.is_sequence(left) and convert.is_sequence(right):
        return _equal_shapes(convert.as_sizes(left), convert.as_sizes(right))
    if kinds <= {tuple, List}:
        return _is_list(left) == _is_list(right) and _equal_items(
            iteration.collect(left), iteration.collect(right)
        )
    if isinstance(left, Dict) and isinstance(right, Dict):
        return _equal_entries(left, right)
    if kinds & {Condition, Doubt}:
        return identical(left, right) if bool in kinds else GUARD
    return bool(left == right)


def _equal_items(a: Items, b: Items) -> Test:
    if isinstance(a, Repeated) or isinstance(b, Repeated):
        return dims.equal(joins.length(a), joins.length(b)) is not False and GUARD
    spend(1 + (len(a) >> 2))
    test = len(a) == len(b) and conjunction(map(equal, a, b))
    if all(type(size) in (int, Poly) for size in a + b):
        world.compared = "==", a, b
    return test


def _equal_entries(left: Dict, right: Dict) -> Test:
    a, b = left.entries, right.entries
    spend(1 + (len(a) >> 2))
    if left.may_have_more or right.may_have_more or Maybe in map(type, (*a.values(), *b.values())):
        return GUARD
    return a.keys() == b.keys() and conjunction(map(equal, a.values(), [b[key] for key in a]))


def _equal_shapes(left: Shape, right: Shape) -> Test:
    if left.axes == right.axes:
        return True
    if left.rank is not None and right.rank is not None:
        return _equal_structures(left.dims, right.dims)
    if dims.equal(left.ndim, right.ndim) is False:
        return False

    def learn() -> None:
        known, open_ended = (left, right) if left.rank is not None else (right, left)
        if known.rank is not None:
            for a, b in zip(known, open_ended.with_rank(known.rank) or ()):
                dims.assume_equal(a, b)
        elif len(right.axes) == 1 and isinstance(run := right.axes[0], dims.Run):
            assume_axes(run, left.axes)

    return Doubt((learn,))


def _ordered_structures(op: str, left: Value, right: Value) -> Value:
    if type(left) is Set and type(right) is Set and not (left.open or right.open):
        return _FUNCTIONS[op](left.entries.keys(), right.entries.keys())
    if type(left) in (tuple, List) and type(right) in (tuple, List):
        a, b = iteration.items(left), iteration.items(right)
        for x, y in zip(a, b):
            same = equal(x, y)
            if same is not True:
                return compare(op, x, y) if same is False else GUARD
        return _FUNCTIONS[op](len(a), len(b))
    return GUARD


def _is_list(value: Value) -> bool:
    return type(value) is List and not value.frozen
