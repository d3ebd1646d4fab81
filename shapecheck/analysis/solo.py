"""Solo runs: calling a function, or building an object and calling its methods, with no caller in sight."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager

from .. import dims
from ..dims import Undecided
from ..interpreter.engine import unknowns
from ..interpreter.modules import loading, modules
from ..interpreter.objects import calls, classes
from ..interpreter.operations import generators
from ..interpreter.state import types
from ..interpreter.state.arrays import Array, Free, Library
from ..interpreter.state.frames import Module
from ..interpreter.state.heap import MISSING
from ..interpreter.state.values import (
    OPEN,
    Args,
    Class,
    Descriptor,
    Dict,
    Function,
    Instance,
    Kwargs,
    List,
    Spread,
    Unknown,
    Value,
)
from ..interpreter.state.world import Raised, world
from ..syntax import ir

_RUN_AS_METHODS = ("__call__", "__getitem__", "__matmul__")


class Solo:
    """Solo runs in one module. `isolated` gives a block whose effects are undone, for the code at a span."""

    def __init__(
        self,
        module: Module,
        libraries: tuple[Library, ...],
        isolated: Callable[[ir.Span], AbstractContextManager[None]],
    ) -> None:
        self.module, self.libraries, self.isolated = module, libraries, isolated
        self.distrusted: Container[str] = ()  # parameters whose defaults are not used

    def run(self, statement: int, definition: ir.Node) -> None:
        module = self.module
        with self.isolated(definition[1]):
            loading.source_of(module)
            defined = self._defined(statement, definition)
            self._unsettle_globals()
            if isinstance(defined, Function):
                self._call(defined, ())
            elif isinstance(defined, Class):
                self._run_methods(defined, definition)

    def arguments(self, function: Function, *, skip: int = 0) -> tuple[list[Value], Kwargs]:
        """What a solo run passes: from contracts, then defaults, else free values."""
        args: list[Value] = []
        kwargs: Kwargs = {}
        shared: dict[Value, Value] = {}
        spread = []
        for parameter in function.code.parameters[skip:]:
            if parameter.kind == ir.VARIADIC:
                spread.append(Spread(unknowns.unknown_items("the extra arguments of a solo run")))
            elif parameter.kind != ir.KEYWORDS:
                value = world.contracts.argument(function, parameter, shared)
                if value is None and parameter.default and parameter.name not in self.distrusted:
                    value = function.defaults[parameter.name]
                elif value is None:
                    value = self._free(function, parameter)
                if parameter.kind == ir.KEYWORD_ONLY:
                    kwargs[parameter.name] = value
                else:
                    args.append(value)
        return args + spread, kwargs

    def _defined(self, statement: int, definition: ir.Node) -> Value:
        """The class, or the bare function: what its decorators make of it is not used."""
        module = self.module
        assert module.source
        if definition[0] == "def" and definition[-1] and module.source.lowered.body[statement] is definition:
            return loading.undecorated(module, statement)
        loading.run_statements(module, [statement])
        return module.definitions.get(definition[1])

    def _free(self, function: Function, parameter: ir.Parameter) -> Value:
        source = function.code.module.source
        annotation = (
            source.excerpt(parameter.annotation[1]).strip("'\"") if parameter.annotation and source else ""
        )
        if annotation == "int":
            return dims.symbol(parameter.name)
        if annotation == "str":
            return Unknown("a string argument", str)
        library = world.host.annotated_library(annotation, self.libraries)
        if library:
            return Array(library, [dims.Run.of(parameter.name)])
        return Free(parameter.name, self.libraries, is_float=annotation == "float")

    def _call(self, function: Function, receiver: Args) -> None:
        args, kwargs = self.arguments(function, skip=len(receiver))
        if world.budget.frugal or not world.host.libraries(function.code.lowered.modules_used):
            world.limit = min(world.limit, world.steps + world.budget.opening)
        if function.code.is_generator:
            generators.drive(function, calls.bind(function, (*receiver, *args), kwargs), lambda value: None)
        else:
            calls.call(function, (*receiver, *args), kwargs)

    def _run_methods(self, cls: Class, definition: ir.Node) -> None:
        world.called.clear()
        instance = self._construct(cls)
        constructing = {"__init__", *(code.name for code in world.called)}
        for method in self._methods(definition):
            name = method.code.name
            stored = cls.slots.get(name)
            kind = stored.kind if isinstance(stored, Descriptor) else "method"
            if world.called.get(method.code) and len(method.code.parameters) == 1:
                continue  # it takes only `self`, and has run already
            if kind == "staticmethod" or method.code.positional:
                with self.isolated(method.code.span):
                    self._unsettle_attributes(instance, constructing | {name})
                    self._call(method, {"staticmethod": (), "classmethod": (cls,)}.get(kind, (instance,)))

    def _methods(self, definition: ir.Node) -> Iterator[Function]:
        for node in definition[5]:
            method = self.module.definitions.get(node[1]) if node[0] == "def" else None
            if isinstance(method, Function) and (
                method.code.name[:2] != "__" or method.code.name in _RUN_AS_METHODS
            ):
                yield method

    def _construct(self, cls: Class) -> Instance:
        """An instance as its constructor leaves it or, failing that, one whose attributes are all free."""
        init = cls.find("__init__")
        annotated = (base.slots.get("__annotations__", Dict()) for base in reversed(cls.mro))
        fields = [
            name for annotations in annotated if isinstance(annotations, Dict) for name in annotations.entries
        ]
        made: Value = None
        with contextlib.suppress(Raised, Undecided):
            if isinstance(init, Function):
                args, kwargs = self.arguments(unwrapped(init), skip=1)
                made = calls.call(cls, tuple(args), kwargs)
            elif not cls.opaque:
                takes_fields = init is not types.OBJECT.slots["__init__"] or types.TUPLE in cls.mro
                needed = [name for name in fields if takes_fields and _lacks_default(cls, name)]
                made = calls.call(cls, (), {name: self._field(cls, name) for name in needed})
        instance = made if isinstance(made, Instance) else classes.new_instance(cls)
        if instance is not made:
            instance.slots.update({name: self._field(cls, name) for name in fields})
        if OPEN not in instance.slots and instance.cls.find("__getattr__") is MISSING:
            instance.write(OPEN, Free("self", self.libraries))
        if instance.serial:
            unknowns.unsettle(instance, True)
        return instance

    def _field(self, cls: Class, name: str) -> Value:
        declared = world.contracts.field(cls, name)
        return Free(name, self.libraries) if declared is None else declared

    def _unsettle_globals(self) -> None:
        """A global that is changed, by a function or as the file runs, has no one value to start from."""
        module = self.module
        for name in self._changing_globals:
            is_bound = name in module.pending or name in module.slots
            if is_bound and type(modules.own(module, name)) not in (Module, Class, Function):
                module.write(name, Unknown("a global that changes"))

    @functools.cached_property
    def _changing_globals(self) -> list[str]:
        assert self.module.source
        lowered = self.module.source.lowered
        bindings: Counter[str] = Counter()
        for node, (bound, _, _) in zip(lowered.body, lowered.effects):
            if node[0] not in ("import", "from", "def", "class"):
                bindings.update(bound * 2 if node[0] in ("for", "while") else bound)
        return [*lowered.unstable_globals, *(name for name, count in bindings.items() if count > 1)]

    def _unsettle_attributes(self, instance: Instance, harmless: set[str]) -> None:
        """Free the attributes that some other function may have reassigned by the time a method is called."""
        homes = (base.module for base in instance.cls.mro if base.module and not base.module.is_model)
        for source in dict.fromkeys(home.source for home in homes if home.source):
            for written, writer in source.lowered.attribute_writes:
                if writer in harmless:
                    continue
                name = written.removesuffix("[]")
                held = instance.slots.get(name, instance.cls.find(name))
                only_an_item = name != written
                changes = (
                    type(held) in (List, Dict) if only_an_item else type(held) not in (Function, Descriptor)
                )
                if changes and held is not MISSING:
                    instance.write(name, Free(name, self.libraries))


def definitions(node: ir.Node) -> Iterator[ir.Node]:
    """The functions and classes that a top-level statement defines."""
    if node[0] in ("def", "class"):
        yield node
    elif node[0] in ("if", "try"):
        for inner in (*node[3], *node[4]) if node[0] == "if" else node[2]:
            yield from definitions(inner)


def unwrapped(function: Function) -> Function:
    inner = function.slots.get("__wrapped__")
    return unwrapped(inner) if isinstance(inner, Function) and inner is not function else function


def _lacks_default(cls: Class, field: str) -> bool:
    for base in cls.mro:
        for node in base.node[5] if base.node else ():
            if node[0] == "annassign" and node[2][-1] == field:
                return node[4] is None
    return False
