"""Fabric: the program keeps its own loop, and its models and loaders are wrapped."""

import torch
from _shapecheck import data, size, surely, unknown
from torch._contexts import Transparent, ignored
from torch.nn import Module

from ._placement import Placement
from .utilities import seed_everything


class Fabric:
    _survives_escape = True
    global_rank = local_rank = node_rank = 0
    is_global_zero = True
    print = log = log_dict = barrier = ignored
    seed_everything = staticmethod(seed_everything)

    def __init__(
        self, *, accelerator="auto", strategy="auto", devices="auto", num_nodes=1, precision=None, **options
    ):
        self._placement = Placement(accelerator, strategy, devices, num_nodes, precision)
        self.device, self.world_size = self._placement.device, self._placement.world_size
        callbacks = options.get("callbacks") or []
        self._callbacks = callbacks if isinstance(callbacks, list) else [callbacks]

    def __getattr__(self, name):
        return data()

    def launch(self, function=None, *args, **kwargs):
        return None if function is None else function(self, *args, **kwargs)

    def setup(self, module, *optimizers, scheduler=None, move_to_device=True, _reapply_compile=True):
        wrapped = self.setup_module(module)
        if not optimizers:
            return wrapped
        return (wrapped, *optimizers) if scheduler is None else (wrapped, *optimizers, scheduler)

    def setup_module(self, module, move_to_device=True, _reapply_compile=True):
        self._placement.place_module(module)
        return _FabricModule(module, self._placement)

    def setup_optimizers(self, *optimizers):
        return optimizers[0] if len(optimizers) == 1 else optimizers

    def setup_dataloaders(self, *dataloaders, use_distributed_sampler=True, move_to_device=True):
        loaders = [_FabricDataLoader(loader, self._placement) for loader in dataloaders]
        return loaders[0] if len(loaders) == 1 else loaders

    def backward(self, tensor, *args, model=None, **kwargs):
        tensor.backward(*args, **kwargs)

    def clip_gradients(self, *args, **kwargs):
        return data()

    def to_device(self, obj):
        return obj.to(device=self.device) if isinstance(obj, Module) else self._placement.place(obj)

    def all_gather(self, data, group=None, sync_grads=False):
        return self._placement.gather(data)

    def all_reduce(self, data, group=None, reduce_op="mean"):
        is_tensor = surely(isinstance(data, torch.Tensor))
        return data.to(device=self.device) if is_tensor else unknown("what is reduced over processes")

    def broadcast(self, obj, src=0):
        return obj if surely(src == 0) else unknown("what another process sends")

    def autocast(self, *args, **kwargs):
        return Transparent()

    no_backward_sync = rank_zero_first = autocast

    def init_module(self, empty_init=None):
        return _Creating(self._placement)

    init_tensor = init_module

    def call(self, hook_name, *args, **kwargs):
        for callback in self._callbacks:
            if hasattr(callback, hook_name):
                getattr(callback, hook_name)(*args, **kwargs)

    def save(self, path, state, filter=None):
        torch.save({name: _saved(value) for name, value in state.items()} if filter is None else data(), path)

    def load(self, path, state=None, strict=True, **options):
        checkpoint = torch.load(path)
        for name, value in list(state.items()) if state else ():
            if surely(isinstance(value, Module)):
                value.load_state_dict(checkpoint.get(name), strict)
            elif not surely(hasattr(value, "load_state_dict")):
                state[name] = data()
        return checkpoint

    def load_raw(self, path, obj, strict=True, **options):
        obj.load_state_dict(torch.load(path))


def _saved(value):
    return value.state_dict() if surely(isinstance(value, Module)) else value


class _Creating(Transparent):
    """New tensors land on the fabric's device, and in its precision."""

    def __new__(cls, placement):
        return object.__new__(cls)

    def __init__(self, placement):
        self._placement = placement

    def __enter__(self):
        torch.set_default_device(self._placement.device)
        if not self._placement.keeps_dtypes:
            torch.set_default_dtype(unknown("the precision that Lightning sets"))


class _FabricModule(Module):
    mark_forward_method = ignored

    def __init__(self, module, placement):
        object.__setattr__(self, "module", module)
        object.__setattr__(self, "_placement", placement)

    def forward(self, *args, **kwargs):
        if self._placement.keeps_dtypes:
            return self.module(*args, **kwargs)
        return self._placement.place(
            self.module(*self._placement.place(args), **self._placement.place(kwargs))
        )

    def __getattr__(self, name):
        return self.module if name in ("_original_module", "_forward_module") else getattr(self.module, name)

    def __setattr__(self, name, value):
        setattr(self.module, name, value)

    training = property(lambda self: self.module.training)
    device = property(lambda self: self._placement.device)

    def state_dict(self, *args, **kwargs):
        return self.module.state_dict(*args, **kwargs)

    def load_state_dict(self, *args, **kwargs):
        return self.module.load_state_dict(*args, **kwargs)


class _FabricDataLoader:
    def __init__(self, loader, placement):
        self._loader, self._placement = loader, placement
        self._share = size("batches") if placement.world_size > 1 else None

    def __getattr__(self, name):
        return getattr(self._loader, name)

    def __len__(self):
        return len(self._loader) if self._share is None else self._share

    def __iter__(self):
        if self._share is None:
            return (self._placement.place(batch) for batch in self._loader)
        return (self._placement.place(batch) for _, batch in zip(range(self._share), self._loader))
