# ruff: noqa: F401
from flax._shapecheck import clone
from flax.core.meta import with_partitioning
from flax.linen import initializers
from flax.linen.attention import combine_masks, make_attention_mask, make_causal_mask

from . import metrics
from .filterlib import All, Any, Everything, Not, Nothing, OfType, PathContains
from .helpers import Dict, List, Sequential, TrainState, cached_partial, eval_shape
from .metrics import Metric, MultiMetric
from .module import Module, Object, Pytree, data, dataclass, display, iter_modules, static, tabulate, view
from .nn.attention import MultiHeadAttention
from .nn.linear import Conv, ConvTranspose, Einsum, Embed, Linear, LinearGeneral, LoRA, LoRALinear
from .nn.normalization import BatchNorm, GroupNorm, InstanceNorm, LayerNorm, RMSNorm, SpectralNorm, WeightNorm
from .nn.pointwise import Dropout, PReLU
from .nn.recurrent import RNN, Bidirectional, GRUCell, LSTMCell, OptimizedLSTMCell, RNNCellBase, SimpleCell
from .optimizer import ModelAndOptimizer, Optimizer
from .rnglib import Rngs, RngStream, reseed, split_rngs
from .statelib import GraphDef, State, merge
from .variablelib import (
    BatchStat,
    Cache,
    Intermediate,
    LoRAParam,
    OptState,
    Param,
    Perturbation,
    RngCount,
    RngKey,
    RngState,
    Variable,
)
