# ruff: noqa: F401
from flax.core import DenyList, FrozenDict, meta
from flax.core.meta import unbox, with_partitioning

from . import initializers
from .activation import PReLU
from .attention import (
    MultiHeadAttention,
    MultiHeadDotProductAttention,
    SelfAttention,
    combine_masks,
    make_attention_mask,
    make_causal_mask,
)
from .combinators import Sequential
from .initializers import ones, ones_init, zeros, zeros_init
from .linear import Conv, ConvLocal, ConvTranspose, Dense, DenseGeneral, Einsum, Embed
from .module import (
    Module,
    Variable,
    apply,
    compact,
    init,
    init_with_output,
    merge_param,
    nowrap,
    share_scope,
)
from .normalization import BatchNorm, GroupNorm, InstanceNorm, LayerNorm, RMSNorm, SpectralNorm, WeightNorm
from .recurrent import (
    RNN,
    Bidirectional,
    ConvLSTMCell,
    GRUCell,
    LSTMCell,
    MGUCell,
    OptimizedLSTMCell,
    RNNCellBase,
    SimpleCell,
)
from .spmd import with_logical_constraint, with_logical_partitioning
from .stochastic import Dropout
from .transforms import (
    checkpoint,
    cond,
    fold_rngs,
    jit,
    named_call,
    remat,
    remat_scan,
    scan,
    switch,
    vmap,
    while_loop,
)
