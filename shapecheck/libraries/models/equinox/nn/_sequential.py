from jax._shapecheck import is_surely

from equinox._module import Module

from ._stateful import NO_STATE, with_state


class StatefulLayer(Module):
    def is_stateful(self):
        return True


def _is_stateful(layer):
    return is_surely(layer, StatefulLayer) and layer.is_stateful()


class Sequential(StatefulLayer):
    layers: tuple

    def __init__(self, layers):
        self.layers = tuple(layers)

    def is_stateful(self):
        return any(_is_stateful(layer) for layer in self.layers)

    def __call__(self, x, state=NO_STATE, *, key=None):
        for layer in self.layers:
            if _is_stateful(layer):
                x, _ = layer(x, state=state, key=key)
            else:
                x = layer(x, key=key)
        return with_state(x, state)

    def __getitem__(self, i):
        return Sequential(self.layers[i]) if is_surely(i, slice) else self.layers[i]

    def __iter__(self):
        return iter(self.layers)

    def __len__(self):
        return len(self.layers)


class Lambda(Module):
    fn: object

    def __call__(self, x, *, key=None):
        return self.fn(x)
