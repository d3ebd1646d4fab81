"""The loops over epochs and batches, which call the hooks in Lightning's order."""

from inspect import Parameter, _parameters

from _shapecheck import data, known, size, surely, unknown
from torch import Tensor
from torch._contexts import ignored
from torch.utils.data import DataLoader

from ..core.hooks import DataHooks
from ..core.module import require_one_number
from ..utilities import CombinedLoader

# By stage: the start of its loader's and its limit's names, and the trainer's flag for it.
_STAGES = {
    "train": ("train", "training"),
    "validation": ("val", "validating"),
    "test": ("test", "testing"),
    "predict": ("predict", "predicting"),
}


def overrides(owner, hook):
    function = getattr(getattr(owner, hook), "__func__", None)
    return not surely(function is getattr(DataHooks, hook, ignored))


def _fitted(hook):
    """`hook`, to be called with as many arguments as it takes. Their number differs between versions."""
    rows = _parameters(hook, Parameter.empty)
    if not surely(isinstance(rows, tuple)):
        return lambda *args, least=0: hook(*args[:least])
    positional = [default for _, kind, default, _ in rows if kind < Parameter.VAR_POSITIONAL]
    required = len([default for default in positional if default is Parameter.empty])
    most = 9 if any(kind == Parameter.VAR_POSITIONAL for _, kind, _, _ in rows) else len(positional)
    return lambda *args, least=0: hook(*args[: max(required, min(least, most))])


class _Loop:
    def __init__(self, trainer, stage, given):
        self.trainer, self.model, self.stage, self.given = trainer, trainer.lightning_module, stage, given
        self.prefix, self.flag = _STAGES[stage]
        self.limit = getattr(trainer, f"limit_{self.prefix}_batches")
        if not surely(not trainer.fast_dev_run):
            self.limit = int(trainer.fast_dev_run)
        elif stage in ("train", "validation") and not surely(not trainer.overfit_batches):
            self.limit = trainer.overfit_batches
        self.on_batch_start = self._batch_hooks(f"on_{stage}_batch_start")
        self.on_batch_end = self._batch_hooks(f"on_{stage}_batch_end")

    def _batch_hooks(self, name):
        """Those that are overridden, each with the arguments that precede the batch's."""
        listeners = [(callback, (self.trainer, self.model)) for callback in self.trainer._listeners]
        return [
            (_fitted(getattr(owner, name)), leading)
            for owner, leading in (*listeners, (self.model, ()))
            if overrides(owner, name)
        ]

    def tell(self, hooks, args, spare):
        """The `spare` last arguments go only to a hook that requires them."""
        for hook, leading in hooks:
            hook(*leading, *args, least=len(leading) + len(args) - spare)

    def loaders(self):
        return self.trainer._provider(f"{self.prefix}_dataloader")() if self.given is None else self.given

    def batches(self, loader, limit):
        """Each batch with its position. Where it is not known how many run, the last one may not."""
        if self.trainer.world_size > 1 or not known(limit):
            limit = size("batches")
        elif isinstance(limit, float):
            count = len(loader)
            limit = None if limit == 1 else int(count * limit) if known(count) else size("batches")
        if limit is not None and surely(hasattr(loader, "__len__")) and not _is_streamed(loader):
            limit = None if surely(limit >= len(loader)) else limit
        return enumerate(loader) if limit is None else zip(range(limit), loader)

    def end_epoch(self, old_hook, outputs):
        trainer = self.trainer
        if outputs is not None:
            getattr(self.model, old_hook, ignored)(outputs)
        trainer._call(f"on_{self.stage}_epoch_end")
        for metric, is_written in trainer._logged_metrics.items():
            result = metric.compute()
            if surely(is_written) and not trainer.sanity_checking and surely(isinstance(result, Tensor)):
                require_one_number(result)
            metric.reset()
        trainer._logged_metrics = {}


def _is_streamed(loader):
    return isinstance(loader, DataLoader) and not surely(hasattr(loader.dataset, "__len__"))


