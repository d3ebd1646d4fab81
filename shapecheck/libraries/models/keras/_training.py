"""`fit`, `evaluate` and `predict`. Each runs the first batch, and the last if that is shorter."""

from _shapecheck import data, unknown
from tensorflow.data import Dataset

from . import _shapecheck as native
from . import losses, metrics
from ._shapecheck import surely
from .utils import PyDataset, pack_x_y_sample_weight, unpack_x_y_sample_weight


def _drawn(x, to_the_end):
    """The batches of something that makes its own; None for arrays."""
    if surely(isinstance(x, Dataset)):
        return x._ends(to_the_end)
    if surely(isinstance(x, PyDataset)):
        return [x[0]]
    if not native.is_plain_data(x):
        return [next(iter(x))]
    return None


def _cut(arrays, count, batch_size, to_the_end):
    sizes = native.batch_sizes(count, batch_size, to_the_end)
    return [pack_x_y_sample_weight(*native.batch_of(arrays, size)) for size in sizes]


def _batches(x, y, sample_weight, batch_size, steps):
    drawn = _drawn(x, steps is None)
    if drawn is not None:
        return drawn
    arrays = native.arrays(x), native.arrays(y), native.arrays(sample_weight)
    count = native.sample_count(arrays)
    return [count] if native.has_failed(count) else _cut(arrays, count, batch_size, steps is None)


class History:
    _survives_escape = True

    def __init__(self, model):
        self.model = model

    def __getattr__(self, name):
        return unknown("the history of training")


class Trainer:
    loss = _metrics = None
    stop_training = _has_failed = False
    optimizer = history = compiled_loss = compiled_metrics = metrics_names = unknown(
        "a part of a compiled model"
    )

    def compile(self, optimizer="rmsprop", loss=None, *settings, metrics=None, **options):
        if not surely(isinstance(optimizer, str)):
            self.optimizer = optimizer
        self.loss, self._metrics = loss, metrics

    def compute_loss(self, x=None, y=None, y_pred=None, sample_weight=None, training=True):
        if native.has_failed(y_pred):
            return y_pred
        for loss, target, output in native.paired(self.loss, y, y_pred, self._output_names):
            value = losses.chosen(loss)(target, output)
            if native.has_failed(value):
                return value
        return native.placeholder(())

    def compute_metrics(self, x, y, y_pred, sample_weight=None):
        # A list is for a model's one output; where it has several, there is an entry for each.
        is_for_one = native.is_one_tensor(y_pred) and surely(isinstance(self._metrics, (list, tuple)))
        for chosen, target, output in native.paired(
            [self._metrics] if is_for_one else self._metrics, y, y_pred, self._output_names
        ):
            for metric in chosen if surely(isinstance(chosen, (list, tuple))) else [chosen]:
                if native.has_failed(failure := metrics.measure(metric, target, output)):
                    return failure
        return unknown("the values of the metrics")

    def _judge(self, data, training):
        x, y, sample_weight = unpack_x_y_sample_weight(data)
        y_pred = self(x, training=training)
        loss = self.compute_loss(x=x, y=y, y_pred=y_pred, sample_weight=sample_weight)
        return loss if native.has_failed(loss) else self.compute_metrics(x, y, y_pred, sample_weight)

    def train_step(self, data):
        return self._judge(data, True)

    def test_step(self, data):
        return self._judge(data, False)

    def predict_step(self, data):
        return self(unpack_x_y_sample_weight(data)[0], training=False)

    def _run(self, step, batches):
        """After a failure the model is run no more, so that one cause gives one finding."""
        result = unknown("the result of a model that has failed")
        for batch in batches:
            if not surely(self._has_failed):
                result = batch if native.has_failed(batch) else step(batch)
                if native.has_failed(result):
                    self._has_failed = True
        return result

    def fit(
        self,
        x=None,
        y=None,
        batch_size=None,
        epochs=1,
        verbose="auto",
        callbacks=None,
        validation_split=0.0,
        validation_data=None,
        shuffle=True,
        class_weight=None,
        sample_weight=None,
        initial_epoch=0,
        steps_per_epoch=None,
        validation_steps=None,
        validation_batch_size=None,
        **options,
    ):
        unknown("a callback")(callbacks)
        # What is split off for validation changes the size of the last batch.
        steps = steps_per_epoch if surely(not validation_split) else 1
        self._run(self.train_step, _batches(x, y, sample_weight, batch_size, steps))
        if not surely(validation_data is None):
            is_packed = surely(isinstance(validation_data, (list, tuple)))
            held_out = (
                unpack_x_y_sample_weight(validation_data) if is_packed else (validation_data, None, None)
            )
            size = batch_size if validation_batch_size is None else validation_batch_size
            self._run(self.test_step, _batches(*held_out, size, validation_steps))
        return History(self)

    def evaluate(
        self, x=None, y=None, batch_size=None, verbose="auto", sample_weight=None, steps=None, **options
    ):
        unknown("a callback")(options.get("callbacks"))
        self._run(self.test_step, _batches(x, y, sample_weight, batch_size, steps))
        return unknown("the values of the loss and the metrics")

    def predict(self, x, batch_size=None, verbose="auto", steps=None, callbacks=None, **options):
        drawn = _drawn(x, False)
        if drawn is not None:
            return native.predictions(self._run(self.predict_step, drawn), None, 0)
        arrays = native.arrays(x)
        count = native.sample_count(arrays)
        if native.has_failed(count):
            return count
        size = native.batch_sizes(count, batch_size, False)[0]
        outputs = self._run(self.predict_step, [(native.batch_of(arrays, size),)])
        return native.predictions(outputs, size, count if steps is None else data(int))

    def _on_batch(self, step, x, y, sample_weight):
        arrays = native.arrays(x), native.arrays(y), native.arrays(sample_weight)
        count = native.sample_count(arrays)
        self._run(
            step,
            [count if native.has_failed(count) else pack_x_y_sample_weight(*native.batch_of(arrays, count))],
        )
        return unknown("the values of the loss and the metrics")

    def train_on_batch(self, x, y=None, sample_weight=None, class_weight=None, return_dict=False):
        return self._on_batch(self.train_step, x, y, sample_weight)

    def test_on_batch(self, x, y=None, sample_weight=None, return_dict=False):
        return self._on_batch(self.test_step, x, y, sample_weight)

    def predict_on_batch(self, x):
        return self.predict(x, batch_size=native.sample_count(native.arrays(x)))

    def reset_metrics(self):
        pass
