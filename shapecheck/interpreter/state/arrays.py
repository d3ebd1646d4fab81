"""Arrays as the interpreter sees them: a shape, a few labels, and where they came from."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple

from ...dims import Dim, Run, facts, symbol
from ...rules.shape import Shape, ShapeLike
from .heap import Mutable, journal
from .values import Args, Kwargs, Native, Value

if TYPE_CHECKING:
    from .frames import Place


class _Kept:
    pass


KEEP: Final = _Kept()
_LABELS: Final = frozenset({"shape", "dtype", "device", "number", "constant", "role", "as_made"})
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


class Origin:
    """The call that made an array, with its arguments as the program passed them."""

    def __init__(
        self, operation: Native, args: Args, kwargs: Kwargs, place: Place | None, path: tuple[int, ...] = ()
    ) -> None:
        self.operation, self.args, self.kwargs, self.place = operation, args, kwargs, place
        self.path = path  # where the array sits in a result that is a tuple or list


class Array(Mutable):
    """An array. `dtype` is a name such as "float32", `device` one such as "cpu"; None is unknown.

    `write` sets its labels, and keeps in `slots` whatever else a library notes of it.
    """

    origin: Origin | None = None
    number: Dim | None = None  # the value of a 0-d integer array, where it is a size
    weak = False  # it stands for a Python scalar, which gives way in dtype promotion
    role: str | None = ""  # such as "parameter": for a library to tell kinds of its arrays apart
    # Its contents may follow from its origin alone. A write, or escaping to unknown code, ends that.
    constant: bool | None = False
    # Nothing has written to it, and no join has let it stand for another. No branch undoes the loss.
    as_made = True
    merged: tuple[Array, ...] = ()  # the constant arrays that it may be, after a join

    def __init__(
        self, library: Library, shape: ShapeLike, dtype: str | None = None, device: str | None = None
    ) -> None:
        self.born, self.slots = journal.clock, {}
        self.library = library
        self.shape = shape if type(shape) is Shape else Shape(shape)
        self.dtype, self.device = (None if dtype == "unknown" else dtype), device

    def read(self, key: Any) -> Any:
        return getattr(self, key) if key in _LABELS else super().read(key)

    def store(self, key: Any, value: Any) -> None:
        if key in _LABELS:
            setattr(self, key, value)
        else:
            super().store(key, value)

    def copy(self) -> Array:
        """A newborn one that is the same in all else."""
        twin = Array(self.library, self.shape, self.dtype, self.device)
        twin.origin, twin.number, twin.weak, twin.role = self.origin, self.number, self.weak, self.role
        twin.constant, twin.as_made, twin.merged = self.constant, self.as_made, self.merged
        twin.slots.update(self.slots)
        return twin

    def like(
        self,
        shape: ShapeLike | _Kept = KEEP,
        *,
        dtype: str | _Kept | None = KEEP,
        device: str | _Kept | None = KEEP,
    ) -> Array:
        """A new array that differs from this one in what is given."""
        return Array(
            self.library,
            self.shape if isinstance(shape, _Kept) else shape,
            self.dtype if isinstance(dtype, _Kept) else dtype,
            self.device if isinstance(device, _Kept) else device,
        )

    def disturb(self) -> None:
        if self.as_made:
            self.amend("as_made", False)

    def forget_contents(self) -> None:
        """Call this on any write. Whatever the array may be a view of is forgotten too."""
        waiting: list[tuple[Value, int]] = [(self, VIEW_DEPTH)]
        while waiting:
            array, hops = waiting.pop()
            if isinstance(array, Array) and (hops or array.constant):
                bases = (*array.merged, *(array.origin.args[:1] if array.origin else ()))
                waiting += [(base, VIEW_DEPTH if array.constant else hops - 1) for base in bases]
                array.disturb()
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
        self._size: Dim | None = None
        self._shape: Shape | None = None

    @property
    def own_size(self) -> Dim:
        if self._size is None:
            self._size = symbol(self.name)
        return self._size

    @property
    def own_shape(self) -> Shape:
        if self._shape is None:
            self._shape = Shape([Run.of(self.name)])
        return self._shape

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
