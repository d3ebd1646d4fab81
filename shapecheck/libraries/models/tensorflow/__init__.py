"""Modules, tapes, traced functions and control flow."""

import functools

from _shapecheck import unknown
from keras.initializers import Zeros as zeros_initializer

from . import _shapecheck as native

ones_initializer = constant_initializer = zeros_initializer
random_normal_initializer = random_uniform_initializer = zeros_initializer


class Module:
    _survives_escape = _holds_variables = True
    _holds_nothing_in = ("name",)

    def __init__(self, name=None):
        self.name = unknown("the name of a module")

    @property
    def variables(self):
        return native.variables(self)

    @property
    def trainable_variables(self):
        return native.variables(self, True)

    @property
    def name_scope(self):
        return name_scope()

    @classmethod
    def with_name_scope(cls, method):
        return method


class name_scope:
    def __init__(self, *args, **options):
        pass

    def __enter__(self):
        return unknown("the name of a scope")

    def __exit__(self, *exception):
        pass


device = init_scope = control_dependencies = name_scope


class GradientTape(name_scope):
    def __enter__(self):
        return self

    def watch(self, tensor):
        pass

    def stop_recording(self):
        return name_scope()

    def gradient(self, target, sources, *args, **options):
        return native.gradients(sources)

    def jacobian(self, target, sources, *args, **options):
        return native.jacobian(target, sources, 0)

    def batch_jacobian(self, target, source, *args, **options):
        return native.jacobian(target, source, 1)


class TensorSpec:
    _survives_escape = True

    def __init__(self, shape, dtype="float32", name=None):
        self.shape, self.dtype, self.name = shape, dtype, name


class TensorArray:
    """Its elements all have one shape, unless it is told otherwise."""

    def __init__(self, dtype, size=None, dynamic_size=None, *, infer_shape=True, **options):
        self.dtype, self._is_regular = dtype, infer_shape
        self._size = native.some_length() if dynamic_size else size
        self._element = unknown("an element that is not yet written")

    def write(self, index, value, name=None):
        if native.surely(self._is_regular):
            self._element = native.tensors(value)
        return self

    def read(self, index, name=None):
        return self._element

    def stack(self, name=None):
        return native.batched(self._element, self._size)

    def __getattr__(self, name):
        return unknown(f"TensorArray.{name} is not modelled")


def function(func=None, input_signature=None, **options):
    if func is None:
        return lambda func: function(func, input_signature)
    if input_signature is None:
        return func

    @functools.wraps(func)
    def checked(*args, **kwargs):
        native.require_signature(args, input_signature)
        return func(*args, **kwargs)

    return checked


def custom_gradient(f):
    return functools.wraps(f)(lambda *args, **kwargs: f(*args, **kwargs)[0])


def print(*values, **options):
    pass


def cond(pred, true_fn=None, false_fn=None, name=None):
    return true_fn() if pred else false_fn()


def while_loop(cond, body, loop_vars, *args, **options):
    while cond(*loop_vars):
        after = body(*loop_vars)
        loop_vars = after if len(loop_vars) > 1 or isinstance(after, (list, tuple)) else [after]
    return loop_vars


def _tensors(outputs):
    """Here a list is a structure, and not one tensor."""
    return (
        [native.tensors(each) for each in outputs]
        if native.surely(isinstance(outputs, list))
        else native.tensors(outputs)
    )


def map_fn(fn, elems, *args, **options):
    return native.batched(_tensors(fn(native.sample(elems))), native.sample_count(elems))


vectorized_map = map_fn


def scan(fn, elems, initializer=None, **options):
    element = native.sample(elems)
    return native.batched(
        fn(element if initializer is None else initializer, element), native.sample_count(elems)
    )
