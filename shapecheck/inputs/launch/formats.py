"""The shell text within scripts, Makefiles and manuals. Each line keeps its number."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from .shell import Reader, Shell
from .words import UNKNOWN, Command

_CONTINUED = r"(?:\\\n|[^\n])*"
_MAKE_LINE = re.compile(rf"(?m)^{_CONTINUED}")
_MAKE_ASSIGNMENT = re.compile(
    r"(?s) *(?P<target>[^=:#]+: +)?(?:export +|override +)?(\w+) *([:?+!]*)= *([^#]*)"
)
_MAKE_REFERENCE = re.compile(r"\$\$|\$[({](\w+)[)}]|\$\((?:[^()]|\([^()]*\))*\)|\$.")
_FENCE = re.compile(r"(?ms)^[ \t>]*(?P<fence>`{3,}|~{3,})[^\n`]*\n(?P<code>.*?)^[ \t>]*(?P=fence)")
_UNFENCED = re.compile(r"(?m)(?<=\n\n)(?P<code>(?:(?:\t| {2,})[^\n]*\n)+)|`(?P<span>[^`\n]+)`")
_PROMPT = re.compile(r"(?m)^[ \t]*(?:\([\w.-]+\) )?(?:[$>%] |!)")
_PLACEHOLDER = re.compile(
    r"<[^<>\n]+>|(?<!\$)\{\w+\}|\[[^\[\]\n]*\|[^\[\]\n]*\]|\[-[^\n]*\]|(?<!\S)(?:\.\.\.|…)(?!\S)"
)
_UNSET = "$_"  # no script sets it, so it is unknown


def commands_in(path: str, text: str, read: Reader) -> list[Command]:
    shell = Shell(path, read)
    _format_of(os.path.basename(path).lower())(shell, text)
    return shell.commands


def _format_of(name: str) -> Callable[[Shell, str], None]:
    if name.endswith(("makefile", ".mk")):
        return _run_makefile
    return _run_manual if is_manual(name) else Shell.run


def is_manual(path: str) -> bool:
    name = os.path.basename(path).lower()
    return name.endswith((".md", ".rst")) or name.startswith("readme")


def _run_makefile(shell: Shell, text: str) -> None:
    lines = list(_numbered(_MAKE_LINE, text))
    for _ in range(2):  # a variable may use one that is set below it
        _set_make_variables(shell, [(number, line[0]) for number, line in lines if line[0][:1] != "\t"])
    for number, line in lines:
        if line[0].startswith("\t"):
            with shell.restoring():
                shell.run(_MAKE_REFERENCE.sub(_as_shell, re.sub(r"^\t[@+-]", "\t ", line[0])), number)


def _set_make_variables(shell: Shell, lines: list[tuple[int, str]]) -> None:
    """One whose value depends on a condition, a target or a command is unknown."""
    conditions, assigned, doubtful = 0, set(), set()
    for number, line in lines:
        conditions += bool(re.match(r" *ifn?(eq|def)\b", line)) - bool(re.match(r" *endif\b", line))
        if not (assignment := _MAKE_ASSIGNMENT.match(line)):
            continue
        target, name, kind, value = assignment.groups()
        if conditions or target or kind == "!":
            doubtful.add(name)
        elif kind != "?" or name not in assigned:
            before = f"${{{name}}} " if kind == "+" and name in assigned else ""
            value = _MAKE_REFERENCE.sub(_as_shell, value.strip()).replace('"', "").replace("'", "")
            shell.run(f'{name}="{before}{value}"', number)
        assigned.add(name)
        shell.variables.update(dict.fromkeys(doubtful, UNKNOWN))


def _as_shell(reference: re.Match[str]) -> str:
    return "$" if reference[0] == "$$" else f"${{{reference[1]}}}" if reference[1] else _UNSET


def _run_manual(shell: Shell, text: str) -> None:
    prose = _FENCE.sub(lambda block: "\n" * block[0].count("\n"), text)
    blocks = [(number + 1, block["code"]) for number, block in _numbered(_FENCE, text)]
    blocks += [(number, block["code"] or block["span"]) for number, block in _numbered(_UNFENCED, prose)]
    for number, code in sorted(blocks):
        if re.search(r"\.py\b|\.sh\b| -m |\bcd |^\s*(export )?\w+=", code, re.MULTILINE):
            code = _PROMPT.sub(lambda prompt: " " * len(prompt[0]), code)
            shell.run(re.sub(r"\\[ \t]+\n", "\\\\\n", _PLACEHOLDER.sub(_UNSET, code)), number)


def _numbered(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Each match, after the number of the line on which it starts."""
    number, position = 1, 0
    for match in pattern.finditer(text):
        number, position = number + text.count("\n", position, match.start()), match.start()
        yield number, match
