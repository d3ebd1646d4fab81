"""Calling things."""

from __future__ import annotations

from ...dims import Undecided, symbol
from ...syntax.ir import Block
from ..engine import natives, paths, protocols, reporting, unknowns
from ..engine.dispatch import Signal, execute
from ..state.arrays import Array, Free
from ..state.frames import Code, Frame, Scope
from ..state.heap import MISSING
from ..state.values import (
    MORE_KEYWORDS,
    PLAIN,
    Args,
    Bound,
    Choice,
    Class,
    Coroutine,
    Descriptor,
    Dict,
    Foreign,
    Function,
    Instance,
    Kwargs,
    List,
    Native,
    Repeated,
    Spread,
    Unknown,
    Value,
    Work,
)
from ..state.world import Raised, renew, spend, throw, world
from . import attributes, classes, free

MAX_DEPTH = 120
TOO_DEEP = 2_000


def call(callee: Value, args: Args, kwargs: Kwargs | None = None) -> Value:
    if type(callee) is Bound:
        args, callee = (callee.receiver, *args), callee.function
    if world.guide is not None and _is_written(callee):
        return world.guide.calling(callee, args, kwargs or {})
    return perform(callee, args, kwargs)


def perform(callee: Value, args: Args, kwargs: Kwargs | None) -> Value:
    """Make a call, whether or not a search knows its result."""
    if type(callee) is Function:
        return _call_function(callee, args, kwargs)
    kwargs = {} if kwargs is None else kwargs
    if type(callee) is Native:
        return natives.call(callee, args, kwargs)
    if type(callee) is Class:
        return classes.instantiate(callee, args, kwargs)
    if type(callee) is Instance and (method := attributes.special(callee, "__call__")) is not MISSING:
        world.signature += callee.serial
        if callee.serial:
            renew()
        spend()  # an object may be its own `__call__`
        return call(method, args, kwargs)
    return _call_other(callee, args, kwargs)


def _call_other(callee: Value, args: Args, kwargs: Kwargs) -> Value:
    kind = type(callee)
    if kind is Bound or kind is Descriptor:
        return call(callee if kind is Bound else callee.function, args, kwargs)
    if kind is Choice:
        return paths.for_each_option(callee, lambda option: call(option, args, kwargs))
    if kind is Free:
        return free.call(callee, args, kwargs)
    if isinstance(callee, Foreign):
        return natives.guarded(lambda: callee.call(args, kwargs), args, kwargs)
    if world.guide and (kind in PLAIN or kind is Array):
        world.guide.crashed()
    return unknowns.call(callee, args, kwargs)


def _is_written(callee: Value) -> bool:
    """Whether it is a function, a layer or the class of one, that we do not model."""
    if type(callee) is Function:
        return not callee.code.module.is_model
    cls = callee.cls if type(callee) is Instance else callee
    if type(cls) is not Class or cls.module is None or cls.module.is_model:
        return False
    return cls.find("_survives_escape") is not MISSING and (
        cls is callee or cls.find("__call__") is not MISSING
    )


def _call_function(function: Function, args: Args, kwargs: Kwargs | None) -> Value:
    code = function.code
    is_too_deep = world.depth > MAX_DEPTH
    if is_too_deep:
        world.steps += TOO_DEEP  # or a recursion that branches would visit every leaf that it can afford
    if is_too_deep or (code.active and _recurses_blindly(code)):
        return unknowns.call(Unknown("a call that is too deep"), args, kwargs or {})
    try:
        variables = bind(function, args, kwargs)
    except Undecided as mismatch:
        return unknowns.call(Unknown(str(mismatch)), args, kwargs or {})
    if world.frame.is_users and code.module.is_model and code.unread:
        ignored = [part for name in code.unread for part in _spread_out(variables[name])]
        if args and not code.positional and _is_a_method_of(function, args[0]):
            ignored = [part for part in ignored if part is not args[0]]  # the receiver, among its `*args`
        unknowns.release_callbacks(ignored)
    if code.is_generator:
        return protocols.make_generator(function, variables)
    if code.lowered.is_async:
        return Coroutine(Work(function, variables))
    result = run(new_frame(function, variables), code.body)
    if code.module.in_project and not world.importing and world.endings.get(code, True):
        is_lost = type(result) is Unknown and result.reason != reporting.AFTER_AN_ERROR
        world.endings[code] = world.endings.get(code, result.reason) if is_lost else ""
    return result