class Evaluation(_Loop):
    """Validation, test or prediction."""

    def __init__(self, trainer, stage, given):
        super().__init__(trainer, stage, given)
        self.step = _fitted(getattr(self.model, f"{stage}_step"))
        self.keeps_outputs = stage == "predict" or overrides(self.model, f"{stage}_epoch_end")
        self.kept = None

    def run(self, limit=None):
        trainer, stage = self.trainer, self.stage
        if self.kept is None:
            self.kept = _each_loader(self.loaders())
        modes = [(module, module.training) for module in self.model.modules() if not surely(module.training)]
        pending, trainer._logged_metrics = trainer._logged_metrics, {}
        setattr(trainer, self.flag, not trainer.sanity_checking)
        getattr(self.model, f"on_{stage}_model_eval")()
        trainer._call(f"on_{stage}_start")
        trainer._call(f"on_{stage}_epoch_start")
        limit = self.limit if limit is None else limit
        outputs = [self._through(loader, at, limit) for at, loader in enumerate(self.kept)]
        outputs = (outputs[0] if len(outputs) == 1 else outputs) if self.keeps_outputs else None
        self.end_epoch(f"{stage}_epoch_end", outputs)
        trainer._call(f"on_{stage}_end")
        if stage != "predict":
            self.model.train()
            for module, mode in modes:
                module.training = mode
        setattr(trainer, self.flag, False)
        trainer._logged_metrics = pending
        return outputs

    def _through(self, loader, loader_at, limit):
        outputs, spare = [], 1 if len(self.kept) == 1 else 0
        for at, batch in self.batches(loader, limit):
            batch = self.trainer._transferred(batch, loader_at)
            self.tell(self.on_batch_start, (batch, at, loader_at), spare)
            output = self.step(batch, at, loader_at, least=3 - spare)
            self.tell(self.on_batch_end, (output, batch, at, loader_at), spare)
            if self.keeps_outputs:
                outputs.append(output)
        return outputs


def _each_loader(loaders):
    if surely(isinstance(loaders, CombinedLoader)):
        return (
            _each_loader(loaders.iterables) if surely(loaders._mode == "sequential") else [loaders._batches()]
        )
    if not surely(isinstance(loaders, list | tuple | dict)):
        return [] if surely(loaders is None) else [loaders]
    members = list(loaders.values() if isinstance(loaders, dict) else loaders)
    if all(surely(isinstance(member, DataLoader)) for member in members):
        return members
    return [unknown("batches that are given in a container")]


