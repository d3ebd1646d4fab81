"""When, on the journal's clock, the objects that modules make are born: before those of any scenario."""

from __future__ import annotations

from typing import Final

from ..state.heap import BEFORE_ALL, SHARED

VISIT: Final = 1 << 20  # more ticks than a statement's budget allows
ERA: Final = VISIT << 16  # for one statement, and all that it sets off


class Timeline:
    """A statement that another sets off comes before that one, so that what it makes is old to its branches.

    Otherwise time goes forward, and writes to what earlier statements made are logged.
    """

    def __init__(self) -> None:
        self._of_models = SHARED
        self.restart()

    def restart(self) -> None:
        self._era = self._latest = SHARED + 1

    @property
    def is_running_out(self) -> bool:
        return self._era > SHARED // 2

    def begin_era(self) -> None:
        self._era += ERA
        self._latest = self._era + ERA

    def visit(self, *, is_model: bool) -> tuple[int, int]:
        """The clock and the epoch with which a top-level statement begins."""
        if is_model:
            self._of_models -= VISIT
            return self._of_models, BEFORE_ALL
        self._latest -= VISIT
        return self._latest, self._era


timeline: Final = Timeline()
