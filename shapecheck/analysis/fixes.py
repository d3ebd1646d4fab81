"""What to edit so that a finding goes."""

from __future__ import annotations

import re

from .. import dims
from ..dims import Dim
from ..interpreter.state.frames import Place
from ..interpreter.state.values import Instance
from ..report.diagnostic import Fix
from ..syntax import ir
from .origins import location


def for_setting(layer: Instance, setting: str, expected: Dim, actual: Dim) -> Fix | None:
    if not dims.is_named(actual):
        return None
    advice = f"set {setting} to {actual}"
    made = layer.made_at
    if made and isinstance(expected, int) and isinstance(actual, int):
        # The edit is offered only where the size is written out as the first argument, or by its name.
        written = re.search(
            rf"^[\w.]+\(\s*({expected})\s*[,)]|\b{setting}\s*=\s*({expected})\s*[,)]",
            made.source.excerpt(made.span),
        )
        if written:
            start = ir.ends(made.span)[0]
            span = ir.span(*(start + offset for offset in written.span(written.lastindex or 0)))
            return Fix(advice, location(Place(made.source, span)), str(actual))
    return Fix(advice, location(made) if made else None)
