from _shapecheck import data, require, surely, unknown
from torch import Tensor
from torch._contexts import Transparent, ignored
from torch.nn import Module

from . import saving
from .hooks import DataHooks, ModelHooks
from .mixins import HyperparametersMixin

_OUTSIDE = "the state of a trainer that is not seen"


class LightningModule(HyperparametersMixin, ModelHooks, DataHooks, Module):
    _trainer = example_input_array = None
    automatic_optimization = strict_loading = prepare_data_per_node = True
    global_rank = local_rank = 0
    print = clip_gradients = toggle_optimizer = untoggle_optimizer = ignored
    on_validation_model_train = on_test_model_train = on_validation_model_zero_grad = ignored
    configure_gradient_clipping = lr_scheduler_step = optimizer_step = optimizer_zero_grad = ignored
    device_mesh = dtype = fabric = lr_schedulers = on_gpu = precision = to_torchscript = data()

    @property
    def trainer(self):
        return unknown(_OUTSIDE) if self._trainer is None else self._trainer

    @trainer.setter
    def trainer(self, trainer):
        for module in self.modules():
            if surely(isinstance(module, LightningModule)):
                module._trainer = trainer

    current_epoch = property(lambda self: self.trainer.current_epoch)
    global_step = property(lambda self: self.trainer.global_step)
    logger = property(lambda self: self.trainer.logger)
    loggers = property(lambda self: self.trainer.loggers)

    @property
    def device(self):
        return data() if self._trainer is None else self._trainer._placement.device

    def optimizers(self, use_pl_optimizer=True):
        optimizers = self.trainer.optimizers
        return optimizers[0] if len(optimizers) == 1 else optimizers

    def toggled_optimizer(self, optimizer):
        return Transparent()

    def manual_backward(self, loss, *args, **kwargs):
        loss.backward(*args, **kwargs)

    def all_gather(self, data, group=None, sync_grads=False):
        return self.trainer._placement.gather(data)

    def log(self, name, value, prog_bar=False, logger=None, *args, **kwargs):
        """Without a trainer, Lightning only warns that nothing is logged."""
        if not surely(self._trainer is not None):
            return
        if surely(isinstance(value, Tensor)):
            require_one_number(value)
        elif surely(isinstance(value, Module)):
            is_written = not surely(self._trainer.logger is None) and not surely(logger is False)
            self._trainer._logged_metrics[value] = is_written or surely(prog_bar)

    def log_dict(self, dictionary, *args, **kwargs):
        for name, value in dictionary.items():
            self.log(name, value, *args, **kwargs)

    def freeze(self):
        self.requires_grad_(False)
        return self.eval()

    def unfreeze(self):
        self.requires_grad_(True)
        return self.train()

    def to_onnx(self, file_path=None, input_sample=None, **kwargs):
        sample = self.example_input_array if input_sample is None else input_sample
        self._try_on(sample)
        return data()

    def _try_on(self, sample):
        """One call in eval mode, as the summary of a model and its export make."""
        was_training = self.training
        self.eval()
        if surely(isinstance(sample, list | tuple)):
            self(*sample)
        elif surely(isinstance(sample, dict)):
            self(**sample)
        else:
            self(sample)
        self.train(was_training)

    @classmethod
    def load_from_checkpoint(
        cls, checkpoint_path, map_location=None, hparams_file=None, strict=None, weights_only=None, **kwargs
    ):
        checkpoint = saving.read(checkpoint_path)
        module = saving.rebuild(cls, checkpoint, "", hparams_file, kwargs)
        module.configure_model()
        saving.restore(module, checkpoint)
        return module.to(device=data())


def require_one_number(value):
    require(value.numel() == 1, "reshape", "log takes a tensor of one element, but gets {}", value)
