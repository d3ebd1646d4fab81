"""Which top-level statements must have run before a module's name has its value."""

from __future__ import annotations

import functools

from ...syntax import ir
from ...syntax.source import Source

_READERS = (ir.Assign, ir.AnnAssign, ir.Def, ir.ClassDef)


@functools.lru_cache(maxsize=256)
def statements_by_name(
    source: Source, ignored: frozenset[tuple[int, str]], *, in_project: bool
) -> dict[str, list[int]]:
    """For each name, those that bind it or change it, in order. `ignored` are bindings that do not count."""
    lowered = source.lowered
    binders: dict[str, list[int]] = {}
    for at, (bound, _, _) in enumerate(lowered.effects):
        for name in bound:
            if (at, name) not in ignored:
                binders.setdefault(name, []).append(at)
    body, needed = source.body, {name: list(statements) for name, statements in binders.items()}
    for at, (_, changed, read) in enumerate(lowered.effects):
        for name in binders.keys() & changed:
            if not isinstance(body[binders[name][0]], (ir.Import, ir.From)):
                needed[name].append(at)
        for name in binders.keys() & read:
            # A reader must see the value that the name has at that point, before it is bound again.
            if binders[name][0] < at < binders[name][-1] and isinstance(body[at], _READERS):
                needed[name].append(at)
    setups = [at for at, node in enumerate(body) if in_project and _sets_up(node, binders)]
    for name in binders.keys() & lowered.unstable_globals:
        needed[name] += setups
    return {name: sorted(statements) for name, statements in needed.items()}


def _sets_up(node: ir.Node, binders: dict[str, list[int]]) -> bool:
    """Whether a statement just calls one of the module's own functions, which may fill in its globals."""
    match node:
        case ir.Expr(value=ir.Call(callee=ir.Name(id=name))):
            return name in binders
    return False
