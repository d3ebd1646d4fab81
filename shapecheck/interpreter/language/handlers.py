"""`try` and `with`."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator

from ...syntax import ir
from ...syntax.ir import Block, Node
from ..engine import paths, reporting
from ..engine.dispatch import Outcome, Signal, evaluate, execute, executes
from ..modules import scopes
from ..objects import attributes, calls, kinds
from ..operations import conditions, generators
from ..state.frames import Frame
from ..state.values import Args, Choice, Doubt, Expectant, Foreign, Function, Instance, Kwargs, Unknown, Value
from ..state.world import Raised, world
from . import assignment


class GeneratorContext(Foreign):
    """What calling a `@contextmanager` function gives: the `with` body runs at its `yield`."""

    def __init__(self, function: Function, args: Args, kwargs: Kwargs) -> None:
        self.function, self.variables = function, calls.bind(function, args, kwargs)

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return args[0] if len(args) == 1 else super().call(args, kwargs)  # as a decorator


class Excused(Foreign):
    """A `with` block in which nothing is reported."""


@executes(ir.Try)
def _try(node: ir.Try, frame: Frame) -> Outcome:
    try:
        signal = _try_except(node, frame) if node.handlers else execute(node.body, frame)
    except Raised:
        if signal := execute(node.final, frame):
            return signal
        raise
    result = frame.result
    if overriding := execute(node.final, frame):
        return overriding
    frame.result = result
    return signal


def _try_except(node: ir.Try, frame: Frame) -> Outcome:
    signal: Outcome = paths.fork(_Attempt(node, frame).arms(), excuses=False, frame=frame)
    return signal


class _Attempt:
    def __init__(self, node: ir.Try, frame: Frame) -> None:
        self.node, self.frame = node, frame
        self.caught = [_classes_of(kind, frame) for kind, _, _ in node.handlers]
        self.in_doubt = False

    def arms(self) -> Iterator[Callable[[], Outcome]]:
        yield self._run
        # Only what the body did tells whether it may have raised somewhere that we could not see.
        for handler in self.node.handlers if self.in_doubt else ():
            yield functools.partial(_run_possible, handler, self.frame)

    def _run(self) -> Outcome:
        node, hazards, count = self.node, world.hazards, len(world.handlers)
        for named, handler in zip(self.caught, node.handlers):
            if not _raises_again(handler):  # one that only passes the error on excuses nothing
                world.handlers += named
        try:
            try:
                signal = execute(node.body, self.frame)
            finally:
                del world.handlers[count:]
                self.in_doubt = world.hazards > hazards
        except Raised as raised:
            return _handle(raised, self.caught, node.handlers, self.frame)
        return signal or execute(node.otherwise, self.frame)


def _handle(raised: Raised, caught: list[Args], handlers: tuple[ir.Handler, ...], frame: Frame) -> Outcome:
    for named, handler in zip(caught, handlers):
        matches = [
            kinds.is_instance(raised.value, cls) if type(raised.value) is Instance else None for cls in named
        ]
        if any(matches):
            return _run_handler(handler, raised.value, frame)
        if None in matches and raised.value is not None:
            return _run_possible(handler, frame)
    raise raised


def _run_possible(handler: ir.Handler, frame: Frame) -> Outcome:
    with reporting.excused():
        signal = _run_handler(handler, Unknown("an exception"), frame)
        paths.leave(signal, frame)
    return signal and Signal.GONE


def _run_handler(handler: ir.Handler, exception: Value, frame: Frame) -> Outcome:
    _, name, block = handler
    if name:
        scopes.store(name, exception, frame)
    frame.exception = exception
    return execute(block, frame)


def _classes_of(kind: Node | None, frame: Frame) -> Args:
    value = evaluate(kind, frame) if kind else scopes.BUILTINS["BaseException"]
    return value if type(value) is tuple else (value,)


def _raises_again(handler: ir.Handler) -> bool:
    _, name, block = handler
    if not (block and isinstance(last := block[-1], ir.Raise)):
        return False
    is_the_same = last.value is None or (isinstance(last.value, ir.Name) and last.value.id == name)
    return is_the_same and not any(
        isinstance(part, (ir.Return, ir.Break, ir.Continue)) for part in ir.walk(block)
    )


@executes(ir.With)
def _with(node: ir.With, frame: Frame) -> Outcome:
    return _enter(node.items, node.body, frame)


def _enter(items: tuple[tuple[Node, Node | None], ...], body: Block, frame: Frame) -> Outcome:
    if not items:
        return execute(body, frame)
    manager = evaluate(items[0][0], frame)
    inside = functools.partial(_inside, items, body, frame)
    if isinstance(manager, GeneratorContext):
        return _at_yield(manager, inside, frame)
    if isinstance(manager, Excused):
        with reporting.excused():
            return inside(None)
    entered = calls.call(attributes.get_attribute(manager, "__enter__"), ())
    if _may_swallow(manager):
        signal = _tolerating(lambda: inside(entered), frame)
        calls.call(attributes.get_attribute(manager, "__exit__"), (Unknown("an exception"),) * 3)
        return signal
    excuses = world.excuses
    try:
        signal = inside(entered)
    finally:
        world.excuses = excuses
    result = frame.result
    calls.call(attributes.get_attribute(manager, "__exit__"), (None, None, None))
    frame.result = result
    return signal


def _inside(items: tuple[tuple[Node, Node | None], ...], body: Block, frame: Frame, value: Value) -> Outcome:
    if target := items[0][1]:
        assignment.assign(target, value, frame)
    return _enter(items[1:], body, frame)


def heed(manager: Value) -> None:
    """A context was entered on a stack. If it expects an error, so does the rest of the enclosing `with`."""
    world.excuses += _may_swallow(manager)


def _may_swallow(manager: Value) -> bool:
    """Whether a context may stop an exception, by a true result of its `__exit__`."""
    if type(manager) is Choice:
        return any(map(_may_swallow, manager.options))
    leave = manager.cls.find("__exit__") if type(manager) is Instance else None
    if type(leave) is not Function:
        return type(manager) is Expectant
    results = (node.value for node in ir.walk(leave.code.body) if isinstance(node, ir.Return) and node.value)
    return any(result.value if isinstance(result, ir.Const) else not _passes_on(result) for result in results)


def _passes_on(result: Node) -> bool:
    """A wrapper returns what the context within it does."""
    return isinstance(result, ir.Call) and ir.last_name(result.callee) == "__exit__"


def _tolerating(body: Callable[[], Outcome], frame: Frame) -> Outcome:
    """Run a block that is meant to raise at some point, after which the program goes on."""
    signal: Outcome = conditions.branch(Doubt(), body, lambda: None, frame)
    return signal


def _at_yield(context: GeneratorContext, inside: Callable[[Value], Outcome], frame: Frame) -> Outcome:
    signals: list[tuple[Outcome, Value]] = []

    def on_yield(value: Value) -> None:
        generator, world.frame = world.frame, frame
        try:
            signals.append((inside(value), frame.result))
        finally:
            world.frame = generator

    generators.drive(context.function, context.variables, on_yield)
    if not signals:
        return None
    signal, frame.result = signals[0]
    return signal
