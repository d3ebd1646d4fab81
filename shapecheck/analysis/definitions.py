"""The functions and classes that a file defines, and what their signatures say."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..interpreter.modules import loading, scopes
from ..interpreter.objects import attributes
from ..interpreter.state.frames import Module
from ..interpreter.state.values import Class, Function, Value
from ..syntax import ir
from ..syntax.source import Source


class Definition(NamedTuple):
    statement: int  # the top-level statement that it is, or lies in
    node: ir.Def | ir.ClassDef

    @property
    def name(self) -> str:
        return self.node.name if isinstance(self.node, ir.ClassDef) else self.node.function.name

    def value(self, module: Module) -> Function | Class | None:
        """The class, or the bare function: what its decorators make of it is not used."""
        source, node = loading.source_of(module), self.node
        assert source
        if isinstance(node, ir.Def) and node.decorators and source.body[self.statement] is node:
            return loading.undecorated(module, self.statement, node)
        loading.run_statements(module, [self.statement])
        return module.definitions.get(node.span)


def definitions(source: Source) -> list[Definition]:
    return [
        Definition(at, node) for at, statement in enumerate(source.body) for node in _defined_by(statement)
    ]


def _defined_by(node: ir.Node) -> Iterator[ir.Def | ir.ClassDef]:
    if isinstance(node, ir.Def | ir.ClassDef):
        yield node
    elif isinstance(node, ir.If | ir.Try):
        for inner in (*node.then, *node.otherwise) if isinstance(node, ir.If) else node.body:
            yield from _defined_by(inner)


def unwrapped(function: Function) -> Function:
    inner = function.slots.get("__wrapped__")
    return unwrapped(inner) if isinstance(inner, Function) and inner is not function else function


def called_as(function: Function) -> str:
    """The name that its callers use."""
    return function.owner.name if function.owner and function.code.name == "__init__" else function.code.name


def fields_of(cls: Class) -> dict[str, ir.AnnAssign]:
    """The annotated names in the bodies of a class and its bases."""
    return {
        node.target.id: node
        for base in reversed(cls.mro)
        for node in (base.node.body if base.node else ())
        if isinstance(node, ir.AnnAssign) and isinstance(node.target, ir.Name)
    }


def annotated_class(annotation: ir.Node | None, module: Module) -> Value:
    """What an annotation names, such as `int`, `"torch.Tensor"` or `NDArray[float]`. A union gives None."""
    match annotation:
        case ir.Name(id=name):
            return scopes.load_global(name, module)
        case ir.Attr(value=owner, name=name):
            home = annotated_class(owner, module)
            return attributes.get_attribute(home, name) if isinstance(home, Module) else None
        case ir.Index(value=generic):
            return annotated_class(generic, module)
        case ir.Const(span=span, value=str(text)) if all(map(str.isidentifier, text.split("."))):
            first, *rest = text.split(".")
            node: ir.Node = ir.Name(span, first)
            for name in rest:
                node = ir.Attr(span, node, name)
            return annotated_class(node, module)
    return None
