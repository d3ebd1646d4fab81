"""The values of a checked program.

Numbers, strings, None, tuples, ranges and slices stand for themselves. A symbolic int is a `Poly`, and
the `.shape` of an array of unknown rank is a `Shape`. Everything else is defined here or in `arrays`.

What is not `Mutable` is never changed. Few are frozen, since that triples the cost of making one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from ...dims import Dim, Poly, Undecided
from ...syntax.ir import ClassDef
from .heap import MISSING, Mutable, Record, journal

if TYPE_CHECKING:
    from .arrays import Library
    from .frames import Code, Module, Place, Scope

Value: TypeAlias = Any
Args: TypeAlias = tuple[Value, ...]
Kwargs: TypeAlias = dict[str, Value]

PLAIN: Final = frozenset(
    {int, float, complex, bool, str, bytes, type(None), type(...), range, type(NotImplemented)}
)
MAX_LENGTH = 20_000  # of a string or a container that is kept item by item


class Unknown:
    """A value that could not be followed.

    `type` is its Python type, where that much is known. One that is `from_data` depends on an array's
    contents or on the environment, so a branch on it is no guard. `was_array` is only for counting.
    """

    def __init__(
        self, reason: str, type: type | None = None, *, from_data: bool = False, was_array: bool = False
    ) -> None:
        self.reason, self.type, self.from_data, self.was_array = reason, type, from_data, was_array

    def derived(self, type: type | None = None) -> Unknown:
        """What comes of doing something to this value."""
        if type is self.type:
            return self
        return Unknown(self.reason, type, from_data=self.from_data, was_array=self.was_array and not type)

    def __repr__(self) -> str:
        return f"unknown ({self.reason})"


class Onlooker(Unknown):
    """Part of a package that only reads what it is given, such as a plotting library."""


class Inherited(Unknown):
    """A method of an object's unknown base, which may call any of the object's own."""

    def __init__(self, reason: str, receiver: Value) -> None:
        super().__init__(reason)
        self.receiver = receiver

    def derived(self, type: type | None = None) -> Unknown:
        return Unknown(self.reason, type)


class Expectant(Unknown):
    """What unknown code made of an exception class. As a context, it is there to catch one."""


def from_data(type: type | None = None) -> Unknown:
    """A value that only the data or the environment decides, such as a loss or `cuda.is_available()`."""
    return Unknown("a value that depends on data", type, from_data=True)


@dataclass(frozen=True)
class Condition:
    """An undecided comparison of sizes: `left == right`, `left != right` or `left <= right`."""

    relation: str
    left: Dim
    right: Dim

    def negated(self) -> Condition:
        if self.relation == "<=":
            return Condition("<=", self.right + 1, self.left)
        return Condition("!=" if self.relation == "==" else "==", self.left, self.right)


@dataclass(eq=False, slots=True)
class Doubt:
    """An undecided truth: what each outcome would teach, and whether it may be a guard."""

    if_true: tuple[Callable[[], None], ...] = ()
    if_false: tuple[Callable[[], None], ...] = ()
    excuses: bool = True

    def negated(self) -> Doubt:
        return Doubt(self.if_false, self.if_true, self.excuses)


@dataclass(frozen=True)
class Ratio:
    """A float that is an exact fraction of a symbolic size, such as `dim * 4.0` or `h / 2`."""

    numerator: Dim
    denominator: Dim


@dataclass(eq=False, slots=True)
class Choice:
    """One of a few values that have no common description, such as a layer or None."""

    options: tuple[Value, ...]
    from_data: bool = False


@dataclass(eq=False, slots=True)
class Maybe:
    """An attribute or a dict entry that exists on only some paths."""

    value: Value


@dataclass(eq=False, slots=True)
class Repeated:
    """Items that are not known one by one: `head`, then `count` that are like `element`, then `tail`."""

    head: Args
    element: Value
    count: Dim
    tail: Args = ()

    @property
    def length(self) -> Dim:
        return self.count + len(self.head) + len(self.tail)


Items: TypeAlias = Args | Repeated


class Spread(Unknown):
    """The last positional argument of a call, where it stands for an unknown number of them."""

    def __init__(self, items: Repeated) -> None:
        super().__init__("an unknown number of arguments")
        self.items = items


MORE_KEYWORDS: Final = "**"  # a keyword argument that stands for any others
OPEN: Final = "<open>"  # the slot of an instance that may have more attributes; it holds an Unknown or a Free


class List(Record):
    """A list. It is `frozen` where it stands for a tuple of unknown length."""

    def __init__(self, items: Iterable[Value] | Repeated = (), *, frozen: bool = False) -> None:
        self.born = journal.clock
        self.items: Items = items if isinstance(items, Repeated) else tuple(items)
        self.frozen = frozen


class Dict(Record):
    """A dict. An `open` one may hold more keys than its `entries`.

    `registry` names the package whose unread statements may still add to it.
    """

    registry: str | None = None
    is_global = False
    stray: Value = MISSING  # covers the values under keys that were not known, where all of those are arrays

    def __init__(self, entries: dict[Value, Value] | None = None, *, open: bool = False) -> None:
        self.born = journal.clock
        self._entries: dict[Value, Value] = {} if entries is None else entries
        self._open = open

    @property
    def entries(self) -> dict[Value, Value]:
        return self._entries

    @entries.setter
    def entries(self, entries: dict[Value, Value]) -> None:
        self._entries = entries

    @property
    def open(self) -> bool:
        return self._open

    @open.setter
    def open(self, open: bool) -> None:
        self._open = open

    def copy(self) -> Dict:
        """A newborn one with the same entries."""
        twin = (Set if type(self) is Set else Dict)(dict(self.entries), open=self.open)
        twin.registry, twin.is_global, twin.stray = self.registry, self.is_global, self.stray
        return twin

    @property
    def may_have_more(self) -> bool:
        """An empty dict inside an object is far more often a cache than a registry."""
        return self.open or (self.registry is not None and (self.is_global or bool(self.entries)))

    def put(self, key: Value, value: Value) -> None:
        entries = self.entries
        if self.born < journal.epoch:
            self.restate("entries", entries := dict(entries))
        if value is MISSING:
            entries.pop(key, None)
        else:
            entries[key] = value
        if self.aliases is not None:
            self.aliases.spread(self, "entries")

    def replace(self, entries: dict[Value, Value], *, open: bool) -> None:
        self.write("entries", entries)
        self.write("open", open)
        self.write("stray", Unknown("an entry of a dict that is not fully known") if open else MISSING)


class Set(Dict):
    """A set or frozenset, kept as the keys of a dict."""


class Attributes(Dict):
    """The live `__dict__` of an object."""

    def __init__(self, owner: Mutable) -> None:
        self.born, self.owner = journal.clock, owner

    @property
    def entries(self) -> dict[Value, Value]:
        slots = self.owner.slots
        return {name: value for name, value in slots.items() if name != OPEN} if OPEN in slots else slots

    @entries.setter
    def entries(self, entries: dict[Value, Value]) -> None:
        self.replace(entries, open=self.open)

    @property
    def open(self) -> bool:
        return OPEN in self.owner.slots

    @open.setter
    def open(self, open: bool) -> None:
        self.replace(self.entries, open=open)

    def put(self, key: Value, value: Value) -> None:
        if isinstance(key, str):
            self.owner.write(key, value)

    def replace(self, entries: dict[Value, Value], *, open: bool) -> None:
        for name in {**self.owner.slots, **entries}:
            self.put(name, entries.get(name, MISSING))
        if open:
            unknown = Unknown("attributes set by unknown code")
            self.owner.write(OPEN, unknown)
            for base in self.owner.cls.mro if isinstance(self.owner, Instance) else ():
                for name in base.data() if base.node else ():
                    self.owner.write(name, entries.get(name, unknown))


class Stream:
    """An iterable whose items can be had by position, even a symbolic one."""

    is_opaque = False  # no more is known of its first item than of any other

    def __init__(self, length: Dim, at: Callable[[Dim], Value], *, uniform: bool = False) -> None:
        self._length, self.at = length, at
        self.known: Args | None = None  # all the items, where they are at hand
        self.uniform = uniform  # the items differ only in numbers, so a loop need not try them all

    @property
    def length(self) -> Dim:
        return self._length


Push: TypeAlias = Callable[[Callable[[Value], object]], None]


class Iterator(Record):
    """A stream that is used up as it is read. A generator's body runs when it is first needed."""

    work: Work | None = None  # for a generator function

    def __init__(self, start: Callable[[], Stream], push: Push | None = None) -> None:
        self.born = journal.clock
        self.start = start
        self.push = push  # for a generator: runs its body, handing over each item as it is yielded
        self.stream: Value = None  # a `Stream` once it has begun, unless paths differ on that
        self.position: Value = 0


