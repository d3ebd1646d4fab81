"""Elementwise functions and operators, with their in-place variants."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TypeAlias

from ...dims import Dim
from ...interpreter.api import Array, Value, from_data
from ...rules import ShapeError
from ..arguments import as_array
from ..binding import Binding
from ..shared.dtypes import real_part
from ..shared.elementwise import broadcast
from ..shared.records import named
from .checks import Scalar, in_place, require_fit, underscored, written
from .devices import same_device
from .library import TORCH, Operations, torch
from .promotion import (
    BOOL,
    COMPLEX,
    complex_of,
    dtype_of,
    floating,
    kind_of,
    promote,
    require_integral,
    same_dtype,
)

special = Operations("torch.special")
DTypeRule: TypeAlias = Callable[[str | None], str | None]


def _kept(dtype: str | None) -> str | None:
    return dtype


def _boolean(dtype: str | None) -> str:
    return "bool"


def _widest(dtype: str | None) -> str | None:
    return dtype and ("complex128" if kind_of(dtype) == COMPLEX else "float64")


def combined(what: str, *operands: Array) -> Array:
    """The result of an elementwise operation, in the promoted dtype."""
    return Array(TORCH, broadcast(*operands), promote(*operands), same_device(what, *operands))


def with_variants(names: str) -> Callable[[Binding], Binding]:
    """A function, a method, and each of them in place."""

    def add(binding: Binding) -> Binding:
        torch.both(underscored(names))(in_place(binding))
        return torch.both(names)(binding)

    return add


def operators(names: str) -> Callable[[Binding], Binding]:
    """`__add__`, `__radd__` and `__iadd__`, from "add"."""

    def add(binding: Binding) -> Binding:
        def reflected(input: Array, other: Array) -> Value:
            return binding(other, input)

        for name in names.split():
            torch.method(f"__{name}__")(binding)
            torch.method(f"__r{name}__")(reflected)
            torch.method(f"__i{name}__")(in_place(binding))
        return binding

    return add


def unary(rule: DTypeRule) -> Callable[..., Array]:
    def binding(input: Array, *parameters: Value, **options: Value) -> Array:
        return input.like(dtype=rule(dtype_of(input)))

    return binding


def binary(rule: DTypeRule, on_sizes: Callable[[Dim, Dim], Dim] | None = None) -> Callable[..., Array]:
    def binding(input: Array, other: Array, *parameters: Value, **options: Value) -> Array:
        result = combined("an elementwise operation", input, other)
        result.dtype = rule(result.dtype)
        if on_sizes and input.number is not None and other.number is not None and not options:
            result.number = on_sizes(input.number, other.number)
        return result

    return binding


with_variants(
    "acos acosh arccos arccosh arcsin arcsinh arctan arctanh asin asinh atan atanh cos cosh deg2rad digamma "
    "erf erfc erfinv exp exp2 expm1 i0 lgamma log log10 log1p log2 logit mvlgamma rad2deg reciprocal rsqrt "
    "sigmoid sin sinc sinh sqrt tan tanh"
)(unary(floating))
with_variants("ceil conj_physical fix floor frac nan_to_num neg negative relu round sgn sign trunc")(
    unary(_kept)
)
with_variants("square")(unary(lambda dtype: "int64" if dtype == "bool" else dtype))
with_variants("abs absolute")(unary(real_part))
with_variants("logical_not")(unary(_boolean))
torch.both("conj hardshrink positive resolve_conj resolve_neg")(unary(_kept))
torch.both("angle")(unary(lambda dtype: floating(real_part(dtype))))
torch.both("isfinite isinf isnan isneginf isposinf isreal signbit")(unary(_boolean))
torch.function("real imag")(torch.property("real imag")(unary(real_part)))
torch.method("__neg__ __pos__")(unary(_kept))
torch.method("__abs__")(unary(real_part))
torch.method("polygamma")(unary(floating))
torch.method("polygamma_")(written)
special.function("round")(unary(_kept))
special.function(
    "airy_ai bessel_j0 bessel_j1 bessel_y0 bessel_y1 digamma entr erf erfc erfcx erfinv exp2 expit expm1 "
    "gammaln i0 i0e i1 i1e log1p log_ndtr logit modified_bessel_i0 modified_bessel_i1 modified_bessel_k0 "
    "modified_bessel_k1 multigammaln ndtr ndtri psi scaled_modified_bessel_k0 scaled_modified_bessel_k1 sinc "
    "spherical_bessel_j0"
)(unary(floating))

operators("add")(with_variants("add")(binary(_kept, operator.add)))
operators("sub")(with_variants("sub subtract")(binary(_kept, operator.sub)))
operators("mul")(with_variants("mul multiply")(binary(_kept, operator.mul)))
operators("floordiv")(with_variants("floor_divide")(binary(_kept)))
operators("mod")(with_variants("fmod remainder")(binary(_kept)))
operators("truediv div")(with_variants("true_divide")(binary(floating)))
with_variants("gcd heaviside hypot lcm nextafter")(binary(_kept))
with_variants("arctan2 atan2 copysign igamma igammac ldexp xlogy")(binary(floating))
with_variants(
    "eq ge greater greater_equal gt le less less_equal logical_and logical_or logical_xor lt ne not_equal"
)(binary(_boolean))
torch.both("fmax fmin logaddexp logaddexp2 maximum minimum")(binary(_kept))
torch.both("isclose")(binary(_boolean))
torch.function("rsub")(binary(_kept))
torch.method("__lt__ __le__ __gt__ __ge__")(binary(_boolean))
special.function(
    "chebyshev_polynomial_t chebyshev_polynomial_u chebyshev_polynomial_v chebyshev_polynomial_w gammainc "
    "gammaincc hermite_polynomial_h hermite_polynomial_he laguerre_polynomial_l legendre_polynomial_p "
    "shifted_chebyshev_polynomial_t shifted_chebyshev_polynomial_u shifted_chebyshev_polynomial_v "
    "shifted_chebyshev_polynomial_w xlog1py xlogy zeta"
)(binary(floating))


def _equality(with_other_things: bool) -> Callable[..., Value]:
    def binding(input: Array, other: Value) -> Value:
        if other is None or isinstance(other, str | tuple):
            return with_other_things
        return combined("a comparison", input, as_array(other, TORCH)).like(dtype="bool")

    return binding


torch.method("__eq__")(_equality(False))
torch.method("__ne__")(_equality(True))


@with_variants("div divide")
def div(input: Array, other: Array, *, rounding_mode: Value = None) -> Array:
    result = combined("a division", input, other)
    if rounding_mode is None:
        return result.like(dtype=floating(result.dtype))
    return result if isinstance(rounding_mode, str) else result.like(dtype=None)


@operators("pow")
@with_variants("pow")
def power(input: Array, exponent: Array) -> Array:
    return combined("pow", input, exponent)


@with_variants("float_power")
def float_power(input: Array, exponent: Array) -> Array:
    result = combined("float_power", input, exponent)
    return result.like(dtype=_widest(result.dtype))


@operators("and or xor lshift rshift")
@with_variants("bitwise_and bitwise_or bitwise_xor bitwise_left_shift bitwise_right_shift")
def bitwise(input: Array, other: Array) -> Array:
    result = combined("a bitwise operation", input, other)
    require_integral("a bitwise operation", input, other)
    return result


@torch.method("__invert__")
@with_variants("bitwise_not")
def invert(input: Array) -> Array:
    require_integral("a bitwise operation", input)
    return input.like()


@torch.function("polygamma")
@special.function("polygamma")
def polygamma(n: Value, input: Array) -> Array:
    return input.like(dtype=floating(input.dtype))


@torch.both("frexp")
def frexp(input: Array) -> Value:
    return named("frexp", mantissa=input.like(), exponent=input.like(dtype="int32"))


@with_variants("clamp clip clamp_min clamp_max")
def clamp(input: Array, min: Array | None = None, max: Array | None = None) -> Array:
    return combined("clamp", input, *(bound for bound in (min, max) if bound is not None))


@with_variants("addcmul addcdiv")
def add_combined(input: Array, tensor1: Array, tensor2: Array, *legacy: Array, value: Value = 1) -> Array:
    """`legacy` is there for the old order of arguments, in which `value` comes second."""
    return combined("an elementwise operation", input, tensor1, tensor2, *legacy)


@with_variants("lerp")
def lerp(input: Array, end: Array, weight: Array) -> Array:
    return combined("lerp", input, end, weight).like(dtype=same_dtype("lerp", input, end))


@torch.function("complex")
def from_parts(real: Array, imag: Array) -> Array:
    return combined("complex", real, imag).like(dtype=complex_of(same_dtype("complex", real, imag)))


@torch.function("polar")
def polar(abs: Array, angle: Array) -> Array:
    return combined("polar", abs, angle).like(dtype=complex_of(same_dtype("polar", abs, angle)))


def require_mask(what: str, mask: Array) -> None:
    """torch has come to refuse masks of uint8 too, but older releases take them."""
    if kind_of(mask.dtype) not in (None, BOOL) and mask.dtype != "uint8":
        raise ShapeError("dtype", f"{what} needs a boolean mask, but gets {mask.dtype}")


def choose(condition: Array, input: Array, other: Array) -> Array:
    shape = broadcast(condition, input, other)
    require_mask("where", condition)
    return Array(TORCH, shape, promote(input, other), same_device("where", condition, input, other))


@torch.method("where")
def where_method(input: Array, condition: Array, other: Array) -> Array:
    return choose(condition, input, other)


@with_variants("masked_fill")
def masked_fill(input: Array, mask: Array, value: Scalar) -> Array:
    shape = broadcast(input, mask)
    require_mask("masked_fill", mask)
    return input.like(shape, device=same_device("masked_fill", input, mask))


@with_variants("fill")
def fill(input: Array, value: Scalar) -> Array:
    return input.like()


@torch.method("copy_")
def copy(input: Array, src: Array, non_blocking: Value = False) -> Array:
    input.forget_contents()
    require_fit(src.shape, input.shape, "broadcast", "the source")
    return input


@torch.both("allclose")
def allclose(input: Array, other: Array, *tolerances: Value, **options: Value) -> Value:
    broadcast(input, other)
    return from_data(bool)


@torch.both("equal")
def equal(input: Array, other: Array) -> Value:
    return from_data(bool)
