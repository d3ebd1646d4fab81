"""The trainer: its settings, and what it does before and after each of its loops."""

from argparse import ArgumentParser
from io import _overwrite_checkpoints

from _shapecheck import data, surely
from lightning_fabric._placement import Placement
from torch._contexts import ignored

from .. import loggers
from ..callbacks import Callback, ModelCheckpoint
from ..core import LightningDataModule, saving
from ._loops import Evaluation, Training, overrides

_TRANSFERS = ("on_before_batch_transfer", "transfer_batch_to_device", "on_after_batch_transfer")
_DEFAULTS = {
    "accumulate_grad_batches": 1,
    "check_val_every_n_epoch": 1,
    "enable_model_summary": True,
    "fast_dev_run": False,
    "limit_predict_batches": None,
    "limit_test_batches": None,
    "limit_train_batches": None,
    "limit_val_batches": None,
    "max_epochs": None,
    "max_steps": -1,
    "max_time": None,
    "num_sanity_val_steps": 2,
    "overfit_batches": 0,
    "reload_dataloaders_every_n_epochs": 0,
    "val_check_interval": None,
}


class Trainer:
    _survives_escape = True
    global_rank = local_rank = node_rank = current_epoch = global_step = 0
    is_global_zero = True
    training = validating = testing = predicting = sanity_checking = should_stop = _may_stop_early = False
    lightning_module = datamodule = None
    print = ignored

    def __init__(
        self,
        *,
        accelerator="auto",
        strategy="auto",
        devices="auto",
        num_nodes=1,
        precision=None,
        logger=None,
        callbacks=None,
        enable_checkpointing=True,
        **options,
    ):
        self._placement = Placement(accelerator, strategy, options.get("gpus", devices), num_nodes, precision)
        self.world_size, self.num_devices = self._placement.world_size, self._placement.devices
        for name, default in _DEFAULTS.items():
            setattr(self, name, options.get(name, default))
        self.logger = None if surely(logger is False) else loggers.Logger
        self.loggers = [] if self.logger is None else [self.logger]
        self.callbacks = _listed(callbacks)
        if self.checkpoint_callback is None and not surely(enable_checkpointing is False):
            self.callbacks.append(ModelCheckpoint())
        self._logged_metrics = {}  # each with whether its result must be one number

    def __getattr__(self, name):
        return data()

    @classmethod
    def add_argparse_args(cls, parent_parser, **kwargs):
        return ArgumentParser(parents=[parent_parser])

    @classmethod
    def from_argparse_args(cls, args, **kwargs):
        return cls(**{**vars(args), **kwargs})

    model = property(lambda self: self.lightning_module)
    evaluating = property(lambda self: self.validating or self.testing)

    @property
    def checkpoint_callback(self):
        for callback in self.callbacks:
            if surely(isinstance(callback, ModelCheckpoint)):
                return callback
        return None

    def fit(
        self, model, train_dataloaders=None, val_dataloaders=None, datamodule=None, ckpt_path=None, **options
    ):
        train_dataloaders = options.get("train_dataloader", train_dataloaders)  # its name in Lightning 1
        train_dataloaders = self._prepare("fit", model, datamodule, train_dataloaders, ckpt_path)
        if not surely(ckpt_path is None):
            self.current_epoch, self.global_step = data(int), data(int)
        self.optimizers = _optimizers(model.configure_optimizers())
        if surely(self.enable_model_summary) and surely(model.example_input_array is not None):
            model._try_on(self._transferred(model.example_input_array, 0))
        self._call("on_fit_start")
        _overwrite_checkpoints()
        Training(self, train_dataloaders, val_dataloaders).run()
        self._call("on_fit_end")
        self._finish("fit")

    def validate(
        self, model=None, dataloaders=None, ckpt_path=None, verbose=True, datamodule=None, **options
    ):
        given = options.get("val_dataloaders", dataloaders)
        self._evaluate("validate", "validation", model, given, datamodule, ckpt_path)
        return data()

    def test(self, model=None, dataloaders=None, ckpt_path=None, verbose=True, datamodule=None, **options):
        self._evaluate(
            "test", "test", model, options.get("test_dataloaders", dataloaders), datamodule, ckpt_path
        )
        return data()

    def predict(
        self,
        model=None,
        dataloaders=None,
        datamodule=None,
        return_predictions=None,
        ckpt_path=None,
        **options,
    ):
        outputs = self._evaluate("predict", "predict", model, dataloaders, datamodule, ckpt_path)
        return None if return_predictions is False else outputs

    def save_checkpoint(self, filepath, weights_only=None, storage_options=None):
        saving.write(filepath, self._checkpoint())

    def _checkpoint(self):
        return saving.dump(self.lightning_module, self.datamodule)

    def _evaluate(self, stage, name, model, loaders, datamodule, ckpt_path):
        model = self.lightning_module if model is None else model
        loaders = self._prepare(stage, model, datamodule, loaders, ckpt_path)
        outputs = Evaluation(self, name, loaders).run()
        self._finish(stage)
        return outputs

    def _prepare(self, stage, model, datamodule, loaders, ckpt_path):
        """All that precedes a loop. Returns the loaders, in whose place a data module may have been given."""
        if surely(isinstance(loaders, LightningDataModule)):
            datamodule, loaders = loaders, None
        self.lightning_module, model.trainer = model, self
        if datamodule is not None:
            self.datamodule, datamodule.trainer = datamodule, self
        elif loaders is not None:
            self.datamodule = None
        callbacks = [*self.callbacks, *_listed(model.configure_callbacks())]
        self._listeners = [callback for callback in callbacks if surely(isinstance(callback, Callback))]
        for owner in self._owners():
            owner.prepare_data()
        if self.datamodule is not None:
            self.datamodule.setup(stage)
        for callback in callbacks:
            callback.setup(self, model, stage)
        model.setup(stage)
        model.configure_model()
        if not surely(ckpt_path in (None, "best", "last")):
            saving.restore(model, saving.read(ckpt_path))
        self._placement.place_module(model)
        self._transfers = [self._provider(hook) for hook in _TRANSFERS]
        return loaders

    def _finish(self, stage):
        for owner in self._owners():
            owner.teardown(stage)
        for callback in self._listeners:
            callback.teardown(self, self.lightning_module, stage)

    def _owners(self):
        return (
            [self.lightning_module] if self.datamodule is None else [self.datamodule, self.lightning_module]
        )

    def _provider(self, hook):
        """The data module, if it has this hook, or else the module."""
        has_it = self.datamodule is not None and overrides(self.datamodule, hook)
        return getattr(self.datamodule if has_it else self.lightning_module, hook)

    def _transferred(self, batch, loader_at):
        before, transfer, after = self._transfers
        return after(transfer(before(batch, loader_at), self._placement.device, loader_at), loader_at)

    def _call(self, hook, *args):
        for callback in self._listeners:
            getattr(callback, hook)(self, self.lightning_module, *args)
        getattr(self.lightning_module, hook)(*args)


def _listed(things):
    if surely(things is None):
        return []
    return [things] if surely(not isinstance(things, list | tuple)) else list(things)


def _optimizers(configured):
    """The optimizers in any of the forms that `configure_optimizers` may return."""
    if (
        surely(isinstance(configured, list | tuple))
        and configured
        and isinstance(configured[0], list | tuple)
    ):
        return list(configured[0])
    return [entry["optimizer"] if surely(isinstance(entry, dict)) else entry for entry in _listed(configured)]
