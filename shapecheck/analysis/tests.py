"""A test as pytest or unittest would run it: with its fixtures, its patches and each of its cases."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..inputs.tests import is_a_test_file
from ..interpreter import api
from ..interpreter.api import Class, Dict, Function, Kwargs, List, Module, ModuleFile, Unknown, Value, world
from ..interpreter.engine.reporting import Assumption
from ..interpreter.modules import loading, modules
from ..interpreter.state.budgets import Budget
from ..interpreter.state.finder import SOURCE, STARTS
from ..interpreter.state.heap import MISSING
from ..syntax import ir
from ..syntax.source import Source
from .definitions import Definition, unwrapped
from .stage import Scenario, Stage

BUDGET = Budget(100_000, 1_500, is_local=True)
MAX_CASES = 12
STEPS_FOR_CASES = 1_500  # after which a test gets no further case
_RUNNERS = ("pytest", "unittest", "absl")
_CHANGE_THE_OUTCOME = ("xfail", "skip", "expectedFailure", "patch", "raises", "parametrize")
_SET_UP = ("setUpClass", "setup_class", "setUp", "setup_method")


def is_a_test(source: Source, definition: Definition) -> bool:
    """These names have a meaning, since it is by them that a runner collects tests."""
    node = definition.node
    if not (is_a_test_file(source.path) or any(name.startswith(_RUNNERS) for name in source.lowered.imports)):
        return False
    if isinstance(node, ir.Def):
        return definition.name.startswith("test")
    return definition.name.startswith("Test") or (bool(node.bases) and any(_tests_in(node)))


@dataclass(frozen=True)
class Test(Scenario):
    """A test function, or the tests of a class."""

    definition: Definition

    def play(self, stage: Stage) -> None:
        node = self.definition.node
        homes = [stage.module, *_conftests(stage)]
        for test in _tests_in(node) if isinstance(node, ir.ClassDef) else [node]:
            start = stage.outcome.steps
            for case in range(MAX_CASES):
                run = _Run(homes, case)
                with stage.isolated(BUDGET, solo=False, at=node.span):
                    run.start(self.definition.name, test, test is not node)
                if case + 1 >= run.cases or stage.outcome.steps - start > STEPS_FOR_CASES:
                    break
        # A test is written to pass, so its data is unlikely to take a branch that fails.
        stage.outcome.found[:] = (
            each for each in stage.outcome.found if Assumption.CONDITION not in each.assumptions
        )


class _Run:
    def __init__(self, homes: Sequence[Module], case: int) -> None:
        self.homes, self.case = homes, case
        self.cases = 1  # how many there are, as far as this one shows
        self.values: Kwargs = {}
        self.receiver: tuple[Value, ...] = ()
        self.fixtures: dict[str, Function] = {}

    def start(self, name: str, node: ir.Def, is_a_method: bool) -> None:
        module, method = self.homes[0], is_a_method and node.function.name
        defined = modules.own(module, name)
        test = defined.find(method) if method and isinstance(defined, Class) else defined
        if isinstance(test, Unknown) and isinstance(bare := _bare(module, node), Function):
            # An unknown decorator gives it its arguments, as `parameterized` and `hypothesis` do.
            test, world.solo = bare, True
            self.values = {name: Unknown("what a decorator passes") for name in test.code.named - {"self"}}
        if not isinstance(test, Function) or (method and not isinstance(defined, Class)):
            return
        owners = (test, *(defined.mro if method else ()))
        marked = (
            modules.own(module, "pytestmark"),
            *(owner.slots.get("pytestmark", MISSING) for owner in owners),
        )
        marks = List(
            mark for each in marked if each is not MISSING for mark in api.items(_pytest("_listed", each))
        )
        if (
            any("_is_left_out" in owner.slots for owner in owners)
            or api.truth(_pytest("_is_left_out", marks)) is not False
        ):
            return
        for table in api.items(_pytest("_tables", marks)):
            row = self._chosen(api.items(table))
            if not isinstance(row, Dict) or row.open:
                return
            self.values |= row.entries
        self._set_up(defined if method else None, api.items(_pytest("_fixtures_used", marks)))
        api.awaited(api.call(test, self.receiver, self._arguments(test)))

    def _set_up(self, cls: Class | None, wanted: Sequence[Value]) -> None:
        self.fixtures = {each.slots["_fixture"][2]: each for each in _fixtures(self.homes[::-1], cls)}
        instance = cls and api.call(cls, ())
        self.receiver = (instance,) if cls else ()
        for name in ("setUpModule", "setup_module", *(() if cls else ("setup_function",))):
            self._call_hook(modules.own(self.homes[0], name), self.homes[0])
        for name in _SET_UP if cls else ():
            found = cls.find(name) if cls else MISSING
            function = found.function if isinstance(found, api.Descriptor) else found
            self._call_hook(function, cls if name.lower().endswith("class") else instance)
        automatic = [
            name for name, fixture in self.fixtures.items() if api.truth(fixture.slots["_fixture"][1])
        ]
        for name in (*automatic, *wanted):
            self._value(name)

    def _call_hook(self, hook: Value, first: Value) -> None:
        if isinstance(hook, Function):
            api.call(
                hook,
                (first, Unknown("the test that is about to run"))[: len(unwrapped(hook).code.positional)],
            )

    def _arguments(self, function: Function, request: Value = None) -> Kwargs:
        code = unwrapped(function).code
        passed = (unwrapped(function).owner is not None) + function.slots.get("_mocks_passed", 0)
        names = [
            p.name
            for p in code.parameters[passed:]
            if p.kind in (ir.POSITIONAL, ir.KEYWORD_ONLY) and not p.default
        ]
        names += [
            name
            for name in self.values
            if name in code.named and name not in names and name not in self.fixtures
        ]
        return {name: request if name == "request" and request else self._value(name) for name in names}

    def _value(self, name: str) -> Value:
        if name not in self.values:
            self.values[name] = Unknown("a fixture that needs itself")
            fixture = self.fixtures.get(name)
            self.values[name] = self._made_by(fixture) if fixture else _pytest("_built_in", name)
        return self.values[name]

    def _made_by(self, fixture: Function) -> Value:
        choices = fixture.slots["_fixture"][0]
        param = Unknown("a fixture's parameter")
        if choices is not None:
            row = self._chosen(api.items(_pytest("_cases", "param", choices)))
            param = api.get_item(row, "param") if row else param
        receiver = self.receiver if unwrapped(fixture).owner else ()
        made = api.call(fixture, receiver, self._arguments(fixture, _pytest("_Request", param)))
        if unwrapped(fixture).code.is_generator and type(made) is api.Iterator:
            return _first_yielded(made)
        return api.awaited(made) if type(made) is api.Coroutine else made

    def _chosen(self, rows: Sequence[Value]) -> Value:
        """Tables advance side by side, so that a few cases use every value."""
        self.cases = max(self.cases, len(rows))
        return rows[self.case % len(rows)] if rows else None


class _Yielded(Exception):
    pass


def _first_yielded(generator: Value) -> Value:
    """A fixture stops at its `yield`, with its patches still in force."""

    def stop(value: Value) -> None:
        raise _Yielded(value)

    frame = world.frame
    try:
        generator.push(stop)
    except _Yielded as yielded:
        return yielded.args[0]
    finally:
        world.frame = frame
    return Unknown("a fixture that yields nothing")


def _pytest(name: str, *args: Value) -> Value:
    return api.call(api.imported(f"pytest.{name}"), args)


def _tests_in(cls: ir.ClassDef) -> Iterator[ir.Def]:
    return (node for node in cls.body if isinstance(node, ir.Def) and node.function.name.startswith("test"))


def _bare(module: Module, node: ir.Def) -> Value:
    """A test without its decorators, unless one of them may be what lets it pass."""
    is_needed = any(ir.mentions(node.decorators, word) for word in _CHANGE_THE_OUTCOME)
    return None if is_needed else module.definitions.get(node.span)


def _fixtures(homes: Sequence[Module], cls: Class | None) -> Iterator[Function]:
    """Outermost first, since the nearer one of a name prevails."""
    found: list[Value] = []
    for home in homes:
        source = loading.source_of(home)
        found += (modules.own(home, name) for name in (_fixture_names(source) if source else ()))
    found += itertools.chain.from_iterable(base.slots.values() for base in reversed(cls.mro if cls else ()))
    return (each for each in found if isinstance(each, Function) and "_fixture" in each.slots)


@functools.lru_cache(maxsize=16)
def _fixture_names(source: Source) -> list[str]:
    functions = (node for node in source.body if isinstance(node, ir.Def))
    return [node.function.name for node in functions if ir.mentions(node.decorators, "fixture")]


def _conftests(stage: Stage) -> Iterator[Module]:
    """Nearest first."""
    package = stage.module.package
    for folder in world.finder.ask(STARTS, None):
        path, name = os.path.join(folder, "conftest.py"), f"{package}.conftest".lstrip(".")
        if path != stage.source.path and world.finder.ask(SOURCE, path):
            key = f"conftest of {folder}"
            module = world.modules[key] = world.modules.get(key) or Module(
                name, ModuleFile(path, False, True), {}
            )
            yield module
        package = package.rpartition(".")[0]
