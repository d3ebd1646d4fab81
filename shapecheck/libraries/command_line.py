"""The native half of `_command_line`, through which the models of parsers read `sys.argv`."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable

from ..interpreter import api
from ..interpreter.api import (
    UNSPECIFIED,
    Args,
    Bound,
    Class,
    Dict,
    Frame,
    Function,
    List,
    PartlyKnown,
    Repeated,
    Unknown,
    Value,
    world,
)
from ..syntax import ir
from .binding import Table
from .stdlib.concrete import from_python
from .stdlib.hints import Hint

command_line = Table(None, "_command_line")

_OTHER = "?"  # the origin of a type that is not understood
_LONGEST_LITERAL = 200
_MOST_WRAPPERS = 8
_CONFIG_SUFFIXES = (".yaml", ".yml", ".json", ".toml")


@command_line.function("lacks")
def lacks(option: str) -> None:
    """Note a required option that the command line does not give."""
    if option not in world.command_line.lacking:
        world.command_line.lacking.append(option)


@command_line.function("defaults_to")
def defaults_to(options: Value, default: Value) -> None:
    """Note an option that was left at a default which names a config, since others may be given for it."""
    if isinstance(default, str) and default.endswith(_CONFIG_SUFFIXES):
        world.command_line.default_files[max(api.real(options), key=len, default="")] = default


@command_line.function("listed")
def listed(value: Value) -> List | None:
    """A new list of a sequence's items, or None unless they are known one by one."""
    items = value.items if isinstance(value, List) else value
    if isinstance(items, Repeated) and items.element is UNSPECIFIED:
        items = (*items.head, *items.tail)
    return List(items) if isinstance(items, tuple) else None


@command_line.function("start_of")
def start_of(word: Value) -> str:
    """As much of a word as is known."""
    word = api.plain(word)
    return word if isinstance(word, str) else word.start if isinstance(word, PartlyKnown) else ""


@command_line.function("literal")
def literal(word: str) -> Value:
    """The literal that a word spells, or else the word. Among brackets, a bare name makes it unknown."""
    try:
        return (
            from_python(ast.literal_eval(word)) if len(word) <= _LONGEST_LITERAL else Unknown("a long word")
        )
    except (SyntaxError, TypeError, ValueError):
        return Unknown("a list of bare words") if re.search(r"[\[({,]", word) else word


@command_line.function("annotations_of")
def annotations_of(owner: Value) -> Dict:
    """The declared types of a function's parameters, or of a class's fields, as `_outline` gives them."""
    for _ in range(_MOST_WRAPPERS):
        owner = _inner(owner) if isinstance(owner, Bound | Function) else owner
    if isinstance(owner, Function):
        frame, parameters = Frame(owner.scope, world.frame), owner.code.parameters
        return Dict({p.name: _outline(p.annotation, frame) for p in parameters if p.annotation})
    outlines: dict[Value, Value] = {}
    for base in reversed(owner.mro) if isinstance(owner, Class) else ():
        if base.node and base.module:
            frame = Frame(base.module, world.frame)
            fields = (node for node in base.node.body if isinstance(node, ir.AnnAssign))
            outlines |= {ir.last_name(node.target): _outline(node.annotation, frame) for node in fields}
    return Dict(outlines)


def _inner(function: Bound | Function) -> Value:
    return function.function if isinstance(function, Bound) else function.slots.get("__wrapped__", function)


def _outline(node: ir.Node, frame: Frame) -> Args:
    """A type's origin, its arguments and what `Annotated` adds. A special form's origin is its name."""
    match node:
        case ir.Binary(op="|"):
            return _union(_outline(side, frame) for side in (node.left, node.right))
        case ir.Const(value=str(name)):
            return (api.load_global(name, frame.module) if name.isidentifier() else _OTHER), (), ()
        case ir.Index():
            origin = _origin(node.value, frame)
            parts = node.key.items if isinstance(node.key, ir.Tuple) else (node.key,)
            if origin == "Literal":
                return origin, tuple(api.evaluate(part, frame) for part in parts), ()
            if origin == "Annotated":
                origin, arguments, extras = _outline(parts[0], frame)
                return origin, arguments, (*extras, *(api.evaluate(part, frame) for part in parts[1:]))
            members = tuple(_outline(part, frame) for part in parts)
            if origin in ("Union", "Optional"):
                return _union((*members, (None, (), ())) if origin == "Optional" else members)
            return origin, members, ()
    return _origin(node, frame), (), ()


def _origin(node: ir.Node, frame: Frame) -> Value:
    value = api.evaluate(node, frame)
    if isinstance(value, Hint):
        return _OTHER if value.arguments else value.name
    return value if isinstance(value, Class) or value is None or value is ... else _OTHER


def _union(members: Iterable[Args]) -> Args:
    return "Union", tuple(part for one in members for part in (one[1] if one[0] == "Union" else (one,))), ()
