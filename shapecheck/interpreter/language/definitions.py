"""`def`, `lambda` and `class`."""

from __future__ import annotations

from ...syntax.ir import Block, Node
from ..engine.dispatch import evaluate, evaluates, execute, executes
from ..modules import modules, scopes
from ..objects import calls, classes
from ..state.frames import Frame, Scope
from ..state.values import Class, Dict, Foreign, Function, Unknown, Value
from ..state.world import world
from . import arguments


@evaluates("lambda")
def _lambda(node: Node, frame: Frame) -> Function:
    return scopes.make_function(node[2], frame)


@executes("def")
def _def(node: Node, frame: Frame) -> None:
    _, span, fields, decorators = node
    function = scopes.make_function(fields, frame)
    if frame.scope.code is None:
        frame.module.definitions[span] = function
    if frame.scope.is_class_body:
        frame.scope.functions.append(function)
    scopes.store(function.code.name, decorated(function, decorators, frame), frame)


def decorated(value: Function | Class, decorators: Block, frame: Frame) -> Value:
    result: Value = value
    for decorator, at in reversed([(evaluate(node, frame), node[1]) for node in decorators]):
        frame.at = at
        wrapped = calls.call(decorator, (result,))
        if isinstance(wrapped, Unknown) and isinstance(result, Class):
            # Most class decorators hand the class back, but one may well have added a constructor.
            result.opaque |= not isinstance(result.find("__init__"), Function)
        else:
            result = wrapped
    return result


@executes("class")
def _class(node: Node, frame: Frame) -> None:
    _, span, name, base_nodes, keyword_nodes, body, decorators = node
    given = arguments.positional(base_nodes, frame, None)
    kwargs = arguments.keywords(keyword_nodes, frame)
    scope = Scope(scopes.enclosing(frame.scope), frame.module, {"__module__": frame.module.name})
    scope.is_class_body, scope.functions = True, []
    inner = world.frame = Frame(scope, frame.caller, frame.function)
    try:
        execute(body, inner)
    finally:
        world.frame = frame
    scope.slots.update(modules.patched_methods(frame.module, name))
    frame.at = span
    bases = tuple(map(_as_base, given))
    meta = kwargs.pop("metaclass", None)
    if type(meta) is not Class:
        meta = next((base.metaclass for base in bases if type(base) is Class and base.metaclass), None)
    world.defining[name] = scope.functions
    cls = classes.instantiate(meta, (name, bases, Dict(dict(scope.slots))), kwargs) if meta else None
    if type(cls) is not Class:
        cls = classes.make_class(None, name, bases, scope.slots, kwargs)
        cls.opaque |= meta is not None
    cls.node = node
    if frame.scope is frame.module:
        frame.module.definitions[span] = cls
    scopes.store(name, decorated(cls, decorators, frame), frame)


def _as_base(value: Value) -> Value:
    """A subscripted generic stands for its class."""
    return getattr(value, "origin", value) if isinstance(value, Foreign) else value
