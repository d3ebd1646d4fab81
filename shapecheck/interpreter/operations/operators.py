"""Binary, unary and in-place operators, handed on by the kinds of their operands."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Final

from ...dims import Poly, Undecided
from ...rules.shape import Shape
from ...syntax import ir
from ..engine import natives, paths
from ..engine.dispatch import evaluate, evaluates
from ..objects import attributes, calls, convert, free
from ..state.arrays import Array, Free, Library
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import (
    MAX_LENGTH,
    Choice,
    Class,
    Condition,
    Dict,
    Doubt,
    Foreign,
    Instance,
    List,
    Native,
    Ratio,
    Set,
    Unknown,
    Value,
    python_type,
    unwrapped,
)
from ..state.world import note_misuse, world
from . import arithmetic, conditions, dicts, iteration, sequences, text
from .arithmetic import NAMES

_SEQUENCES: Final = frozenset({tuple, List, Shape})
_UNDECIDED = frozenset({Condition, Doubt})
_UNARY = {"-": "__neg__", "+": "__pos__", "~": "__invert__"}


@evaluates(ir.Binary)
def _binary(node: ir.Binary, frame: Frame) -> Value:
    left, right = evaluate(node.left, frame), evaluate(node.right, frame)
    frame.at = node.span
    return binary(node.op, left, right)


@evaluates(ir.Unary)
def _unary(node: ir.Unary, frame: Frame) -> Value:
    operand = evaluate(node.operand, frame)
    frame.at = node.span
    return unary(node.op, operand)


def unary(op: str, value: Value) -> Value:
    name, kind = _UNARY[op], type(value)
    if kind in arithmetic.NUMBERS and hasattr(value, name):
        return getattr(int(value) if kind is bool else value, name)()
    if kind is Array:
        return calls.call(attributes.get_attribute(value, name), ())
    if kind is Free and op == "~":
        return free.combine(lambda operand, _: unary(op, operand), value, 0)
    if kind in (Poly, Ratio, Free):
        return value if op == "+" else binary("-", -1 if op == "~" else 0, value)
    if isinstance(value, Unknown):
        return value
    method = attributes.special(value, name)
    return Unknown("an operator that is not modelled") if method is MISSING else calls.call(method, ())


def binary(op: str, left: Value, right: Value) -> Value:
    if type(left) in arithmetic.NUMBERS and type(right) in arithmetic.NUMBERS:
        return arithmetic.of_numbers(op, left, right)
    kinds = {type(left), type(right)}
    if Choice in kinds:
        return over_choice(functools.partial(binary, op), left, right)
    if Instance in kinds or isinstance(left, Foreign) or isinstance(right, Foreign):
        result = _of_objects(NAMES[op], left, right)
        if result is not NotImplemented:
            return result
        return binary(op, unwrapped(left), unwrapped(right))
    if type(left) is str and op == "%":
        return text.percent(left, right)
    if kinds & _SEQUENCES and (Array not in kinds or _repeats_a_sequence(op, left, right)):
        return _of_sequences(op, left, right)
    if Array in kinds:
        return of_arrays(f"__{NAMES[op]}__", f"__r{NAMES[op]}__", left, right)
    if isinstance(left, Unknown) or isinstance(right, Unknown):
        return of_unknowns(op, left, right)
    if kinds & {str, bytes}:
        return _of_strings(op, left, right)
    if Free in kinds:
        return _of_free(op, left, right)
    if kinds & _UNDECIDED:
        return _of_truths(op, left, right)
    if kinds <= arithmetic.SYMBOLIC:
        return arithmetic.of_sizes(op, left, right)
    return _of_collections(op, left, right)


def in_place(op: str, target: Value, operand: Value) -> Value:
    try:
        return _in_place(op, target, operand)
    except Undecided as undecided:
        return Unknown(str(undecided))


def _in_place(op: str, target: Value, operand: Value) -> Value:
    name, kind = f"__i{NAMES[op]}__", type(target)
    if kind is Array and name in target.library.methods and type(operand) is not Instance:
        return natives.call(target.library.methods[name], (target, operand), {})
    if (method := attributes.special(target, name)) is not MISSING:
        return calls.call(method, (operand,))
    if kind is List and not target.frozen and op == "+" and type(operand) is not Array:
        target.write("items", sequences.concatenate(target.items, iteration.collect(operand)))
        return target
    result = binary(op, target, operand)
    if kind is List and type(result) is List and not target.frozen:
        target.write("items", result.items)
    elif isinstance(target, Dict) and isinstance(result, Dict):
        target.replace(result.entries, open=result.open)
    else:
        return result
    return target


def of_arrays(name: str, reflected: str, left: Value, right: Value) -> Value:
    libraries = [operand.library for operand in (left, right) if type(operand) is Array]
    library: Library = max(libraries, key=lambda candidate: candidate.priority)
    if not (type(left) is Array and left.library is library):
        left, right, name = right, left, reflected
    if isinstance(right, Unknown) and right.type is None and not library.absorbs_unknown:
        natives.count_operation(right.reason)
        return Unknown(right.reason, was_array=True)
    if name not in library.methods:
        return Unknown(f"{library}.Array.{name} is not modelled")
    return natives.call(library.methods[name], (left, right), {})


def of_unknowns(op: str, left: Value, right: Value) -> Unknown:
    unknowns = [operand for operand in (left, right) if isinstance(operand, Unknown)]
    cause = next((unknown for unknown in unknowns if not unknown.from_data), unknowns[0])
    kinds = {python_type(left), python_type(right)}
    if any(unknown.was_array for unknown in unknowns):
        natives.count_operation(cause.reason)
    if str in kinds and op in "+%":
        return cause.derived(str)
    if not kinds <= {int, float, bool}:
        return cause.derived(None)
    return cause.derived(float if float in kinds or op in ("/", "**") else int)


def over_choice(apply: Callable[[Value, Value], Value], left: Value, right: Value) -> Value:
    if type(left) is Choice:
        return paths.for_each_option(left, lambda option: apply(option, right))
    return paths.for_each_option(right, lambda option: apply(left, option))


def _repeats_a_sequence(op: str, left: Value, right: Value) -> bool:
    """`[x] * n` repeats the list even where `n` is a NumPy integer."""
    array = left if type(left) is Array else right
    return op == "*" and array.shape.rank == 0 and (array.dtype or "int").startswith(("int", "uint"))


def _of_sequences(op: str, left: Value, right: Value) -> Value:
    sequence, other = (left, right) if type(left) in _SEQUENCES else (right, left)
    if isinstance(other, Unknown) and other.type is not int:
        return other.derived(None)
    if op == "+" and Shape in (type(left), type(right)):
        return convert.shape_value(convert.as_sizes(left) + convert.as_sizes(right))
    if op == "+" and type(other) in _SEQUENCES:
        items = sequences.concatenate(iteration.collect(left), iteration.collect(right))
    elif op == "*" and not (type(other) is Free and other.used_as == "array"):
        items = sequences.times(iteration.collect(sequence), convert.as_dim(other))
    else:
        note_misuse(left, right)
        return Unknown("an operator on a sequence")
    return List(items) if type(sequence) is List and not sequence.frozen else sequences.as_tuple(items)


def _of_objects(name: str, left: Value, right: Value) -> Value:
    """What the operands' own methods give; `NotImplemented` if they are builtin values underneath."""
    for owner, other, dunder in ((left, right, f"__{name}__"), (right, left, f"__r{name}__")):
        find = attributes.get_attribute if isinstance(owner, Foreign) else attributes.special
        method = find(owner, dunder)
        if method is not MISSING and not isinstance(method, Unknown):
            result = calls.call(method, (other,))
            if result is not NotImplemented:
                return result
    if any(isinstance(unwrapped(operand), (Instance, Foreign)) for operand in (left, right)):
        return Unknown("an operator on an object")
    return NotImplemented


