from _shapecheck import unknown

from . import _shapecheck as native


class Optimizer:
    _survives_escape = True

    def __init__(self, *args, **options):
        pass

    def __getattr__(self, name):
        return unknown("the state of an optimizer")

    def apply_gradients(self, grads_and_vars, **options):
        native.require_gradients(grads_and_vars)

    def apply(self, grads, trainable_variables=None):
        if trainable_variables is not None:
            native.require_gradients(zip(grads, trainable_variables))

    def build(self, variables):
        pass


class _BuiltIn(Optimizer):
    pass


SGD = Adadelta = Adafactor = Adagrad = Adam = Adamax = AdamW = Ftrl = Lamb = Lion = Muon = _BuiltIn
Nadam = RMSprop = _BuiltIn
