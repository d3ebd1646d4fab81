"""`nn.Module`. Submodules, parameters and buffers are ordinary attributes, which native helpers find."""

from __future__ import annotations

from typing import Any, Self

from _shapecheck import known, release, unknown

from torch import Tensor
from torch import _shapecheck as native
from torch.utils.hooks import RemovableHandle


class Module:
    _survives_escape = True
    _version = 1
    training = True
    call_super_init = dump_patches = False

    # Few modules have any of these, so they start as shared constants and are replaced, never changed.
    _hooked = False
    _hooks_before = _hooks_after = _all_before = _all_after = ()
    _buffer_names = _transient_names = ()
    _has_unnamed_members = _has_unnamed_parameters = _adapts_state = _is_adapted_by_state = False

    __call__ = _call_impl = _wrapped_call_impl = native.call
    children = native.children
    named_children = native.named_children
    modules = native.modules
    named_modules = native.named_modules
    parameters = native.parameters
    named_parameters = native.named_parameters
    buffers = native.buffers
    named_buffers = native.named_buffers
    apply = native.apply
    train = native.train
    to = type = to_empty = native.convert
    state_dict = native.state_dict
    _unsettle = native.unsettle

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return unknown("a module with no forward method")

    def _call_with_hooks(self, /, *args: Any, **kwargs: Any) -> Any:
        if not self._hooked:
            return self.forward(*args, **kwargs)
        for handle in (*Module._all_before, *self._hooks_before):
            if handle.removed:
                continue
            if handle.with_kwargs:
                args, kwargs = handle.hook(self, args, kwargs) or (args, kwargs)
            elif (changed := handle.hook(self, args)) is not None:
                args = changed if isinstance(changed, tuple) else (changed,)
        output = self.forward(*args, **kwargs)
        for handle in (*Module._all_after, *self._hooks_after):
            if not handle.removed:
                seen = (args, kwargs, output) if handle.with_kwargs else (args, output)
                changed = handle.hook(self, *seen)
                output = output if changed is None else changed
        return output

    def register_forward_pre_hook(
        self, hook: Any, *, prepend: bool = False, with_kwargs: bool = False
    ) -> RemovableHandle:
        handle = RemovableHandle(hook=hook, with_kwargs=with_kwargs)
        self._hooks_before = (handle, *self._hooks_before) if prepend else (*self._hooks_before, handle)
        self._hooked = True
        return handle

    def register_forward_hook(
        self, hook: Any, *, prepend: bool = False, with_kwargs: bool = False, always_call: bool = False
    ) -> RemovableHandle:
        handle = RemovableHandle(hook=hook, with_kwargs=with_kwargs)
        self._hooks_after = (handle, *self._hooks_after) if prepend else (*self._hooks_after, handle)
        self._hooked = True
        return handle

    def register_backward_hook(self, hook: Any, prepend: bool = False) -> RemovableHandle:
        release(hook)
        return RemovableHandle()

    register_full_backward_hook = register_full_backward_pre_hook = register_backward_hook

    def _register_state_dict_hook(self, hook: Any, with_module: bool = False) -> RemovableHandle:
        self._adapts_state = True
        release(hook)
        return RemovableHandle()

    def _register_load_state_dict_pre_hook(self, hook: Any, with_module: bool = False) -> RemovableHandle:
        self._adapts_state = self._is_adapted_by_state = True
        release(hook)
        return RemovableHandle()

    register_load_state_dict_pre_hook = register_load_state_dict_post_hook = (
        _register_load_state_dict_pre_hook
    )
    register_state_dict_pre_hook = register_state_dict_post_hook = _register_state_dict_hook

    @property
    def _forward_hooks(self) -> Any:
        return unknown("a module's table of hooks")

    _forward_pre_hooks = _backward_hooks = _backward_pre_hooks = _forward_hooks

    def add_module(self, name: str, module: Module) -> None:
        if known(name):
            setattr(self, name, module)
        else:
            self._has_unnamed_members = True

    register_module = register_parameter = add_module

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        Module.add_module(self, name, tensor)
        self._buffer_names += (name,)
        if not persistent:
            self._transient_names += (name,)

    @property
    def _modules(self) -> Any:
        return _Members(self, "module", self.add_module)

    @_modules.setter
    def _modules(self, modules: Any) -> None:
        replacements = list(modules.items())
        self._modules.clear()
        self._modules.update(replacements)

    @property
    def _parameters(self) -> Any:
        return _Members(self, "parameter", self.register_parameter)

    @property
    def _buffers(self) -> Any:
        return _Members(self, "buffer", self.register_buffer)

    @property
    def _non_persistent_buffers_set(self) -> set[str]:
        return set(self._transient_names)

    def _remove(self, name: str) -> None:
        delattr(self, name)

    def get_submodule(self, target: str) -> Any:
        found = self
        for name in target.split(".") if target else ():
            found = getattr(found, name)
        return found

    get_parameter = get_buffer = get_submodule

    def set_submodule(self, target: str, module: Module, strict: bool = False) -> None:
        parent, _, name = target.rpartition(".")
        self.get_submodule(parent).add_module(name, module)

    def load_state_dict(self, state_dict: Any, strict: bool = True, assign: bool = False) -> Any:
        native.load_state(self, state_dict, assign)
        return unknown("the keys that did not match"), unknown("the keys that did not match")

    def eval(self) -> Self:
        return self.train(False)

    def cuda(self, device: Any = None) -> Self:
        return native.convert(self, "cuda")

    def cpu(self) -> Self:
        return native.convert(self, "cpu")

    def xpu(self, device: Any = None) -> Self:
        return native.convert(self, "xpu")

    def half(self) -> Self:
        return native.cast(self, "float16")

    def bfloat16(self) -> Self:
        return native.cast(self, "bfloat16")

    def float(self) -> Self:
        return native.cast(self, "float32")

    def double(self) -> Self:
        return native.cast(self, "float64")

    def _apply(self, fn: Any, recurse: bool = True) -> Self:
        return native.convert(self, unknown("a conversion by a function"))

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        for parameter in self.parameters():
            parameter.requires_grad = requires_grad
        return self

    def share_memory(self) -> Self:
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        pass

    def compile(self, *args: Any, **kwargs: Any) -> None:
        pass

    def _get_name(self) -> str:
        return type(self).__name__

    def extra_repr(self) -> str:
        return ""


