"""The types of values, and of the fields that a class of settings declares."""

from __future__ import annotations

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Choice, Class, Dict, Free, Instance, Unknown, Value, load_global
from ...syntax import ir
from ..binding import Table
from ..stdlib.hints import Hint

configs = Table(None, "_configs")
_NOT_KNOWN = ("Unknown", ())


@configs.function("is_a")
def is_a(value: Value, classes: Value) -> bool:
    """`isinstance`, where that is certain. It never splits the path."""
    return not isinstance(value, Unknown | Choice | Free) and api.is_instance(value, classes) is True


@configs.function("is_subclass")
def is_subclass(value: Value, parent: Value) -> bool:
    return isinstance(value, Class) and parent in value.mro


@configs.function("has_fields")
def has_fields(value: Value) -> bool:
    """Whether a value is certainly a dataclass, or an instance of one."""
    cls = value.cls if isinstance(value, Instance) else value
    return isinstance(cls, Class) and not cls.opaque and isinstance(cls.find("__dataclass_fields__"), Dict)


@configs.function("field_types")
def field_types(cls: Value) -> Dict:
    """Each annotated name, inherited or not, with its type as a head and the types in its brackets.

    The head is a class, None, or the name of a form such as `Union`. What is not understood is `Unknown`.
    """
    if not isinstance(cls, Class):
        raise Undecided("the fields of a class that is not known")
    types = {}
    for base in reversed(cls.mro):
        for statement in base.node.body if isinstance(base.node, ir.ClassDef) else ():
            match statement:
                case ir.AnnAssign(target=ir.Name(id=name), annotation=annotation):
                    types[name] = _type(annotation, base)
    return Dict(types)


def _type(node: ir.Node, cls: Class) -> tuple[Value, tuple[Value, ...]]:
    match node:
        case ir.Const(value=None):
            return None, ()
        case ir.Const(value=value) if value is ...:
            return "...", ()
        case ir.Binary(op="|", left=left, right=right):
            return _union((_type(left, cls), _type(right, cls)))
        case ir.Index(value=outer, key=key):
            head, items = _type(outer, cls)[0], key.items if isinstance(key, ir.Tuple) else (key,)
            if head == "Annotated":  # a call among its metadata may convert the value, or name it
                return head, (_type(items[0], cls), *(_metadata(item) for item in items[1:]))
            parts = () if head == "Literal" else tuple(_type(item, cls) for item in items)
            if head in ("Union", "Optional"):
                return _union((*parts, (None, ())) if head == "Optional" else parts)
            return head, parts
    meant = _value(node, cls)
    if isinstance(meant, Hint) and not meant.arguments:
        return meant.name, ()
    return (meant, ()) if isinstance(meant, Class) and not meant.opaque else _NOT_KNOWN


def _union(members: tuple[Value, ...]) -> tuple[str, tuple[Value, ...]]:
    return "Union", tuple(
        part for member in members for part in (member[1] if member[0] == "Union" else (member,))
    )


def _metadata(node: ir.Node) -> tuple[str, tuple[Value, ...]]:
    """What is called, and the names of the keywords that it is given."""
    if not isinstance(node, ir.Call):
        return _NOT_KNOWN
    return ir.last_name(node.callee) or "Unknown", tuple(name for name, _ in node.keywords)


def _value(node: ir.Node, cls: Class) -> Value:
    match node:
        case ir.Name(id=name) | ir.Const(value=str(name)) if cls.module and name.isidentifier():
            nested = cls.slots.get(name)
            return nested if isinstance(nested, Class) else load_global(name, cls.module)
        case ir.Attr(value=owner, name=name):
            return api.get_attribute(_value(owner, cls), name)
    return Unknown("an annotation")
