"""Why an array operation was left undecided, and what the code around it lacked."""

from __future__ import annotations

from ...report.diagnostic import Gap
from ...syntax import ir
from ..state.frames import Frame, Place
from ..state.values import Function
from ..state.world import world
from .reporting import AFTER_AN_ERROR

ASSUMED = "sizes that are not known were taken to fit"


def at(place: Place, cause: str) -> Gap:
    frame = world.frame.user
    while frame and frame.outer:
        frame = frame.outer
    return Gap(
        world.solo,
        place.source.position(ir.ends(place.span)[0])[0],
        qualified(frame.function) if frame and frame.function else "",
        cause,
        world.unfound.get(cause, ""),
        *_invented(frame) if world.solo else ("", ()),
        world.command_line.script or "",
        tuple(world.command_line.lacking) if cause == ASSUMED and not world.solo else (),
        cause == AFTER_AN_ERROR,
    )


def qualified(function: Function) -> str:
    return f"{function.owner.name}.{function.code.name}" if function.owner else function.code.name


def _invented(frame: Frame | None) -> tuple[str, tuple[str, ...]]:
    """The function that a solo run began with, and its parameters of which nothing is declared."""
    first = None
    while frame:
        first = frame.function if frame.is_users and frame.function else first
        frame = frame.caller
    if first is None:
        return "", ()
    named = [p for p in first.code.parameters if p.kind not in (ir.VARIADIC, ir.KEYWORDS)]
    bare = [p.name for p in named if not (p.default or isinstance(p.annotation, ir.Index))]
    return qualified(first), tuple(name for name in bare if name not in ("self", "cls"))
