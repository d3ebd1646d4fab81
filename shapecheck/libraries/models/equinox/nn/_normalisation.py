import jax.numpy as jnp
from jax._shapecheck import divided, dropout, same_shape, sizes, weight

from equinox._module import Module, field
from equinox._shapecheck import channels as with_channels

from ._sequential import StatefulLayer
from ._stateful import NO_STATE, StateIndex, with_state

_GROUPS = "{} channels do not make {} groups"


class _ShapeNorm(Module):
    shape: tuple = field(static=True)
    eps: float = field(static=True)
    weight: object
    bias: object

    def __init__(
        self, shape, eps=1e-5, use_weight=True, use_bias=True, dtype=None, *, elementwise_affine=None
    ):
        if elementwise_affine is not None:
            use_weight = use_bias = elementwise_affine
        self.shape = sizes(shape)
        self.eps = eps
        self.weight = weight(self.shape, dtype) if use_weight else None
        self.bias = weight(self.shape, dtype) if use_bias else None

    def __call__(self, x, state=NO_STATE, *, key=None):
        message = "this layer normalises one example of shape {1}, but gets {0}"
        return with_state(same_shape(x, weight(self.shape), "layer", message), state)


class LayerNorm(_ShapeNorm):
    pass


class RMSNorm(_ShapeNorm):
    pass


class GroupNorm(Module):
    groups: int = field(static=True)
    channels: object = field(static=True)
    weight: object
    bias: object

    _expects = ("channels", "channels")

    def __init__(self, groups, channels=None, eps=1e-5, channelwise_affine=True, dtype=None):
        if channels is not None:
            divided(channels, groups, _GROUPS)
        self.groups = groups
        self.channels = channels
        self.weight = weight((channels,), dtype) if channelwise_affine else None
        self.bias = weight((channels,), dtype) if channelwise_affine else None

    def __call__(self, x, state=NO_STATE, *, key=None):
        if self.weight is None or self.channels == 1:
            divided(jnp.shape(x)[0], self.groups, _GROUPS)
            return with_state(dropout(x), state)
        return with_state(with_channels(x, self.channels), state)


class BatchNorm(StatefulLayer):
    weight: object
    bias: object
    ema_state_index: object
    axis_name: object
    inference: bool
    input_size: int = field(static=True)

    _expects = ("input_size", "channels")

    def __init__(
        self,
        input_size,
        axis_name,
        eps=1e-5,
        channelwise_affine=True,
        momentum=0.99,
        inference=False,
        dtype=None,
        mode="legacy",
    ):
        self.weight = weight((input_size,), dtype) if channelwise_affine else None
        self.bias = weight((input_size,), dtype) if channelwise_affine else None
        self.ema_state_index = StateIndex(None)
        self.axis_name = axis_name
        self.inference = inference
        self.input_size = input_size

    def __call__(self, x, state, *, key=None, inference=None):
        return with_channels(x, self.input_size), state
