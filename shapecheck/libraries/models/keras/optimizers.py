from _shapecheck import unknown


class Optimizer:
    _survives_escape = True

    def __init__(self, *args, **options):
        pass

    def __getattr__(self, name):
        return unknown("the state of an optimizer")

    def apply_gradients(self, grads_and_vars, **options):
        pass

    def apply(self, grads, trainable_variables=None):
        pass

    def build(self, variables):
        pass


class _BuiltIn(Optimizer):
    pass


SGD = Adadelta = Adafactor = Adagrad = Adam = Adamax = AdamW = Ftrl = Lamb = Lion = Muon = _BuiltIn
Nadam = RMSprop = _BuiltIn
