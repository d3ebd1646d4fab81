"""The base class of linen. Names, scopes and variables are kept by `flax._shapecheck`."""

import dataclasses
import functools

from _shapecheck import data, unknown
from jax._shapecheck import is_surely

from flax import _shapecheck as scopes
from flax._shapecheck import run_method, share_scope  # noqa: F401
from flax.core import DenyList

_ALL_BUT_INTERMEDIATES = DenyList("intermediates")


def compact(fun):
    fun.compact = True
    return fun


def nowrap(fun):
    fun.nowrap = True
    return fun


def merge_param(name, a, b):
    return b if a is None else a


def _entered(method):
    """A method that sets its module up, and makes it the parent of the modules that it builds."""
    if is_surely(getattr(method, "_is_entered", None), bool):
        return method

    @functools.wraps(method)
    def entered(*args, **kwargs):
        return run_method(method, *args, **kwargs)

    entered._is_entered = True
    return entered


class Variable:
    def __init__(self, module, collection, name):
        self._module = module
        self.collection = collection
        self.name = name

    @property
    def value(self):
        return scopes.get_variable(self._module, self.collection, self.name, unknown("a missing variable"))

    @value.setter
    def value(self, value):
        scopes.put_variable(self._module, self.collection, self.name, value)

    def is_mutable(self):
        return scopes.is_mutable(self._module, self.collection)


@dataclasses.dataclass(frozen=True, eq=False, kw_only=True)
class Module:
    parent: object = scopes.UNSPECIFIED
    name: object = None

    _survives_escape = True
    _field_names = ()
    scope = None
    path = module_paths = unknown("the path of a module")

    def __init_subclass__(cls, kw_only=False, **kwargs):
        for name in scopes.declare(cls, kw_only):
            setattr(cls, name, _entered(cls.__dict__[name]))

    def __post_init__(self):
        scopes.attach(self)

    def __setattr__(self, name, value):
        scopes.assign(self, name, value)

    def __getattr__(self, name):
        return scopes.attribute(self, name)

    def setup(self):
        pass

    def param(self, name, init_fn, *init_args, unbox=True, **init_kwargs):
        return scopes.param(self, name, init_fn(scopes.any_key(), *init_args, **init_kwargs))

    def variable(self, col, name, init_fn=None, *init_args, unbox=True, **init_kwargs):
        scopes.declare_variable(self, col, name, lambda: init_fn(*init_args, **init_kwargs))
        return Variable(self, col, name)

    def has_variable(self, col, name):
        return scopes.has_variable(self, col, name)

    def get_variable(self, col, name, default=None):
        return scopes.get_variable(self, col, name, default)

    def put_variable(self, col, name, value):
        scopes.put_variable(self, col, name, value)

    @property
    def variables(self):
        return scopes.variables_of(self)

    def sow(self, col, name, value, reduce_fn=lambda xs, x: xs + (x,), init_fn=tuple):
        earlier = scopes.get_variable(self, col, name, init_fn())
        scopes.put_variable(self, col, name, reduce_fn(earlier, value))
        return scopes.is_mutable(self, col)

    def perturb(self, name, value, collection="perturbations"):
        scopes.put_variable(self, collection, name, value)
        return value

    def is_mutable_collection(self, col):
        return scopes.is_mutable(self, col)

    def is_initializing(self):
        return scopes.is_initializing(self)

    def has_rng(self, name):
        return scopes.has_rng(self, name)

    def make_rng(self, name="params"):
        return scopes.any_key()

    def clone(self, *, parent=None, **updates):
        return dataclasses.replace(self, parent=parent, **updates)

    def copy(self, *, parent=scopes.UNSPECIFIED, name=None, **updates):
        return self.clone(parent=parent, name=name, **updates)

    def bind(self, variables, *args, rngs=None, mutable=False):
        return scopes.bound(self, variables, rngs, mutable)

    def unbind(self):
        return scopes.unbound(self), self.variables

    def apply(
        self, variables, *args, rngs=None, method=None, mutable=False, capture_intermediates=False, **kwargs
    ):
        run = apply(_unbound(method), self, mutable, capture_intermediates)
        return run(variables, *args, rngs=rngs, **kwargs)

    def init_with_output(
        self, rngs, *args, method=None, mutable=_ALL_BUT_INTERMEDIATES, capture_intermediates=False, **kwargs
    ):
        run = init_with_output(_unbound(method), self, mutable, capture_intermediates)
        return run(rngs, *args, **kwargs)

    def init(self, rngs, *args, **kwargs):
        return Module.init_with_output(self, rngs, *args, **kwargs)[1]

    lazy_init = init

    def tabulate(
        self,
        rngs,
        *args,
        depth=None,
        show_repeated=False,
        console_kwargs=None,
        table_kwargs=None,
        column_kwargs=None,
        compute_flops=False,
        compute_vjp_flops=False,
        **kwargs,
    ):
        self.init(rngs, *args, **kwargs)
        return data(str)


def _unbound(method):
    """A function of a module, from what `method=` may be."""
    if method is None:
        return lambda module, /, *args, **kwargs: module(*args, **kwargs)
    if is_surely(method, str):
        return lambda module, /, *args, **kwargs: getattr(module, method)(*args, **kwargs)
    return method.__func__ if is_surely(getattr(method, "__self__", None), Module) else method


def _run(fn, module, variables, rngs, mutable, captures, is_initializing, args, kwargs):
    if captures:
        mutable = (mutable, "intermediates")
        variables = {**variables, "intermediates": unknown("captured intermediates")}
    bound = scopes.bound(module, variables, rngs, mutable, is_initializing)
    return scopes.run_pass(bound, lambda: fn(bound, *args, **kwargs))


def apply(fn, module, mutable=False, capture_intermediates=False):
    def run(variables, *args, rngs=None, **kwargs):
        return _run(fn, module, variables, rngs, mutable, capture_intermediates, False, args, kwargs)

    return run


def init_with_output(fn, module, mutable=_ALL_BUT_INTERMEDIATES, capture_intermediates=False):
    def run(rngs, *args, **kwargs):
        return _run(fn, module, {}, rngs, mutable, capture_intermediates, True, args, kwargs)

    return run


def init(fn, module, mutable=_ALL_BUT_INTERMEDIATES, capture_intermediates=False):
    run = init_with_output(fn, module, mutable, capture_intermediates)
    return lambda rngs, *args, **kwargs: run(rngs, *args, **kwargs)[1]
