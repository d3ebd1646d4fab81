"""TensorFlow 2. Its tensors also stand for those of Keras, whichever backend that runs on."""

from . import (  # noqa: F401 (importing a module fills its tables)
    creation,
    elementwise,
    gathering,
    image,
    layout,
    linalg,
    nests,
    nn,
    pipelines,
    reductions,
    shapes,
    tensor,
    variables,
    windows,
)
