"""Hydra's defaults lists: which configs make up the whole, in what order, and under which key each goes."""

from __future__ import annotations

import itertools
import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

_GLOBAL = "_global_"
_SELF = "_self_"
_MOST_CONFIGS = 200


class Unresolved(Exception):
    """Hydra would refuse to compose the config, or would need a file that is not to be found."""


class Head(NamedTuple):
    """What a config says of its own place."""

    package: str | None
    defaults: Sequence[Any]


class Part(NamedTuple):
    path: str  # below the folder of configs
    package: str  # the dotted key that it is merged under
    choice: str  # the nearest group above it whose option it came with, as an override names that


class _Default(NamedTuple):
    """An item of a defaults list, with the folder and the package of the config that holds it."""

    group: str
    option: Any
    package: str | None = None
    is_choice: bool = False  # it is written as `group: option`, and so may be overridden
    keywords: tuple[str, ...] = ()
    within: tuple[str, str] = ("", "")

    @property
    def folder(self) -> str:
        return posixpath.join(self.within[0], self.group).strip("/")

    @property
    def key(self) -> str:
        package = self.final_package(None)
        return (
            self.folder if package == self.folder.replace("/", ".") else f"{self.folder}@{package or _GLOBAL}"
        )

    def final_package(self, header: str | None) -> str:
        own = self.group.strip("/").replace("/", ".")
        if self.package is not None:
            own = "" if self.package == "_here_" else self.package
        elif header not in (None, "_group_"):
            own = f"{_GLOBAL}.{header}".replace("_group_", self.folder.replace("/", "."))
        whole = f"{self.within[1]}.{own}".replace("_name_", str(self.option))
        return whole.rpartition(_GLOBAL)[2].strip(".")


def package_header(text: str) -> str | None:
    lines = filter(None, map(str.strip, text.splitlines()))
    directives = itertools.takewhile(lambda line: re.match(r"#\s*@", line), lines)
    found = (re.fullmatch(r"#\s*@package +(\S+)", line) for line in directives)
    return next((match[1] for match in found if match), None)


class Composition:
    """`chosen` has a command line's options, by group; `+group` adds one and `~group` drops it."""

    def __init__(self, load: Callable[[str], Head | None], primary: str, chosen: Mapping[str, Any]) -> None:
        self._load, self._count = load, itertools.count()
        self._overrides = {key: option for key, option in chosen.items() if key[0] not in "+~"}
        self._overrides |= {key[1:]: None for key in chosen if key[0] == "~"}
        self.choices: dict[str, Any] = {}
        added = [{key[1:]: option} for key, option in chosen.items() if key[0] == "+"]
        self.parts = self._config(_default(primary, ("", "")), "", added)
        if any(not key.startswith("hydra/") for key in self._overrides.keys() - self.choices.keys()):
            raise Unresolved("an override of a group that no defaults list has")

    def _config(self, default: _Default, choice: str, added: Sequence[Any] = ()) -> list[Part]:
        path = posixpath.join(default.folder, str(default.option))
        if next(self._count) > _MOST_CONFIGS:
            raise Unresolved("defaults lists that do not end")
        if (head := self._load(path)) is None:
            if "optional" in default.keywords:
                return []
            raise Unresolved(f"a config that is not found, {path}")
        itself = Part(path, default.final_package(head.package), choice)
        written = [*head.defaults, *([] if _SELF in head.defaults else [_SELF]), *added]
        items = [_default(item, (default.folder, itself.package)) for item in written]
        for item in items:
            if "override" in item.keywords:
                self._overrides.setdefault(item.key, item.option)
        # A later item may override an earlier one, and an interpolation waits for the choices that it names.
        order = sorted(range(len(items)), key=lambda at: ("${" in str(items[at].option), -at))
        parts = {at: [itself] if written[at] == _SELF else self._item(items[at], choice) for at in order}
        return [part for at in range(len(items)) for part in parts[at]]

    def _item(self, item: _Default, choice: str) -> list[Part]:
        if "override" in item.keywords or item.folder.startswith("hydra/"):
            return []
        option = self._overrides.get(item.key, item.option) if item.is_choice else item.option
        if isinstance(option, str):
            option = re.sub(r"\$\{([^{}]*)\}", lambda name: str(self.choices.get(name[1], "???")), option)
        if item.is_choice:
            self.choices[choice := item.key] = option
        options = [] if option is None else option if isinstance(option, list) else [option]
        if any("???" in str(name) for name in options):
            return [Part("???", "", choice)]
        return [part for name in options for part in self._config(item._replace(option=name), choice)]


def _default(item: Any, within: tuple[str, str]) -> _Default:
    if isinstance(item, str):
        path, at, package = item.partition("@")
        return _Default(*posixpath.split(path), package if at else None, within=within)
    if not (isinstance(item, dict) and len(item) == 1):
        raise Unresolved("an item of a defaults list that is not understood")
    [(key, option)] = item.items()
    *keywords, last = str(key).split(" ")
    group, at, package = last.partition("@")
    return _Default(group, option, package if at else None, True, tuple(keywords), within)