class Function(Mutable):
    """A function or lambda of the checked code. Its slots are its attributes."""

    owner: Class | None = None  # the class in whose body it was defined, for `super()`

    def __init__(self, code: Code, scope: Scope, defaults: dict[str, Value]) -> None:
        super().__init__()
        self.code, self.scope, self.defaults = code, scope, defaults


class Work(NamedTuple):
    """A function that has yet to run, with those of its arguments that are known."""

    function: Function
    given: Mapping[str, Value]

    def is_like(self, other: Work) -> bool:
        ours, theirs = self.function, other.function
        is_same_code = ours.code is theirs.code and ours.scope is theirs.scope
        return is_same_code and all(value is other.given.get(name) for name, value in self.given.items())


@dataclass(eq=False, slots=True)
class Coroutine:
    """A call of an `async` function, which runs when it is awaited."""

    work: Work


class Native:
    """A function that we compute ourselves. It may raise `ShapeError`, or `Undecided` to give unknown.

    One with a `library` is an array operation: it is counted, and it is the origin of what it returns.
    One that `binds` receives the instance when it is found on a class.
    """

    def __init__(
        self,
        name: str,
        function: Callable[..., Value],
        library: Library | None = None,
        *,
        binds: bool = False,
    ) -> None:
        self.name, self.function, self.library, self.binds = name, function, library, binds

    def __repr__(self) -> str:
        return self.name


