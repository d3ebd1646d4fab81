"""Where, in which precision and in how many processes a trainer or a fabric runs."""

import copy
import dataclasses

import torch
from _shapecheck import data, known, surely, unknown

_KEEPING_DTYPES = (None, 32, "32", "32-true", 16, "16", "16-mixed", "bf16", "bf16-mixed")


class Placement:
    """The device is known only for the CPU. Unless more are asked for, there is one process."""

    def __init__(self, accelerator, strategy, devices, num_nodes, precision):
        on_cpu = surely(accelerator == "cpu")
        self.device = torch.device("cpu") if on_cpu else data()
        self.keeps_dtypes = surely(precision in _KEEPING_DTYPES)
        count = len(devices) if surely(isinstance(devices, list | tuple)) else devices
        is_counted = known(count) and isinstance(count, int) and count > 0
        self.devices = count if is_counted else 1
        self.world_size = self.devices * (num_nodes if known(num_nodes) else 1)
        self.is_alone = self.world_size == 1 and (is_counted or on_cpu) and surely(strategy == "auto")

    def place_module(self, module):
        module.to(device=self.device)
        if not self.keeps_dtypes:
            module.to(dtype=unknown("the precision that Lightning sets"))

    def place(self, batch):
        return moved(batch, self._place_tensor)

    def _place_tensor(self, tensor):
        tensor = tensor.to(device=self.device)
        if self.keeps_dtypes or not surely(isinstance(tensor, torch.Tensor)):
            return tensor
        is_cast = not surely(not tensor.is_floating_point())
        return tensor.to(dtype=unknown("the precision that Lightning sets")) if is_cast else tensor

    def gather(self, value):
        """A distributed strategy adds an axis even for one process, and the plain one does not."""
        if self.world_size > 1 and surely(isinstance(value, torch.Tensor)):
            return torch.stack([value] * self.world_size)
        if self.is_alone and surely(isinstance(value, torch.Tensor)):
            return value
        return unknown("what is gathered from processes that are not counted")


def moved(batch, move):
    """The batch, with `move` applied to each thing in it that has a `to`."""
    if surely(isinstance(batch, torch.Tensor)):
        return move(batch)
    if surely(type(batch) is list):
        return [moved(part, move) for part in batch]
    if surely(type(batch) is dict):
        return {key: moved(part, move) for key, part in batch.items()}
    if surely(isinstance(batch, tuple)):
        parts = [moved(part, move) for part in batch]
        return type(batch)(*parts) if hasattr(batch, "_fields") else tuple(parts)
    if surely(hasattr(batch, "to")):
        return move(batch)
    if surely(dataclasses.is_dataclass(batch)):
        twin = copy.copy(batch)
        vars(twin).update(moved(dict(vars(batch)), move))
        return twin
    if surely(isinstance(batch, dict)):
        twin = copy.copy(batch)
        twin.update(moved(dict(batch), move))
        return twin
    return batch
