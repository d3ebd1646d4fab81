"""Arithmetic and comparison. Labelled operands are lined up, and plain ones must fit as they stand."""

from _shapecheck import surely, unknown
from numpy._shapecheck import refuses, shape_of

from pandas import _shapecheck as tables


class Operators:
    def _combined(self, other, kind, down_the_rows=False):
        form = tables.form_of(other)
        if form == "scalar":
            return self._holding(kind)
        if form in ("series", "frame"):
            return _lined_up(self, other, down_the_rows)._holding(kind)
        given = shape_of(other) if form in ("array", "list", "index") else None
        if given is None:
            return _not_known()
        return _not_known() if _clashes(self.shape, given, down_the_rows) else self._holding(kind)

    def __add__(self, other):
        return self._combined(other, _kind_with(self, other))

    __radd__ = __mul__ = __rmul__ = __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = __add__

    def __sub__(self, other):
        kind = _kind_with(self, other)
        return self._combined(other, kind if surely(kind in ("number", "anything")) else "untyped")

    __rsub__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __sub__
    __mod__ = __rmod__ = __pow__ = __rpow__ = __sub__

    def add(self, other, *args, axis="columns", level=None, **options):
        if args or level is not None:
            return _not_known()
        return self._combined(other, _kind_with(self, other), axis in (0, "index"))

    sub = subtract = mul = multiply = div = divide = truediv = floordiv = mod = pow = add

    def __eq__(self, other):
        """Labelled operands must have the same labels, so whatever `other` is, the shape stays."""
        form = tables.form_of(other)
        if form in ("array", "list", "index") and not surely(isinstance(other, tuple)):
            return self._combined(other, "bool")
        if form == "series" and self.ndim == 1:
            message = "a series of {} values cannot be compared with one of {}"
            if refuses(len(self) == len(other), message, len(self), len(other)):
                return _not_known()
        return (other if form == "frame" else self)._holding("bool")

    __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __eq__

    def eq(self, other, *args, axis="columns", **options):
        return _not_known() if args else self._combined(other, "bool", axis in (0, "index"))

    ne = lt = le = gt = ge = eq

    def __array_ufunc__(self, ufunc, method, *inputs):
        others = [operand for operand in inputs if operand is not self]
        kind = "anything" if surely(self._cells.kind == "anything") else "untyped"
        return self._combined(others[0], kind) if others else self._holding(kind)

    def __matmul__(self, other):
        return _product(self, other)

    dot = __matmul__

    def __rmatmul__(self, other):
        return _product(other, self)


def _not_known():
    return unknown("an operand of a table that is not known")


def _kind_with(table, other):
    form = tables.form_of(other)
    if form in ("series", "frame"):
        return tables.kind_of(table._cells, other._cells)
    return tables.kind_of(
        table._cells, tables.cells_in(other) if form == "array" else tables.cell_like(other)
    )


def _lined_up(left, right, down_the_rows):
    if left.ndim < right.ndim:
        left, right = right, left
    if left.ndim == 1 or (right.ndim == 1 and down_the_rows):
        return left._like(tables.aligned(left._rows, right._rows), left._cells)
    if right.ndim == 1:
        return left._of(left._rows, tables.aligned(left._columns, right._rows), left._cells)
    rows, columns = tables.aligned(left._rows, right._rows), tables.aligned(left._columns, right._columns)
    return left._of(rows, columns, left._cells)


def _clashes(shape, given, down_the_rows):
    message = "a table of shape {} cannot be combined with values of shape {}"
    if refuses(len(given) <= len(shape), message, shape, given):
        return True
    if len(given) == len(shape):
        pairs = [(size, room) for size, room in zip(given, shape) if surely(size != 1)]
    else:
        pairs = [(given[0], shape[0 if down_the_rows else 1])]
    return any(refuses(size == room, message, shape, given) for size, room in pairs)


def _product(left, right):
    from .frame import DataFrame
    from .series import Series

    forms = tables.form_of(left), tables.form_of(right)
    if "unknown" in forms:
        return _not_known()
    plain = [
        side.to_numpy(float) if form in ("series", "frame") else side
        for side, form in zip((left, right), forms)
    ]
    product = plain[0] @ plain[1]
    sizes = shape_of(product)
    if not sizes or ("frame" not in forms and forms != ("series", "series")):
        return product
    rows = left._rows if forms[0] == "frame" else tables.unlabelled(sizes[0], False, None)
    if len(sizes) == 1:
        return Series._of(rows, tables.uniform("untyped"))
    columns = right._columns if forms[1] == "frame" else tables.counted(sizes[1])
    return DataFrame._of(rows, columns, tables.uniform("untyped"))
