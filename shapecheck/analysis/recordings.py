"""A recording that is absent has one axis or two. A program is at fault if it fails with both."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..interpreter.state.world import world
from ..report.diagnostic import Note
from .stage import Found, Outcome, Stage

_MONO = Note("a recording that is absent was taken to have one channel; with more, the program fails too")


def in_both_layouts(stage: Stage, run: Callable[[], None]) -> None:
    """Run a script with the layout left open, and then, if one place reads recordings, with each."""
    world.inputs.recording_reads.clear()
    run()
    if len(world.inputs.recording_reads) != 1:  # two places may well read different kinds
        return
    known = {found.spot for found in stage.outcome.found}

    def errors(*, is_mono: bool) -> list[Found]:
        found = _guessing(stage, run, is_mono).found
        return [each for each in found if each.diagnostic.severity == "error" and each.spot not in known]

    if (with_one := errors(is_mono=True)) and errors(is_mono=False):
        stage.outcome.found += (
            found._replace(diagnostic=replace(found.diagnostic, notes=(*found.diagnostic.notes, _MONO)))
            for found in with_one
        )


def _guessing(stage: Stage, run: Callable[[], None], is_mono: bool) -> Outcome:
    """No shape that is shown rests on the guess."""
    saved = stage.outcome, world.on_assignment, world.revealed
    stage.outcome = guessed = Outcome()
    world.on_assignment, world.revealed, world.inputs.is_mono = None, {}, is_mono
    run()
    stage.outcome, world.on_assignment, world.revealed = saved
    stage.outcome.steps += guessed.steps
    world.inputs.is_mono = None
    return guessed