def register_module_forward_pre_hook(hook: Any) -> RemovableHandle:
    Module._all_before += (RemovableHandle(hook=hook),)
    Module._hooked = True
    return Module._all_before[-1]


def register_module_forward_hook(
    hook: Any, *, with_kwargs: bool = False, always_call: bool = False
) -> RemovableHandle:
    Module._all_after += (RemovableHandle(hook=hook, with_kwargs=with_kwargs),)
    Module._hooked = True
    return Module._all_after[-1]


class _Layer(Module):
    """A layer with weights of its own. Their values do not matter here."""

    def reset_parameters(self) -> None:
        pass


class _Members:
    """A live dict of one kind of a module's attributes."""

    def __init__(self, owner: Module, kind: str, register: Any) -> None:
        self._owner, self._kind, self._register = owner, kind, register

    def copy(self) -> dict[str, Any]:
        return native.members(self._owner, self._kind)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.copy(), name)  # keys, values, items and get

    def __getitem__(self, name: str) -> Any:
        return self.copy()[name]

    def __setitem__(self, name: str, member: Any) -> None:
        self._register(name, member)

    def __delitem__(self, name: str) -> None:
        self._owner._remove(name)

    def __contains__(self, name: str) -> bool:
        return name in self.copy()

    def __iter__(self) -> Any:
        return iter(self.copy())

    def __len__(self) -> int:
        return len(self.copy())

    def update(self, members: Any) -> None:
        for name, member in members.items() if hasattr(members, "items") else members:
            self._register(name, member)

    def pop(self, name: str, default: Any = None) -> Any:
        if name not in self:
            return default
        member = self[name]
        del self[name]
        return member

    def clear(self) -> None:
        for name in reversed(list(self)):
            del self[name]