class Bound:
    """A method with its receiver."""

    def __init__(self, function: Value, receiver: Value) -> None:
        self.function, self.receiver = function, receiver

    def __eq__(self, other: object) -> bool:
        return type(other) is Bound and (self.function, self.receiver) == (other.function, other.receiver)

    def __hash__(self) -> int:
        return hash((self.function, self.receiver))


@dataclass(eq=False, slots=True)
class Descriptor:
    """What `property`, `staticmethod` and `classmethod` make."""

    kind: str
    function: Value
    setter: Value = None


class Class(Mutable):
    """A class. An `opaque` one has an unknown base, and so may have any attribute.

    A class of our own may say how it is called (`construct`) and which values belong to it (`accepts`).
    """

    module: Module | None = None
    node: ClassDef | None = None  # the statement that defined it

    def __init__(
        self,
        name: str,
        bases: tuple[Class, ...] = (),
        *,
        construct: Callable[..., Value] | None = None,
        accepts: Callable[[Value], bool | None] | None = None,
    ) -> None:
        super().__init__()
        self.name, self.bases, self.construct, self.accepts = name, bases, construct, accepts
        self.mro: tuple[Class, ...] = (self, *_linearised(bases))
        self._tables = [base.slots for base in self.mro]
        self.metaclass: Class | None = None
        self.opaque: bool = any(base.opaque for base in bases)
        self.builtin = True
        self.intercepts = False  # it defines `__getattribute__`

    def find(self, name: str) -> Value:
        for slots in self._tables:
            if name in slots:
                return slots[name]
        return MISSING

    def data(self) -> list[str]:
        """Its own public names that hold no code."""
        code = Function, Descriptor, Class, Native
        return [name for name, held in self.slots.items() if name[:1] != "_" and not isinstance(held, code)]

    def stores_plainly(self, name: str) -> bool:
        """Whether it is plain at a glance that an instance just keeps what is assigned to this attribute."""
        for slots in self._tables:
            if name in slots or ("__setattr__" in slots and slots is not self._tables[-1]):
                return False
        return not name.startswith("__")

    def __repr__(self) -> str:
        return self.name


