"""The contracts of functions, classes and statements, each read once."""

from __future__ import annotations

from dataclasses import dataclass

from ..interpreter.engine import reporting
from ..interpreter.state.frames import Code, Module
from ..interpreter.state.values import Class
from ..syntax import ir
from .annotations import Annotations, Fault
from .specs import Formula, ListSpec, Spec, Variable, arrays_in, mentioned_in


@dataclass(frozen=True)
class Signature:
    parameters: dict[str, Spec]  # in the order to check them: those that only use names come last
    result: Spec | None
    mentioned: list[str | Variable]
    faults: list[Fault]


class Signatures:
    def __init__(self) -> None:
        self.annotations = Annotations()
        self._functions: dict[Code, Signature | None] = {}
        self._fields: dict[Class, dict[str, Spec]] = {}
        self._statements: dict[tuple[Module, ir.Span], tuple[Spec | None, list[Fault]]] = {}

    def of_function(self, code: Code) -> Signature | None:
        """None where it has no contract."""
        if code not in self._functions:
            self._functions[code] = self._read(code)
        return self._functions[code]

    def of_statement(self, node: ir.AnnAssign, module: Module) -> Spec | None:
        """The contract of an annotated assignment. If it is malformed, that is reported."""
        key = module, node.span
        if key not in self._statements:
            self._statements[key] = (
                self.annotations.read(node.annotation, module),
                self.annotations.take_faults(),
            )
        spec, faults = self._statements[key]
        report_faults(faults)
        return spec

    def of_fields(self, cls: Class) -> dict[str, Spec]:
        """The contracts in the body of a class, and of its bases in the project."""
        if cls not in self._fields or not cls.node:  # a class that is being made has no node yet
            self._fields[cls] = {
                name: spec
                for base in reversed(cls.mro)
                if base.node and base.module and base.module.in_project
                for name, spec in self.of_body(base.node, base.module).items()
            }
        return self._fields[cls]

    def of_body(self, definition: ir.ClassDef, module: Module) -> dict[str, Spec]:
        fields = (
            node
            for node in definition.body
            if isinstance(node, ir.AnnAssign) and isinstance(node.target, ir.Name)
        )
        return {
            ir.last_name(node.target): spec for node in fields if (spec := self.of_statement(node, module))
        }

    def _read(self, code: Code) -> Signature | None:
        parameters = {}
        for parameter in code.parameters:
            spec = self.annotations.read(parameter.annotation, code.module)
            if spec and parameter.kind != ir.KEYWORDS:
                parameters[parameter.name] = ListSpec(spec) if parameter.kind == ir.VARIADIC else spec
        result = self.annotations.read(code.lowered.returns, code.module)
        faults = self.annotations.take_faults()
        if not (parameters or result or faults):
            return None
        ordered = dict(sorted(parameters.items(), key=lambda item: _is_dependent(item[1])))
        return Signature(ordered, result, mentioned_in(*parameters.values(), result), faults)


def report_faults(faults: list[Fault]) -> None:
    for message, place in faults:
        reporting.report("contract", message, place=place)


def _is_dependent(spec: Spec) -> bool:
    axes = (axis for array in arrays_in(spec) for axis in array.axes)
    return any(axis.broadcasts or isinstance(axis.size, Formula) for axis in axes)
