"""Reading and writing variables."""

from __future__ import annotations

from typing import Final

from ...syntax import ir
from ..engine.dispatch import evaluate, evaluates
from ..state.frames import Code, Frame, Scope
from ..state.heap import MISSING
from ..state.values import Function, Unknown, Value
from . import modules

BUILTINS: Final[dict[str, Value]] = {}
UNDEFINED = Unknown("a name that is not defined")


@evaluates(ir.Name)
def _name(node: ir.Name, frame: Frame) -> Value:
    name, scope = node.id, frame.scope
    while scope.parent is not None:
        if name in scope.slots:
            return scope.slots[name]
        scope = scope.parent
    return load_global(name, scope)


def load_global(name: str, scope: Scope) -> Value:
    module = scope.module
    value = modules.own(module, name)
    if value is MISSING:
        value = modules.starred(module, name, modelled_only=name in BUILTINS)
    if value is MISSING:
        return BUILTINS.get(name, UNDEFINED)
    return value


def store(name: str, value: Value, frame: Frame) -> None:
    scope = frame.scope
    if scope.code and scope.code.declares:
        scope = _declared_home(name, scope)
    scope.write(name, value)


def enclosing(scope: Scope) -> Scope:
    """The scope that a function defined in `scope` closes over: a class body is skipped."""
    return scope.parent if scope.is_class_body and scope.parent else scope


def _declared_home(name: str, scope: Scope) -> Scope:
    assert scope.code
    if name in scope.code.lowered.global_names:
        modules.own(scope.module, name)  # or a statement still waiting would undo the write
        return scope.module
    home: Scope | None = scope
    if name in scope.code.lowered.nonlocal_names:
        while home and not (home.code and name in home.code.lowered.local_names):
            home = home.parent
    return home or scope


def make_function(lowered: ir.FunctionCode, frame: Frame) -> Function:
    module = frame.module
    code = module.codes.get(lowered.span)
    if code is None:
        code = module.codes[lowered.span] = Code(lowered, module)
    defaults = {p.name: evaluate(p.default, frame) for p in code.parameters if p.default}
    function = Function(code, enclosing(frame.scope), defaults)
    function.scope.is_closed_over = True
    function.owner = frame.function.owner if frame.function else None
    return function
