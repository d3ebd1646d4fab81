from __future__ import annotations

import os
from io import _overwrite
from typing import Any


def copyfile(src: Any, dst: Any, *args: Any, **options: Any) -> Any:
    _overwrite(dst)
    return dst


copytree = copyfile


def copy(src: Any, dst: Any, **options: Any) -> Any:
    return copyfile(src, os.path.join(dst, os.path.basename(src)) if os.path.isdir(dst) else dst)


copy2 = copy


def copyfileobj(fsrc: Any, fdst: Any, length: int = 0) -> None:
    _overwrite(fdst)


def move(src: Any, dst: Any, *args: Any, **options: Any) -> Any:
    _overwrite(src)
    return copy(src, dst)


def rmtree(path: Any, *args: Any, **options: Any) -> None:
    _overwrite(path)


def unpack_archive(filename: Any, extract_dir: Any = None, *args: Any, **options: Any) -> None:
    _overwrite(extract_dir or ".")
