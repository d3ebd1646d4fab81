from flax._shapecheck import feed

from .module import Module, compact


class Sequential(Module):
    layers: object

    @compact
    def __call__(self, *args, **kwargs):
        result = self.layers[0](*args, **kwargs)
        for layer in self.layers[1:]:
            result = feed(layer, result)
        return result
