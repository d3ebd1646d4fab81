"""Paths as text."""

from __future__ import annotations

import glob
import io
import os
from io import _overwrite, _store
from os.path import _tidied
from typing import Any

from _shapecheck import data, known


class PurePath:
    def __init__(self, *parts: Any) -> None:
        self._text = _tidied(os.path.join("", *parts))

    def __fspath__(self) -> str:
        return self._text

    __str__ = as_posix = __fspath__

    def joinpath(self, *parts: Any) -> PurePath:
        return type(self)(self._text, *parts)

    __truediv__ = joinpath

    def __rtruediv__(self, other: Any) -> PurePath:
        return type(self)(other, self._text)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, PurePath) and self._text == other._text

    name = property(lambda self: os.path.basename(self._text))
    stem = property(lambda self: os.path.splitext(self.name)[0])
    suffix = property(lambda self: os.path.splitext(self.name)[1])
    parent = property(lambda self: type(self)(os.path.dirname(self._text)))

    @property
    def parts(self) -> tuple[str, ...]:
        names = tuple(name for name in self._text.split("/") if name not in ("", "."))
        return ("/", *names) if self.is_absolute() else names

    @property
    def parents(self) -> Any:
        if not known(self._text):
            return data()
        parts = self.parts
        return tuple(type(self)(*parts[:end]) for end in range(len(parts) - 1, self.is_absolute() - 1, -1))

    def is_absolute(self) -> bool:
        return os.path.isabs(self._text)

    def with_name(self, name: str) -> PurePath:
        return self.parent / name

    def with_stem(self, stem: str) -> PurePath:
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> PurePath:
        return self.with_name(self.stem + suffix)

    def __getattr__(self, name: str) -> Any:
        return data(None)


class Path(PurePath):
    @classmethod
    def cwd(cls) -> Path:
        return cls(os.getcwd())

    @classmethod
    def home(cls) -> Path:
        return cls(data(str))

    def absolute(self) -> Path:
        return type(self)(os.path.abspath(self))

    def resolve(self, strict: bool = False) -> Path:
        return type(self)(os.path.realpath(self))

    def expanduser(self) -> Path:
        return type(self)(os.path.expanduser(self))

    def exists(self) -> bool:
        return os.path.exists(self)

    def is_file(self) -> bool:
        return os.path.isfile(self)

    def is_dir(self) -> bool:
        return os.path.isdir(self)

    def iterdir(self) -> Any:
        return self._holding(os.listdir(self))

    def glob(self, pattern: str) -> Any:
        return self._holding(glob.glob(pattern, root_dir=self))

    def _holding(self, names: Any) -> Any:
        return iter([self / name for name in names]) if known(names) else data()

    def open(self, *args: Any, **options: Any) -> Any:
        return io.open(self, *args, **options)  # noqa: UP020

    def read_text(self, encoding: str | None = None, *args: Any, **options: Any) -> str:
        return self.open(encoding=encoding).read()

    def read_bytes(self) -> bytes:
        return self.open("rb").read()

    def write_text(self, text: str, *args: Any, **options: Any) -> None:
        _store(self, "text", text)

    def mkdir(self, *args: Any, **options: Any) -> None:
        pass

    def unlink(self, *args: Any, **options: Any) -> None:
        _overwrite(self)

    write_bytes = symlink_to = hardlink_to = unlink

    def rename(self, target: Any) -> Path:
        os.rename(self, target)
        return type(self)(target)

    replace = rename


PosixPath = Path
PurePosixPath = PurePath
