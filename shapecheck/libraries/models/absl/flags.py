"""A flag finds its words when it is read, since the module that defines it may be loaded only then."""

from __future__ import annotations

from typing import Any

from _command_line import NOT_KNOWN, free, is_flag, lacks, listed, split, truth, unseen
from _shapecheck import data, known, unknown

_UNSET = object()


class Flag:
    def __init__(self, name: str, default: Any, read: Any, values: FlagValues, options: dict) -> None:
        self.name, self.default, self._read, self._values = name, default, read, values
        self.short_name = options.get("short_name")
        self._is_required = options.get("required", False)
        self._is_multiple = options.get("_is_multiple", False)
        self._value = _UNSET  # what the program has assigned
        self._read_from = self._found = None

    @property
    def value(self) -> Any:
        if self._value is not _UNSET:
            return self._value
        given = self._values._given
        if given is None:
            return unseen(None if self._is_multiple or self.default is None else self._read, self.name)
        if self._read_from is not given:
            self._read_from, self._found = given, self._from(self._words())
        return self._found

    @value.setter
    def value(self, value: Any) -> None:
        self._value = value

    @property
    def present(self) -> int:
        return unknown(NOT_KNOWN) if self._values._given is None else len(self._words())

    def _words(self) -> list:
        found = []
        for name, attached, following in self._values._given:
            if name in (self.name, self.short_name):
                found += attached or (["true"] if self._read is truth else following)
            elif self._read is truth and name == f"no{self.name}":
                found.append("false")
        return found

    def _from(self, words: list) -> Any:
        if not words and self.default is None and self._is_required:
            lacks(f"--{self.name}")
            return data(None) if self._is_multiple else free(self._read, self.name)
        if not words and self._is_multiple and self.default is not None:
            words = list(self.default) if isinstance(self.default, (list, tuple)) else [self.default]
        elif not words:
            return self._converted(self.default)
        values = [self._converted(word) if known(word) else free(self._read, self.name) for word in words]
        return values if self._is_multiple else values[-1]

    def _converted(self, value: Any) -> Any:
        return self._read(value) if known(value) and isinstance(value, str) else value


class FlagValues:
    def __init__(self) -> None:
        # `_given` has each flag's name, attached value and next word. It is None until that is known.
        vars(self).update(_flags={}, _given=None)

    def __call__(self, argv: list, known_only: bool = False) -> list:
        line, given, left = listed(argv), [], listed(argv[:1])
        at = 1
        while line is not None and at < len(line):
            word, following = line[at], line[at + 1 : at + 2]
            name, attached = split(word)
            name = name.lstrip("-")
            if name == "flagfile" or not (known(word) or attached):
                line = None
            elif not is_flag(word):
                left.append(word)
            elif not name:
                left, at = left + line[at + 1 :], len(line)
            else:
                given.append((name, attached, following))
                at += (
                    bool(following) and not attached and not is_flag(following[0]) and not self._is_bare(name)
                )
            at += 1
        vars(self)["_given"] = None if line is None else given
        return data(None) if line is None else left

    def _is_bare(self, name: str) -> bool:
        flag = self._flags.get(name) or self._flags.get(name.removeprefix("no"))
        return flag is not None and flag._read is truth

    def __getattr__(self, name: str) -> Any:
        return self._flags[name].value if name in self._flags else unknown("a flag that is defined elsewhere")

    def __setattr__(self, name: str, value: Any) -> None:
        self[name].value = value

    def __getitem__(self, name: str) -> Flag:
        return self._flags.get(name) or unknown("a flag that is defined elsewhere")

    def __contains__(self, name: str) -> bool:
        return name in self._flags or data(bool)

    def set_default(self, name: str, value: Any) -> None:
        flag = self[name]
        flag.default, flag._read_from = value, None

    def mark_as_parsed(self) -> None:
        if self._given is None:
            vars(self)["_given"] = []

    def flag_values_dict(self) -> dict:
        return {name: flag.value for name, flag in self._flags.items()}


FLAGS = FlagValues()


def _define(read: Any, name: str, default: Any, options: dict) -> Flag:
    values = options.get("flag_values", FLAGS)
    flag = values._flags[name] = Flag(name, default, read, values, options)
    return flag


def _definer(read: Any, **fixed: Any) -> Any:
    def define(name: str, default: Any, *args: Any, **options: Any) -> Flag:
        return _define(read, name, default, {**options, **fixed})

    return define


DEFINE_string = DEFINE_enum = _definer(str)
DEFINE_integer = _definer(int)
DEFINE_float = _definer(float)
DEFINE_bool = DEFINE_boolean = _definer(truth)
DEFINE_list = _definer(lambda text: [part.strip() for part in text.split(",")] if text else [])
DEFINE_spaceseplist = _definer(lambda text: text.split())
DEFINE_multi_string = DEFINE_multi_enum = _definer(str, _is_multiple=True)
DEFINE_multi_integer = _definer(int, _is_multiple=True)
DEFINE_multi_float = _definer(float, _is_multiple=True)


def DEFINE_enum_class(name: str, default: Any, enum_class: Any, *args: Any, **options: Any) -> Flag:
    members = {member.name.lower(): member for member in enum_class}
    return _define(lambda text: members[text.lower()], name, default, options)


def DEFINE_alias(name: str, original_name: str, **options: Any) -> Flag:
    flag = FLAGS._flags[name] = FLAGS[original_name]
    flag.short_name = name
    return flag


def mark_flag_as_required(flag_name: Any, flag_values: FlagValues = FLAGS) -> None:
    (flag_name if isinstance(flag_name, Flag) else flag_values[flag_name])._is_required = True


def mark_flags_as_required(flag_names: Any, flag_values: FlagValues = FLAGS) -> None:
    for name in flag_names:
        mark_flag_as_required(name, flag_values)


def set_default(flag_holder: Flag, value: Any) -> None:
    flag_holder._values.set_default(flag_holder.name, value)
