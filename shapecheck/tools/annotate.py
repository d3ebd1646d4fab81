"""`annotate`: choosing each file's shape comments, checking the result, and saving it."""

from __future__ import annotations

import dataclasses
import io
import itertools
import tokenize
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..contracts.comments import find_shape
from ..project.checking.run import run
from ..project.index.discovery import Discovery
from ..project.index.workspace import Options, Workspace
from ..project.scheduling.schedule import Progress
from ..project.storage.files import is_notebook
from ..report.diagnostic import Size
from ..report.result import Report
from ..syntax import annotating
from ..syntax.annotating import Site
from . import comments
from .changes import Change

CODE = "shape-comment"
PROPOSING_ROUNDS = 6  # after these, comments are only taken back, so that the rounds end


class Annotated(NamedTuple):
    changes: list[Change]
    report: Report  # on the files as they stand
    disputed: int  # comments that look like wrong shapes, and were left as they are


def annotate(
    options: Options,
    paths: Sequence[str],
    jobs: int = 1,
    progress: Progress | None = None,
    *,
    replace: bool = False,
) -> Annotated:
    """The shapes are those that hold for every caller. The text is checked until none is disputed."""
    overrides = {**options.overrides, "select": frozenset({CODE}), "ignore": frozenset()}
    options = dataclasses.replace(options, overrides=overrides)
    original = Workspace(dataclasses.replace(options, shapes=True, by_name=True))
    shapes = _shapes_by_file(first := run(original, paths, jobs, progress))
    drafts = {
        path: _Draft(original.files.read(path), original.sources.text(path), replace) for path in shapes
    }
    changes: list[Change] = []
    for number in itertools.count():
        overlays = {**options.overlays, **{change.path: change.after for change in changes}}
        report = run(Workspace(dataclasses.replace(options, overlays=overlays)), paths, jobs, progress)
        for path, draft in drafts.items():
            disputed = {found.location.line for found in report.diagnostics if found.location.path == path}
            draft.revise(shapes[path], disputed, propose=number < PROPOSING_ROUNDS)
        revised = (Change(path, draft.original, draft.data()) for path, draft in sorted(drafts.items()))
        earlier, changes = changes, [change for change in revised if change.before != change.after]
        if changes == earlier:
            break
    return Annotated(changes, first, len(report.diagnostics))


def remove(
    options: Options, paths: Sequence[str], jobs: int = 1, progress: Progress | None = None
) -> Annotated:
    """A comment goes only if `annotate` would write that very text again, so nothing is lost with it."""
    workspace, bare = Workspace(options), {}
    for path in Discovery(workspace.files, workspace.projects).expand(paths):
        if not is_notebook(path) and (source := workspace.sources.load_or_none(path)):
            shortened = {
                site: comments.without_addition(site.comment) for site in annotating.sites(source.text)
            }
            bare[path] = _with_comments(workspace.files.read(path), shortened)
    again = annotate(dataclasses.replace(options, overlays=bare), paths, jobs, progress)
    changes = []
    for change in again.changes:
        before = workspace.files.read(change.path)
        lines = zip(*(data.splitlines(keepends=True) for data in (before, change.before, change.after)))
        after = b"".join(without if line == rewritten else line for line, without, rewritten in lines)
        changes += [Change(change.path, before, after)] if after != before else []
    return Annotated(changes, again.report, 0)


class _Draft:
    """One file, with the comments chosen for it so far."""

    def __init__(self, original: bytes, text: str, replace: bool) -> None:
        self.replace = replace
        self.original, self.sites = original, annotating.sites(text)
        self.chosen: dict[Site, str] = {}
        self.refused: set[tuple[Site, str]] = set()
        self.wrong: set[Site] = set()  # where the author's own shape is disputed

    def revise(
        self, shapes: Mapping[tuple[int, str], Sequence[Size]], disputed: Collection[int], *, propose: bool
    ) -> None:
        for site in self.sites:
            if site.last_line in disputed and site in self.chosen:
                self.refused.add((site, self.chosen.pop(site)))
            elif site.last_line in disputed:
                self.wrong.add(site)
            shape = shapes.get((site.line, site.name))
            if propose and shape is not None and site not in self.chosen:
                untried = [text for text in self._candidates(site, shape) if (site, text) not in self.refused]
                if untried:
                    self.chosen[site] = untried[0]

    def data(self) -> bytes:
        return _with_comments(self.original, self.chosen)

    def _candidates(self, site: Site, shape: Sequence[Size]) -> list[str]:
        stated = find_shape(site.comment)
        if stated is None:
            return comments.additions(site, shape)
        return comments.corrections(site, stated, shape) if self.replace and site in self.wrong else []


def _with_comments(data: bytes, chosen: Mapping[Site, str]) -> bytes:
    encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
    return annotating.with_comments(data, encoding, chosen)


def _shapes_by_file(report: Report) -> dict[str, dict[tuple[int, str], Sequence[Size]]]:
    shapes: dict[str, dict[tuple[int, str], Sequence[Size]]] = defaultdict(dict)
    for row in report.shapes:
        if not is_notebook(row.location.path):
            shapes[row.location.path][row.location.line, row.name] = row.shape
    return shapes
