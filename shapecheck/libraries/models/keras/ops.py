"""The operations that take functions."""

from tensorflow import map_fn
from tensorflow import vectorized_map as _vectorized_map
from tensorflow._shapecheck import batched, sample, sample_count

from ._shapecheck import surely


def cond(pred, true_fn, false_fn):
    return true_fn() if pred else false_fn()


def fori_loop(lower, upper, body_fun, init_val):
    for at in range(lower, upper):
        init_val = body_fun(at, init_val)
    return init_val


def while_loop(cond, body, loop_vars, maximum_iterations=None):
    if not surely(isinstance(loop_vars, (list, tuple))):
        while cond(loop_vars):
            loop_vars = body(loop_vars)
        return loop_vars
    while cond(*loop_vars):
        loop_vars = body(*loop_vars)
    return loop_vars


def scan(f, init, xs=None, length=None, reverse=False, unroll=1):
    carry, y = f(init, None if xs is None else sample(xs))
    return carry, batched(y, length if xs is None else sample_count(xs))


def map(f, xs):
    return map_fn(f, xs)


def vectorized_map(function, elements):
    return _vectorized_map(function, elements)