def _of_free(op: str, left: Value, right: Value) -> Value:
    if op == "@" and type(left) is type(right) and (library := world.host.library_for(left.libraries)):
        return binary(op, free.as_array(left, library), free.as_array(right, library))
    return free.combine(functools.partial(binary, op), left, right)


def _of_truths(op: str, left: Value, right: Value) -> Value:
    if op in "&|" and {type(left), type(right)} <= {*_UNDECIDED, bool}:
        combine = conditions.conjunction if op == "&" else conditions.disjunction
        return combine(map(conditions.decide, (left, right)))
    return binary(op, *(convert.as_dim(v) if type(v) in _UNDECIDED else v for v in (left, right)))


def _of_strings(op: str, left: Value, right: Value) -> Value:
    string, other = (left, right) if type(left) in (str, bytes) else (right, left)
    if op == "+" and type(other) is type(string) and len(left) + len(right) <= MAX_LENGTH:
        return left + right
    if op == "*" and isinstance(other, int) and -MAX_LENGTH <= max(len(string), 1) * other <= MAX_LENGTH:
        return string * other
    return text.UNKNOWN_TEXT if op in "+*" else Unknown("an operator on a string")


def _of_collections(op: str, left: Value, right: Value) -> Value:
    if type(left) is Set and type(right) is Set and op in "|&-^":
        kept = arithmetic.FUNCTIONS[op](left.entries.keys(), right.entries.keys())
        entries = {key: entry for key, entry in {**left.entries, **right.entries}.items() if key in kept}
        return Set({} if right.open and op in "-^" else entries, open=left.open or right.open)
    if isinstance(left, Dict) and isinstance(right, Dict) and op == "|":
        merged = Dict(dict(left.entries), open=left.open)
        dicts.update(merged, right)
        return merged
    if op == "|" and Class in (type(left), type(right)):
        return Union((left, right))
    note_misuse(left, right)
    return Unknown("an operator that is not modelled")


class Union(Foreign):
    """`int | None`."""

    def __init__(self, members: tuple[Value, ...]) -> None:
        self.members = members

    def attribute(self, name: str) -> Value:
        if name in ("__or__", "__ror__"):
            return Native("|", lambda other: Union((*self.members, other)))
        return super().attribute(name)
