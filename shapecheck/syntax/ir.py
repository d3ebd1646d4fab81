"""The IR: a class for each kind of node. `stored` has the form that lowering makes and caches keep."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

Span: TypeAlias = int  # a start and an end offset, packed

END = 0xFFFFFFFF  # the bits of a span that hold its end
POSITIONAL_ONLY, POSITIONAL, VARIADIC, KEYWORD_ONLY, KEYWORDS = range(5)
MUTATORS = frozenset("append extend insert pop remove clear update setdefault add add_module".split())


def span(start: int, end: int) -> Span:
    return start << 32 | end


def ends(packed: Span) -> tuple[int, int]:
    return packed >> 32, packed & END


@dataclass(slots=True, eq=False, repr=False)
class Node:
    span: Span


Block: TypeAlias = tuple[Node, ...]
Keywords: TypeAlias = tuple[tuple[str | None, Node], ...]  # with no name, a `**`
Aliases: TypeAlias = tuple[tuple[str, str | None], ...]
Clause: TypeAlias = tuple[Node, Node, Block]  # of a comprehension: the target, the iterable and the tests
Handler: TypeAlias = tuple[Node | None, str | None, Block]  # the classes caught, the name bound and the body


@dataclass(slots=True, eq=False, repr=False)
class Const(Node):
    value: Any


@dataclass(slots=True, eq=False, repr=False)
class Name(Node):
    id: str


@dataclass(slots=True, eq=False, repr=False)
class Attr(Node):
    value: Node
    name: str


@dataclass(slots=True, eq=False, repr=False)
class Index(Node):
    value: Node
    key: Node


@dataclass(slots=True, eq=False, repr=False)
class Slice(Node):
    low: Node | None
    high: Node | None
    step: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Call(Node):
    callee: Node
    args: Block
    keywords: Keywords


@dataclass(slots=True, eq=False, repr=False)
class Binary(Node):
    op: str
    left: Node
    right: Node


@dataclass(slots=True, eq=False, repr=False)
class Unary(Node):
    op: str
    operand: Node


@dataclass(slots=True, eq=False, repr=False)
class And(Node):
    left: Node
    right: Node


@dataclass(slots=True, eq=False, repr=False)
class Or(Node):
    left: Node
    right: Node


@dataclass(slots=True, eq=False, repr=False)
class Not(Node):
    operand: Node


@dataclass(slots=True, eq=False, repr=False)
class Compare(Node):
    left: Node
    links: tuple[tuple[str, Node], ...]  # each operator with its right side


@dataclass(slots=True, eq=False, repr=False)
class IfExp(Node):
    test: Node
    then: Node
    otherwise: Node


@dataclass(slots=True, eq=False, repr=False)
class Tuple(Node):
    items: Block


@dataclass(slots=True, eq=False, repr=False)
class List(Node):
    items: Block


@dataclass(slots=True, eq=False, repr=False)
class Set(Node):
    items: Block


@dataclass(slots=True, eq=False, repr=False)
class Dict(Node):
    entries: tuple[tuple[Node | None, Node], ...]  # with no key, a `**`


@dataclass(slots=True, eq=False, repr=False)
class Star(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Walrus(Node):
    name: str
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Lambda(Node):
    function: FunctionCode


@dataclass(slots=True, eq=False, repr=False)
class Await(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Yield(Node):
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class YieldFrom(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class FString(Node):
    parts: Block


@dataclass(slots=True, eq=False, repr=False)
class Format(Node):
    value: Node
    conversion: str | None
    spec: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Comp(Node):
    kind: str  # list, set, dict or generator
    element: Node  # for a dict, a pair
    clauses: tuple[Clause, ...]


@dataclass(slots=True, eq=False, repr=False)
class Opaque(Node):
    """Syntax that is not modelled."""


@dataclass(slots=True, eq=False, repr=False)
class Expr(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Assign(Node):
    targets: Block
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class AugAssign(Node):
    target: Node
    op: str
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class AnnAssign(Node):
    target: Node
    annotation: Node
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Return(Node):
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Raise(Node):
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Assert(Node):
    test: Node
    message: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Del(Node):
    targets: Block


@dataclass(slots=True, eq=False, repr=False)
class Pass(Node):
    pass


@dataclass(slots=True, eq=False, repr=False)
class Break(Node):
    pass


@dataclass(slots=True, eq=False, repr=False)
class Continue(Node):
    pass


@dataclass(slots=True, eq=False, repr=False)
class Text(Node):
    """A string by itself, such as a docstring."""


@dataclass(slots=True, eq=False, repr=False)
class If(Node):
    test: Node
    then: Block
    otherwise: Block


@dataclass(slots=True, eq=False, repr=False)
class While(Node):
    test: Node
    body: Block
    otherwise: Block


@dataclass(slots=True, eq=False, repr=False)
class For(Node):
    target: Node
    iterable: Node
    body: Block
    otherwise: Block


@dataclass(slots=True, eq=False, repr=False)
class With(Node):
    items: tuple[tuple[Node, Node | None], ...]  # each manager with its target
    body: Block


@dataclass(slots=True, eq=False, repr=False)
class Try(Node):
    body: Block
    handlers: tuple[Handler, ...]
    otherwise: Block
    final: Block


@dataclass(slots=True, eq=False, repr=False)
class Match(Node):
    subject: Node
    cases: tuple[tuple[Node, Node | None, Block], ...]  # pattern, guard and body


@dataclass(slots=True, eq=False, repr=False)
class Import(Node):
    names: Aliases


@dataclass(slots=True, eq=False, repr=False)
class From(Node):
    module: str
    level: int
    names: Aliases


@dataclass(slots=True, eq=False, repr=False)
class Def(Node):
    function: FunctionCode
    decorators: Block


@dataclass(slots=True, eq=False, repr=False)
class ClassDef(Node):
    name: str
    bases: Block
    keywords: Keywords
    body: Block
    decorators: Block


@dataclass(slots=True, eq=False, repr=False)
class MatchValue(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class MatchSingleton(Node):
    value: Any


@dataclass(slots=True, eq=False, repr=False)
class MatchAs(Node):
    pattern: Node | None
    name: str | None


@dataclass(slots=True, eq=False, repr=False)
class MatchOr(Node):
    patterns: Block


@dataclass(slots=True, eq=False, repr=False)
class MatchSequence(Node):
    patterns: Block


@dataclass(slots=True, eq=False, repr=False)
class MatchStar(Node):
    name: str | None


@dataclass(slots=True, eq=False, repr=False)
class MatchMapping(Node):
    items: tuple[tuple[Node, Node], ...]
    rest: str | None


@dataclass(slots=True, eq=False, repr=False)
class MatchClass(Node):
    cls: Node
    patterns: Block
    named: tuple[tuple[str, Node], ...]


class Parameter(NamedTuple):
    name: str
    kind: int
    default: Node | None
    annotation: Node | None
    span: Span


@dataclass(eq=False)
class FunctionCode:
    name: str
    span: Span  # of the name
    parameters: tuple[Parameter, ...]
    returns: Node | None
    docstring: Span | None
    decode_body: Callable[[], Block] = field(repr=False)
    local_names: tuple[str, ...]
    global_names: tuple[str, ...]
    nonlocal_names: tuple[str, ...]
    is_generator: bool
    is_async: bool
    modules_used: tuple[str, ...]  # those whose imported names it reads, or a function within it does
    decoded: Block | None = field(default=None, repr=False)

    @property
    def body(self) -> Block:
        """Most functions of an imported module never run, and are never decoded."""
        if self.decoded is None:
            self.decoded = self.decode_body()
        return self.decoded


def children(node: Node) -> list[Node]:
    """The nodes directly within a node. A function's are its body."""
    found: list[Node] = []
    if type(node) is not Const and type(node) is not Name:
        for name in node.__dataclass_fields__:
            _gather(getattr(node, name), found)
    return found


