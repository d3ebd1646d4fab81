"""The one policy on what a finding is worth, given what it rests on."""

from __future__ import annotations

from dataclasses import replace

from .. import dims
from ..interpreter.engine.reporting import Assumption, Finding
from ..report.diagnostic import Diagnostic, Note

_EXCUSES = frozenset({Assumption.GUARD, Assumption.UNEXPECTED})
# Any condition may be what keeps a counter within an axis, and a number in a hint is often just one case.
_EXCUSES_A_POSITION = _EXCUSES | {Assumption.CONDITION, Assumption.HINT}
_MAY_BE_STALE = Note("this rests on a docstring, a comment or a name, which may be out of date")


def is_excused(finding: Finding) -> bool:
    # What a search made up is good enough to show that a docstring is wrong.
    is_disproved = (
        Assumption.DISPROVED in finding.assumptions
        or {Assumption.RANK, Assumption.HINT} <= finding.assumptions
    )
    if is_disproved and Assumption.UNDECLARED in finding.assumptions:
        return True
    return not finding.assumptions.isdisjoint(
        _EXCUSES_A_POSITION if finding.is_about_a_position else _EXCUSES
    )


def with_grounds(finding: Finding) -> Finding:
    if (
        finding.is_error
        and Assumption.INVENTED_INPUT in finding.assumptions
        and not _breaks_a_contract(finding)
    ):
        return replace(finding, assumptions=finding.assumptions | {Assumption.UNDECLARED})
    return finding


def _breaks_a_contract(finding: Finding) -> bool:
    """A contract speaks for all callers, and not only for those that happen to exist."""
    symbols = (symbol for size in finding.sizes for symbol in dims.symbols(size))
    is_declared = any(symbol.kind is dims.Kind.DECLARED for symbol in symbols)
    return finding.code == "contract" or (is_declared and Assumption.HINT not in finding.assumptions)


def graded(diagnostic: Diagnostic, assumptions: frozenset[Assumption]) -> Diagnostic:
    if Assumption.UNDECLARED in assumptions and not diagnostic.callers:
        diagnostic = replace(diagnostic, is_a_guess=True)
    if Assumption.HINT in assumptions and diagnostic.code != "shape-comment":
        return replace(
            diagnostic, severity="warning", notes=(*diagnostic.notes, _MAY_BE_STALE), verified=None
        )
    return diagnostic