def _recurses_blindly(code: Code) -> bool:
    """Whether each of the latest calls led to the next through an undecided branch, as it might for ever."""
    return (
        len(code.active) > 1 and code.active[-2] < code.active[-1] < world.forks and not code.module.is_model
    )


def _is_a_method_of(function: Function, value: Value) -> bool:
    bases = value.cls.mro if type(value) is Instance else ()
    return any(held is function for base in bases for held in base.slots.values())


def _spread_out(value: Value, depth: int = 2) -> Args:
    """A value or, for `**options` and a list of callbacks in it, those that it holds."""
    parts = (
        tuple(value.entries.values())
        if type(value) is Dict
        else value.items
        if type(value) is List
        else value
    )
    if type(parts) is not tuple or not depth:
        return (value,)
    return tuple(each for part in parts for each in _spread_out(part, depth - 1))


def new_frame(function: Function, variables: dict[str, Value]) -> Frame:
    code = function.code
    frame = Frame(Scope(function.scope, code.module, variables, code), world.frame, function)
    frame.at, frame.excuses = code.span, world.excuses
    frame.serial = world.calls = world.calls + 1
    if not world.importing:
        world.called[code] = world.called.get(code) or not (world.excuses or world.handlers)
    return frame


def run(frame: Frame, body: Block) -> Value:
    """Run a function's body, and join all the ways in which it returns."""
    assert frame.function
    active, caller = frame.function.code.active, world.frame
    active.append(world.forks)
    world.frame = frame
    world.depth += 1
    try:
        if frame.module.in_project:
            world.contracts.enter(frame)
        signal = execute(body, frame)
    except Raised:
        if frame.returns is None:
            raise
        world.hazards += 1
        signal = Signal.GONE
    finally:
        active.pop()
        world.frame = caller
        world.depth -= 1
    result = frame.result if signal is Signal.RETURN else None
    if frame.returns is not None:
        return frame.returns.gather(arrived=signal is not Signal.GONE, result=result, ignoring=frame.scope)
    if signal is Signal.GONE:
        raise Raised
    return result


def bind(function: Function, args: Args, kwargs: Kwargs | None) -> dict[str, Value]:
    """The function's variables at the start of a call."""
    code = function.code
    names = code.positional
    if args and type(args[-1]) is Spread:
        variables = _bind_spread(code, args, kwargs or {})
    else:
        variables = {names[at]: args[at] for at in range(min(len(names), len(args)))}
        if code.variadic:
            variables[code.variadic] = args[len(names) :]
        elif len(args) > len(names):
            throw("TypeError", f"too many arguments for {code.name}")
    if not kwargs and len(variables) == len(code.parameters):
        return variables
    extra: dict[Value, Value] = {}
    unknown = None
    for name, value in (kwargs or {}).items():
        if name in code.named and name not in variables:
            variables[name] = value
        elif name == MORE_KEYWORDS:
            unknown = value
        elif code.keywords:
            extra[name] = value
        else:
            throw("TypeError", f"{code.name} does not take {name}")
    if code.keywords:
        variables[code.keywords] = Dict(extra, open=unknown is not None)
    if len(variables) < len(code.parameters):
        fallbacks = {p.name: unknown for p in code.parameters} if unknown else function.defaults
        variables = fallbacks | variables
    if len(variables) < len(code.parameters):
        for parameter in code.parameters:
            if parameter.name not in variables:
                throw("TypeError", f"{code.name} needs {parameter.name}")
    return variables


def _bind_spread(code: Code, args: Args, kwargs: Kwargs) -> dict[str, Value]:
    *given, spread = args
    variables = dict(zip(code.positional, given))
    unfilled = [name for name in code.positional[len(given) :] if name not in kwargs]
    variables.update(dict.fromkeys(unfilled, Unknown(spread.reason)))
    if code.variadic:
        items = spread.items
        rest = Repeated((*given[len(code.positional) :], *items.head), items.element, items.count, items.tail)
        variables[code.variadic] = List(
            Repeated((), Unknown(spread.reason), symbol()) if unfilled else rest, frozen=True
        )
    return variables


protocols.call = call
