"""Questions about torch and the machine, and switches that change no shape."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import STR, Class, Instance, Native, Unknown, Value, from_data
from ..binding import Table
from .devices import DeviceName, default_device, device_value, placed
from .library import DEFAULTS, TENSOR, helpers

VERSION = "2.13.0"

# A program is taken to run eagerly, outside any tracer or compiler.
_FALSE = {
    "torch": "is_autocast_enabled is_autocast_cpu_enabled is_anomaly_enabled is_storage "
    "are_deterministic_algorithms_enabled",
    "torch._C": "_get_tracing_state _are_functorch_transforms_active",
    "torch._dynamo": "is_compiling",
    "torch._utils": "is_compiling",
    "torch.compiler": "is_compiling is_dynamo_compiling is_exporting",
    "torch.cuda": "is_current_stream_capturing",
    "torch.jit": "is_scripting is_tracing",
    "torch.onnx": "is_in_onnx_export",
    "torch.overrides": "has_torch_function has_torch_function_unary has_torch_function_variadic",
    "torch.xpu": "is_current_stream_capturing",
}
_FLAGS_OF_THE_ENVIRONMENT = {
    "torch": "is_grad_enabled is_inference_mode_enabled",
    "torch.accelerator": "is_available",
    "torch.backends.cuda": "is_built",
    "torch.backends.cudnn": "is_available",
    "torch.backends.mkldnn": "is_available",
    "torch.backends.mps": "is_available is_built",
    "torch.cuda": "is_available is_bf16_supported is_initialized",
    "torch.mps": "is_available",
    "torch.xpu": "is_available",
}
_NUMBERS_OF_THE_ENVIRONMENT = {
    "torch": "get_num_threads get_num_interop_threads initial_seed seed",
    "torch.accelerator": "device_count",
    "torch.backends.cudnn": "version",
    "torch.cuda": "current_device device_count max_memory_allocated max_memory_reserved memory_allocated "
    "memory_reserved",
    "torch.random": "initial_seed seed",
}
_SWITCHES = {
    "torch": "set_anomaly_enabled set_float32_matmul_precision set_flush_denormal set_num_interop_threads "
    "set_num_threads set_printoptions set_rng_state set_warn_always use_deterministic_algorithms "
    "_check _check_is_size",
    "torch._C": "_log_api_usage_once",
    "torch.cuda": "empty_cache manual_seed manual_seed_all reset_peak_memory_stats set_device synchronize",
    "torch.mps": "empty_cache manual_seed synchronize",
}
_GENERATORS = {"torch": "Generator get_rng_state manual_seed", "torch.random": "get_rng_state manual_seed"}


def _giving(answer: Value) -> Callable[..., Value]:
    def binding(*arguments: Value, **options: Value) -> Value:
        return answer

    return binding


def _version() -> Instance:
    """A string that compares as a version does: 2.13 is later than 2.4."""
    cls = Class("TorchVersion", (STR,))
    for name in ("lt", "le", "gt", "ge"):
        cls.slots[f"__{name}__"] = Native(f"TorchVersion.__{name}__", _comparing(name), binds=True)
    version = Instance(cls)
    version.payload = VERSION
    return version


def _comparing(relation: str) -> Callable[..., Value]:
    def binding(version: Value, other: Value) -> Value:
        if not isinstance(other, str | tuple):
            raise Undecided("a version that is not known")
        return getattr(operator, relation)(_release(VERSION), _release(str(other)))

    return binding


def _release(text: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", text)), 0, 0, 0][:3]


for _modules, _answer in (
    (_FALSE, False),
    (_FLAGS_OF_THE_ENVIRONMENT, from_data(bool)),
    (_NUMBERS_OF_THE_ENVIRONMENT, from_data(int)),
    (_SWITCHES, None),
    (_GENERATORS, from_data()),
):
    for _module, _names in _modules.items():
        Table(None, _module).function(_names)(_giving(_answer))

helpers.constant("__version__", _version())
helpers.constant("newaxis", None)
for _name in ("e", "inf", "nan", "pi"):
    helpers.constant(_name, getattr(math, _name))


@helpers.function("is_tensor")
def is_tensor(obj: Value) -> Value:
    answer = api.is_instance(obj, TENSOR)
    return Unknown("a value that may be a tensor", bool) if answer is None else answer


@helpers.function("get_default_device")
def get_default_device() -> Value:
    return device_value(default_device())


@helpers.function("set_default_device")
def set_default_device(device: DeviceName | None) -> None:
    DEFAULTS.write("device", placed(device, "cpu"))


def _builtin(name: str) -> Callable[..., Value]:
    def binding(*arguments: Value) -> Value:
        return api.call(api.imported(f"builtins.{name}"), arguments, {})

    return binding


for _name in ("float", "int", "max", "min"):
    helpers.function(f"sym_{_name}")(_builtin(_name))
