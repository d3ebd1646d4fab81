"""An update leaves every parameter with its shape, so nothing has to be written."""

from _shapecheck import unknown
from jax._shapecheck import counter

from .module import Pytree
from .variablelib import OptState, Param


class Optimizer(Pytree):
    def __init__(self, model, tx, wrt=None, graph=None):
        self.step = OptState(counter())
        self.tx = tx
        self.opt_state = unknown("the state of an optimiser")
        self.wrt = wrt or Param
        if wrt is None:
            self.model = model  # as before Flax 0.11, which began to require `wrt`

    def update(self, *args, **kwargs):
        return unknown("the updates of an optimiser")


class ModelAndOptimizer(Optimizer):
    def __init__(self, model, tx, *, wrt=Param):
        super().__init__(model, tx, wrt)
        self.model = model
