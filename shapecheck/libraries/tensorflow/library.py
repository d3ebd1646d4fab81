"""TensorFlow as a library."""

from __future__ import annotations

from collections.abc import Callable

from ...interpreter.api import Args, Array, Kwargs, Library, Value
from ...rules import ShapeLike
from ..arguments import as_array
from ..binding import Adapted, Table
from ..intrinsics import has_failed, surely
from ..shared.borrowing import Borrower
from ..shared.dtypes import DType

TENSORFLOW = Library("tensorflow", priority=1, absorbs_unknown=True)
_NARROWED = {"float64": "float32", "int64": "int32", "complex128": "complex64"}


class Operations(Table):
    """Nearly every operation takes a `name`, which affects no shape."""

    def __init__(self, *modules: str) -> None:
        super().__init__(TENSORFLOW, *modules)

    def adapted(self, binding: Callable[..., Value]) -> Adapted:
        return _Nameless(binding, self.library)


class _Nameless(Adapted):
    def apply(self, args: Args, kwargs: Kwargs) -> Value:
        kwargs.pop("name", None)
        return super().apply(args, kwargs)


tf = Operations("tensorflow")
tf_plain = Table(None, "tensorflow")  # what is not an operation on arrays
# For the files under `models/`: operations on tensors, and the rest.
internal = Operations("tensorflow._shapecheck")
helpers = Table(None, "tensorflow._shapecheck")


def new(shape: ShapeLike, dtype: str | None = "float32") -> Array:
    return Array(TENSORFLOW, shape, dtype)


def tensor(value: Value) -> Array:
    """An argument that was left unread, as a tensor."""
    return as_array(value, TENSORFLOW)


def narrowed(dtype: str | None, arguments: Args) -> str | None:
    """Where NumPy would choose 64 bits, there are 32 unless some argument asks for more."""
    asked = (
        value.name if isinstance(value, DType) else value.dtype if isinstance(value, Array) else value
        for value in arguments
    )
    return dtype if dtype not in _NARROWED or dtype in asked else _NARROWED[dtype]


FROM_NUMPY = Borrower(TENSORFLOW, narrowed)


helpers.function("surely")(surely)
helpers.function("has_failed")(has_failed)
