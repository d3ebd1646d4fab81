"""Devices: `torch.device`, how an argument names one, and where operands have to share one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from ... import rules
from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    OBJECT,
    Array,
    Choice,
    Class,
    Foreign,
    Library,
    Native,
    Unknown,
    Value,
    from_data,
)
from ...syntax import ir
from ..arguments import reads
from .library import DEFAULTS, torch

# The type of a device, such as "cuda"; its index is not followed. UNKNOWN_DEVICE where it is not known.
DeviceName: TypeAlias = str
UNKNOWN_DEVICE = "?"
_SOME_DEVICE = "a device that is not known"


@dataclass(frozen=True)
class Device(Foreign):
    """A `torch.device` of a known type."""

    name: str

    def attribute(self, name: str) -> Value:
        match name:
            case "type":
                return self.name
            case "index":
                return None if self.name == "cpu" else from_data()
            case "__enter__":
                return Native("torch.device.__enter__", self._enter)
            case "__exit__":
                return Native("torch.device.__exit__", lambda *details: None)
        raise Undecided(f"torch.device.{name} is not modelled")

    def _enter(self) -> Device:
        if self.name != DEFAULTS.device:
            DEFAULTS.write("device", None)
        return self

    def text(self) -> str | None:
        return self.name if self.name in ("cpu", "meta") else None


def device_value(name: str | None) -> Value:
    """What `x.device` gives. An unknown device is no `Device`, since two of those would compare equal."""
    if name is None or name == UNKNOWN_DEVICE:
        return Unknown(_SOME_DEVICE, from_data=True)
    return Device(name)


def names_device(value: Value) -> bool:
    """Whether an argument of `to` is certainly a device, and so not a dtype."""
    if isinstance(value, Choice):
        return all(map(names_device, value.options))
    if isinstance(value, Unknown):
        return value.reason == _SOME_DEVICE or value.type in (str, int)
    return isinstance(api.plain(value), Device | str | int)


@reads("DeviceName")
def as_device(value: Value, library: Library | None = None) -> DeviceName:
    if isinstance(value, Device):
        return value.name
    text = api.plain(value)
    return text.partition(":")[0] if isinstance(text, str) else UNKNOWN_DEVICE


def placed(device: DeviceName | None, otherwise: str | None) -> str | None:
    """The device of a result, given its `device=` argument."""
    return otherwise if device is None else None if device == UNKNOWN_DEVICE else device


def default_device() -> str | None:
    return DEFAULTS.device


def same_device(what: str, *operands: Array | None) -> str | None:
    """The one device that the operands of `what` must be on. A 0-d CPU tensor goes with any."""
    tensors = [x for x in operands if x is not None and not x.weak]
    devices = {x.device for x in tensors}
    if len(devices) == 1:
        return devices.pop()
    settled = [x.device for x in tensors if x.device and (x.device != "cpu" or x.shape.least_rank)]
    if len(set(settled)) > 1 and ("meta" in settled or _default_in_doubt()):
        return None
    device = rules.same_device(*settled, action=what)
    return None if device == "cpu" else device  # beside operands whose device is not known


def _default_in_doubt() -> bool:
    """Whether code that has not run may change the default device."""
    blocks = (
        node
        for source in api.sources_holding("device")
        for node in ir.walk(source.body)
        if type(node) is ir.With
    )
    return any(map(api.mentioned, ("set_default_device", "set_default_tensor_type"))) or any(
        isinstance(manager, ir.Call) and ir.last_name(manager.callee) == "device"
        for block in blocks
        for manager, _ in block.items
    )


def _construct(type: Value, index: Value = None) -> Value:
    return device_value(as_device(type))


torch.constant(
    "device",
    Class("device", (OBJECT,), construct=_construct, accepts=lambda value: isinstance(value, Device)),
)
