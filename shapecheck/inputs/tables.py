"""Counting the rows of a delimited file, and what decides how wide each of its columns is once encoded."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from typing import IO, NamedTuple

LARGEST_COUNTED = 4 << 20
_START_BYTES = 1 << 17
# What pandas reads as a gap.
_GAPS = frozenset(
    ["", "#N/A N/A"]
    + "#N/A #NA -1.#IND -1.#QNAN -NaN -nan 1.#IND 1.#QNAN <NA> N/A NA NULL NaN None n/a nan null".split()
)
_TRUTHS = frozenset("True TRUE true False FALSE false".split())


class Tally(NamedTuple):
    """One column. Its kind is None where parsers may disagree."""

    kind: type | None
    distinct: int
    missing: int


def rows_in(
    file: IO[bytes], delimiter: str | None, encoding: str, skipped: int
) -> tuple[list[list[str]], bool]:
    """The rows that are not blank, and whether they are all there. Of a large file only the start is read."""
    is_whole = file.seek(0, io.SEEK_END) <= LARGEST_COUNTED
    file.seek(0)
    data = file.read() if is_whole else file.read(_START_BYTES).rpartition(b"\n")[0]
    text = data.decode(encoding).removeprefix("\ufeff")
    if text.startswith("version https://git-lfs") or (delimiter is None and '"' in text):
        return [], False
    lines = io.StringIO(text, newline=None)
    rows = map(str.split, lines) if delimiter is None else csv.reader(lines, delimiter=delimiter)
    return [row for row in list(rows)[skipped:] if len(row) > 1 or "".join(row).strip()], is_whole


def tally(cells: Sequence[str]) -> Tally:
    values = set(cells) - _GAPS
    missing = sum(map(_GAPS.__contains__, cells))
    if values and values <= _TRUTHS:
        return Tally(None if missing else bool, len({value.lower() for value in values}), missing)
    try:
        numbers = set(map(float, values))
    except ValueError:
        return Tally(str, len(values), missing)
    text = "".join(values)
    is_plain = text.isascii() and not set(text) & set("_nN")  # Python's `float` takes more than pandas does
    return Tally(float if is_plain else None, len(numbers), missing)
