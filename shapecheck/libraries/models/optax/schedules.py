"""A schedule gives one rate for each step count."""

import jax.numpy as jnp
from _shapecheck import data


def _schedule(*args, **options):
    return lambda count: jnp.multiply(count, data(float))


cosine_decay_schedule = cosine_onecycle_schedule = exponential_decay = join_schedules = _schedule
linear_onecycle_schedule = linear_schedule = piecewise_constant_schedule = _schedule
piecewise_interpolate_schedule = polynomial_schedule = sgdr_schedule = _schedule
warmup_constant_schedule = warmup_cosine_decay_schedule = warmup_exponential_decay_schedule = _schedule


def constant_schedule(value):
    return lambda count: value
