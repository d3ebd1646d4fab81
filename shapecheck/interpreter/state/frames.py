"""Scopes, the code of functions, and the call stack."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Final, TypeAlias

from ...syntax import ir
from ...syntax.source import Source
from .finder import ModuleFile
from .heap import BEFORE_ALL, SHARED, Mutable, journal
from .values import Class, Function, Value

if TYPE_CHECKING:
    from ..engine.paths import Exits


class Scope(Mutable):
    """The variables of a call, a class body or a comprehension."""

    is_class_body = False
    is_closed_over = False
    functions: list[Function]  # those that a class body defines

    def __init__(
        self, parent: Scope | None, module: Module, variables: dict[str, Value], code: Code | None = None
    ) -> None:
        self.born = journal.clock
        self.slots = variables
        self.parent, self.module, self.code = parent, module, code


class Module(Scope):
    """A module. Its file is read, and each statement of it run, only when a name calls for that."""

    def __init__(
        self, name: str, file: ModuleFile, overlay: Mapping[str, Value], *, is_model: bool = False
    ) -> None:
        super().__init__(None, self, {})
        self.born = BEFORE_ALL + 1 if is_model else SHARED
        self.name, self.file = name, file
        self.package = name if file.is_package else name.rpartition(".")[0]
        self.overlay = overlay  # names that we model, which take the place of the file's own
        self.is_model = is_model
        self.in_project = file.in_project
        self.patch: Module | None = None  # our stand-ins for the machinery of its package
        self.running: list[int] = []
        self.resolving: set[str] = set()  # imported names that are being followed
        self.unload()

    def unload(self) -> None:
        self.slots = {"__name__": self.name, "__package__": self.package}
        if self.file.path and not self.is_model:
            self.slots["__file__"] = self.file.path
        self.source: Source | None = None
        self.indexed = False
        self.pending: dict[str, list[int]] = {}  # the statements that a name still waits for
        self.started: set[int] = set()
        self.stars: list[str] = []
        self.for_type_checkers: dict[str, Value] = {}
        self.codes: dict[ir.Span, Code] = {}
        self.definitions: dict[ir.Span, Function | Class] = {}  # before their decorators

    @property
    def is_complete(self) -> bool:
        return self.indexed and (self.source is None or len(self.started) == len(self.source.body))

    def load_like(self, other: Module) -> Module:
        """Be loaded as far as another is, with the very same objects."""
        self.slots, self.source, self.indexed = other.slots.copy(), other.source, other.indexed
        self.pending, self.started, self.stars = (
            other.pending.copy(),
            other.started.copy(),
            other.stars.copy(),
        )
        self.for_type_checkers = other.for_type_checkers.copy()
        self.codes, self.definitions = other.codes.copy(), other.definitions.copy()
        return self

    def __repr__(self) -> str:
        return f"module {self.name}"


class Code:
    """What all the functions made by one `def` share."""

    def __init__(self, code: ir.FunctionCode, module: Module) -> None:
        self.lowered, self.module = code, module
        self.name, self.span, self.is_generator = code.name, code.span, code.is_generator
        self.parameters = code.parameters
        self.parameter_names = {parameter.name for parameter in code.parameters}
        by_kind: tuple[list[str], ...] = ([], [], [], [], [])
        for parameter in code.parameters:
            by_kind[parameter.kind].append(parameter.name)
        self.positional = (*by_kind[ir.POSITIONAL_ONLY], *by_kind[ir.POSITIONAL])
        self.named = {*by_kind[ir.POSITIONAL], *by_kind[ir.KEYWORD_ONLY]}
        self.variadic, self.keywords = "".join(by_kind[ir.VARIADIC]), "".join(by_kind[ir.KEYWORDS])
        self.declares = bool(code.global_names or code.nonlocal_names)
        self.active: list[int] = []  # for each call in progress, how many forks were open at its start
        self._unread: tuple[str, ...] | None = None

    @property
    def unread(self) -> tuple[str, ...]:
        """The parameters that it makes no use of, but for a method's receiver."""
        if self._unread is None:
            read = {"self", "cls", *(node.id for node in ir.walk(self.body) if type(node) is ir.Name)}
            self._unread = tuple(p.name for p in self.parameters if p.name not in read)
        return self._unread

    @property
    def body(self) -> ir.Block:
        return self.consult().body

    def consult(self) -> ir.FunctionCode:
        """The way to all that lies past its signature, so that an edit there is known to matter."""
        if not self.module.is_model:
            consulted.codes.add(self)
        return self.lowered


class Consulted:
    """What one file's analysis has read of the bodies of functions."""

    def __init__(self) -> None:
        self.codes: set[Code] = set()
        self.sources: set[Source] = set()  # those that were read through
        self.uses: set[Source] = set()  # those of which only the `Usage` was


consulted: Final = Consulted()


class Place:
    """An expression in the user's code, and the call in which it ran."""

    def __init__(self, source: Source, span: ir.Span, call: int = 0) -> None:
        self.source, self.span, self.call = source, span, call

    def __eq__(self, other: object) -> bool:
        return type(other) is Place and (self.source, self.span, self.call) == (
            other.source,
            other.span,
            other.call,
        )

    def __hash__(self) -> int:
        return hash((self.source, self.span, self.call))


Visit: TypeAlias = tuple[Source | None, ir.Span, ir.Span]  # an operation, and the call that led to it or 0


class Frame:
    """One running body. `at` is the span of the operation in progress."""

    def __init__(self, scope: Scope, caller: Frame | None, function: Function | None = None) -> None:
        self.scope, self.caller, self.function = scope, caller, function
        self.module = module = scope.module
        self.variables = {} if scope is module else scope.slots  # a module's names may have to be loaded
        self.is_users = module.in_project
        self._user = None if module.in_project else caller and caller.user
        self.at: ir.Span = 0
        self.outer: Frame | None = None  # for a comprehension, the frame that it is part of
        self.serial = 0
        self.excuses = 0  # how many were in force when it began
        self.mark = len(journal.log)
        self.result: Value = None
        self.returns: Exits | None = None
        self.loop: Loop | None = None
        self.on_yield: Callable[[Value], object] | None = None
        self.exception: Value = None  # the one being handled
        self.watch: Value = None  # the contracts' own record of this call

    def route(self, span: ir.Span) -> list[ir.Node]:
        """The nodes of the running code that lead down to the one at a span, outermost first."""
        source = self.module.source
        return ir.route(self.function.code.body if self.function else source.body if source else (), span)

    @property
    def user(self) -> Frame | None:
        """The innermost frame of the user's code. Stored, it would make a cycle of each such frame."""
        return self if self.is_users else self._user


class Loop:
    """The paths that have left a loop, or its present iteration, early."""

    def __init__(self, outer: Loop | None, breaks: Exits, node: ir.Node) -> None:
        self.outer, self.breaks, self.node = outer, breaks, node
        self.continues: Exits | None = None
