"""What changes a whole tree of modules: its mode, its dtype and device, and its saved state."""

from __future__ import annotations

from ....interpreter import api
from ....interpreter.api import (
    MISSING,
    PLAIN,
    Array,
    Dict,
    Instance,
    Maybe,
    Unknown,
    Value,
    from_data,
)
from ....rules import Shape
from ....rules.require import require_same
from ...shared.dtypes import has_kind
from ..library import TORCH
from .common import helpers
from .members import as_dict, method
from .trees import (
    BUFFER,
    PARAMETER,
    TRANSIENT,
    Member,
    apply,
    contents,
    descendants,
    is_module,
    own_members,
    setting,
    train,
)

_MAX_NESTING = 4  # of the dicts in a checkpoint


method("apply")(lambda self, fn: apply(self, fn))
method("train")(lambda self, mode=True: train(self, mode))


def _held(module: Value) -> list[Array]:
    return contents(module)[1]


def _relabel(array: Array, dtype: str | None, device: str | None) -> None:
    if array.dtype != dtype and not has_kind(array.dtype, "biu"):
        array.write("dtype", dtype)
    if array.device != device:
        array.write("device", device)


@method("convert")
def convert(
    self: Value, *targets: Value, recurse: Value = True, dst_type: Value = None, **options: Value
) -> Value:
    """`Module.to`, which reads its arguments as `Tensor.to` does."""
    for array in _held(self):
        converted = TORCH.methods["to"].function(array, *targets, dst_type, **options)
        _relabel(array, converted.dtype, converted.device)
    return self


@helpers.function("cast")
def cast(module: Value, dtype: str) -> Value:
    for array in _held(module):
        _relabel(array, dtype, array.device)
    return module


@method("unsettle")
def unsettle(self: Value, dtypes: bool = False) -> None:
    """Code that we do not see may have moved the module, or changed its mode, or cast it too."""
    modules, arrays = contents(self)
    for array in arrays:
        _relabel(array, None if dtypes else array.dtype, None)
    mode = from_data(bool)
    for module in modules:
        module.write("training", mode)


@method("state_dict")
def state_dict(self: Value, *, prefix: str = "", keep_vars: Value = False) -> Dict:
    saved = []
    for owner in descendants(self, repeats=True):
        transient = setting(owner.value, "_transient_names") if is_module(owner.value) else ()
        for member in (*own_members(owner.value, PARAMETER), *own_members(owner.value, BUFFER)):
            value = member.value
            if getattr(value, "role", "") == TRANSIENT or (
                isinstance(transient, tuple) and member.name in transient
            ):
                continue
            name = prefix + ".".join(filter(None, (owner.name, member.name)))
            saved.append(
                Member(
                    name,
                    value.like() if isinstance(value, Array) else value,
                    owner.certain and member.certain,
                )
            )
    return as_dict(saved)


@helpers.function("load_state")
def load_state(module: Value, state: Value, assign: Value) -> None:
    for array in _held(module):
        array.forget_contents()
    if api.truth(assign) is not False:
        unsettle(module, dtypes=True)
    api.let_run()
    for member in descendants(module):
        if _may_resize_on_loading(member.value):
            for array in _held(member.value):
                array.write("shape", Shape.unknown())
    given = state.payload if isinstance(state, Instance) else state
    if not isinstance(given, Dict) or any(_adapts_state(member.value) for member in descendants(module)):
        return
    for name, held in state_dict(module).entries.items():
        saved = given.entries.get(name)
        if isinstance(held, Array) and isinstance(saved, Array) and held.shape.rank != 0:
            _require_fit(name, saved, held)


def _may_resize_on_loading(module: Value) -> bool:
    """Whether a hook or the project's own method sees the saved arrays before they are copied."""
    if not is_module(module):
        return False
    own = module.cls.find("_load_from_state_dict")
    is_overridden = isinstance(own, api.Function) and own.code.module.in_project
    return is_overridden or setting(module, "_is_adapted_by_state") is not False


def _adapts_state(module: Value) -> bool:
    """Whether a module may reshape what it loads."""
    if not is_module(module):
        return False
    overrides = module.cls.find("_load_from_state_dict") is not MISSING
    return overrides or setting(module, "_adapts_state") is not False or setting(module, "_lazy") is True


def _require_fit(name: str, saved: Array, held: Array) -> None:
    require_same(
        saved.shape,
        held.shape,
        "layer",
        lambda: f"{name} has shape {held.shape}, but the saved one has {saved.shape}",
    )


@helpers.function("snapshot")
def snapshot(value: Value, depth: int = 0) -> Value:
    """A value as it comes back from a file, on whichever device. Objects are not followed."""
    content = value.payload if isinstance(value, Instance) and isinstance(value.payload, Dict) else value
    if isinstance(content, Array):
        return content.like(device=None if content.library is TORCH else content.device)
    if type(content) is Dict and depth < _MAX_NESTING:
        entries = {key: snapshot(entry, depth + 1) for key, entry in content.entries.items()}
        return Dict(entries, open=content.open)
    if isinstance(content, Maybe):
        return Maybe(snapshot(content.value, depth))
    return content if type(content) in PLAIN else Unknown("a value loaded from a file")
