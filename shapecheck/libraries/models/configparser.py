from __future__ import annotations

import re
from collections.abc import Iterator, MutableMapping
from io import _contents, _document, _located, _overwrite, _parse
from typing import Any

from _configs import as_bool, is_a, not_known
from _shapecheck import known

DEFAULTSECT = "DEFAULT"
_REQUIRED = object()


class BasicInterpolation:
    _reference = r"%%|%\(([^)]+)\)s"


class ExtendedInterpolation:
    _reference = r"\$\$|\$\{([^}]+)\}"


class RawConfigParser(MutableMapping):
    _interpolation = None

    def __init__(self, defaults: dict | None = None, *args: Any, **options: Any) -> None:
        self._interpolation = options.pop("interpolation", self._interpolation)
        options.pop("allow_no_value", None)
        self._is_understood = not (args or options)
        self._sections = {DEFAULTSECT: {}}
        self.read_dict({DEFAULTSECT: defaults or {}})

    def optionxform(self, optionstr: str) -> str:
        return optionstr.lower()

    def read(self, filenames: Any, encoding: str | None = None) -> Any:
        for name in filenames if is_a(filenames, (list, tuple)) else [filenames]:
            path = _located(name)
            self.read_string(not_known() if path is None else _contents(path, encoding or "utf-8"))
        return not_known()

    def read_file(self, f: Any, source: Any = None) -> None:
        self.read_dict(_document(f, "ini"))

    def read_string(self, string: str, source: Any = None) -> None:
        self.read_dict(_parse(string, "ini"))

    def read_dict(self, dictionary: Any, source: Any = None) -> None:
        if not (self._is_understood and is_a(dictionary, dict) and is_a(self._sections, dict)):
            self._sections = not_known()
            return
        for section, options in dictionary.items():
            self.add_section(section)
            for option, value in options.items():
                self.set(section, option, str(value))

    def write(self, fp: Any, *args: Any, **options: Any) -> None:
        _overwrite(fp)

    def add_section(self, section: str) -> None:
        self._sections.setdefault(section, {})

    def set(self, section: str, option: str, value: Any = None) -> None:
        self._sections[section or DEFAULTSECT][self.optionxform(option)] = value

    def remove_option(self, section: str, option: str) -> bool:
        return self._sections[section].pop(self.optionxform(option), None) is not None

    def remove_section(self, section: str) -> bool:
        return self._sections.pop(section, None) is not None

    __delitem__ = remove_section

    def defaults(self) -> dict:
        return self._sections[DEFAULTSECT]

    def sections(self) -> list[str]:
        return [name for name in self._sections if name != DEFAULTSECT]

    def has_section(self, section: str) -> bool:
        return section != DEFAULTSECT and section in self._sections

    def options(self, section: str) -> list[str]:
        return list({**self._sections[section], **self.defaults()})

    def has_option(self, section: str, option: str) -> bool:
        return section in self._sections and self.optionxform(option) in self.options(section)

    def _get(
        self, convert: Any, section: str, option: str, raw: bool = False, fallback: Any = _REQUIRED
    ) -> Any:
        if not is_a(self._sections, dict):
            return not_known()
        if fallback is not _REQUIRED and not self.has_option(section, option):
            return fallback
        text = {**self.defaults(), **self._sections[section]}[self.optionxform(option)]
        return convert(text if raw else self._interpolated(section, text, 0))

    def _interpolated(self, section: str, text: str, depth: int) -> str:
        if self._interpolation is None or not known(text):
            return text
        if depth > 10:
            return not_known()

        def replacement(match: Any) -> str:
            if match[1] is None:
                return match[0][0]
            home, _, option = match[1].rpartition(":")
            return self._interpolated(home or section, self.get(home or section, option, raw=True), depth + 1)

        return re.sub(self._interpolation._reference, replacement, text)

    def get(self, section: str, option: str, **options: Any) -> Any:
        return self._get(str, section, option, **options)

    def getint(self, section: str, option: str, **options: Any) -> Any:
        return self._get(int, section, option, **options)

    def getfloat(self, section: str, option: str, **options: Any) -> Any:
        return self._get(float, section, option, **options)

    def getboolean(self, section: str, option: str, **options: Any) -> Any:
        return self._get(as_bool, section, option, **options)

    def items(self, section: str | None = None, raw: bool = False) -> list:
        if section is None:
            return [(name, self[name]) for name in self]
        names = {**self.defaults(), **self._sections[section]}
        return [(option, self.get(section, option, raw=raw)) for option in names]

    def __getitem__(self, section: str) -> SectionProxy:
        return SectionProxy(self, section)

    def __setitem__(self, section: str, options: dict) -> None:
        self._sections[section] = {}
        self.read_dict({section: options})

    def __contains__(self, section: str) -> bool:
        return section in self._sections

    def __iter__(self) -> Iterator:
        return iter(self._sections)

    def __len__(self) -> int:
        return len(self._sections)


class ConfigParser(RawConfigParser):
    _interpolation = BasicInterpolation()


SafeConfigParser = ConfigParser


def _of_section(getter: str) -> Any:
    def get(self: SectionProxy, option: str, fallback: Any = None, **options: Any) -> Any:
        return getattr(self.parser, getter)(self.name, option, fallback=fallback, **options)

    return get


class SectionProxy(MutableMapping):
    get, getint = _of_section("get"), _of_section("getint")
    getfloat, getboolean = _of_section("getfloat"), _of_section("getboolean")

    def __init__(self, parser: RawConfigParser, name: str) -> None:
        self.parser, self.name = parser, name

    def __getitem__(self, option: str) -> str:
        return self.parser.get(self.name, option)

    def __setitem__(self, option: str, value: str) -> None:
        self.parser.set(self.name, option, value)

    def __delitem__(self, option: str) -> None:
        self.parser.remove_option(self.name, option)

    def __contains__(self, option: str) -> bool:
        return self.parser.has_option(self.name, option)

    def __iter__(self) -> Iterator:
        return iter(self.parser.options(self.name))

    def __len__(self) -> int:
        return len(self.parser.options(self.name))
