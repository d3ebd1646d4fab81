from _shapecheck import unknown

from . import ops
from ._shapecheck import is_one_tensor, surely


class Initializer:
    _survives_escape = True


class _Filler(Initializer):
    def __init__(self, *args, **options):
        pass

    def __call__(self, shape, dtype=None, **options):
        return ops.zeros(shape, dtype)


class Constant(Initializer):
    def __init__(self, value=0.0, **options):
        self.value = value

    def __call__(self, shape, dtype=None, **options):
        filled = ops.zeros(shape, dtype)
        return filled * self.value if is_one_tensor(self.value) else filled


constant = Constant
GlorotNormal = GlorotUniform = HeNormal = HeUniform = Identity = LecunNormal = _Filler
LecunUniform = Ones = Orthogonal = RandomNormal = RandomUniform = TruncatedNormal = _Filler
VarianceScaling = Zeros = _Filler
glorot_normal = glorot_uniform = he_normal = he_uniform = identity = lecun_normal = _Filler
lecun_uniform = ones = orthogonal = random_normal = random_uniform = truncated_normal = _Filler
variance_scaling = zeros = _Filler


def get(identifier):
    if surely(isinstance(identifier, str)):
        return _Filler()
    return identifier if surely(isinstance(identifier, Initializer)) else unknown("an initializer")
