"""The `match` statement."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ... import dims
from ...dims import Undecided
from ...syntax import ir
from ...syntax.ir import Node
from ..engine.dispatch import Outcome, evaluate, execute, executes
from ..modules import scopes
from ..objects import attributes, convert, kinds
from ..operations import comparisons, conditions, subscripts
from ..operations.conditions import GUARD, Test, conjunction, decide
from ..state.arrays import Array, Free
from ..state.frames import Frame
from ..state.values import Choice, Class, Dict, Unknown, Value, unwrapped


@executes(ir.Match)
def _match(node: ir.Match, frame: Frame) -> Outcome:
    subject, cases = evaluate(node.subject, frame), node.cases

    def attempt(at: int) -> Outcome:
        if at == len(cases):
            return None
        pattern, guard, body = cases[at]
        test = _matches(pattern, subject, frame)
        if guard and test is not False:
            test = conjunction([test, conditions.examine(guard, frame)])
        signal: Outcome = conditions.branch(
            test, lambda: execute(body, frame), lambda: attempt(at + 1), frame
        )
        return signal

    return attempt(0)


def _matches(pattern: Node, subject: Value, frame: Frame) -> Test:
    try:
        return _MATCHERS[type(pattern)](pattern, subject, frame)
    except Undecided:
        return GUARD


def _all_match(pairs: Iterable[tuple[Node, Value]], frame: Frame) -> Test:
    return conjunction(_matches(pattern, value, frame) for pattern, value in pairs)


def _blindly(patterns: Iterable[Node], frame: Frame) -> Test:
    """Bind the names in patterns whose subject cannot be taken apart."""
    _all_match(((pattern, Unknown("a part of a matched value")) for pattern in patterns), frame)
    return GUARD


def _capture(pattern: ir.MatchAs | ir.MatchStar, subject: Value, frame: Frame) -> Test:
    inner, name = pattern.pattern if isinstance(pattern, ir.MatchAs) else None, pattern.name
    test = _matches(inner, subject, frame) if inner else True
    if name and test is not False:
        scopes.store(name, subject, frame)
    return test


def _sequence(pattern: ir.MatchSequence, subject: Value, frame: Frame) -> Test:
    patterns = pattern.patterns
    if isinstance(subject, (Unknown, Free, Choice)):
        return _blindly(patterns, frame)
    if isinstance(subject, Array) or not convert.is_sequence(subject):
        return False
    star = next((at for at, item in enumerate(patterns) if isinstance(item, ir.MatchStar)), None)
    length = dims.resolve(convert.length(subject))
    fits = decide(
        comparisons.compare("==" if star is None else ">=", length, len(patterns) - (star is not None))
    )
    if fits is not True:
        return fits and conjunction([fits, _blindly(patterns, frame)])
    keys: list[Value] = list(range(len(patterns)))
    if star is not None:
        after = len(patterns) - star - 1
        keys[star:] = [slice(star, -after or None), *range(-after, 0)]
    return _all_match(zip(patterns, (subscripts.get_item(subject, key) for key in keys)), frame)


def _mapping(pattern: ir.MatchMapping, subject: Value, frame: Frame) -> Test:
    items, rest = pattern.items, pattern.rest
    if rest:
        scopes.store(rest, Dict(open=True), frame)
    if not isinstance(unwrapped(subject), Dict):
        return kinds.is_instance(subject, scopes.BUILTINS["dict"]) is not False and _blindly(
            (p for _, p in items), frame
        )
    keys = [evaluate(key, frame) for key, _ in items]
    present = conjunction(decide(comparisons.compare("in", key, subject)) for key in keys)
    values = (subscripts.get_item(subject, key) for key in keys)
    return present and conjunction([present, _all_match(zip((p for _, p in items), values), frame)])


def _class(pattern: ir.MatchClass, subject: Value, frame: Frame) -> Test:
    positional, named = pattern.patterns, pattern.named
    cls = evaluate(pattern.cls, frame)
    belongs = kinds.is_instance(subject, cls)
    if not belongs:
        return belongs is None and _blindly((*positional, *(item for _, item in named)), frame)
    if isinstance(cls, Class) and cls.builtin:
        return _all_match(((item, subject) for item in positional), frame)
    names = attributes.get_attribute(cls, "__match_args__") if positional else ()
    if type(names) is not tuple or len(names) < len(positional):
        return _blindly((*positional, *(item for _, item in named)), frame)
    pairs = (*zip(names, positional), *named)
    return _all_match(((item, attributes.get_attribute(subject, name)) for name, item in pairs), frame)


_MATCHERS: dict[type[Node], Callable[[Any, Value, Frame], Test]] = {
    ir.MatchValue: lambda pattern, subject, frame: decide(
        comparisons.compare("==", subject, evaluate(pattern.value, frame))
    ),
    ir.MatchSingleton: lambda pattern, subject, frame: decide(
        comparisons.compare("is", subject, pattern.value)
    ),
    ir.MatchOr: lambda pattern, subject, frame: conditions.disjunction(
        _matches(p, subject, frame) for p in pattern.patterns
    ),
    ir.MatchAs: _capture,
    ir.MatchStar: _capture,
    ir.MatchSequence: _sequence,
    ir.MatchMapping: _mapping,
    ir.MatchClass: _class,
}
