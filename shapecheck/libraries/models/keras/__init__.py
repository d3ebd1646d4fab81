# ruff: noqa: F401
from tensorflow import Tensor as KerasTensor
from tensorflow import device, name_scope

from .initializers import Initializer
from .layers import Input, InputSpec, Layer
from .losses import Loss
from .metrics import Metric
from .models import Model, Sequential
from .optimizers import Optimizer
