"""Contracts in `.pyi` files, for functions whose code cannot be followed."""

from __future__ import annotations

from ..dims import Undecided
from ..interpreter.engine import reporting, unknowns
from ..interpreter.objects import calls
from ..interpreter.state.finder import SOURCE, ModuleFile
from ..interpreter.state.frames import Code, Module
from ..interpreter.state.heap import MISSING
from ..interpreter.state.values import Function, Native, Unknown, Value
from ..interpreter.state.world import world
from ..syntax import ir
from .matching import Matcher, Mismatch
from .names import Names
from .signatures import Signature, Signatures, report_faults


class Stubs:
    def __init__(self, signatures: Signatures) -> None:
        self.signatures = signatures
        self._modules: dict[str, Module] = {}
        self._functions: dict[tuple[str, str], tuple[Function, Signature] | None] = {}

    def described(self, module: str, file: ModuleFile, name: str, value: Value) -> Value:
        """`value`, under the contract that the module's stub has for it."""
        is_opaque = value is MISSING or isinstance(value, Unknown)
        if not is_opaque and not (type(value) is Function and file.in_project):
            return value
        stub = self._module(module, file)
        if (module, name) not in self._functions:
            self._functions[module, name] = self._function(stub, name)
        if declared := self._functions[module, name]:
            real = Unknown("a compiled function") if value is MISSING else value
            return Native(name, lambda *args, **kwargs: _call(*declared, real, args, kwargs))
        for node in stub.source.body if stub.source and is_opaque else ():
            if isinstance(node, ir.AnnAssign) and ir.last_name(node.target) == name:
                spec = self.signatures.of_statement(node, stub)
                return Matcher(Names()).conform(Unknown("a compiled value"), spec) if spec else value
        return value

    def _module(self, name: str, file: ModuleFile) -> Module:
        if name not in self._modules:
            assert file.stub
            stub = self._modules[name] = Module(name, file._replace(path=file.stub, stub=None), {})
            stub.source, stub.indexed = world.finder.ask(SOURCE, file.stub), True
        return self._modules[name]

    def _function(self, stub: Module, name: str) -> tuple[Function, Signature] | None:
        body = stub.source.body if stub.source else ()
        found = [node for node in body if isinstance(node, ir.Def) and node.function.name == name]
        if len(found) != 1:  # overloads are not told apart
            return None
        code = Code(found[0].function, stub)
        signature = self.signatures.of_function(code)
        defaults = {
            p.name: p.default.value
            if isinstance(p.default, ir.Const) and p.default.value is not ...
            else None
            for p in code.parameters
            if p.default
        }
        return (Function(code, stub, defaults), signature) if signature else None


def _call(
    function: Function, signature: Signature, real: Value, args: tuple[Value, ...], kwargs: dict[str, Value]
) -> Value:
    if function.code.module.in_project:
        report_faults(signature.faults)
    try:
        variables = calls.bind(function, args, kwargs)
    except Undecided:
        return calls.call(real, args, kwargs)
    matcher = Matcher(Names(variables))
    subject = ""
    try:
        for name, spec in signature.parameters.items():
            subject = f"argument {name} of {function.code.name}"
            matcher.conform(variables[name], spec)
        result = (
            unknowns.call(real, args, kwargs) if isinstance(real, Unknown) else calls.call(real, args, kwargs)
        )
        subject = f"the result of {function.code.name}"
        return matcher.conform(result, signature.result)
    except Mismatch as mismatch:
        reporting.report(
            "contract", mismatch.describe(subject), operands=(mismatch.array,), sizes=mismatch.sizes
        )
        return Unknown("an earlier error", was_array=True)