def _gather(part: object, found: list[Node]) -> None:
    if isinstance(part, Node):
        found.append(part)
    elif isinstance(part, tuple):
        for inner in part:
            _gather(inner, found)
    elif isinstance(part, FunctionCode):
        found += part.body


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """The nodes and all that lie within them, each before its own parts."""
    waiting = list(nodes)[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children(node))


def last_name(node: Node | None) -> str:
    """The `b` of `b` or of `a.b`. Other nodes have an empty one."""
    return node.id if isinstance(node, Name) else node.name if isinstance(node, Attr) else ""


def root(node: Node) -> Node:
    """The `a` of `a.b[c](d)`."""
    while isinstance(node, (Attr, Index, Call)):
        node = node.callee if isinstance(node, Call) else node.value
    return node


def route(nodes: Iterable[Node], wanted: Span) -> list[Node]:
    """The nodes that lead down to the innermost one at a span; none if there is none."""
    for node in nodes:
        if (below := route(children(node), wanted)) or node.span == wanted:
            return [node, *below]
    return []


def mentions(nodes: Iterable[Node], word: str) -> bool:
    """Whether the word is a name, an attribute, an import or a string anywhere among the nodes."""
    return any(
        word == (node.value if isinstance(node, Const) else last_name(node))
        or (isinstance(node, From) and any(word == name for name, _ in node.names))
        for node in walk(nodes)
    )


def same(a: Node, b: Node) -> bool:
    """Whether two expressions are the same variable, attribute or item."""
    match a, b:
        case Name(), Name():
            return a.id == b.id
        case Const(), Const():
            return bool(a.value == b.value)
        case Attr(), Attr():
            return a.name == b.name and same(a.value, b.value)
        case Index(), Index():
            return same(a.value, b.value) and same(a.key, b.key)
    return False
