"""From the IR of an annotation to the contract that it states."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ..interpreter.state.frames import Module, Place
from ..syntax import ir
from ..syntax.errors import SourceError
from ..syntax.stored import decode
from . import prose
from .definitions import Alias, Meaning, meaning_of
from .grammar import DTYPE_CLASSES, Malformed, parse_axes
from .specs import ANY_AXES, ANY_AXIS, ArraySpec, Axes, AxisSpec, ListSpec, Spec, TupleSpec, UnionSpec

MAX_DEPTH = 12
MAX_NODES = 400  # of one annotation, with its aliases written out
_PACKAGES = {"torch": "torch", "numpy": "numpy", "jax": "jax", "jaxtyping": "jax", "chex": "jax"}
_ARRAY_CLASS = re.compile(r"\w*Tensor|ndarray|NDArray|Array|ArrayLike|Parameter")
_WRAPPERS = ("Final", "ClassVar", "Required", "NotRequired", "ReadOnly")
_SEQUENCES = ("list", "List", "Sequence")
_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")
_MAY_HOLD_A_CONTRACT = re.compile(r"[\"']|Literal|ndarray\[")

Fault = tuple[str, Place]  # of a malformed contract


@dataclass(frozen=True)
class _Context:
    module: Module
    shift: int = 0  # where the text of a string annotation starts in the file
    depth: int = 0

    def place(self, node: ir.Node) -> Place:
        assert self.module.source
        return Place(self.module.source, node.span + ir.span(self.shift, self.shift))


class Annotations:
    """Reads annotations. Those that are malformed give no contract, and are added to `faults`."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._nodes = 0
        self._plain: set[tuple[Module, str]] = set()  # annotations that state no contract

    def read(self, node: ir.Node | None, module: Module) -> Spec | None:
        if not (node and module.source):
            return None
        written = module, module.source.excerpt(node.span)
        if written in self._plain:
            return None
        self._nodes, faults = 0, len(self.faults)
        spec = self._spec(node, _Context(module))
        if spec is None and len(self.faults) == faults:
            self._plain.add(written)
        return spec

    def take_faults(self) -> list[Fault]:
        faults, self.faults = self.faults, []
        return faults

    def _spec(self, node: ir.Node, at: _Context) -> Spec | None:
        self._nodes += 1
        if at.depth > MAX_DEPTH or self._nodes > MAX_NODES:
            return None
        if isinstance(node, ir.Const) and isinstance(node.value, str):
            return self._quoted(node.value.strip(), node, at)
        if isinstance(node, ir.Binary) and node.op == "|":
            return self._union((node.left, node.right), at)
        if isinstance(node, ir.Index):
            return self._subscripted(node, at)
        alias = meaning_of(node, at.module)
        if isinstance(alias, Alias) and not isinstance(alias.node, ir.Const):
            return _applied(self._spec(alias.node, _Context(alias.module, 0, at.depth + 1)), ())
        return None

    def _quoted(self, text: str, node: ir.Node, at: _Context) -> Spec | None:
        place = at.place(node)
        if _DOTTED.fullmatch(text):
            first, *attributes = text.split(".")
            name: ir.Node = ir.Name(node.span, first)
            for attribute in attributes:
                name = ir.Attr(node.span, name, attribute)
            return self._spec(name, at)
        words = (ir.Name(node.span, word[0].partition(".")[0]) for word in _DOTTED.finditer(text))
        if not _MAY_HOLD_A_CONTRACT.search(text) and not any(self._spec(word, at) for word in words):
            return None  # which spares loading the parser
        from ..syntax.lowering import lower

        try:
            body = decode(lower(f"({text})").body)
        except SourceError:
            return None
        if len(body) != 1 or not isinstance(body[0], ir.Expr):
            return None
        start = ir.ends(place.span)[0] + max(place.source.excerpt(place.span).find(text), 1) - 1
        return self._spec(body[0].value, _Context(at.module, start, at.depth + 1))

    def _subscripted(self, node: ir.Index, at: _Context) -> Spec | None:
        items = _items(node.key)
        head, home = self._followed(node.value, at)
        meaning = meaning_of(head, home.module)
        if isinstance(head, ir.Index):
            return _applied(self._spec(head, home), tuple(self._size(item, at) for item in items))
        if not isinstance(meaning, str) or not items:
            return None
        package, name = meaning.partition(".")[0], meaning.rpartition(".")[2]
        if package == "jaxtyping":
            return self._jaxtyping(name, node, at) if name in DTYPE_CLASSES else None
        if package == "numpy" and name == "ndarray":
            return self._ndarray(node, at)
        if package == "torchtyping":
            return self._listed(items, ("torch",), at.place(node), at)
        if name == "Annotated":
            return self._annotated(node, at)
        if name in ("Optional", "Union"):
            return self._union(items, at)
        if name in _WRAPPERS:
            return self._spec(items[0], at)
        if name in _SEQUENCES or (name in ("tuple", "Tuple") and _is_const(items[-1], ...)):
            item = self._spec(items[0], at)
            return item and ListSpec(item)
        if name in ("tuple", "Tuple") and all(not isinstance(item, ir.Star) for item in items):
            specs = tuple(self._spec(item, at) for item in items)
            return TupleSpec(specs) if any(specs) else None
        return None

    def _union(self, members: ir.Block, at: _Context) -> Spec | None:
        options: list[Spec] = []
        is_open = False
        for member in members:
            spec = self._spec(member, at)
            if isinstance(spec, UnionSpec):
                options += spec.options
                is_open |= spec.open
            elif spec:
                options.append(spec)
            elif not _is_const(member, None):
                is_open = True
        return UnionSpec(tuple(options), is_open) if options else None

    def _jaxtyping(self, dtype_class: str, node: ir.Index, at: _Context) -> Spec | None:
        items = _items(node.key)
        if len(items) != 2:
            usage = f'{dtype_class} takes an array type and a shape, as in {dtype_class}[Tensor, "batch dim"]'
            self.faults.append((f"malformed contract: {usage}", at.place(node)))
            return None
        string, home = self._followed(items[1], at)
        if not isinstance(string, ir.Const) or not isinstance(text := string.value, str):
            return None
        try:
            axes = parse_axes(text)
        except Malformed as error:
            self.faults.append(_fault(error, text, home.place(string)))
            return None
        packages = self._packages(items[0], at)
        if isinstance(inner := self._spec(items[0], at), ArraySpec):
            axes, text, packages = axes + inner.axes, f"{text} {inner.text[1:-1]}", inner.packages
            dtype_class = inner.dtype_class or dtype_class
            if sum(axis.variadic for axis in axes) > 1:
                self.faults.append(
                    ("malformed contract: a shape can have only one run of axes", at.place(node))
                )
                return None
        shown = f'"{" ".join(text.split())}"'
        return ArraySpec(axes, shown, at.place(node), packages, DTYPE_CLASSES[dtype_class][1], dtype_class)

    def _ndarray(self, node: ir.Index, at: _Context) -> Spec | None:
        shape, *rest = _items(node.key)
        shape, home = self._followed(shape, at)
        if not isinstance(shape, ir.Index) or self._name(shape.value, home) not in ("tuple", "Tuple"):
            return None
        sizes = _items(shape.key)
        axes = tuple(self._size(size, home) for size in sizes)
        if any(_is_const(size, ...) for size in sizes) or sum(axis.variadic for axis in axes) > 1:
            return None
        text = _written(axes)
        variables = (axis.size for axis, size in zip(axes, sizes) if self._is_type_variable(size, home))
        dtype = self._dtype(rest[0], at) if rest else None
        return ArraySpec(
            axes, text, at.place(node), ("numpy",), dtype, None, tuple(map(str, dict.fromkeys(variables)))
        )

    def _size(self, node: ir.Node, at: _Context) -> AxisSpec:
        """A type that stands for a size: `Literal[3]`, a type variable, a `NewType`, or just `int`."""
        target, home = self._followed(node, at)
        if isinstance(target, ir.Star) or (
            isinstance(target, ir.Index) and self._name(target.value, home) == "Unpack"
        ):
            return ANY_AXES
        if (
            isinstance(target, ir.Index)
            and self._name(target.value, home) == "Literal"
            and isinstance(target.key, ir.Const)
        ):
            value = target.key.value
            return (
                AxisSpec(value)
                if type(value) is int or (type(value) is str and value.isidentifier())
                else ANY_AXIS
            )
        is_new_type = isinstance(target, ir.Call) and self._name(target.callee, home) == "NewType"
        return AxisSpec(ir.last_name(node)) if is_new_type or self._is_type_variable(node, at) else ANY_AXIS

    def _is_type_variable(self, node: ir.Node, at: _Context) -> bool:
        target, home = self._followed(node, at)
        if isinstance(target, ir.Call):
            return self._name(target.callee, home) == "TypeVar"
        # The `N` of `def f[N: int]` is defined nowhere in the module.
        return isinstance(target, ir.Name) and meaning_of(target, home.module) is None

    def _dtype(self, node: ir.Node, at: _Context) -> str | None:
        target, home = self._followed(node, at)
        name = (self._name(target.key, home) or "").rstrip("_") if isinstance(target, ir.Index) else ""
        return name if re.fullmatch(r"bool|(u?int|float|complex)\d+", name) else None

    def _annotated(self, node: ir.Index, at: _Context) -> Spec | None:
        base, *notes = _items(node.key)
        packages, place = self._packages(base, at), at.place(node)
        for note in notes if packages else ():
            note, home = self._followed(note, at)
            if (
                isinstance(note, (ir.Call, ir.Index))
                and ir.last_name(note.callee if isinstance(note, ir.Call) else note.value) == "Shape"
            ):
                return self._listed(
                    note.args if isinstance(note, ir.Call) else _items(note.key), packages, place, home
                )
            if (
                isinstance(note, ir.Const)
                and isinstance(note.value, str)
                and (axes := _described(note.value)) is not None
            ):
                return ArraySpec(axes, f'"{note.value.strip()}"', place, packages)
        return self._spec(base, at)

    def _listed(self, sizes: ir.Block, packages: tuple[str, ...], place: Place, at: _Context) -> Spec | None:
        """The arguments of `Shape("B", 3)`."""
        words = []
        for size in sizes:
            size = self._followed(size, at)[0]
            if not isinstance(size, (ir.Const, ir.Unary)):
                return None
            value = size.value if isinstance(size, ir.Const) else None
            words.append("..." if value is ... else "_" if value in (None, -1, "*") else str(value))
        text = " ".join(word.replace(" ", "") if len(words) > 1 else word.replace(",", " ") for word in words)
        try:
            return ArraySpec(parse_axes(text), f"({', '.join(text.split())})", place, packages)
        except Malformed as error:
            self.faults.append(_fault(error, text, place))
            return None

    def _packages(self, node: ir.Node, at: _Context) -> tuple[str, ...]:
        """The libraries whose array classes a type names."""
        node, at = self._followed(node, at)
        self._nodes += 1
        if self._nodes > MAX_NODES:
            return ()
        if isinstance(node, ir.Binary) or (
            isinstance(node, ir.Index) and self._name(node.value, at) == "Union"
        ):
            members = (node.left, node.right) if isinstance(node, ir.Binary) else _items(node.key)
            return tuple(package for member in members for package in self._packages(member, at))
        meaning = meaning_of(node.value if isinstance(node, ir.Index) else node, at.module)
        if isinstance(meaning, str) and _ARRAY_CLASS.fullmatch(meaning.rpartition(".")[2]):
            package = _PACKAGES.get(meaning.partition(".")[0])
            return (package,) if package else ()
        return ()

    def _followed(self, node: ir.Node, at: _Context) -> tuple[ir.Node, _Context]:
        """What is at the end of a chain of aliases."""
        while at.depth <= MAX_DEPTH and isinstance(alias := meaning_of(node, at.module), Alias):
            node, at = alias.node, _Context(alias.module, 0, at.depth + 1)
        return node, at

    def _name(self, node: ir.Node, at: _Context) -> str | None:
        """The name by which something from outside the project goes at home."""
        node, at = self._followed(node, at)
        meaning: Meaning = meaning_of(node, at.module)
        return meaning.rpartition(".")[2] if isinstance(meaning, str) else None


