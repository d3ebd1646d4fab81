"""The commands that a shell script runs, as far as its text decides them."""

from __future__ import annotations

import bisect
import contextlib
import fnmatch
import functools
import os
import re
from collections.abc import Callable, Iterator, Sequence

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from ...report.diagnostic import Location
from .expansion import MOST_WORDS, Expander
from .words import HOLE, UNKNOWN, Command, Word, Words

MOST_STEPS = 5_000  # statements of one file, with its loops unrolled and the files that it calls
DEEPEST = 40
Variables = dict[str, Words]
Reader = Callable[[str, str], tuple[str, str] | None]  # from a directory and a name to a path and its text

_CALLERS = ("bash", "sh", "zsh", "sbatch", "source", ".")
_DIRECTORY = "<directory>"  # kept among the variables, so that it is undone and joined as they are
_BASH = Language(tree_sitter_bash.language())


class _Spent(Exception):
    """The script is too long or too deep to follow further."""


class Shell:
    """Gathers `commands`. A variable that the script does not set, or sets on only some paths, is unknown."""

    def __init__(self, path: str, read: Reader) -> None:
        self.commands: list[Command] = []
        self.variables: Variables = {"@": (), "0": (Word(path),), "BASH_SOURCE": (Word(path),)}
        self.exported: set[str] = set()
        self.functions: dict[str, tuple[_Script, Node]] = {}
        self.path, self.read = path, read
        self.steps = self.depth = 0

    @property
    def directory(self) -> str:
        directory = self.variables.get(_DIRECTORY, UNKNOWN)[0]
        return directory.text if directory.is_known else ""

    def run(self, text: str, first_line: int = 1) -> None:
        with contextlib.suppress(_Spent, RecursionError):
            _Script(self, self.path, text, first_line).run()

    @contextlib.contextmanager
    def restoring(self, *names: str) -> Iterator[None]:
        """Put back these variables afterwards; with no names, all of them."""
        before = dict(self.variables)
        try:
            yield
        finally:
            kept = {**self.variables, **{name: before[name] for name in names}} if names else before
            self.variables.clear()
            self.variables.update(kept)

    def either(self, *arms: Callable[[], object]) -> None:
        """Run each arm from the present state, and keep the values on which they all agree."""
        outcomes = []
        for arm in arms:
            with self.restoring():
                arm()
                outcomes.append(dict(self.variables))
        for name in {name for outcome in outcomes for name in outcome}:
            first, *others = (outcome.get(name, UNKNOWN) for outcome in outcomes)
            self.variables[name] = first if all(other == first for other in others) else UNKNOWN


