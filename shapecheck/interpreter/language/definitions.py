"""`def`, `lambda` and `class`."""

from __future__ import annotations

from ...syntax import ir
from ...syntax.ir import Block
from ..engine.dispatch import evaluate, evaluates, execute, executes
from ..modules import modules, scopes
from ..objects import calls, classes
from ..state.frames import Frame, Scope
from ..state.values import Class, Dict, Foreign, Function, Unknown, Value
from ..state.world import world
from . import arguments


@evaluates(ir.Lambda)
def _lambda(node: ir.Lambda, frame: Frame) -> Function:
    return scopes.make_function(node.function, frame)


@executes(ir.Def)
def _def(node: ir.Def, frame: Frame) -> None:
    function = scopes.make_function(node.function, frame)
    if frame.scope.code is None:
        frame.module.definitions[node.span] = function
    if frame.scope.is_class_body:
        frame.scope.functions.append(function)
    scopes.store(function.code.name, decorated(function, node.decorators, frame), frame)


def decorated(value: Function | Class, decorators: Block, frame: Frame) -> Value:
    result: Value = value
    for decorator, at in reversed([(evaluate(node, frame), node.span) for node in decorators]):
        frame.at = at
        wrapped = calls.call(decorator, (result,))
        if isinstance(wrapped, Unknown) and isinstance(result, Class):
            # Most class decorators hand the class back, but one may well have added a constructor.
            is_imported = result.born < value.born
            result.opaque |= not (is_imported or isinstance(result.find("__init__"), Function))
        else:
            result = wrapped
    return result


@executes(ir.ClassDef)
def _class(node: ir.ClassDef, frame: Frame) -> None:
    given = arguments.positional(node.bases, frame, None)
    kwargs = arguments.keywords(node.keywords, frame)
    scope = Scope(scopes.enclosing(frame.scope), frame.module, {"__module__": frame.module.name})
    scope.is_class_body, scope.functions = True, []
    inner = world.frame = Frame(scope, frame.caller, frame.function)
    try:
        execute(node.body, inner)
    finally:
        world.frame = frame
    scope.slots.update(modules.patched_methods(frame.module, node.name))
    frame.at = node.span
    bases = tuple(map(_as_base, given))
    meta = kwargs.pop("metaclass", None)
    if type(meta) is not Class:
        meta = next((base.metaclass for base in bases if type(base) is Class and base.metaclass), None)
    world.defining[node.name] = scope.functions
    cls = classes.instantiate(meta, (node.name, bases, Dict(dict(scope.slots))), kwargs) if meta else None
    if type(cls) is not Class:
        cls = classes.make_class(None, node.name, bases, scope.slots, kwargs)
        cls.opaque |= meta is not None
    cls.node = node
    if frame.scope is frame.module:
        frame.module.definitions[node.span] = cls
    scopes.store(node.name, decorated(cls, node.decorators, frame), frame)


def _as_base(value: Value) -> Value:
    """A subscripted generic stands for its class."""
    return getattr(value, "origin", value) if isinstance(value, Foreign) else value