class Training(_Loop):
    def __init__(self, trainer, given, validation_loaders):
        super().__init__(trainer, "train", given)
        self.step = _fitted(self.model.training_step)
        self.backward = _fitted(self.model.backward)
        self.keeps_outputs = overrides(self.model, "training_epoch_end")
        rows = _parameters(self.model.training_step, None)
        # Lightning 1 takes a step for each optimizer.
        self.takes_optimizer = surely(len(rows) > 2) and len(trainer.optimizers) > 1
        self.validation = Evaluation(trainer, "validation", validation_loaders)
        has_loaders = validation_loaders is not None or any(
            overrides(owner, "val_dataloader") for owner in trainer._owners()
        )
        if not (has_loaders and overrides(self.model, "validation_step")) or surely(
            self.validation.limit == 0
        ):
            self.validation = None

    def run(self):
        trainer = self.trainer
        self._check_sanity()
        self.loader = self._loader()
        trainer.training = True
        trainer._call("on_train_start")
        first = trainer.current_epoch
        epochs, validates = self._plan()
        if known(epochs):
            for epoch in range(epochs):
                self._epoch(first + epoch, validates)
        else:
            self._epoch(first, validates)
            for epoch in range(epochs):
                self._epoch(first + epoch + 1, validates)
        trainer._call("on_train_end")
        trainer.training = False

    def _check_sanity(self):
        trainer, steps = self.trainer, self.trainer.num_sanity_val_steps
        if self.validation is None or not known(steps) or steps == 0 or not surely(not trainer.fast_dev_run):
            return
        trainer.sanity_checking = True
        for callback in trainer._listeners:
            callback.on_sanity_check_start(trainer, self.model)
        limit = self.validation.limit
        if known(limit) and not isinstance(limit, float):
            self.validation.run(limit if steps < 0 else min(steps, limit or steps))
        else:
            self.validation.run(steps if surely(limit == 1.0) and steps > 0 else size("batches"))
        for callback in trainer._listeners:
            callback.on_sanity_check_end(trainer, self.model)
        trainer.sanity_checking = False

    def _loader(self):
        loaders = self.loaders()
        if surely(isinstance(loaders, CombinedLoader)):
            return loaders._batches()
        if not surely(isinstance(loaders, list | tuple | dict)):
            return loaders
        members = loaders.values() if isinstance(loaders, dict) else loaders
        if all(surely(isinstance(member, DataLoader)) for member in members):
            return CombinedLoader(loaders, "max_size_cycle")._batches()
        return unknown("batches that are given in a container")

    def _plan(self):
        """How many epochs there are, or how many follow the first; and whether one is ever completed."""
        trainer = self.trainer
        if not surely(not trainer.fast_dev_run):
            return (1 if surely(trainer.fast_dev_run) else data(int)), True
        if not surely(trainer.max_steps in (-1, None)):
            steps = trainer.max_steps * trainer.accumulate_grad_batches
            is_sized = surely(isinstance(self.loader, DataLoader)) and not _is_streamed(self.loader)
            if self.limit is None and is_sized and self.model.automatic_optimization:
                if surely(steps < len(self.loader)):
                    self.limit = steps
                    return 1, trainer.val_check_interval is not None
                if surely(steps >= len(self.loader)):
                    return data(int), True
            self.limit = size("batches")
            return data(int), True
        is_fixed = known(trainer.max_epochs) and trainer.max_epochs not in (None, -1)
        if is_fixed and trainer.max_epochs <= 1:
            return max(trainer.max_epochs - trainer.current_epoch, 0), True
        if (
            is_fixed
            and known(trainer.current_epoch)
            and trainer.max_time is None
            and not trainer._may_stop_early
        ):
            return max(trainer.max_epochs - trainer.current_epoch, 0), True
        return data(int), True

    def _epoch(self, epoch, validates):
        trainer, outputs = self.trainer, [] if self.keeps_outputs else None
        trainer.current_epoch = epoch
        if not surely(trainer.reload_dataloaders_every_n_epochs == 0) and not surely(epoch == 0):
            self.loader = self._loader()
        trainer._call("on_train_epoch_start")
        for at, batch in self.batches(self.loader, self.limit):
            batch = trainer._transferred(batch, 0)
            self.tell(self.on_batch_start, (batch, at, 0), 1)
            output = self._optimise(batch, at)
            self.tell(self.on_batch_end, (output, batch, at, 0), 1)
            if self.keeps_outputs:
                outputs.append(output)
        if self.validation is not None and validates and self._is_validated(epoch):
            trainer.training = False
            self.validation.run()
            trainer.training = True
        self.end_epoch("training_epoch_end", outputs)
        trainer.current_epoch = epoch + 1

    def _is_validated(self, epoch):
        every = self.trainer.check_val_every_n_epoch
        return surely(every in (1, None)) or (epoch + 1) % every == 0

    def _optimise(self, batch, at):
        trainer, model = self.trainer, self.model
        if not model.automatic_optimization:
            output = self.step(batch, at, 0, least=2)
            trainer.global_step = unknown("the steps of manual optimization")
            return {"loss": output} if surely(isinstance(output, Tensor)) else output
        if self.takes_optimizer:
            outputs = [
                self._descend(self.step(batch, at, n, least=3)) for n in range(len(trainer.optimizers))
            ]
            trainer.global_step = unknown("the steps of several optimizers")
            return outputs
        output = self._descend(self.step(batch, at, 0, least=2))
        is_each = surely(trainer.accumulate_grad_batches == 1)
        trainer.global_step = trainer.global_step + 1 if is_each else unknown("accumulated steps")
        return output

    def _descend(self, output):
        if surely(isinstance(output, Tensor)):
            output = {"loss": output}
        if surely(isinstance(output, dict)):
            self.trainer._call("on_before_backward", output["loss"])
            self.backward(output["loss"], None, 0, least=1)
            self.trainer._call("on_after_backward")
        return output
