"""What torch's modules hold, for a model's summary."""

from __future__ import annotations

from ...dims import Dim
from ...interpreter import api
from ...interpreter.api import Args, Array, Instance, Kwargs, Value
from ..shared.observing import Anatomy
from .costs import Work, multiply_adds
from .gradients import is_trainable
from .nn.trees import MODULE, PARAMETER, descendants, is_module, own_members


def submodules(module: Value) -> list[tuple[str, Instance]]:
    return [(m.name, m.value) for m in own_members(module, MODULE) if m.certain and is_module(m.value)]


def own_parameters(module: Value) -> list[Array]:
    members = own_members(module, PARAMETER) if is_module(module) else ()
    return [member.value for member in members if member.certain and isinstance(member.value, Array)]


def unfollowed(module: Value) -> list[str]:
    """The names of the attributes that may hold parameters, though we cannot tell."""
    owners = descendants(module)
    names = [owner.name for owner in owners if not owner.certain]
    for owner in (owner for owner in owners if owner.certain):
        doubtful = (member.name for member in own_members(owner.value, PARAMETER) if not member.certain)
        names += [f"{owner.name}.{name}".strip(".?") or owner.value.cls.name for name in doubtful]
        if owner.value.cls.opaque:
            names.append(owner.name or owner.value.cls.name)
    outermost = (name for name in names if not any(name.startswith(f"{other}.") for other in names))
    return list(dict.fromkeys(outermost))


def _named(module: Value) -> list[tuple[str, Instance]]:
    return [(member.name, member.value) for member in descendants(module) if is_module(member.value)]


def _parameters(module: Value) -> list[Array]:
    return [each for member in descendants(module) if member.certain for each in own_parameters(member.value)]


def _cost(module: Value, name: str, args: Args, kwargs: Kwargs, result: Value) -> Dim | None:
    return multiply_adds(name, Work(args, kwargs, result, own_parameters(module)))


ANATOMY = Anatomy(
    lambda model: [api.imported("torch.nn.Module")],
    is_module,
    submodules,
    _named,
    own_parameters,
    _parameters,
    is_trainable,
    unfollowed,
    _cost,
)
