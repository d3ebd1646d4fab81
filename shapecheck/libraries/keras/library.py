"""What all of Keras shares: its tables and its global settings."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import SHARED, Instance, Record, Unknown, Value
from ..arguments import as_str
from ..binding import Table
from ..intrinsics import has_failed, surely
from ..tensorflow.library import Operations

ops = Operations("keras.ops")
# For the files under `models/`: operations on tensors, and the rest.
internal = Operations("keras._shapecheck")
helpers = Table(None, "keras._shapecheck")
config = Table(None, "keras.config", "keras.backend")
helpers.function("surely")(surely)
helpers.function("has_failed")(has_failed)


class Settings(Record):
    def __init__(self) -> None:
        self.born = SHARED - 1  # every file uses it, so each write must be journalled
        self.data_format: Value = "channels_last"
        self.floatx: Value = "float32"
        self.training: Value = None  # what the enclosing layer was told


SETTINGS = Settings()


@config.function("image_data_format")
def image_data_format() -> Value:
    return SETTINGS.data_format


@config.function("set_image_data_format")
def set_image_data_format(data_format: Value) -> None:
    SETTINGS.write("data_format", data_format)


@config.function("floatx")
def floatx() -> Value:
    return SETTINGS.floatx


@config.function("set_floatx")
def set_floatx(value: Value) -> None:
    SETTINGS.write("floatx", value)


@config.function("set_dtype_policy")
@Table(None, "keras.mixed_precision").function("set_global_policy set_dtype_policy")
def set_dtype_policy(policy: Value) -> None:
    set_floatx(Unknown("a dtype that a policy decides", str))


@config.function("epsilon")
def epsilon() -> float:
    return 1e-7


@config.function("backend")
def backend() -> Unknown:
    return Unknown("the backend of Keras", str)


def float_dtype() -> str | None:
    return SETTINGS.floatx if isinstance(SETTINGS.floatx, str) else None


def is_channels_last(data_format: Value) -> bool:
    return as_str(SETTINGS.data_format if data_format is None else data_format) == "channels_last"


def setting(layer: Instance, name: str) -> Value:
    """An attribute that the layer or its class stores."""
    return api.certain(layer.slots[name]) if name in layer.slots else layer.cls.find(name)


def title(layer: Instance) -> str:
    """What a message calls a layer."""
    name = setting(layer, "name")
    return f"{layer.cls.name} '{name}'" if isinstance(name, str) else layer.cls.name


def is_made_up(x: api.Array) -> bool:
    """Whether a search gave one array for an input. If a list was wanted, that is no fault of the model's."""
    return api.world.guide is not None and x.origin is None
