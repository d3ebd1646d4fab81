"""Truth, and what taking a branch teaches."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TypeAlias

from ... import dims
from ...dims import Kind, Poly, Undecided
from ...dims.poly import only_counts
from ...rules.shape import Shape
from ...syntax import ir
from ...syntax.ir import Node
from ..engine import paths, protocols
from ..engine.dispatch import evaluate, evaluates
from ..lattice import joins
from ..modules import scopes
from ..objects import attributes, calls, convert, free
from ..state.arrays import Array, Free, Use
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import PLAIN, Choice, Condition, Dict, Doubt, Instance, List, Maybe, Ratio, Unknown, Value
from ..state.world import world

Test: TypeAlias = bool | Doubt
GUARD = Doubt()
ON_DATA = Doubt(excuses=False)


def truth(value: Value) -> bool | None:
    """True or False where that is certain, else None."""
    test = decide(value)
    return test if isinstance(test, bool) else None


def of_answer(answer: bool | None) -> Test:
    return GUARD if answer is None else answer


def decide(value: Value) -> Test:
    kind = type(value)
    if kind in PLAIN or kind is tuple:
        return bool(value)
    if kind is Doubt:
        return value  # type: ignore[no-any-return]
    if isinstance(value, Unknown):
        return ON_DATA if value.from_data else GUARD
    if kind is Condition:
        return _of_condition(value)
    if kind is Poly or kind is Ratio:
        return _of_condition(Condition("!=", value if kind is Poly else value.numerator, 0))
    if kind is List or kind is Shape:
        return decide(dims.resolve(joins.length(value.items) if kind is List else value.ndim))
    if isinstance(value, Dict):
        if any(type(entry) is not Maybe for entry in value.entries.values()):
            return True
        return GUARD if value.entries or value.may_have_more else False
    if kind is Instance:
        return _of_instance(value)
    if kind is Array:
        number = convert.plain(value)
        return ON_DATA if number is value else decide(number)
    if kind is Free:
        return _of_free(value)
    if kind is Choice:
        return agreed(map(decide, value.options), value)
    return True


def agreed(tests: Iterable[Test], choice: Choice) -> Test:
    """The outcome of one test over the options of a choice."""
    outcomes = set(tests)
    return outcomes.pop() if outcomes in ({True}, {False}) else Doubt(excuses=not choice.from_data)


def remembered(key: tuple[object, ...], *, excuses: bool) -> Test:
    """A question about a free argument, which gets the same answer all along one path."""
    known = world.facts.slots.get(key)
    if known is not None:
        return bool(known)
    learn = functools.partial(functools.partial, world.facts.write, key)
    return Doubt((learn(True),), (learn(False),), excuses)


def negate(test: Test) -> Test:
    return not test if isinstance(test, bool) else test.negated()


def conjunction(tests: Iterable[Test]) -> Test:
    doubts = []
    for test in tests:
        if test is False:
            return False
        if isinstance(test, Doubt):
            doubts.append(test)
    if len(doubts) <= 1:
        return doubts[0] if doubts else True
    return Doubt(
        tuple(step for doubt in doubts for step in doubt.if_true), (), any(d.excuses for d in doubts)
    )


def disjunction(tests: Iterable[Test]) -> Test:
    return negate(conjunction(map(negate, tests)))


def assume(doubt: Doubt, outcome: bool) -> None:
    for step in doubt.if_true if outcome else doubt.if_false:
        step()


def branch(
    test: Test, then: Callable[[], Value], otherwise: Callable[[], Value], frame: Frame | None = None
) -> Value:
    """Take the arm that `test` selects, or both. With a `frame` the arms are statements."""
    if world.guide and isinstance(test, Doubt):
        test = world.guide.choose(test)
    if isinstance(test, bool):
        return then() if test else otherwise()
    arms = functools.partial(_arm, test, True, then), functools.partial(_arm, test, False, otherwise)
    world.conditions += 1
    try:
        return paths.fork(arms, excuses=test.excuses, frame=frame)
    finally:
        world.conditions -= 1


def _arm(doubt: Doubt, outcome: bool, body: Callable[[], Value]) -> Value:
    assume(doubt, outcome)
    return body()


def examine(node: Node, frame: Frame) -> Test:
    """The truth of an expression that is used as a condition."""
    if type(node) is ir.Not:
        return negate(examine(node.operand, frame))
    if type(node) is ir.And or type(node) is ir.Or:
        return _examine_both(examine(node.left, frame), node, frame)
    value = evaluate(node, frame)
    if value is True or value is False:
        return value
    try:
        test = decide(value)
    except Undecided:
        return GUARD
    return test if isinstance(test, bool) else _narrowing(test, node, frame)


def _examine_both(left: Test, node: ir.And | ir.Or, frame: Frame) -> Test:
    goes_on = isinstance(node, ir.And)
    if isinstance(left, bool):
        return examine(node.right, frame) if left is goes_on else left
    right: list[Test] = []
    branch(
        left if goes_on else left.negated(), lambda: right.append(examine(node.right, frame)), lambda: None
    )
    return conjunction([left, *right]) if goes_on else disjunction([left, *right])


def _narrowing(doubt: Doubt, node: Node, frame: Frame) -> Doubt:
    """Add to `x is None`, `x is not None` or `x` that each arm keeps only its own options of a variable."""
    none_if = False
    if isinstance(node, ir.Compare) and len(node.links) == 1:
        operator, right = node.links[0]
        if operator not in ("is", "is not") or not isinstance(right, ir.Const) or right.value is not None:
            return doubt
        node, none_if, exact = node.left, operator == "is", True
    else:
        exact = False
    name = node.id if isinstance(node, ir.Name) else ""
    choice = frame.scope.slots.get(name)
    if type(choice) is not Choice or not any(option is None for option in choice.options):
        return doubt
    rest = tuple(option for option in choice.options if option is not None)
    present = (
        lambda: scopes.store(name, rest[0] if len(rest) == 1 else Choice(rest, choice.from_data), frame),
    )
    absent = (lambda: scopes.store(name, None, frame),) if exact else ()
    if_true, if_false = (absent, present) if none_if else (present, absent)
    return Doubt(doubt.if_true + if_true, doubt.if_false + if_false, doubt.excuses)


def _of_condition(condition: Condition) -> Test:
    left, right = condition.left, condition.right
    if condition.relation == "!=":
        return negate(_of_condition(condition.negated()))
    if condition.relation == "==":
        answer = dims.equal(left, right)
        lessons = lambda: dims.assume_equal(left, right), lambda: dims.assume_different(left, right)
    else:
        answer = dims.at_most(left, right)
        lessons = lambda: dims.assume_at_most(left, right), lambda: dims.assume_at_most(right + 1, left)
    if answer is not None:
        return answer
    difference = dims.resolve(left - right)
    on_data = all(symbol.kind is Kind.DATA for symbol in dims.symbols(difference))
    on_counts = only_counts(difference) and not world.unsettled
    return Doubt(lessons[:1], lessons[1:], excuses=not (on_data or on_counts))


def _of_instance(instance: Instance) -> Test:
    for name in ("__bool__", "__len__"):
        method = attributes.special(instance, name)
        if method is not MISSING:
            return decide(calls.call(method, ()))
    return GUARD if instance.cls.opaque else True if instance.payload is None else decide(instance.payload)


@evaluates(ir.Not)
def _not(node: ir.Not, frame: Frame) -> Value:
    return examine(node, frame)


@evaluates(ir.And, ir.Or)
def _short_circuit(node: ir.And | ir.Or, frame: Frame) -> Value:
    is_and = type(node) is ir.And
    left = evaluate(node.left, frame)
    test = decide(left)
    if isinstance(test, bool):
        return evaluate(node.right, frame) if test is is_and else left
    if not is_and and (type(left) is Poly or (type(left) is Free and not left.derivation)):
        assume(test, True)  # `width or default`, for a width that was given
        return left
    if type(left) in (Condition, Doubt, Free) or (isinstance(left, Unknown) and left.type is bool):
        seen: list[Value] = []
        goes_on = test if is_and else test.negated()
        branch(goes_on, lambda: seen.append(evaluate(node.right, frame)), lambda: None)
        if all(type(right) in (bool, Condition, Doubt, Free) for right in seen):
            return (conjunction if is_and else disjunction)([test, *map(decide, seen)])
        return joins.join([left, *seen])
    arms = (lambda: evaluate(node.right, frame), lambda: left)
    return branch(test, *(arms if is_and else arms[::-1]))


@evaluates(ir.IfExp)
def _conditional(node: ir.IfExp, frame: Frame) -> Value:
    outcome = examine(node.test, frame)
    if outcome is True or outcome is False:
        return evaluate(node.then if outcome else node.otherwise, frame)
    return branch(outcome, lambda: evaluate(node.then, frame), lambda: evaluate(node.otherwise, frame))


def _of_free(value: Free) -> Test:
    if value.derivation and value.derivation.is_comparison:
        return decide(free.as_number(value))
    value.uses.add(Use.TRUTH)
    return remembered(("truth", value), excuses=value.derivation is not None)


protocols.truth = truth
