"""`einsum`, and the `EinMix` layer."""

from __future__ import annotations

import functools
import string

from ... import rules
from ...dims import Dim, Undecided, equal
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.broadcasting import broadcast_sizes
from ..arguments import as_str
from ..binding import Table
from .library import as_tensor, einops, library_of
from .patterns import DOTS, Side, halves, parse
from .transforms import require_solvable

_CODE = "einsum"


@functools.lru_cache(maxsize=1024)
def _plan(pattern: str) -> tuple[list[Side], str]:
    """The operands' sides, and the same equation in single letters."""
    left, right = halves(pattern, _CODE)
    inputs = [parse(text, pattern, _CODE, underscore=True, repeats=True) for text in left.split(",")]
    output = parse(right, pattern, _CODE, underscore=True)
    for side in (*inputs, output):
        for group in side.groups:
            if len(group.names) != 1 or group.numbers:
                raise side.error(f"einsum takes only plain names, not {group}")
    names = list(dict.fromkeys(name for side in inputs for name in side.names if name != DOTS))
    for name in output.names:
        if name != DOTS and name not in names:
            raise output.error(f"axis {name} is only on the right")
    if len(names) > len(string.ascii_letters):
        raise Undecided("an einsum with too many axes")
    letters = dict(zip(names, string.ascii_letters)) | {DOTS: DOTS}
    terms = ["".join(letters[name] for name in side.names) for side in (*inputs, output)]
    return inputs, f"{','.join(terms[:-1])}->{terms[-1]}"


@einops.function("einsum")
def einsum(*tensors_and_pattern: Value) -> Array:
    if len(tensors_and_pattern) < 2:
        raise Undecided("arguments that are not understood")
    *values, pattern = tensors_and_pattern
    inputs, equation = _plan(as_str(pattern))
    if len(values) != len(inputs):
        raise inputs[0].error(f"{len(inputs)} operands are described, but {len(values)} are given")
    library = library_of(*values)
    arrays = [as_tensor(value, library) for value in values]
    try:
        shape = rules.einsum(equation, *(a.shape for a in arrays), sum_ellipsis=library.name != "numpy")
    except ShapeError as error:
        raise _in_names(error, inputs, [array.shape for array in arrays]) from None
    alike = len({array.dtype for array in arrays}) == 1
    return arrays[0].like(shape, dtype=arrays[0].dtype if alike else None)


def _in_names(error: ShapeError, inputs: list[Side], shapes: list[Shape]) -> ShapeError:
    """An error about letters, in the words of the pattern."""
    seen: dict[str, tuple[Dim, Shape]] = {}
    for side, shape in zip(inputs, shapes):
        for group, size in side.align(shape)[0]:
            first, where = seen.setdefault(str(group), (size, shape))
            if {first, size} == set(error.sizes) and not equal(first, size):
                problem = f"axis {group} is {first} in shape {where}, but {size} in shape {shape}"
                return ShapeError(_CODE, side.explain(problem), error.sizes)
    problem = f"the shapes {', '.join(map(str, shapes))} do not fit"
    return ShapeError(_CODE, inputs[0].explain(problem), error.sizes)


@functools.lru_cache(maxsize=1024)
def _plan_mix(pattern: str, weight_shape: str, given: tuple[str, ...]) -> tuple[Side, Side, Side]:
    left, right, weight = (parse(text, pattern, _CODE) for text in (*halves(pattern, _CODE), weight_shape))
    if left.numbers or right.numbers or weight.numbers or DOTS in weight.names or "(" in weight_shape:
        raise left.error("EinMix takes no numbers, and its weight has only plain names")
    if (DOTS in left.names) != (DOTS in right.names):
        raise left.error("an ellipsis must be on both sides or on neither")
    for names, allowed, problem in (
        (right.names, left.names + weight.names, "is neither on the left nor in the weight"),
        (given, left.names + weight.names, "has a length, but is neither on the left nor in the weight"),
        (weight.names, given, "is in the weight, and no length is given"),
        (weight.names, left.names + right.names, "is only in the weight"),
    ):
        for name in names:
            if name not in allowed:
                raise left.error(f"axis {name} {problem}")
    require_solvable(left, given)
    return left, right, weight


@Table(None, "einops").function("_mix_shapes")
def mix_shapes(pattern: str, weight_shape: str, bias_shape: str | None, /, **lengths: Dim) -> Value:
    """The shapes of an EinMix layer's weight and bias."""
    _, right, weight = _plan_mix(pattern, weight_shape, tuple(lengths))
    bias = parse(bias_shape or "", pattern, _CODE).names
    for name in bias:
        if name not in right.names or name not in lengths:
            raise right.error(f"axis {name} of the bias must be on the right, and have a length")
    after_dots = right.names[right.names.index(DOTS) + 1 :] if DOTS in right.names else right.names
    return (
        tuple(lengths[name] for name in weight.names),
        tuple(lengths[name] if name in bias else 1 for name in after_dots),
    )


@einops.function("_mix")
def mix(tensor: Value, pattern: str, weight_shape: str, /, **lengths: Dim) -> Array:
    left, right, weight = _plan_mix(pattern, weight_shape, tuple(lengths))
    array = as_tensor(tensor)
    # Lengths are only held against the input when it has to be reshaped; the product stretches a 1.
    reshaped = any(len(group) != 1 for group in left.groups)
    bindings = left.bind(array.shape, lengths if reshaped else {})
    for name in weight.names:
        size = Shape(bindings.get(name, (1,)))[0]
        problem = f"axis {name} is {lengths[name]} in the weight, but {size} in shape {array.shape}"
        bindings[name] = (
            broadcast_sizes(size, lengths[name], _CODE, functools.partial(left.explain, problem)),
        )
    return array.like(right.build(bindings))
