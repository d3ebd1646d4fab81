"""`copy`."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Array,
    Attributes,
    Bound,
    Choice,
    Dict,
    Instance,
    List,
    Maybe,
    Repeated,
    Value,
    new_instance,
)
from ..binding import Table

copy = Table(None, "copy")


@copy.function("copy")
def shallow(x: Value) -> Value:
    if isinstance(x, Choice):
        return Choice(tuple(map(shallow, x.options)), x.from_data)
    if isinstance(x, Instance) and x.cls.find("__copy__") is not MISSING:
        return api.call(api.get_attribute(x, "__copy__"), (), {})
    if not isinstance(x, Instance | List | Dict | Array):
        return x
    if isinstance(x, Array):
        x.forget_contents()  # a shallow copy of a tensor shares its storage
    twin = _twin(x)
    if isinstance(twin, Instance):
        twin.payload = Attributes(twin) if isinstance(twin.payload, Attributes) else shallow(twin.payload)
    return twin


@copy.function("deepcopy")
def deep(x: Value, memo: Value = None) -> Value:
    return _DeepCopy().of(x)


class _DeepCopy:
    """One copy of an object graph. What was shared in the original is shared in the copy."""

    def __init__(self) -> None:
        self.twins: dict[int, Value] = {}

    def of(self, value: Value) -> Value:
        if isinstance(value, Instance | List | Dict | Array):
            return self.twins[id(value)] if id(value) in self.twins else self._of_mutable(value)
        if type(value) is tuple:
            return tuple(map(self.of, value))
        if isinstance(value, Repeated):
            return Repeated(self.of(value.head), self.of(value.element), value.count, self.of(value.tail))
        if isinstance(value, Bound):
            return Bound(value.function, self.of(value.receiver))
        if isinstance(value, Choice):
            return Choice(self.of(value.options), value.from_data)
        return Maybe(self.of(value.value)) if isinstance(value, Maybe) else value

    def _of_mutable(self, value: Instance | List | Dict | Array) -> Value:
        if isinstance(value, Instance) and value.cls.find("__deepcopy__") is not MISSING:
            self.twins[id(value)] = api.call(api.get_attribute(value, "__deepcopy__"), (Dict(),), {})
            return self.twins[id(value)]
        twin = self.twins[id(value)] = _twin(value)
        if isinstance(twin, Instance):
            twin.slots = {name: self.of(item) for name, item in twin.slots.items()}
            twin.payload = Attributes(twin) if isinstance(twin.payload, Attributes) else self.of(twin.payload)
        elif isinstance(twin, List):
            twin.items = self.of(twin.items)
        elif isinstance(twin, Dict):
            twin.entries = {self.of(key): self.of(item) for key, item in twin.entries.items()}
        return twin


def _twin(original: Instance | List | Dict | Array) -> Value:
    """A newborn object with the same contents."""
    if isinstance(original, Instance):
        made = new_instance(original.cls)
        made.slots, made.payload = dict(original.slots), original.payload
        return made
    return List(original.items, frozen=original.frozen) if isinstance(original, List) else original.copy()
