from jax._shapecheck import is_surely

from flax._shapecheck import mapping_node, thawed


class FrozenDict(dict):
    _as_node = mapping_node

    def __getitem__(self, key):
        value = super().__getitem__(key)
        return FrozenDict(value) if is_surely(value, dict) else value

    def copy(self, add_or_replace=()):
        return FrozenDict({**self, **dict(add_or_replace)})

    def pop(self, key):
        return FrozenDict({name: value for name, value in self.items() if name != key}), self[key]

    def unfreeze(self):
        return thawed(self)


def freeze(xs):
    return FrozenDict(thawed(xs)) if is_surely(xs, dict) else xs


def unfreeze(x):
    return thawed(x)


def copy(x, add_or_replace=()):
    merged = {**thawed(x), **dict(add_or_replace)}
    return FrozenDict(merged) if is_surely(x, FrozenDict) else merged


def pop(x, key):
    if is_surely(x, FrozenDict):
        return x.pop(key)
    rest = thawed(x)
    return rest, rest.pop(key)
