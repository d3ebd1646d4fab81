"""A patch takes effect for real. A mock gives what it was told to, and is otherwise unknown."""

from __future__ import annotations

from functools import wraps
from importlib import import_module
from typing import Any

from _shapecheck import surely, unknown

DEFAULT = object()
_Anything = unknown("a mock")


class Mock(_Anything):
    def __init__(
        self, *args: Any, return_value: Any = _Anything, side_effect: Any = None, **options: Any
    ) -> None:
        self.return_value, self.side_effect = return_value, side_effect
        for name, value in options.items():
            setattr(self, name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self.side_effect is None:
            return self.return_value
        is_a_function = surely(callable(self.side_effect)) and not isinstance(self.side_effect, type)
        return self.side_effect(*args, **kwargs) if is_a_function else _Anything


MagicMock = NonCallableMock = Mock


class _Patch:
    def __init__(
        self, owner: Any, name: Any, new: Any = DEFAULT, new_callable: Any = None, **options: Any
    ) -> None:
        self.owner, self.name, self.new, self.options = owner, name, new, options
        self.make = new_callable or Mock
        self.passes_a_mock = new is DEFAULT

    def start(self) -> Any:
        self.target = _resolve(self.owner)
        self.old = getattr(self.target, self.name, _Anything)
        new = self.make(**self.options) if self.passes_a_mock else self.new
        setattr(self.target, self.name, new)
        return new

    def stop(self) -> None:
        setattr(self.target, self.name, self.old)

    def __enter__(self) -> Any:
        return self.start()

    def __exit__(self, *raised: Any) -> None:
        self.stop()

    def __call__(self, test: Any) -> Any:
        if isinstance(test, type):
            for name in [name for name in vars(test) if name.startswith("test")]:
                setattr(test, name, self(getattr(test, name)))
            return test
        # The lowest decorator's mock comes first.
        patches, inner = [*getattr(test, "patchings", []), self], getattr(test, "_unpatched", test)

        @wraps(test)
        def patched(*args: Any, **kwargs: Any) -> Any:
            made = [(each, each.start()) for each in patches]
            result = inner(*args, *[new for each, new in made if each.passes_a_mock], **kwargs)
            for each in reversed(patches):
                each.stop()
            return result

        patched.patchings, patched._unpatched = patches, inner
        patched._mocks_passed = len([each for each in patches if each.passes_a_mock])
        for name in ("pytestmark", "_is_left_out"):
            if hasattr(test, name):
                setattr(patched, name, getattr(test, name))
        return patched


class _TablePatch(_Patch):
    passes_a_mock = False

    def __init__(self, in_dict: Any, values: Any = (), clear: bool = False, **more: Any) -> None:
        self.owner, self.values, self.clears = in_dict, dict(values, **more), clear

    def start(self) -> Any:
        self.target = _resolve(self.owner)
        self.old = dict(self.target)
        if self.clears:
            self.target.clear()
        self.target.update(self.values)
        return self.target

    def stop(self) -> None:
        self.target.clear()
        self.target.update(self.old)


class _ManyPatches(_Patch):
    passes_a_mock = False

    def __init__(self, target: Any, **values: Any) -> None:
        self.parts = [_Patch(target, name, value) for name, value in values.items()]

    def start(self) -> Any:
        return {part.name: part.start() for part in self.parts}

    def stop(self) -> None:
        for part in self.parts:
            part.stop()


def patch(target: str, *args: Any, **options: Any) -> _Patch:
    owner, _, name = target.rpartition(".")
    return _Patch(owner, name, *args, **options)


patch.object = _Patch
patch.dict = _TablePatch
patch.multiple = _ManyPatches


def _resolve(target: Any) -> Any:
    if not isinstance(target, str):
        return target
    first, *rest = target.split(".")
    found = import_module(first)
    for name in rest:
        found = getattr(found, name)
    return found
