"""Universal functions with their methods, and the other functions that work element by element."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ... import rules
from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Args, Array, Class, Foreign, Free, Kwargs, Library, Unknown, Value
from ...rules import ShapeError
from ..arguments import Axes, as_array, reads
from ..binding import Table, native
from ..shared import indexing
from ..shared.dtypes import DTypeName, has_kind, real_part
from ..shared.elementwise import broadcast
from . import promotion, scalars
from .library import NUMPY, into, is_unknown, np, operand, ranked
from .promotion import Rule, always, arithmetic, common, double, floating, magnitude, quotient
from .reductions import reduced

Operand: TypeAlias = tuple[Value, Library]  # an argument as it was passed, and the library that is to read it

BOOL = always("bool")
UNARY: dict[str, Rule] = {
    "negative positive sign ceil floor trunc invert bitwise_not bitwise_invert": common,
    "square reciprocal conj conjugate": arithmetic,
    "abs absolute": magnitude,
    "sqrt cbrt exp exp2 expm1 log log2 log10 log1p fabs rint spacing": floating,
    "sin cos tan sinh cosh tanh arcsin arccos arctan arcsinh arccosh arctanh": floating,
    "asin acos atan asinh acosh atanh deg2rad rad2deg degrees radians": floating,
    "isnan isinf isfinite isnat signbit logical_not": BOOL,
    "bitwise_count": always("uint8"),
}
BINARY: dict[str, Rule] = {
    "add subtract multiply maximum minimum fmax fmin gcd lcm bitwise_and bitwise_or bitwise_xor": common,
    "floor_divide mod remainder fmod power pow": arithmetic,
    "left_shift right_shift bitwise_left_shift bitwise_right_shift": arithmetic,
    "divide true_divide": quotient,
    "float_power": double,
    "arctan2 atan2 hypot logaddexp logaddexp2 copysign nextafter heaviside": floating,
    "ldexp": lambda mantissa, exponent: None if mantissa.weak else floating(mantissa),
    "equal not_equal less less_equal greater greater_equal logical_and logical_or logical_xor": BOOL,
}
RULES = {name: rule for names, rule in (UNARY | BINARY).items() for name in names.split()}
_OFTEN_OF_SIZES = ("ceil", "floor", "sqrt", "log2")  # these do not make a free argument an array
_WITHOUT_IDENTITY = ("maximum", "minimum", "fmax", "fmin")


@reads("Operand")
def as_operand(value: Value, library: Library) -> Operand:
    return value, library


def _may_be_a_size(value: Value) -> bool:
    return isinstance(value, Free) and value.used_as != "array" and value.dim is None


def _plain_if_scalar(result: Value) -> Value:
    if not isinstance(result, Array) or result.shape.rank != 0:
        return result
    return Unknown("a function of a symbolic size", float) if result.number is None else result.number


def apply(name: str, rule: Rule, values: Args, operands: list[Array]) -> Value:
    """An elementwise operation on `operands`, which were read from `values`."""
    result = operands[0].like(broadcast(*operands), dtype=rule(*operands))
    if result.shape.rank != 0:
        return result
    if result.dtype == "object":
        raise Undecided("an element of an array of objects")
    return scalars.evaluated(name, result, values)


def store(result: Array, target: Array) -> Array:
    """Write a result into an array, whose shape and dtype stay."""
    target.forget_contents()
    try:
        rules.broadcast_to(result.shape, target.shape)
    except ShapeError as error:
        message = f"cannot store a result of shape {result.shape} in an array of shape {target.shape}"
        raise ShapeError("broadcast", message, error.sizes) from None
    if not promotion.can_store(result.dtype, target.dtype):
        raise ShapeError("dtype", f"cannot store a result of {result.dtype} in an array of {target.dtype}")
    return target


def elementwise(name: str, inputs: int, *outputs: Rule) -> Callable[..., Value]:
    """The binding of a ufunc, which has a dtype rule for each of its outputs."""

    def binding(
        *given: Operand,
        out: Value = None,
        where: Value = True,
        dtype: DTypeName | None = None,
        **options: Value,
    ) -> Value:
        if len(given) < inputs:
            raise Undecided("arguments that are not understood")
        values, library = tuple(value for value, _ in given), given[0][1]
        if owner := next(filter(_overrides_ufuncs, values), None):
            method = api.get_attribute(owner, "__array_ufunc__")
            return api.call(method, (api.Unknown(f"the ufunc {name}"), "__call__", *values))
        if name in _OFTEN_OF_SIZES and len(values) == 1 and out is None and _may_be_a_size(values[0]):
            return api.combine_free(
                lambda value, _: _plain_if_scalar(binding((value, library))), values[0], 0
            )
        operands = [as_array(value, library) for value in values[:inputs]]
        targets = values[inputs:] or (out if type(out) is tuple else (out,))
        shapes = [broadcast(*operands)]
        if where is not True and not is_unknown(where):
            shapes.append(operand(where).shape)
        results = [
            operands[0].like(rules.broadcast(*shapes), dtype=dtype or rule(*operands)) for rule in outputs
        ]
        for at, target in enumerate(targets[: len(results)]):
            if isinstance(target, Array):
                unchecked = results[at].like(dtype=None) if options else results[at]  # `casting` may allow it
                results[at] = store(unchecked, target)
        if len(results) > 1:
            return tuple(results)
        [result] = results
        if result.shape.rank == 0 and where is True and not isinstance(targets[0], Array):
            return scalars.evaluated(name, result, values[:inputs])
        return result

    return binding


def _overrides_ufuncs(value: Value) -> bool:
    """As a table does, which keeps its labels."""
    return type(value) is api.Instance and type(value.cls.find("__array_ufunc__")) is api.Function


class Ufunc(Foreign):
    """A ufunc of two arguments, which has methods such as `reduce`."""

    def __init__(self, name: str, rule: Rule) -> None:
        self.name, self.rule = name, rule
        self.operation = native(f"numpy.{name}", elementwise(name, 2, rule), NUMPY)

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return api.call(self.operation, args, kwargs)

    def attribute(self, name: str) -> Value:
        if name in ("reduce", "accumulate", "reduceat", "outer", "at"):
            return native(f"numpy.{self.name}.{name}", _METHODS[name](self), NUMPY)
        facts = {"__name__": self.name, "__call__": self.operation, "nin": 2, "nout": 1}
        return facts[name] if name in facts else super().attribute(name)

    def is_instance(self, cls: Class) -> bool | None:
        return None

    def folded_dtype(self, array: Array) -> str | None:
        return promotion.summed(array) if self.name in ("add", "multiply") else self.rule(array, array)


def _reduce(ufunc: Ufunc) -> Callable[..., Value]:
    def reduce(
        array: Array,
        axis: Axes | None = (0,),
        dtype: DTypeName | None = None,
        out: Value = None,
        keepdims: bool = False,
        **options: Value,
    ) -> Array:
        nonempty = ufunc.name in _WITHOUT_IDENTITY and "initial" not in options
        return into(
            out, reduced(array, axis, keepdims, dtype or ufunc.folded_dtype(array), nonempty=nonempty)
        )

    return reduce


def _accumulate(ufunc: Ufunc) -> Callable[..., Value]:
    def accumulate(array: Array, axis: int = 0, dtype: DTypeName | None = None, out: Value = None) -> Array:
        array.shape.locate(axis)
        return into(out, array.like(dtype=dtype or ufunc.folded_dtype(array)))

    return accumulate


def _reduceat(ufunc: Ufunc) -> Callable[..., Value]:
    def reduceat(
        array: Array, indices: Array, axis: int = 0, dtype: DTypeName | None = None, out: Value = None
    ) -> Array:
        shape = array.shape.replace(axis, *ranked(indices, 1, "the indices of reduceat", "index"))
        return into(out, array.like(shape, dtype=dtype or ufunc.folded_dtype(array)))

    return reduceat


def _outer(ufunc: Ufunc) -> Callable[..., Value]:
    def outer(a: Array, b: Array, *, dtype: DTypeName | None = None, out: Value = None) -> Array:
        return into(out, a.like(a.shape + b.shape, dtype=dtype or ufunc.rule(a.like(), b.like())))

    return outer


def _at(ufunc: Ufunc) -> Callable[..., Value]:
    def at(a: Array, indices: Value, b: Array) -> None:
        a.forget_contents()
        rules.broadcast_to(b.shape, indexing.indexed(a, indices, indexing.Dialect()), code="slice")

    return at


_METHODS = {"reduce": _reduce, "accumulate": _accumulate, "reduceat": _reduceat, "outer": _outer, "at": _at}


def bind_ufuncs(table: Table, names: str, inputs: int, *outputs: Rule) -> None:
    for name in names.split():
        table.function(name)(elementwise(name, inputs, *outputs))


for _names, _rule in UNARY.items():
    bind_ufuncs(np, _names, 1, _rule)
for _names, _rule in BINARY.items():
    for _name in _names.split():
        np.constant(_name, Ufunc(_name, _rule))
bind_ufuncs(np, "modf", 1, floating, floating)
bind_ufuncs(np, "frexp", 1, floating, always("int32"))
bind_ufuncs(np, "divmod", 2, arithmetic, arithmetic)
bind_ufuncs(np, "isposinf isneginf isreal iscomplex", 1, BOOL)
bind_ufuncs(np, "sinc i0", 1, quotient)
bind_ufuncs(np, "fix", 1, common)
bind_ufuncs(Table(NUMPY, "numpy.emath"), "sqrt log log2 log10 arccos arcsin arctanh", 1, always(None))


@np.function("real imag")
@np.property("real imag")
def real(val: Array) -> Array:
    return val.like(dtype=real_part(val.dtype))


@np.method("conj conjugate")
def conjugate(a: Array) -> Array:
    return a.like()


@np.function("angle")
def angle(z: Array, deg: Value = False) -> Array:
    return z.like(dtype=real_part(z.dtype) if has_kind(z.dtype, "fc") else None)


@np.function("real_if_close")
def real_if_close(a: Array, tol: Value = 100) -> Array:
    return a.like(dtype=None if has_kind(a.dtype, "c") else a.dtype)


@np.function("nan_to_num")
def nan_to_num(x: Array, copy: Value = True, *replacements: Value, **named: Value) -> Array:
    if copy is not True:
        x.forget_contents()
    return x.like()


@np.function("around")
@np.both("round")
def round_(a: Value, decimals: Value = 0, out: Value = None) -> Value:
    array = operand(a)
    result = into(out, array.like(dtype="float16" if array.dtype == "bool" else array.dtype))
    return scalars.evaluated("rint", result, (a,)) if decimals == 0 and out is None else result


@np.both("clip")
def clip(
    a: Array,
    a_min: Array | None = None,
    a_max: Array | None = None,
    out: Value = None,
    *,
    min: Array | None = None,
    max: Array | None = None,
    **options: Value,
) -> Array:
    operands = [a.like(), *(bound for bound in (a_min, a_max, min, max) if bound is not None)]
    result = a.like(broadcast(a, *operands[1:]), dtype=None if options else common(*operands))
    return store(result, out) if isinstance(out, Array) else result


@np.function("isclose")
def isclose(a: Array, b: Array, rtol: Value = 0, atol: Value = 0, equal_nan: Value = False) -> Array:
    return a.like(broadcast(a, b), dtype="bool")


@np.function("allclose")
def allclose(a: Array, b: Array, rtol: Value = 0, atol: Value = 0, equal_nan: Value = False) -> Array:
    rules.broadcast(a.shape, b.shape)
    return a.like((), dtype="bool")


@np.function("unwrap")
def unwrap(p: Array, discont: Value = None, axis: int = -1, *, period: Value = None) -> Array:
    p.shape.locate(axis)
    return p.like(dtype=p.dtype if has_kind(p.dtype, "f") else None)
