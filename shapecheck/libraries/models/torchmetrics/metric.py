"""The base of metrics, as programs subclass it, and that of the library's own."""

import copy

import torch
from _shapecheck import data, surely, unknown
from torch._contexts import Transparent, ignored
from torch.nn import Module


class Metric(Module):
    is_differentiable = higher_is_better = full_state_update = None
    persistent = sync = unsync = ignored
    _defaults = ()

    def __init_subclass__(cls, **kwargs):
        """The library squeezes any result that has one element."""
        if "compute" in vars(cls):
            compute = cls.compute
            cls.compute = lambda self, *args, **kwargs: _squeezed(compute(self, *args, **kwargs))

    def __getattr__(self, name):
        return data()

    def add_state(self, name, default, dist_reduce_fx=None, persistent=False):
        """A state follows the metric to its device, which is not followed."""
        default = default.to(device=data()) if isinstance(default, torch.Tensor) else default
        self._defaults = (*self._defaults, (name, default, dist_reduce_fx))
        setattr(self, name, _fresh(default))

    def reset(self):
        for name, default, _ in self._defaults:
            setattr(self, name, _fresh(default))

    def forward(self, *args, **kwargs):
        """The result for this batch alone. The batch is added to the states too."""
        before = [(name, getattr(self, name)) for name, _, _ in self._defaults]
        self.reset()
        self.update(*args, **kwargs)
        result = self.compute()
        for name, state in before:
            setattr(self, name, state)
        self.update(*args, **kwargs)
        return result

    def clone(self):
        return copy.deepcopy(self)

    def sync_context(self, *args, **kwargs):
        return Transparent()

    def set_dtype(self, dst_type):
        for name, default, _ in self._defaults:
            if isinstance(default, torch.Tensor):
                setattr(self, name, getattr(self, name).to(dst_type))
        return self

    def __add__(self, other):
        return unknown("a composed metric")

    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __pow__ = __getitem__ = __add__


def _fresh(default):
    return default.clone() if isinstance(default, torch.Tensor) else []


def _squeezed(result):
    if surely(isinstance(result, torch.Tensor)):
        return result.squeeze() if result.numel() == 1 else result
    if surely(type(result) is dict):
        return {name: _squeezed(value) for name, value in result.items()}
    if surely(type(result) in (tuple, list)):
        return type(result)(_squeezed(value) for value in result)
    return result


class Measured(Metric):
    """One of the library's own. `_measure` checks a batch, and gives the shape of the result or None."""

    _shape = None

    def update(self, *args, **kwargs):
        self._shape = self._measure(*args, **kwargs)

    def forward(self, *args, **kwargs):
        self.update(*args, **kwargs)
        return self.compute()

    def compute(self):
        return result_of(self._shape)


def result_of(shape):
    if not surely(isinstance(shape, tuple)):
        return unknown("the result of a metric")
    return torch.empty(shape, dtype=unknown("a metric's dtype"), device=data())


def are_tensors(*values):
    return all(surely(isinstance(value, torch.Tensor)) for value in values)
