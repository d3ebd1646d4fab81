"""The `>>>` lines in a model's docstring, which build it and call it as its author means."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ..interpreter.engine import dispatch
from ..interpreter.modules import loading
from ..interpreter.state import budgets
from ..interpreter.state.finder import CONTENTS
from ..interpreter.state.frames import Frame
from ..interpreter.state.world import world
from ..report.diagnostic import Note
from ..syntax import ir
from ..syntax.errors import SourceError
from ..syntax.source import Source
from .definitions import Definition
from .stage import Scenario, Stage

_LINE = re.compile(r"\s*(?:>>>|\.\.\.) (.*)")
_MAY_NOT_RUN = re.compile(r"Traceback|doctest: *\+SKIP|from_pretrained|https?:")
_USUAL_IMPORTS = "import torch"


@dataclass(frozen=True)
class Example(Scenario):
    """Only what fails in the code counts. A line of the example itself may be a sketch."""

    lines: tuple[tuple[int, str], ...]  # by their number in the file

    @classmethod
    def of(cls, source: Source, definition: Definition) -> Example | None:
        node = definition.node
        first = node.body[0] if isinstance(node, ir.ClassDef) else None
        span = (
            node.function.docstring
            if isinstance(node, ir.Def)
            else first.span
            if isinstance(first, ir.Text)
            else None
        )
        text = source.excerpt(span) if span else ""
        if not span or ">>>" not in text or _MAY_NOT_RUN.search(text):
            return None
        numbered = enumerate(text.split("\n"), source.extent(span)[0])
        lines = tuple((number, match[1]) for number, line in numbered if (match := _LINE.fullmatch(line)))
        return cls(lines) if any(f"{definition.name}(" in line for _, line in lines) else None

    def play(self, stage: Stage) -> None:
        from ..syntax.lowering import lower  # brings in libcst

        by_number = {1: _USUAL_IMPORTS, **dict(self.lines)}
        text = "".join(f"{by_number.get(number, '')}\n" for number in range(1, max(by_number) + 1))
        module = stage.new_module()
        try:
            module.source = Source(stage.source.path, text, lower(text))
        except SourceError:
            return
        module.stars.append(stage.name)
        loading.index(module, lazy=False)
        # The example is no part of the file's code: nothing in it is counted, blamed or annotated.
        module.in_project = False
        with stage.isolated(budgets.EXAMPLE, solo=False):
            world.frame = Frame(module, None)
            dispatch.execute(module.source.body, world.frame)
        program = "".join(
            f"{line}\n"
            for line in (_USUAL_IMPORTS, f"from {stage.name} import *", *dict(self.lines).values())
        )
        if stage.outcome.found:
            world.finder.ask(CONTENTS, stage.source.path)  # the note names a line, which any edit may move
        note = Note(f"to see it fail, run the example in the docstring, from line {self.lines[0][0]}")
        stage.outcome.found[:] = [
            found._replace(
                diagnostic=replace(found.diagnostic, notes=(*found.diagnostic.notes, note), witness=program)
            )
            for found in stage.outcome.found
        ]
