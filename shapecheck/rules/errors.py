"""How a rule refuses."""

from ..dims import Dim


class ShapeError(ValueError):
    """An operation fails on these shapes.

    `code` is the diagnostic code, and `sizes` holds the sizes that clash, whose origins a report traces.
    """

    def __init__(self, code: str, message: str, sizes: tuple[Dim, ...] = ()) -> None:
        super().__init__(message)
        self.code, self.message, self.sizes = code, message, sizes


class OutOfRange(ShapeError):
    """An index lies outside its axis."""