def _applied(spec: Spec | None, arguments: Axes) -> Spec | None:
    """A generic alias with its arguments put in. Without them, each may be anything."""
    if isinstance(spec, UnionSpec):
        return replace(spec, options=tuple(_applied(option, arguments) or option for option in spec.options))
    if not isinstance(spec, ArraySpec) or not spec.type_variables:
        return spec
    if len(arguments) != len(spec.type_variables) or any(axis.variadic for axis in arguments):
        arguments = (ANY_AXIS,) * len(spec.type_variables)
    given: dict[object, AxisSpec] = dict(zip(spec.type_variables, arguments))
    axes = tuple(given.get(axis.size, axis) for axis in spec.axes)
    left = tuple(dict.fromkeys(axis.size for axis in arguments if isinstance(axis.size, str)))
    return replace(spec, axes=axes, text=_written(axes), type_variables=left)


def _described(text: str) -> Axes | None:
    """The shape in a string that might as well be a description."""
    text = text.strip()
    if "," in text or text.startswith(("(", "[")):
        return prose.parse_shape(text, labelled=False)
    try:
        axes = parse_axes(text)
    except Malformed:
        return None
    is_understood = all(axis.size or word[0] in "_.*" for axis, word in zip(axes, text.split()))
    return axes if is_understood and prose.reads_as_sizes(axes) else None


def _fault(error: Malformed, text: str, place: Place) -> Fault:
    found = place.source.excerpt(place.span).find(text)
    if found >= 0:
        start = ir.ends(place.span)[0] + found + error.offset
        place = Place(place.source, ir.span(start, start + len(error.word)))
    return f"malformed contract at `{error.word}`: {error.message}", place


def _written(axes: Axes) -> str:
    words = ["..." if axis.variadic else "?" if axis.size is None else str(axis.size) for axis in axes]
    return f"({', '.join(words)}{',' * (len(words) == 1)})"


def _items(key: ir.Node) -> ir.Block:
    return key.items if isinstance(key, ir.Tuple) else (key,)


def _is_const(node: ir.Node, value: object) -> bool:
    return isinstance(node, ir.Const) and node.value is value
