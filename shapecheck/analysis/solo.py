"""Solo runs: calling a function, or building an object and calling its methods, with no caller in sight."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from .. import dims
from ..dims import Undecided
from ..interpreter.engine import effects, unknowns
from ..interpreter.objects import calls, classes
from ..interpreter.operations import generators
from ..interpreter.state import budgets, types
from ..interpreter.state.arrays import Array, Free, Library
from ..interpreter.state.frames import Module
from ..interpreter.state.heap import MISSING
from ..interpreter.state.values import (
    OPEN,
    Args,
    Class,
    Descriptor,
    Function,
    Instance,
    Kwargs,
    Spread,
    Unknown,
    Value,
)
from ..interpreter.state.world import Raised, world
from ..syntax import ir
from ..syntax.uses import Usage
from . import unsettling
from .definitions import Definition, annotated_class, called_as, fields_of, unwrapped
from .stage import Scenario, Stage
from .usage import NO_USAGE

_RUN_AS_METHODS = ("__call__", "__getitem__", "__matmul__")


@dataclass(frozen=True)
class Solo(Scenario):
    """A top-level function or class, run with no caller."""

    definition: Definition
    usage: Usage = NO_USAGE

    def play(self, stage: Stage) -> None:
        with stage.isolated(budgets.SOLO, solo=True, at=self.definition.node.span):
            defined = self.definition.value(stage.module)
            unsettling.unsettle_globals(stage.module, self.usage)
            if isinstance(defined, Function):
                self._call(stage, defined, ())
            elif isinstance(defined, Class):
                self._run_methods(stage, defined)

    def _call(self, stage: Stage, function: Function, receiver: Args) -> None:
        args, kwargs = free_arguments(function, stage.libraries, len(receiver), self.usage)
        if function.code.is_generator:
            generators.drive(function, calls.bind(function, (*receiver, *args), kwargs), lambda value: None)
        else:
            result = calls.call(function, (*receiver, *args), kwargs)
            if function.code.lowered.is_async:
                generators.awaited(result)

    def _run_methods(self, stage: Stage, cls: Class) -> None:
        world.called.clear()
        unsettling.unsettle_placeholders(cls, self.usage, stage.libraries)
        instance = self._construct(cls, stage.libraries)
        constructing = {"__init__", *(code.name for code in world.called)}
        for method in _methods(cls, stage.module):
            name = method.code.name
            stored = cls.slots.get(name)
            kind = stored.kind if isinstance(stored, Descriptor) else "method"
            if world.called.get(method.code) and len(method.code.parameters) == 1:
                continue  # it takes only `self`, and has run already
            if kind == "staticmethod" or method.code.positional:
                with stage.isolated(budgets.SOLO, solo=True, at=method.code.span):
                    unsettling.unsettle_attributes(
                        instance, constructing | {name}, self.usage, stage.libraries
                    )
                    self._call(
                        stage, method, {"staticmethod": (), "classmethod": (cls,)}.get(kind, (instance,))
                    )

    def _construct(self, cls: Class, libraries: tuple[Library, ...]) -> Instance:
        """An instance as its constructor leaves it or, failing that, one whose attributes are all free."""

        def field(name: str) -> Value:
            declared = world.contracts.field(cls, name)
            return Free(name, libraries) if declared is None else declared

        init, fields = cls.find("__init__"), fields_of(cls)
        made: Value = None
        with contextlib.suppress(Raised, Undecided):
            if isinstance(init, Function):
                args, kwargs = free_arguments(unwrapped(init), libraries, 1, self.usage)
                made = calls.call(cls, tuple(args), kwargs)
            elif not cls.opaque:
                takes_fields = init is not types.OBJECT.slots["__init__"] or types.TUPLE in cls.mro
                needed = [
                    name
                    for at, (name, node) in enumerate(fields.items())
                    if takes_fields and (node.value is None or self.usage.replaces(cls.name, name, at))
                ]
                made = calls.call(cls, (), {name: field(name) for name in needed})
        instance = made if isinstance(made, Instance) else classes.new_instance(cls)
        if instance is not made:
            instance.slots.update({name: field(name) for name in fields})
        if OPEN not in instance.slots and instance.cls.find("__getattr__") is MISSING:
            instance.write(OPEN, Free("self", libraries))
        if instance.serial:
            unknowns.unsettle(instance, True)
        return instance


def free_arguments(
    function: Function, libraries: tuple[Library, ...], skip: int = 0, usage: Usage = NO_USAGE
) -> tuple[list[Value], Kwargs]:
    """What a solo run passes: from contracts, then defaults, else free values."""
    args: list[Value] = []
    kwargs: Kwargs = {}
    shared: dict[Value, Value] = {}
    spread = []
    for at, parameter in enumerate(function.code.parameters[skip:]):
        if parameter.kind == ir.VARIADIC:
            spread.append(Spread(unknowns.unknown_items("the extra arguments of a solo run")))
        elif parameter.kind != ir.KEYWORDS:
            value = world.contracts.argument(function, parameter, shared)
            if (
                value is None
                and parameter.default
                and not usage.replaces(called_as(function), parameter.name, at)
                and not (usage is not NO_USAGE and _is_a_placeholder(function.defaults[parameter.name]))
            ):
                value = _default(function, parameter, libraries)
            elif value is None:
                value = _free(function, parameter, libraries)
            if parameter.kind == ir.KEYWORD_ONLY:
                kwargs[parameter.name] = value
            else:
                args.append(value)
    return args + spread, kwargs


def _default(function: Function, parameter: ir.Parameter, libraries: tuple[Library, ...]) -> Value:
    default = function.defaults[parameter.name]
    if world.names_sizes and type(default) is int and default > 0:
        return dims.symbol(parameter.name)
    varies = world.names_sizes and type(default) in (int, float, bool, tuple, type(None))
    return _free(function, parameter, libraries) if varies else default


def _is_a_placeholder(default: Value) -> bool:
    return (type(default) is tuple and not default) or effects.is_empty(default)


def _free(function: Function, parameter: ir.Parameter, libraries: tuple[Library, ...]) -> Value:
    declared = annotated_class(parameter.annotation, function.code.module)
    if declared is types.INT:
        return dims.symbol(parameter.name)
    if declared is types.STR:
        return Unknown("a string argument", str)
    if library := world.host.library_of(declared, libraries):
        return Array(library, [dims.Run.of(parameter.name)])
    return Free(parameter.name, libraries, is_float=declared is types.FLOAT)


def _methods(cls: Class, module: Module) -> Iterator[Function]:
    for node in cls.node.body if cls.node else ():
        method = module.definitions.get(node.span)
        if isinstance(method, Function) and (
            method.code.name[:2] != "__" or method.code.name in _RUN_AS_METHODS
        ):
            yield method
