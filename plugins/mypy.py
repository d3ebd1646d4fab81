"""The mypy plugin: `plugins = ["shapecheck.plugins.mypy"]`.

mypy has no hook that runs once for each module, and its call hooks do not fire in unannotated functions. But
the first type that it analyses in any module is the `str` of the implicit `__name__`, so that is our cue.
"""

from __future__ import annotations

import functools
import os
import stat
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast

from mypy.errorcodes import ErrorCode
from mypy.nodes import GDEF, AssertStmt, Block, MypyFile, Statement, SymbolTableNode, Var
from mypy.options import Options
from mypy.plugin import AnalyzeTypeContext, Plugin, ReportConfigContext
from mypy.semanal import SemanticAnalyzer
from mypy.types import Instance, LiteralType, Type, get_proper_type

from shapecheck.project.index import workspace
from shapecheck.project.storage.files import digest_of
from shapecheck.report.wording import printable

from .mypy_findings import Checker, Findings, Message

SHAPE = ErrorCode("shape", "Check the shapes of arrays", "General")
_SOURCE_HASH = "__shapecheck_source__"
_HOLDS_STATEMENTS = (
    "defs",
    "body",
    "else_body",
    "handlers",
    "finally_body",
    "bodies",
    "func",
    "items",
    "impl",
)
_INSTALLED = frozenset({"site-packages", "dist-packages"})
_inputs: dict[
    str, object
] = {}  # the state of each file, other than a module, that the daemon's findings rest on


class ShapePlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._in_hook = False
        self._checker: Checker | None = None
        self._named = frozenset(os.path.abspath(word) for word in sys.argv[1:] if word.endswith(".py"))
        self._parsed: list[str] = []  # the modules that mypy is about to analyse

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        if _is_source(file.path) and self._wants_errors(file.fullname):
            self._parsed.append(os.path.abspath(file.path))
        return []

    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        return self._on_str if fullname == "builtins.str" and not self._in_hook else None

    def report_config_data(self, ctx: ReportConfigContext) -> Any:
        """mypy's cache follows interfaces, and findings follow bodies: have it compare the findings too."""
        if not (_is_source(ctx.path) and self._wants_errors(ctx.id)):
            return None
        messages = self._current_checker().findings(os.path.abspath(ctx.path)).messages
        return digest_of(ascii(messages).encode()).hex()

    def _on_str(self, ctx: AnalyzeTypeContext) -> Type:
        self._in_hook = True
        try:
            analysed = ctx.api.analyze_type(ctx.type)
        finally:
            self._in_hook = False
        if ctx.type.name == "__builtins__.str":
            analyser = cast(SemanticAnalyzer, cast(Any, ctx.api).api)
            module = analyser.cur_mod_node
            if "__name__" not in module.names and _is_source(module.path):
                self._on_module(module, analyser, analysed)
        return analysed

    def _on_module(self, module: MypyFile, analyser: SemanticAnalyzer, str_type: Type) -> None:
        checker, path = self._current_checker(), os.path.abspath(module.path)
        for_daemon = self.options.fine_grained_incremental or self.options.cache_fine_grained
        if for_daemon:
            _publish_source_hash(module, checker.workspace.files.digest(path) or b"", str_type)
        if module.path in analyser.errors.ignored_files or not self._wants_errors(module.fullname):
            return
        checker.prepare(self._parsed)
        self._parsed.clear()
        findings = checker.findings(path)
        if for_daemon:
            _depend_on_sources(findings, module, analyser)
            for read in findings.paths - _inputs.keys():
                if not read.endswith((".py", ".pyi")):
                    _inputs[read] = _state_of(read)
        for message in findings.messages:
            if not _is_skipped(module, message.location.line):
                _report(message, analyser)

    def _wants_errors(self, module: str) -> bool:
        return not self.options.clone_for_module(module).ignore_errors

    def _reports_in(self, module: str) -> bool:
        """Whether mypy is sure to show the errors of a module that a checked one imports."""
        return self._wants_errors(module) and self.options.clone_for_module(module).follow_imports == "normal"

    def _current_checker(self) -> Checker:
        # The daemon does not tell plugins when files change, so there nothing read earlier can be trusted.
        if self._checker is None or self.options.fine_grained_incremental:
            self._checker = Checker(workspace.Workspace(self._check_options()), self._reports_in, self._named)
        return self._checker

    def _check_options(self) -> workspace.Options:
        options = functools.partial(
            workspace.Options.of,
            overlays={path: Path(shadow).read_bytes() for path, shadow in self.options.shadow_file or ()},
            cache=self.options.cache_dir != os.devnull,
        )
        python = self.options.python_executable
        try:
            return options(python=None if python == sys.executable else python)
        except ValueError:  # mypy can launch a wrapper script, which we cannot see through
            return options()


def _is_source(path: str) -> bool:
    return path.endswith(".py") and _INSTALLED.isdisjoint(path.replace(os.sep, "/").split("/"))


def _is_skipped(module: MypyFile, line: int) -> bool:
    """Whether mypy leaves a line unchecked. Its native parser does not fill `skipped_lines`."""
    # mypy drops all that follows a leading `# type: ignore`, or an assertion about another platform.
    if not module.defs or (
        isinstance(last := module.defs[-1], AssertStmt) and line > (last.end_line or line)
    ):
        return True
    return any(block.line <= line <= (block.end_line or 0) for block in _unreachable_blocks(module))


def _unreachable_blocks(node: MypyFile | Statement) -> Iterator[Block]:
    if isinstance(node, Block) and node.is_unreachable:
        yield node
        return
    for field in _HOLDS_STATEMENTS:
        value = getattr(node, field, None)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, Statement):
                yield from _unreachable_blocks(child)


def _report(message: Message, analyser: SemanticAnalyzer) -> None:
    at = message.location
    report = functools.partial(
        analyser.errors.report,
        at.line,
        at.column - 1,
        code=SHAPE,
        only_once=message.is_global,
        origin_span=range(at.line, at.end_line + 1),
        end_line=at.end_line,
        end_column=at.end_column - 1,
    )
    report(printable(message.text), severity="error" if message.is_error else "note")
    for note in message.notes:
        report(printable(note), severity="note")


def _publish_source_hash(module: MypyFile, digest: bytes, str_type: Type) -> None:
    """The daemon propagates only changes of interface, so put the module's whole text in its interface."""
    fallback = get_proper_type(str_type)
    if isinstance(fallback, Instance):
        variable = Var(_SOURCE_HASH, LiteralType(digest.hex(), fallback))
        variable._fullname, variable.is_ready = f"{module.fullname}.{_SOURCE_HASH}", True
        module.names[_SOURCE_HASH] = SymbolTableNode(GDEF, variable, module_public=False, module_hidden=True)


def _depend_on_sources(findings: Findings, module: MypyFile, analyser: SemanticAnalyzer) -> None:
    # mypy may know a file by another name than the one it was imported by.
    read = {
        name
        for name, other in analyser.modules.items()
        if other.path.endswith(".py") and os.path.abspath(other.path) in findings.paths
    }
    for name in (read | findings.modules) - {module.fullname}:
        analyser.add_plugin_dependency(f"<{name}.{_SOURCE_HASH}>", module.fullname)


def _state_of(path: str) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return "a directory" if stat.S_ISDIR(status.st_mode) else (status.st_mtime_ns, status.st_size)


def plugin(version: str) -> type[Plugin]:
    """The daemon watches only modules, but `dmypy run` calls this and restarts if our version changes."""
    if any(_state_of(path) != state for path, state in _inputs.items()):
        globals()["__version__"] = "stale"
    return ShapePlugin