class Instance(Mutable):
    """An object. `payload` is the dict, list, tuple, string or number of a class that extends one."""

    made_at: Place | None = None  # for a layer

    def __init__(self, cls: Class) -> None:
        self.born = journal.clock
        self.slots = {}
        self.cls = cls
        self.payload: Value = None
        self.serial = 0  # tells layers apart; other objects have none

    def having(self, slots: dict[str, Value]) -> Instance:
        """A newborn copy with other attributes. It still counts as the same layer."""
        twin = Instance(self.cls)
        twin.slots, twin.payload, twin.serial, twin.made_at = slots, self.payload, self.serial, self.made_at
        return twin

    # A member of a string Enum finds the same dict entry as its string.
    def __hash__(self) -> int:
        return hash(self.payload) if type(self.payload) in (str, int) else id(self)

    def __eq__(self, other: object) -> bool:
        if self is other or type(self.payload) not in (str, int):
            return self is other
        return bool(self.payload == (other.payload if isinstance(other, Instance) else other))


class Super:
    def __init__(self, after: Class, receiver: Value) -> None:
        self.after, self.receiver = after, receiver


@mypyc_attr(allow_interpreted_subclasses=True)
class Foreign:
    """A value that a library defines, such as a dtype or `x.at`. What it does not override is unknown.

    Its Python `==` and `hash` are the checked program's.
    """

    def attribute(self, name: str) -> Value:
        raise Undecided(f"{type(self).__name__}.{name} is not modelled")

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        raise Undecided(f"calling {type(self).__name__} is not modelled")

    def subscript(self, key: Value) -> Value:
        raise Undecided(f"indexing {type(self).__name__} is not modelled")

    def is_instance(self, cls: Class) -> bool | None:
        """For a class that has no `accepts` of its own."""
        return None if cls.opaque else cls.name == "object"

    def text(self) -> str | None:
        """What `str` gives, if that is known."""
        return None


def _linearised(bases: tuple[Class, ...]) -> list[Class]:
    """C3 order; where there is none, the first candidate goes next."""
    if len(bases) == 1:
        return list(bases[0].mro)
    chains, order = [*(list(base.mro) for base in bases), list(bases)], []
    while chains := [chain for chain in chains if chain]:
        free = (chain[0] for chain in chains if not any(chain[0] in other[1:] for other in chains))
        order.append(head := next(free, chains[0][0]))
        chains = [[cls for cls in chain if cls is not head] for chain in chains]
    return order


def python_type(value: Value) -> type | None:
    """The type of the real value behind a number, a truth or an unknown; for the rest, our own class."""
    return value.type if isinstance(value, Unknown) else _STANDS_FOR.get(type(value), type(value))


def certain(value: Value) -> Value:
    """Reading what may be absent either raises or gives it."""
    return value.value if type(value) is Maybe else value


_STANDS_FOR: Final[dict[type, type]] = {Poly: int, Ratio: float, Condition: bool, Doubt: bool}


def unwrapped(value: Value) -> Value:
    """The dict, list, tuple, string or number inside an instance of a class that extends one."""
    return value.payload if type(value) is Instance and value.payload is not None else value
