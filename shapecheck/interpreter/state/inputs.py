"""What the program has read from outside, so that a message can point there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .heap import BEFORE_ALL, Mutable

if TYPE_CHECKING:
    from ...inputs.launch.words import Words
    from ...report.diagnostic import Problem


class Inputs(Mutable):
    """Its slots hold, by path, the content and the syntax of each config parsed on the present path."""

    def __init__(self) -> None:
        super().__init__()
        self.born = BEFORE_ALL
        self.paths: dict[str | bytes, str] = {}  # of the files that were read, by their contents
        self.words: Words = ()  # of the launch line in progress
        self.notices: list[Problem] = []  # about the files that are broken, or past a limit
        self.recording_reads: set[object] = set()  # the calls that have read a recording that is absent
        self.is_mono: bool | None = None  # the guess, if any, at such a recording's layout
