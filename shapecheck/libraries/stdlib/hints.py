"""The parts of `typing` that do nothing when the program runs."""

from __future__ import annotations

from dataclasses import dataclass

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import BUILTINS, Args, Class, Dict, Foreign, Kwargs, Unknown, Value, load_global
from ..binding import Table, native
from .concrete import members_of

typing = Table(None, "typing", "typing_extensions")

_FORMS = """
    Annotated Any AnyStr BinaryIO ClassVar Concatenate Final IO Literal LiteralString Never NoReturn
    NotRequired Optional ReadOnly Required Self TextIO TypeAlias TypeGuard TypeIs Union Unpack
"""


@dataclass(frozen=True)
class Hint(Foreign):
    """A special form, perhaps subscripted, or a type variable."""

    name: str
    arguments: Args = ()

    @property
    def members(self) -> Args:
        """The alternatives, for `isinstance`."""
        return {"Union": self.arguments, "Optional": (*self.arguments, None)}.get(self.name, ())

    def subscript(self, key: Value) -> Value:
        return Hint(self.name, key if type(key) is tuple else (key,))

    def attribute(self, name: str) -> Value:
        if name in ("__or__", "__ror__"):
            return native("typing.Union", lambda other: Hint("Union", (self, other)))
        return get_args(self) if name == "__args__" else super().attribute(name)

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return args[0] if self.name == "NewType" and args else super().call(args, kwargs)

    def is_instance(self, cls: Class) -> bool | None:
        return None


typing.constant("TYPE_CHECKING", False)
for _form in _FORMS.split():
    typing.constant(_form, Hint(_form))
Table(None, "dataclasses").constant("InitVar", Hint("InitVar"))


@typing.function("TypeVar TypeVarTuple ParamSpec")
def variable(name: str, *constraints: Value, **options: Value) -> Hint:
    return Hint(f"~{name}")


@typing.function("NewType")
def new_type(name: Value, tp: Value) -> Hint:
    return Hint("NewType", (name,))


@typing.function("cast")
def cast(typ: Value, val: Value) -> Value:
    return val


@typing.function("reveal_type")
def reveal_type(obj: Value, /) -> Value:
    return api.call(BUILTINS["reveal_type"], (obj,), {})


@typing.function("assert_type")
def checked(val: Value, typ: Value = None) -> Value:
    return val


@typing.function("get_type_hints")
def get_type_hints(obj: Value, *scopes: Value, **options: Value) -> Dict:
    if not isinstance(obj, Class) or obj.opaque:
        raise Undecided("annotations that are not kept")
    return Dict({name: hint for base in reversed(obj.mro) for name, hint in _own_hints(base).items()})


@Table(None, "inspect").function("get_annotations")
def get_annotations(obj: Value, **options: Value) -> Dict:
    if not isinstance(obj, Class):
        raise Undecided("annotations that are not kept")
    return Dict(_own_hints(obj))


def _own_hints(cls: Class) -> Kwargs:
    texts = members_of(cls.slots.get("__annotations__", Dict()))
    return {name: _evaluated(text, cls) for name, text in texts.items()}


def _evaluated(annotation: Value, cls: Class) -> Value:
    """Annotations are kept as text. One that is a plain name is looked up in the module of its class."""
    if not isinstance(annotation, str):
        return annotation
    name = annotation.strip("'\"")
    if name == "None" or not name.isidentifier() or cls.module is None:
        return Unknown("an annotation")
    return load_global(name, cls.module)


@typing.function("get_args")
def get_args(tp: Value) -> Args:
    if not isinstance(tp, Hint) or tp.name != "Literal" or any(isinstance(a, Hint) for a in tp.arguments):
        raise Undecided("the arguments of a type")
    return tp.arguments
