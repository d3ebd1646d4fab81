import numpy as np
from _shapecheck import surely, unknown

from ..spaces import Box, Dict, Discrete, MultiBinary, MultiDiscrete, Tuple


def batch_space(space, n=1):
    if surely(isinstance(space, Dict)):
        return Dict([(key, batch_space(part, n)) for key, part in space.items()])
    if surely(isinstance(space, Tuple)):
        return Tuple([batch_space(part, n) for part in space])
    if surely(isinstance(space, Discrete)):
        return MultiDiscrete(np.full((n,), space.n), space.dtype)
    if surely(isinstance(space, Box | MultiBinary | MultiDiscrete)):
        return Box(0, 1, (n, *space.shape), space.dtype)
    return unknown("a kind of space that is not modelled")
