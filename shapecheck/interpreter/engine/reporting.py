"""Findings, and what each one rests on."""

from __future__ import annotations

import contextlib
import enum
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...dims import Dim, facts
from ...rules.errors import OutOfRange, ShapeError
from ..state import types
from ..state.frames import Frame, Place, Visit
from ..state.values import Args, Kwargs, Native, Unknown
from ..state.world import Refused, world, would_catch

if TYPE_CHECKING:
    from .paths import Exits

AFTER_AN_ERROR = "an earlier error"
_RAISED_BY_LIBRARIES = [
    types.EXCEPTIONS[name]
    for name in ("RuntimeError", "ValueError", "TypeError", "IndexError", "AssertionError")
]


class Assumption(enum.Enum):
    """Something that a finding rests on, beside the code and its inputs."""

    GUARD = enum.auto()  # an undecided condition went this way, and it may be there to prevent this
    CONDITION = enum.auto()  # any undecided condition went this way, even one on data
    UNEXPECTED = enum.auto()  # the handler that would catch the error is not there for it
    HINT = enum.auto()  # a docstring or a comment is right
    INVENTED_INPUT = enum.auto()
    UNDECLARED = enum.auto()  # no contract says that its made-up inputs are right
    DISPROVED = enum.auto()  # its inputs are as we guessed, though the operation has taken real ones
    RANK = enum.auto()  # they have the ranks that we guessed, though a search found others to fit


@dataclass(frozen=True)
class Finding:
    """A finding as it arises. The frames and facts that it refers to hold only until the run goes on."""

    code: str
    is_error: bool
    message: str
    frame: Frame
    operation: Native | None = None
    args: Args = ()
    kwargs: Kwargs = field(default_factory=dict)
    sizes: tuple[Dim, ...] = ()
    place: Place | None = None  # where to put it, if not on the operation in progress
    is_about_a_position: bool = False  # an index is out of range
    assumptions: frozenset[Assumption] = field(default_factory=lambda: assumptions())


def fail(error: ShapeError, operation: Native | None, args: Args, kwargs: Kwargs) -> Unknown:
    """Report a rule's refusal. The result is unknown, so that one cause gives one finding."""
    facts.ledger.coincidences.clear()
    world.hazards += 1
    submit(
        Finding(
            error.code,
            True,
            error.message,
            world.frame,
            operation,
            args,
            kwargs,
            error.sizes,
            None,
            isinstance(error, OutOfRange),
        )
    )
    if world.arm_excused and not world.handlers:
        raise Refused
    return Unknown(AFTER_AN_ERROR, was_array=True)


def report(
    code: str, message: str, *, operands: Args = (), sizes: tuple[Dim, ...] = (), place: Place | None = None
) -> None:
    submit(Finding(code, True, message, world.frame, None, operands, {}, sizes, place))


def warn(
    code: str, message: str, operands: Args = (), *, sizes: tuple[Dim, ...] = (), place: Place | None = None
) -> None:
    submit(Finding(code, False, message, world.frame, None, tuple(operands), {}, sizes, place))


def coincidences(operation: Native, args: Args, kwargs: Kwargs) -> None:
    """Hand over the sizes that an operation needed to be equal, though their author named them apart."""
    pairs = list(facts.ledger.coincidences)
    facts.ledger.coincidences.clear()
    world.contracts.coincide(operation, args, pairs)


def submit(finding: Finding) -> None:
    world.excused_findings += not world.on_finding(finding)


def assumptions() -> frozenset[Assumption]:
    """What the running code rests on."""
    waiting = list(_waiting_exits())
    holding = {
        Assumption.GUARD: world.excuses or any(exits.guarded for exits in waiting),
        Assumption.CONDITION: world.conditions or any(exits.paths for exits in waiting),
        Assumption.UNEXPECTED: any(map(would_catch, _RAISED_BY_LIBRARIES)),
        Assumption.INVENTED_INPUT: world.solo,
        Assumption.DISPROVED: world.solo and not world.passed.isdisjoint(visits()[1:]),
        Assumption.RANK: world.solo and not world.fitted.isdisjoint(visits()[1:]),
    }
    return frozenset(assumption for assumption, holds in holding.items() if holds)


def _waiting_exits() -> Iterator[Exits]:
    """Every place that some path has jumped ahead to, or still may."""
    frame: Frame | None = world.frame
    while frame:
        loop = frame.loop
        while loop:
            yield from filter(None, (loop.breaks, loop.continues))
            loop = loop.outer
        if frame.returns:
            yield frame.returns
        frame = frame.outer or frame.caller


@contextlib.contextmanager
def excused() -> Iterator[None]:
    world.excuses += 1
    try:
        yield
    finally:
        world.excuses -= 1


def current_place() -> Place | None:
    """The operation in progress, in the innermost frame of the user's own code."""
    user = world.frame.user
    return Place(user.module.source, user.at, user.serial) if user and user.module.source else None


def visits() -> tuple[Visit, ...]:
    """The operation in progress: by whichever call, and by the present one if the user wrote that."""
    user = world.frame.user
    if user is None:
        return ()
    caller = user.caller and user.caller.user
    return (user.module.source, user.at, 0), (user.module.source, user.at, caller.at if caller else 0)
