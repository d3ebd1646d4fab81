"""Options and arguments, and matching words to them."""

from __future__ import annotations

from typing import Any

from _command_line import NOT_KNOWN, defaults_to, free, is_flag, lacks, split, start_of, unseen
from _shapecheck import data, known, unknown

from .types import Tuple, UsageError, convert_type

ABSENT, UNSEEN = object(), object()


class Parameter:
    def __init__(self, param_decls: Any = (), **options: Any) -> None:
        self.name, self.opts, self.secondary_opts = self._names(param_decls)
        self.default = options.get("default")
        self.type = convert_type(options.get("type"), options.get("default", options.get("flag_value")))
        self.nargs = options.get("nargs") or (len(self.type.types) if isinstance(self.type, Tuple) else 1)
        self.multiple = options.get("multiple", False)
        self.required = options.get("required", False)
        self.callback = options.get("callback")
        self.is_eager = options.get("is_eager", False)
        self.expose_value = options.get("expose_value", True)

    def value(self, ctx: Any, given: Any) -> Any:
        """`given` has the words of each time that it was used."""
        if given is UNSEEN:
            is_single = self.nargs == 1 and not self.multiple and self.default is not None
            value = unseen(self.type._kind if is_single else None, self.name)
        elif type(self) not in (Option, Argument):
            value = unknown("an option of a class of the program's own")
        elif given is not ABSENT:
            values = [self._read(ctx, words) for words in given]
            value = tuple(values) if self.multiple else values[-1]
        else:
            value = self._when_absent(ctx)
        return value if self.callback is None else self.callback(ctx, self, value)

    def _when_absent(self, ctx: Any) -> Any:
        default = (ctx.default_map or {}).get(self.name, self.default)
        default = default() if known(is_callable := callable(default)) and is_callable else default
        defaults_to([name for name in self.opts if name.startswith("-")], default)
        if default is None and self.required:
            lacks(max(self.opts, key=len))
            return free(self.type._kind, self.name) if self.nargs == 1 and not self.multiple else data(None)
        if default is None:
            return () if self.multiple or self.nargs == -1 else None
        if self.multiple:
            return tuple([self._from_default(ctx, each) for each in default])
        return self._from_default(ctx, default)

    def _from_default(self, ctx: Any, default: Any) -> Any:
        if self.nargs == 1:
            return self.type(default, self, ctx)
        return tuple([kind(each, self, ctx) for kind, each in zip(self._types(default), default)])

    def _read(self, ctx: Any, words: list) -> Any:
        values = [
            kind(word, self, ctx) if known(word) else free(kind._kind, self.name)
            for kind, word in zip(self._types(words), words)
        ]
        return values[0] if self.nargs == 1 else tuple(values)

    def _types(self, words: Any) -> list:
        return self.type.types if isinstance(self.type, Tuple) else [self.type] * len(words)


class Argument(Parameter):
    def __init__(self, param_decls: Any, **options: Any) -> None:
        is_needed = "default" not in options and options.get("nargs") != -1
        super().__init__(param_decls, **{"required": is_needed, **options})

    def _names(self, decls: Any) -> tuple:
        return decls[0].replace("-", "_").lower(), [decls[0]], []


class Option(Parameter):
    def __init__(self, param_decls: Any = (), **options: Any) -> None:
        super().__init__(param_decls, **options)
        self.count = options.get("count", False)
        self.is_flag = options.get("is_flag", bool(self.secondary_opts) or "flag_value" in options)
        self.required = self.required or bool(options.get("prompt"))
        self.flag_value = options.get("flag_value", ABSENT)

    def _names(self, decls: Any) -> tuple:
        pairs = [decl.partition("/") for decl in decls if not decl.isidentifier()]
        flags = [first.strip() for first, _, _ in pairs if first.strip()]
        names = [decl for decl in decls if decl.isidentifier()]
        longest = ([flag for flag in flags if flag.startswith("--")] or flags)[0]
        name = names[0] if names else longest.lstrip("-").replace("-", "_").lower()
        return name, flags, [second.strip() for _, _, second in pairs if second]

    def value(self, ctx: Any, given: Any) -> Any:
        if not (self.is_flag or self.count):
            return super().value(ctx, given)
        if given is UNSEEN:
            value = unknown(NOT_KNOWN)
        elif self.count:
            value = (self.default or 0) if given is ABSENT else len(given)
        elif self.flag_value is not ABSENT:
            value = self.flag_value if given is not ABSENT or self.default is True else self.default
        elif given is ABSENT:
            value = (ctx.default_map or {}).get(self.name, self.default or False)
        else:
            value = given[-1][0] in self.opts if self.secondary_opts else not self.default
        return value if self.callback is None else self.callback(ctx, self, value)


def match(params: list, words: list, *, stops: bool, is_lenient: bool) -> tuple[dict, list] | None:
    """Each parameter's words, and those that are left; None if a word may have set anything.

    A group `stops` at the first word that is no option.
    """
    options = {
        flag: param
        for param in params
        if isinstance(param, Option)
        for flag in param.opts + param.secondary_opts
    }
    given, loose = {}, []
    while words:
        word, words = words[0], words[1:]
        if start_of(word) == "--" or (stops and not is_flag(word)):
            loose, words = [*loose, *([] if start_of(word) == "--" else [word]), *words], []
            continue
        flag, attached = split(word)
        if is_flag(word) and flag not in options and flag[1] != "-" and flag[:2] in options:
            is_bare = options[flag[:2]].is_flag or options[flag[:2]].count
            flag, attached, words = flag[:2], [], ["-" * is_bare + word[2:], *words]
        if flag not in options:
            if is_flag(word) and known(word) and not is_lenient:
                raise UsageError
            loose.append(word)
        elif options[flag].is_flag or options[flag].count:
            given.setdefault(options[flag], []).append([flag])
        else:
            words, count = attached + words, options[flag].nargs
            if len(words) < count:
                raise UsageError
            given.setdefault(options[flag], []).append(words[:count])
            words = words[count:]
    loose = _share([param for param in params if isinstance(param, Argument)], loose, given)
    return (given, loose) if known(loose[:1] if stops else loose) else None


def _share(arguments: list, words: list, given: dict) -> list:
    for at, argument in enumerate(arguments):
        later = sum([other.nargs for other in arguments[at + 1 :]])
        count = max(len(words) - later, 0) if argument.nargs == -1 else argument.nargs
        if 0 < count <= len(words):
            given[argument], words = [words[:count]], words[count:]
    return words
