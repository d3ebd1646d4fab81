# ruff: noqa: F401
from equinox._shapecheck import inference_mode

from ._attention import MultiheadAttention, RotaryPositionalEmbedding
from ._conv import (
    Conv,
    Conv1d,
    Conv2d,
    Conv3d,
    ConvTranspose,
    ConvTranspose1d,
    ConvTranspose2d,
    ConvTranspose3d,
)
from ._linear import MLP, Dropout, Embedding, GRUCell, Identity, Linear, LSTMCell, PReLU
from ._normalisation import BatchNorm, GroupNorm, LayerNorm, RMSNorm
from ._pool import (
    AdaptiveAvgPool1d,
    AdaptiveAvgPool2d,
    AdaptiveAvgPool3d,
    AdaptiveMaxPool1d,
    AdaptiveMaxPool2d,
    AdaptiveMaxPool3d,
    AdaptivePool,
    AvgPool1d,
    AvgPool2d,
    AvgPool3d,
    MaxPool1d,
    MaxPool2d,
    MaxPool3d,
    Pool,
)
from ._sequential import Lambda, Sequential, StatefulLayer
from ._stateful import State, StateIndex, delete_init_state, make_with_state
