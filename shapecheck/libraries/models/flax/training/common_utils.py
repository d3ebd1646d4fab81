import jax
import jax.numpy as jnp


def shard(xs):
    devices = jax.local_device_count()
    return jax.tree.map(lambda x: x.reshape((devices, -1) + x.shape[1:]), xs)


def shard_prng_key(prng_key):
    return jax.random.split(prng_key, jax.local_device_count())


def stack_forest(forest):
    return jax.tree.map(lambda *leaves: jnp.stack(leaves), *forest)


def onehot(labels, num_classes, on_value=1.0, off_value=0.0):
    return jax.nn.one_hot(labels, num_classes, dtype=jnp.float32)
