"""Arrays as the interpreter sees them: a shape, a few labels, and where they came from."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ...dims import Dim, Run, facts, symbol
from ...rules.shape import Shape, ShapeLike
from .heap import Record, journal
from .values import Args, Kwargs, Native, Value

if TYPE_CHECKING:
    from .frames import Place

KEEP: Any = object()
VIEW_DEPTH = 3  # views of views, through which a write is still followed to a constant array


class Library:
    """An array library: the methods, properties and operators (as `__add__` and so on) of its arrays."""

    def __init__(self, name: str, *, priority: int = 0, absorbs_unknown: bool = False) -> None:
        self.name = name
        self.priority = priority  # whose operator runs when two libraries meet
        self.absorbs_unknown = absorbs_unknown  # an unknown operand is taken to be one of its arrays
        self.methods: dict[str, Native] = {}
        self.properties: dict[str, Native] = {}
        self.setters: dict[str, Native] = {}
        self.array_class: Value = None  # what `type(x)` gives

    def __repr__(self) -> str:
        return self.name


class Origin(NamedTuple):
    """The call that made an array, with its arguments as the program passed them."""

    operation: Native
    args: Args
    kwargs: Kwargs
    place: Place | None
    path: tuple[int, ...] = ()  # where the array sits in a result that is a tuple or list


class Array(Record):
    """An array. `dtype` is a name such as "float32", `device` one such as "cpu"; None is unknown."""

    origin: Origin | None = None
    number: Dim | None = None  # the value of a 0-d integer array, where it is a size
    weak = False  # it stands for a Python scalar, which gives way in dtype promotion
    role = ""  # such as "parameter": for a library to tell kinds of its arrays apart
    # Its contents may follow from its origin alone. A write, or escaping to unknown code, ends that.
    constant = False
    # Nothing has written to it, and no join has let it stand for another. No branch undoes the loss.
    as_made = True
    merged: tuple[Array, ...] = ()  # the constant arrays that it may be, after a join

    def __init__(
        self, library: Library, shape: ShapeLike, dtype: str | None = None, device: str | None = None
    ) -> None:
        self.born = journal.clock
        self.library = library
        self.shape = shape if type(shape) is Shape else Shape(shape)
        self.dtype, self.device = (None if dtype == "unknown" else dtype), device

    def like(self, shape: ShapeLike = KEEP, *, dtype: str | None = KEEP, device: str | None = KEEP) -> Array:
        """A new array that differs from this one in what is given."""
        return Array(
            self.library,
            self.shape if shape is KEEP else shape,
            self.dtype if dtype is KEEP else dtype,
            self.device if device is KEEP else device,
        )

    def forget_contents(self) -> None:
        """Call this on any write. Whatever the array may be a view of is forgotten too."""
        waiting: list[tuple[Value, int]] = [(self, VIEW_DEPTH)]
        while waiting:
            array, hops = waiting.pop()
            if isinstance(array, Array) and (hops or array.constant):
                bases = (*array.merged, *(array.origin.args[:1] if array.origin else ()))
                waiting += [(base, VIEW_DEPTH if array.constant else hops - 1) for base in bases]
                array.as_made = False
                if array.constant:
                    array.write("constant", False)
        if self.number is not None:
            self.write("number", None)

    def __repr__(self) -> str:
        return f"{self.library} array {self.shape}"


class Derivation(NamedTuple):
    """How to work out a free value that was computed from others, once it is known what it is."""

    as_array: Callable[[Library], Value]
    as_number: Callable[[], Value] | None = None
    is_comparison: bool = False


class Use(enum.Enum):
    """What code has done with a free value."""

    SIZE = enum.auto()
    ARITHMETIC = enum.auto()
    ARRAY = enum.auto()
    ITEMS = enum.auto()
    CALL = enum.auto()
    TRUTH = enum.auto()
    TYPE = enum.auto()  # it asked what the value is


class Free:
    """An argument of a solo run. It is whatever its uses make it: a size, an array, a config or a flag.

    What the uses have settled is kept among the facts, so that it holds on their path alone.
    """

    def __init__(
        self,
        name: str,
        libraries: tuple[Library, ...],
        derivation: Derivation | None = None,
        *,
        is_float: bool = False,
    ) -> None:
        self.name = name
        self.libraries = libraries  # those it may belong to, if it is an array
        self.derivation, self.is_float = derivation, is_float
        self.parent: tuple[Free, str] | None = None  # whose attribute it is, and which
        self.parts: dict[Value, Free] = {}  # its attributes and items, so that reading one twice agrees
        self.uses: set[Use] = set()  # on any path
        self.choices: list[Value] = []  # the strings that it has been compared with

    @functools.cached_property
    def own_size(self) -> Dim:
        return symbol(self.name)

    @functools.cached_property
    def own_shape(self) -> Shape:
        return Shape([Run.of(self.name)])

    @property
    def dim(self) -> Dim | None:
        """Its value, once it has been used as a size."""
        return facts.ledger.known.get(("size", self))

    @property
    def shape(self) -> Shape:
        """Its shape, should it be an array."""
        shape: Shape | None = facts.ledger.known.get(("shape", self))
        return self.own_shape if shape is None else shape

    @property
    def used_as(self) -> Literal["number", "array"] | None:
        known = facts.ledger.known
        if self.is_float or ("size", self) in known:
            return "number"
        return "array" if ("shape", self) in known else None

    def __repr__(self) -> str:
        return self.name
