"""Optimisers, whose updates have the shapes of the gradients, with their schedules and losses."""

from collections.abc import Callable
from typing import NamedTuple

import jax
import jax.numpy as jnp
from _shapecheck import unknown
from jax._shapecheck import counter, is_surely

from optax._shapecheck import updated

from .losses import *  # noqa: F403
from .schedules import *  # noqa: F403


class GradientTransformation(NamedTuple):
    init: Callable
    update: Callable


GradientTransformationExtraArgs = GradientTransformation


@jax.tree_util.register_pytree_node_class
class _Moments:
    """The state of an optimiser that keeps an array for each parameter. Its layout is not modelled."""

    def __init__(self, params):
        self._params = params

    def tree_flatten(self):
        return (self._params, unknown("the state of an optimiser")), None

    @classmethod
    def tree_unflatten(cls, static, children):
        return cls(children[0])

    def __getitem__(self, key):
        return unknown("the state of an optimiser")

    def __getattr__(self, name):
        return unknown("the state of an optimiser")

    def __iter__(self):
        return iter(unknown("the state of an optimiser"))


def _unknown_state(params):
    return unknown("the state of an optimiser")


def _update(updates, state, params=None, **extra):
    return updated(updates), state


def _update_moments(updates, state, params=None, **extra):
    return updated(updates, state._params, "the gradient", "the optimiser's state"), state


def _plain(*args, **options):
    return GradientTransformation(_unknown_state, _update)


def _with_moments(*args, **options):
    return GradientTransformation(lambda params: _Moments(updated(params)), _update_moments)


adam = adamw = adamax = adamaxw = adabelief = adadelta = adagrad = adan = amsgrad = _with_moments
lamb = lion = nadam = nadamw = radam = rmsprop = yogi = scale_by_adam = scale_by_rms = _with_moments

adafactor = fromage = lars = lbfgs = noisy_sgd = novograd = rprop = sgd = sign_sgd = sm3 = _plain
adaptive_grad_clip = add_decayed_weights = add_noise = apply_every = centralize = clip = ema = _plain
clip_by_block_rms = clip_by_global_norm = identity = keep_params_nonnegative = scale = set_to_zero = _plain
scale_by_learning_rate = scale_by_schedule = scale_by_trust_ratio = trace = zero_nans = _plain
apply_if_finite = masked = multi_transform = partition = MultiSteps = named_chain = _plain


def chain(*transformations):
    keeps_moments = any(
        each.update is _update_moments for each in transformations if is_surely(each, GradientTransformation)
    )
    return _with_moments() if keeps_moments else _plain()


def inject_hyperparams(inner_factory, *args, **options):
    return _plain


def apply_updates(params, updates):
    return updated(params, updates, "the parameters' tree", "that of the updates")


def incremental_update(new_tensors, old_tensors, step_size):
    return updated(new_tensors, old_tensors, "the new tree", "the old one")


def periodic_update(new_tensors, old_tensors, steps, update_period):
    return jax.lax.cond(counter() == 0, lambda: new_tensors, lambda: old_tensors)


def global_norm(updates):
    return counter().astype(jnp.float32)


def _stepped(optimiser, grads, state, params):
    """The parameters and the state after one step. An optimiser that is not known is not handed them."""
    if is_surely(optimiser, GradientTransformation):
        grads, state = optimiser.update(grads, state, params)
    return apply_updates(params, grads), state
