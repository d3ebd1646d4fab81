"""Callbacks. Lightning's own that are not here only read what they are given."""

from _shapecheck import data, unknown
from torch._contexts import ignored

from ..core import saving
from ..core.hooks import LoopHooks


class Callback(LoopHooks):
    setup = teardown = on_sanity_check_start = on_sanity_check_end = on_exception = ignored
    log = log_dict = load_state_dict = ignored

    def state_dict(self):
        return {}


class _Quiet(Callback):
    """One of Lightning's own, which programs subclass."""

    __init__ = ignored

    def __getattr__(self, name):
        return data()


class ProgressBar(_Quiet):
    def get_metrics(self, trainer, pl_module):
        return data()


class TQDMProgressBar(ProgressBar): ...


class RichProgressBar(ProgressBar): ...


class LearningRateMonitor(_Quiet): ...


class EarlyStopping(_Quiet):
    def setup(self, trainer, pl_module, stage):
        trainer._may_stop_early = True


class Timer(EarlyStopping): ...


class ModelCheckpoint(_Quiet):
    best_model_path = last_model_path = data(str)

    def on_train_end(self, trainer, pl_module):
        self.best_model_path = self.last_model_path = saving.BestPath(trainer._checkpoint())


class GradientAccumulationScheduler(_Quiet):
    def setup(self, trainer, pl_module, stage):
        trainer.accumulate_grad_batches = unknown("a schedule of accumulation")


class BatchSizeFinder(_Quiet):
    def __init__(self, *args, batch_arg_name="batch_size", **kwargs):
        self._name = batch_arg_name

    def setup(self, trainer, pl_module, stage):
        for owner in (pl_module, trainer.datamodule):
            if owner is not None:
                for holder in (owner, owner.hparams):
                    if hasattr(holder, self._name):
                        setattr(holder, self._name, data(int))


class LambdaCallback(Callback):
    def __init__(self, **hooks):
        for name, hook in hooks.items():
            if hook is not None:
                setattr(self, name, hook)


class BaseFinetuning(_Quiet):
    freeze = make_trainable = unfreeze_and_add_param_group = staticmethod(ignored)

    def setup(self, trainer, pl_module, stage):
        self.freeze_before_training(pl_module)

    def on_train_epoch_start(self, trainer, pl_module):
        for optimizer in trainer.optimizers:
            self.finetune_function(pl_module, trainer.current_epoch, optimizer)


class BasePredictionWriter(_Quiet):
    write_on_batch_end = write_on_epoch_end = ignored
    _interval = "batch"

    def __init__(self, write_interval="batch"):
        self._interval = write_interval

    def on_predict_batch_end(self, trainer, pl_module, outputs, batch, batch_idx, dataloader_idx=0):
        if self._interval != "epoch":
            self.write_on_batch_end(trainer, pl_module, outputs, data(), batch, batch_idx, dataloader_idx)

    def on_predict_epoch_end(self, trainer, pl_module):
        if self._interval != "batch":
            self.write_on_epoch_end(trainer, pl_module, data(), data())
