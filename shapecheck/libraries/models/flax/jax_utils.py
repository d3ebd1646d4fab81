import jax


def replicate(tree, devices=None):
    return jax.device_put_replicated(tree, devices)


def unreplicate(tree):
    return jax.tree.map(lambda leaf: leaf[0], tree)


def prefetch_to_device(iterator, size, devices=None):
    return iter(iterator)
