"""A call that the search has made up, as data: the interpreter can run it, and a user can paste it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from ...interpreter import api
from ...interpreter.api import Array, Library, List, Value

Path: TypeAlias = tuple[str | int, ...]  # to an argument, or to a part of one


@dataclass(frozen=True)
class Tensor:
    shape: tuple[int, ...]
    dtype: str = "float32"


@dataclass(frozen=True)
class Made:
    """What a class or function of a module returns for these arguments."""

    module: str
    name: str
    keywords: Mapping[str, Spec] = field(default_factory=dict)
    positional: tuple[Spec, ...] = ()


Spec: TypeAlias = "bool | int | float | str | Tensor | Made | list[Spec] | tuple[Spec, ...] | None"
Inputs: TypeAlias = dict[str, Spec]


def realised(spec: Spec, library: Library) -> Value:
    """The value, in the world of the run in progress."""
    match spec:
        case Tensor(shape, dtype):
            return Array(library, shape, dtype)
        case Made(module, name, keywords, positional):
            args = tuple(realised(part, library) for part in positional)
            kwargs = {keyword: realised(part, library) for keyword, part in keywords.items()}
            return api.call(api.imported(f"{module}.{name}"), args, kwargs)
        case list():
            return List([realised(part, library) for part in spec])
        case tuple():
            return tuple(realised(part, library) for part in spec)
    return spec


def changed(spec: Spec, path: Path, value: Spec) -> Spec:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(spec, Made):
        inner = changed(spec.keywords.get(str(key)), rest, value)
        return replace(spec, keywords={**spec.keywords, str(key): inner})
    assert isinstance(spec, (list, tuple))
    return type(spec)(changed(part, rest, value) if at == key else part for at, part in enumerate(spec))


def parts(spec: Spec, path: Path = ()) -> Iterator[tuple[Path, Spec]]:
    """A value and all that lies within it."""
    yield path, spec
    inner = (
        spec.keywords.items()
        if isinstance(spec, Made)
        else enumerate(spec)
        if isinstance(spec, (list, tuple))
        else ()
    )
    for key, part in inner:
        yield from parts(part, (*path, key))


def name_of(path: Path) -> str:
    """The parameter that a path leads to, or into."""
    return next(key for key in reversed(path) if isinstance(key, str))


def first_of(inputs: Inputs) -> Tensor:
    first = next(iter(inputs.values()))
    assert isinstance(first, Tensor)
    return first


@dataclass(frozen=True)
class Trial:
    """A model, and the way in which it is called."""

    model: Made
    is_training: bool = False
    flags: Mapping[str, Spec] = field(default_factory=dict)  # for the call
    optional: tuple[str, ...] = ()  # the optional inputs that are given

    def having(self, changes: Mapping[Path, Spec]) -> Trial:
        model: Spec = self.model
        for path, value in changes.items():
            model = changed(model, path, value)
        assert isinstance(model, Made)
        return replace(self, model=model)
