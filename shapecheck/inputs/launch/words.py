"""Commands and their words, each with the place that gave it its text."""

from __future__ import annotations

from typing import NamedTuple

from ...report.diagnostic import Location

HOLE = "\0"  # in a word, a stretch that the environment or another program decides


class Word(NamedTuple):
    text: str
    place: Location | None = None  # for one that came through a variable, in the assignment

    @property
    def is_known(self) -> bool:
        return HOLE not in self.text


Words = tuple[Word, ...]
UNKNOWN: Words = (Word(HOLE),)


class Command(NamedTuple):
    words: Words
    place: Location | None
    directory: str = ""  # where `cd` has led: absolute, or relative to wherever the file is run from
    environment: frozenset[str] = frozenset()  # the variables that are set for it