class _Script:
    """One text, which a shell runs."""

    def __init__(self, shell: Shell, path: str, text: str, first_line: int = 1) -> None:
        self.shell, self.path, self.first_line = shell, path, first_line
        self.text = re.sub("[\0\1]", " ", text).encode()
        self.line_starts = [0, *(match.end() for match in re.finditer(b"\n", self.text))]
        self.expander = Expander(self.text, shell.variables, self._place, self._output)

    def run(self) -> None:
        self.execute(Parser(_BASH).parse(self.text).root_node)

    def execute(self, *nodes: Node) -> None:
        shell = self.shell
        shell.steps += len(nodes)
        if shell.steps > MOST_STEPS or shell.depth > DEEPEST:
            raise _Spent
        shell.depth += 1
        try:
            for node in nodes:
                self._statement(node)
        finally:
            shell.depth -= 1

    def _statement(self, node: Node) -> None:
        shell, parts = self.shell, node.named_children
        match node.type:
            case "command":
                self._command(node, [])
            case "redirected_statement" if parts[0].type == "command":
                # Words after a redirection still belong to the command.
                late = [part.children_by_field_name("destination")[1:] for part in parts[1:]]
                self._command(parts[0], [word for words in late for word in words])
            case "variable_assignment":
                self._assign(node)
            case "declaration_command" | "unset_command":
                self._declare(node)
            case "for_statement":
                self._for(node)
            case "while_statement" | "c_style_for_statement":
                self._repeat(node)
            case "if_statement":
                self._if(parts)
            case "case_statement":
                self._case(parts[0], [part for part in parts if part.type == "case_item"])
            case "list" if parts[0].type == "test_command":
                holds = self._holds(parts[0])
                self._branch(holds if holds is None else holds == (node.children[1].type == "&&"), parts[1:])
            case "function_definition":
                shell.functions[self._written(parts[0])] = self, parts[-1]
            case "subshell":
                with shell.restoring():
                    self.execute(*parts)
            case _:
                self.execute(*parts)

    def _command(self, node: Node, late: list[Node]) -> None:
        shell, name = self.shell, node.child_by_field_name("name")
        if name is None or node.has_error:
            return
        words = self.expander.words([name, *node.children_by_field_name("argument"), *late])
        settings = [part for part in node.named_children if part.type == "variable_assignment"]
        match [word.text for word in words]:
            case ["cd", *_, directory]:
                shell.variables[_DIRECTORY] = (
                    Word(os.path.normpath(os.path.join(shell.directory, directory))),
                )
            case ["shift", *count]:
                dropped = int(count[0]) if count and count[0].isdecimal() else 1
                shell.variables["@"] = shell.variables["@"][dropped:]
            case ["read" | "mapfile" | "readarray" | "getopts", *names]:
                shell.variables.update(dict.fromkeys(filter(str.isidentifier, names), UNKNOWN))
            case [function, *_] if function in shell.functions:
                script, body = shell.functions[function]
                with shell.restoring("@"):
                    shell.variables["@"] = words[1:]
                    script.execute(body)
            case [first, *_] if first in _CALLERS or first.endswith(".sh"):
                self._call(words, settings)
            case [_, *_]:
                environment = shell.exported.union(self._written(part.children[0]) for part in settings)
                shell.commands.append(
                    Command(words, self._place(node), shell.directory, frozenset(environment))
                )

    def _call(self, words: Words, settings: list[Node]) -> None:
        """Follow `bash other.sh ARGS`, or `source other.sh`."""
        shell, is_sourced = self.shell, words[0].text in ("source", ".")
        while words and (words[0].text in _CALLERS or words[0].text.startswith("-")):
            words = words[1:]
        if not words or not (found := shell.read(shell.directory, words[0].text)):
            return
        with shell.restoring("@", "BASH_SOURCE") if is_sourced else shell.restoring():
            self.execute(*settings)
            shell.variables["BASH_SOURCE"] = (Word(found[0]),)
            if not is_sourced:
                own = shell.exported.union(
                    (self._written(part.children[0]) for part in settings), [_DIRECTORY]
                )
                for name in shell.variables.keys() - own:
                    del shell.variables[name]
                shell.variables.update(
                    {"@": words[1:], "0": (Word(found[0]),), "BASH_SOURCE": (Word(found[0]),)}
                )
            _Script(shell, *found).run()

    def _assign(self, node: Node) -> None:
        target, sign, *value = node.children
        name = self._written(target).partition("[")[0]
        before = self.shell.variables.get(name, ()) if sign.type == "+=" else ()
        if value and value[0].type == "array":
            words = before + self.expander.words(
                [part for part in value[0].named_children if not part.is_extra]
            )
            is_plain = len(words) <= MOST_WORDS and not any(word.text.startswith("[") for word in words)
        else:
            word = self.expander.word(value)
            words = (word._replace(text=before[0].text + word.text) if before else word,)
            is_plain = True
        self.shell.variables[name] = words if is_plain and target.type != "subscript" else UNKNOWN

    def _declare(self, node: Node) -> None:
        for part in node.named_children:
            name = self._written(part).partition("=")[0]
            if part.type == "variable_assignment":
                self._assign(part)
            elif node.type == "unset_command" and name.isidentifier():
                self.shell.variables[name] = ()
            if node.children[0].type == "export":
                self.shell.exported.add(name)

    def _for(self, node: Node) -> None:
        variable, *_, body = node.named_children
        for word in self.expander.words(node.children_by_field_name("value")):
            self.shell.variables[self._written(variable)] = (word,)
            self.execute(body)

    def _repeat(self, node: Node) -> None:
        """A loop whose turns are not counted: whatever it assigns is unknown, within it and after it."""
        shell, body = self.shell, node.named_children[-1]
        counters = re.findall(r"\w+", self.text[node.start_byte : body.start_byte].decode())
        if node.type == "c_style_for_statement":
            shell.variables.update(dict.fromkeys(counters[1:2], UNKNOWN))
        found = len(shell.commands)
        self._branch(None, node.named_children if node.type == "while_statement" else [body])
        del shell.commands[found:]
        self._branch(None, [body])

    def _if(self, parts: Sequence[Node]) -> None:
        """`parts` are a test, the statements that it guards, and any further clauses."""
        clauses = [part for part in parts if part.type in ("elif_clause", "else_clause")]

        def otherwise() -> None:
            if clauses and clauses[0].type == "elif_clause":
                self._if([*clauses[0].named_children, *clauses[1:]])
            elif clauses:
                self.execute(clauses[0])

        self._branch(self._holds(parts[0]), parts[: len(parts) - len(clauses)], otherwise)

    def _case(self, subject: Node, items: list[Node]) -> None:
        if items:
            word, patterns = self.expander.word([subject]), items[0].children_by_field_name("value")
            matches = any(fnmatch.fnmatchcase(word.text, self._written(p).strip("'\"")) for p in patterns)
            otherwise = functools.partial(self._case, subject, items[1:])
            self._branch(matches if word.is_known else None, items[:1], otherwise)

    def _branch(
        self, holds: bool | None, body: Sequence[Node], otherwise: Callable[[], None] = lambda: None
    ) -> None:
        if holds is None:
            self.shell.either(lambda: self.execute(*body), otherwise)
        elif holds:
            self.execute(*body)
        else:
            otherwise()

    def _holds(self, test: Node) -> bool | None:
        """Only a comparison of two known words is decided."""
        expression = test.named_children[0] if test.type == "test_command" and test.named_children else test
        if expression.type != "binary_expression" or len(expression.children) != 3:
            return None
        left, sign, right = expression.children
        words = [self.expander.word([side]) for side in (left, right)]
        relation = {"=": True, "==": True, "-eq": True, "!=": False, "-ne": False}.get(self._written(sign))
        if relation is None or not all(word.is_known for word in words):
            return None
        return (words[0].text == words[1].text) == relation

    def _output(self, node: Node) -> Words:
        """Scripts find their own folder, and count, with a few commands that compute and do not look."""
        with self.shell.restoring():
            found = len(self.shell.commands)
            self.execute(*node.named_children)
            commands = self.shell.commands[found:]
        if len(commands) != 1:
            return UNKNOWN
        match [word.text for word in commands[0].words]:
            case ["dirname", *_, path] if HOLE not in path:
                return (Word(os.path.dirname(path) or "."),)
            case ["realpath" | "readlink", *_, path]:
                return (Word(path),)
            case ["pwd", *_]:
                return (Word(commands[0].directory or "."),)
            case ["seq", *bounds] if 0 < len(bounds) < 3 and all(
                re.fullmatch("[0-9]{1,2}", n) for n in bounds
            ):
                numbers = range(int(bounds[0]) if bounds[1:] else 1, int(bounds[-1]) + 1)
                return tuple(Word(str(number), self._place(node)) for number in numbers)
        return UNKNOWN

    def _place(self, node: Node) -> Location:
        return Location(self.path, *self._position(node.start_byte), *self._position(node.end_byte))

    def _position(self, offset: int) -> tuple[int, int]:
        index = bisect.bisect_right(self.line_starts, offset) - 1
        return self.first_line + index, len(self.text[self.line_starts[index] : offset].decode()) + 1

    def _written(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte].decode()
