"""`# shapecheck: ignore[code]` and `# shapecheck: ignore-file`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...report import codes
from ...report.diagnostic import Diagnostic, Fix, Location
from ..index.workspace import Workspace

UNUSED = "unused-ignore"
_COMMENT = re.compile(r"#\s*shapecheck:\s*ignore(?P<file>-file)?(?:\s*\[(?P<codes>[^\]]*)\]|(?![\w-]|\s*\[))")


class _Suppression(NamedTuple):
    location: Location
    code: str | None  # None stands for every code
    whole_file: bool

    def covers(self, code: str, frame: Location) -> bool:
        on_its_line = frame.line <= self.location.line <= frame.end_line
        return self.code in (None, code) and (self.whole_file or on_its_line)


class Suppressions:
    """The comments of all files, and which of them have been of use."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._by_path: dict[str, list[_Suppression]] = {}
        self._used: set[_Suppression] = set()

    def silences(self, diagnostic: Diagnostic) -> bool:
        covering = {
            suppression
            for frame in (diagnostic.location, *diagnostic.trace)
            for suppression in self._in(frame.path)
            if suppression.covers(diagnostic.code, frame)
        }
        self._used |= covering
        return bool(covering)

    def unused(self, path: str, is_enabled: Callable[[str], bool]) -> Iterator[Diagnostic]:
        """Ask once every finding has been through `silences`."""
        excuses = [suppression for suppression in self._in(path) if suppression.code == UNUSED]
        for suppression in self._in(path):
            location, code, whole_file = suppression
            if suppression in self._used or code == UNUSED or (whole_file and code is None):
                continue
            if any(excuse.covers(UNUSED, location) for excuse in excuses):
                continue
            if code is not None and code not in codes.CODES:
                yield Diagnostic(location, UNUSED, "warning", codes.unknown_code(code), trace=(location,))
            elif code is None or is_enabled(code):
                message = f"this comment suppresses no {f'{code} ' if code else ''}finding"
                yield Diagnostic(
                    location, UNUSED, "warning", message, trace=(location,), fix=Fix("remove it")
                )

    def _in(self, path: str) -> list[_Suppression]:
        if path not in self._by_path:
            self._by_path[path] = list(self._parse(path))
        return self._by_path[path]

    def _parse(self, path: str) -> Iterator[_Suppression]:
        if b"shapecheck:" not in self._workspace.files.read_or_empty(path):
            return
        if not (source := self._workspace.sources.load_or_none(path)):
            return
        for offset, comment in source.lowered.comments:
            for match in _COMMENT.finditer(comment):
                named = list(re.finditer(r"[^\s,]+", match["codes"] or ""))
                # Where several codes share a comment, each is unused or not on its own.
                spans = [
                    (match.start("codes") + name.start(), match.start("codes") + name.end()) for name in named
                ]
                for index, (start, end) in enumerate(spans if len(spans) > 1 else [match.span()]):
                    location = Location(
                        path, *source.position(offset + start), *source.position(offset + end)
                    )
                    yield _Suppression(location, named[index][0] if named else None, bool(match["file"]))
