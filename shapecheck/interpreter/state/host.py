"""What is handed to the interpreter from above: the libraries, and the contracts that authors declare."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from ...dims import Dim
from ...syntax import ir
from .arrays import Array, Library
from .finder import ModuleFile
from .frames import Frame
from .values import Args, Class, Doubt, Function, Instance, Kwargs, Native, Value


class Host(Protocol):
    def real_name(self, module: str) -> str:
        """The module that is meant, where a name such as `tensorflow.keras` is only a second one for it."""

    def names(self, module: str) -> Mapping[str, Value]:
        """The names of a module that are modelled natively."""

    def model(self, module: str) -> ModuleFile | None:
        """Our own description of a module, which is read in its place."""

    def patch(self, module: str) -> str | None:
        """A model whose functions, and whose classes' methods, replace their namesakes in a real module."""

    def is_core(self, module: str) -> bool:
        """Whether a module is always our model of it, even in a project that holds its source."""

    def is_sealed(self, module: str) -> bool:
        """Whether an installed module's real source is never read."""

    def only_reads(self, module: str) -> bool:
        """Whether a module's functions are known to leave their arguments as they are."""

    def libraries(self, imports: Iterable[str]) -> tuple[Library, ...]:
        """The array libraries that a file with these imports may be handed arrays of."""

    def library_for(self, candidates: tuple[Library, ...], attribute: str | None = None) -> Library | None:
        """The library of a free argument that is used as an array, or has this attribute looked up."""

    def library_of(self, cls: Value, candidates: tuple[Library, ...]) -> Library | None:
        """The library whose arrays are of this class."""

    def contents(self, array: Array) -> Any:
        """The contents of a constant array as a NumPy array, or None."""


class Contracts:
    """Hooks for shapes that authors declare. They fire in the user's own code only; these do nothing."""

    def argument(self, function: Function, parameter: ir.Parameter, shared: dict[Any, Any]) -> Value:
        """What a solo run passes for a parameter, or None to leave that open.

        `shared` is a scratch dict for all the parameters of one call.
        """

    def field(self, cls: Class, name: str) -> Value:
        """What a solo run gives an annotated field of a class, or None to leave that open."""

    def enter(self, frame: Frame) -> None:
        """A function's arguments are bound, and its body is about to run."""

    def returned(self, frame: Frame, node: ir.Return, value: Value) -> Value:
        return value

    def assigned(self, frame: Frame, node: ir.Assign | ir.AnnAssign, value: Value) -> Value:
        """The statement goes on to assign what this returns."""
        return value

    def constructed(self, instance: Instance) -> None:
        """A constructor that was generated from the fields of a class has filled them in."""

    def coincide(self, operation: Native, args: Args, sizes: list[tuple[Dim, Dim]]) -> None:
        """An operation works only if sizes are equal that one shape names apart."""

    def takes_a_hint(self) -> bool:
        """Whether this run may go by a hint. If so, all that it finds is taken to rest on one."""
        return False

    def stub(self, module: str, file: ModuleFile, name: str, value: Value) -> Value:
        """What to use for a name of a module that has a `.pyi`, given what the module itself yields."""
        return value


class Guide:
    """A search for inputs, which watches a run and steers it."""

    def operating(self, operation: Native, args: Args) -> None:
        """An array operation is about to run."""

    def operated(self, args: Args, result: Value) -> None:
        """It has run."""

    def calling(self, callee: Value, args: Args, kwargs: Kwargs) -> Value:
        """Make a call of code that we do not model, unless its result is known."""
        raise NotImplementedError

    def crashed(self) -> None:
        """The real program would raise here, for a reason other than a shape."""

    def choose(self, doubt: Doubt, safe: bool | None = None) -> bool | Doubt:
        """Settle a condition, or leave it open. Only the `safe` outcome, if there is one, does not raise."""
        return doubt
