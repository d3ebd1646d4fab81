"""accelerate: it moves models and batches to a device, and leaves their shapes as they are."""

from __future__ import annotations

import contextlib
from io import _overwrite_checkpoints
from typing import Any

import torch
from _shapecheck import data, size, surely, unknown
from torch.utils.data import DataLoader

from .utils import _each_tensor, send_to_device, set_seed  # noqa: F401

_NOT_MODELLED = "a part of accelerate that is not modelled"


class PartialState:
    """That of the main process, among any number."""

    _survives_escape = True
    is_main_process = is_local_main_process = True
    process_index = local_process_index = 0

    def __init__(self, *args: Any, **options: Any) -> None:
        self.device, self.num_processes = torch.device(data(str)), size("processes", 1)

    def __getattr__(self, name: str) -> Any:
        return unknown(_NOT_MODELLED)

    def _unchanged(self, *args: Any, **options: Any) -> Any:
        return contextlib.nullcontext()

    def _only_reads(self, *args: Any, **options: Any) -> None:
        pass

    main_process_first = local_main_process_first = _unchanged
    wait_for_everyone = print = _only_reads


class Accelerator(PartialState):
    accumulate = autocast = no_sync = join_uneven_inputs = PartialState._unchanged
    init_trackers = log = end_training = free_memory = clip_grad_value_ = PartialState._only_reads
    load_state = register_for_checkpointing = PartialState._only_reads

    @property
    def sync_gradients(self) -> bool:
        return data(bool)

    @property
    def mixed_precision(self) -> str:
        return data(str)

    def prepare(self, *parts: Any, **options: Any) -> Any:
        prepared = tuple(self._prepared(part) for part in parts)
        return prepared[0] if len(prepared) == 1 else prepared

    def _prepared(self, part: Any, *args: Any, **options: Any) -> Any:
        if surely(isinstance(part, DataLoader)):
            return _OnDevice(part, self.device)
        if surely(isinstance(part, torch.nn.Module)):
            mode = part.training
            part._unsettle(True)  # mixed precision may cast it too
            part.train(mode)
        return part

    prepare_model = prepare_data_loader = prepare_optimizer = prepare_scheduler = _prepared

    def unwrap_model(self, model: Any, *args: Any, **options: Any) -> Any:
        return model

    def get_state_dict(self, model: Any, *args: Any, **options: Any) -> Any:
        return model.state_dict()

    def save_state(self, *args: Any, **options: Any) -> None:
        _overwrite_checkpoints()

    save_model = save_state

    def save(self, obj: Any, f: Any, *args: Any, **options: Any) -> None:
        torch.save(obj, f)

    def backward(self, loss: Any, **options: Any) -> None:
        loss.backward(**options)

    def clip_grad_norm_(self, parameters: Any, *args: Any, **options: Any) -> Any:
        return torch.empty((), device=self.device)

    def gather(self, tensor: Any) -> Any:
        return _each_tensor(tensor, lambda part: _with_rows(part, self.num_processes * _rows(part)))

    def gather_for_metrics(self, input_data: Any, **options: Any) -> Any:
        rows = size("gathered", 1)  # the samples that filled up the last batch are dropped
        return _each_tensor(input_data, lambda part: _with_rows(part, rows))

    def reduce(self, tensor: Any, *args: Any, **options: Any) -> Any:
        return _each_tensor(tensor, torch.empty_like)

    def pad_across_processes(self, tensor: Any, dim: int = 0, *args: Any, **options: Any) -> Any:
        def padded(part: Any) -> Any:
            sizes = list(part.shape)
            sizes[dim] = size("longest", 1)
            return part.new_empty(sizes)

        return _each_tensor(tensor, padded)


class _OnDevice(DataLoader):
    def __init__(self, loader: DataLoader, device: Any) -> None:
        self.base_dataloader, self.device = loader, device

    def __getattr__(self, name: str) -> Any:
        return getattr(self.base_dataloader, name, unknown(_NOT_MODELLED))

    def __len__(self) -> int:
        return size("batches", 1)

    def __iter__(self) -> Any:
        return (send_to_device(batch, self.device) for batch in self.base_dataloader)


def _rows(tensor: Any) -> int:
    return len(tensor) if tensor.ndim else 1


def _with_rows(tensor: Any, rows: int) -> Any:
    """A single process leaves a scalar as it is, and several make a vector of theirs."""
    return tensor.new_empty(rows, *tensor.shape[1:]) if surely(tensor.ndim > 0) else data(None)


def init_empty_weights(*args: Any, **options: Any) -> Any:
    return contextlib.nullcontext()


def notebook_launcher(function: Any, args: Any = (), *others: Any, **options: Any) -> None:
    function(*args)
