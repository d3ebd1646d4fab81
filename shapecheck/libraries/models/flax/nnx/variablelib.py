"""Variables: boxes that act as the arrays that they hold."""

import operator

from _shapecheck import unknown
from jax._shapecheck import untrusted

from flax._shapecheck import variable_node


def _forwarded(operation):
    def plain(self, other):
        return operation(self.raw_value, other)

    def reflected(self, other):
        return operation(other, self.raw_value)

    return plain, reflected


class Variable:
    _as_node = variable_node
    _survives_escape = True

    def __init__(self, value, **metadata):
        self.value = value
        for name, item in metadata.items():
            setattr(self, name, item)

    def __class_getitem__(cls, item):
        return cls

    @property
    def value(self):
        return self.raw_value

    @value.setter
    def value(self, value):
        self.raw_value = untrusted(value)

    def get_value(self):
        return self.raw_value

    def set_value(self, value):
        self.value = value

    def replace(self, value):
        return type(self)(value)

    def __getattr__(self, name):
        if name.startswith("__") or name == "raw_value":
            raise AttributeError(name)
        return getattr(self.raw_value, name, unknown("an attribute of a variable"))

    def __array__(self):
        return self.raw_value

    __jax_array__ = __array__

    def __getitem__(self, key):
        return self.raw_value if key is ... else self.raw_value[key]

    def __setitem__(self, key, value):
        self.value = value if key is ... else self.raw_value.at[key].set(value)

    def __len__(self):
        return len(self.raw_value)

    def __bool__(self):
        return True

    def __iter__(self):
        return iter(self.raw_value)

    def __neg__(self):
        return -self.raw_value

    __add__, __radd__ = _forwarded(operator.add)
    __sub__, __rsub__ = _forwarded(operator.sub)
    __mul__, __rmul__ = _forwarded(operator.mul)
    __truediv__, __rtruediv__ = _forwarded(operator.truediv)
    __floordiv__, __rfloordiv__ = _forwarded(operator.floordiv)
    __mod__, __rmod__ = _forwarded(operator.mod)
    __pow__, __rpow__ = _forwarded(operator.pow)
    __matmul__, __rmatmul__ = _forwarded(operator.matmul)
    __lt__, __gt__ = _forwarded(operator.lt)
    __le__, __ge__ = _forwarded(operator.le)


class Param(Variable):
    pass


class LoRAParam(Param):
    pass


class BatchStat(Variable):
    pass


class Cache(Variable):
    pass


class Intermediate(Variable):
    pass


class Perturbation(Intermediate):
    pass


class OptState(Variable):
    pass


class RngState(Variable):
    pass


class RngKey(RngState):
    pass


class RngCount(RngState):
    pass
