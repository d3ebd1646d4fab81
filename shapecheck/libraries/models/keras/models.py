"""Functional, sequential and subclassed models."""

from _shapecheck import unknown

from . import _shapecheck as native
from . import tree
from ._shapecheck import surely
from ._training import Trainer
from .layers import Input, InputLayer, Layer
from .saving import load_model, load_weights, save_model  # noqa: F401


class Model(Trainer, Layer):
    _graph = _output_names = None

    def __init__(self, inputs=None, outputs=None, name=None, **options):
        super().__init__(name=name, **options)
        if not surely(inputs is None or outputs is None):
            self._connect(inputs, outputs)

    def _connect(self, inputs, outputs):
        self._graph, self.built = native.graph(inputs, outputs), True
        self._input, self._output = native.alone(inputs), native.alone(outputs)
        self._output_names = native.output_names(outputs)
        self._layers = native.graph_layers(self._graph)
        self._is_settled = native.is_settled(self._graph)

    def call(self, inputs, training=None, mask=None):
        return native.run_graph(self, inputs)

    @property
    def layers(self):
        return native.sublayers(self) if self._graph is None else list(self._layers)

    def get_layer(self, name=None, index=None):
        if index is not None:
            return self.layers[index]
        return native.named_layer(self.layers, name)

    @property
    def inputs(self):
        return tree.flatten(self.input)

    @property
    def outputs(self):
        return tree.flatten(self.output)

    @property
    def input_shape(self):
        return native.shapes_of(self.input)

    @property
    def output_shape(self):
        return native.shapes_of(self.output)

    def _keeps_all(self, *args, **options):
        pass

    summary = export = reset_states = _keeps_all
    save = save_weights = save_model
    load_weights = load_weights

    def to_json(self, **options):
        return unknown("the configuration of a model")


Functional = Model


def clone_model(model, input_tensors=None, clone_function=None, **options):
    if surely(input_tensors is None and clone_function is None and not options and model.built):
        return native.snapshot(model)
    return unknown("a model that is cloned with changes")


class Sequential(Model):
    _builds_itself = True
    _start = _tail = None  # the symbolic input, if it has one, and what its layers make of that

    def __init__(self, layers=None, trainable=True, name=None):
        Layer.__init__(self, trainable=trainable, name=name)
        self._layers, self._is_empty = [], True
        for layer in () if layers is None else layers:
            self.add(layer)

    def add(self, layer, rebuild=True):
        layer = native.input_layer(layer)
        if surely(isinstance(layer, InputLayer)):
            self._start = self._tail = layer.output
        else:
            if surely(self._is_empty):
                self._start = self._tail = native.first_input(layer)
            self._layers.append(layer)
            if not surely(self._tail is None):
                self._tail, self.built = layer(self._tail), True
        self._is_empty = False

    def pop(self, rebuild=True):
        layer = self._layers.pop()
        self._follow()
        return layer

    def build(self, input_shape=None):
        if surely(self._start is None) and input_shape is not None:
            self._start = Input(batch_shape=input_shape)
            self._follow()

    def _follow(self):
        self._tail = None if self._start is None else Sequential._through(self, self._start)

    def _through(self, x):
        for layer in self._layers:
            x = layer(x)
        return x

    def _unsettle(self, *args):
        """Unseen code may add layers to a model that is not yet compiled."""
        if self.loss is None:
            self._layers = unknown("the layers of a model that was handed to unknown code")
            self._tail = self._layers

    def call(self, inputs, training=None, mask=None):
        if native.has_failed(self._tail):
            return self._tail
        if not surely(self._start is None):
            inputs = native.with_rank_of(self, native.alone(inputs), self._start)
        self.built = True
        return self._through(inputs)

    @property
    def layers(self):
        return list(self._layers)

    @property
    def input(self):
        return unknown("the input of a model that has none") if self._start is None else self._start

    @property
    def output(self):
        return unknown("the output of a model that has no input") if self._tail is None else self._tail
