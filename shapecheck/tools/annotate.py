"""`annotate`: choosing each file's shape comments, checking the result, and saving it."""

from __future__ import annotations

import dataclasses
import io
import itertools
import tokenize
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ..contracts.comments import find_shape
from ..project.checking.run import run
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


def annotate(
    options: Options, paths: Sequence[str], jobs: int = 1, progress: Progress | None = None
) -> tuple[list[Change], Report]:
    """The changes to make, and the report on the files as they stand.

    The annotated text is checked in turn, until no comment of ours is disputed and none is missing.
    """
    overrides = {**options.overrides, "select": frozenset({CODE}), "ignore": frozenset()}
    options = dataclasses.replace(options, overrides=overrides, shapes=True)
    original = Workspace(options)
    first = report = run(original, paths, jobs, progress)
    drafts: dict[str, _Draft] = {}
    changes: list[Change] = []
    for number in itertools.count():
        shapes, disputed = _by_file(report)
        for path in shapes.keys() - drafts.keys():
            drafts[path] = _Draft(original.files.read(path), original.sources.text(path))
        for path, draft in drafts.items():
            draft.revise(shapes[path], disputed[path], propose=number < PROPOSING_ROUNDS)
        revised = (Change(path, draft.original, draft.data()) for path, draft in sorted(drafts.items()))
        earlier, changes = changes, [change for change in revised if change.before != change.after]
        if changes == earlier:
            break
        overlays = {change.path: change.after for change in changes}
        report = run(Workspace(dataclasses.replace(options, overlays=overlays)), paths, jobs, progress)
    return changes, first


class _Draft:
    """One file, with the comments chosen for it so far."""

    def __init__(self, original: bytes, text: str) -> None:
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
        encoding, _ = tokenize.detect_encoding(io.BytesIO(self.original).readline)
        return annotating.with_comments(self.original, encoding, self.chosen)

    def _candidates(self, site: Site, shape: Sequence[Size]) -> list[str]:
        stated = find_shape(site.comment)
        if stated is None:
            return comments.additions(site, shape)
        return comments.corrections(site, stated, shape) if site in self.wrong else []


def _by_file(report: Report) -> tuple[dict[str, dict[tuple[int, str], Sequence[Size]]], dict[str, set[int]]]:
    """Each file's shapes by line and name, and the lines whose comments are disputed."""
    shapes: dict[str, dict[tuple[int, str], Sequence[Size]]] = defaultdict(dict)
    disputed: dict[str, set[int]] = defaultdict(set)
    for row in report.shapes:
        if not is_notebook(row.location.path):
            shapes[row.location.path][row.location.line, row.name] = row.shape
    for found in report.diagnostics:
        disputed[found.location.path].add(found.location.line)
    return shapes, disputed
