"""Running a cell over a sequence, which linen and NNX do alike."""

import jax
import jax.numpy as jnp


def unrolled(rnn, inputs, initial, *, initial_carry=None, return_carry=None, time_major=None, **options):
    """`initial` gives the first carry for the shape of one step."""
    is_time_major = rnn.time_major if time_major is None else time_major
    axis = 0 if is_time_major else -1 - rnn.cell.num_feature_axes
    steps = jnp.moveaxis(inputs, axis, 0)
    carry = initial(steps.shape[1:]) if initial_carry is None else initial_carry
    carry, outputs = jax.lax.scan(rnn.cell, carry, steps)
    if not is_time_major:
        outputs = jax.tree.map(lambda output: jnp.moveaxis(output, 0, axis + steps.ndim), outputs)
    return (carry, outputs) if (rnn.return_carry if return_carry is None else return_carry) else outputs


def both_ways(rnn, inputs, *, initial_carry=None, return_carry=None, time_major=None, **options):
    first, second = (None, None) if initial_carry is None else initial_carry
    options = {
        **options,
        "return_carry": True,
        "time_major": rnn.time_major if time_major is None else time_major,
    }
    first, forward = rnn.forward_rnn(inputs, initial_carry=first, **options)
    second, backward = rnn.backward_rnn(inputs, initial_carry=second, **options)
    outputs = jax.tree.map(rnn.merge_fn or (lambda *pair: jnp.concatenate(pair, -1)), forward, backward)
    return (
        ((first, second), outputs)
        if (rnn.return_carry if return_carry is None else return_carry)
        else outputs
    )
