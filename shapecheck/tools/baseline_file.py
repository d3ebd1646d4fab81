"""The baseline as a file: its entries, and how they are read and written."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from ..report.machine import dumps
from .changes import Change
from .landmarks import code_of

VERSION = 2


class BaselineError(Exception):
    """The baseline file cannot be used."""


class Step(NamedTuple):
    """A line, known by its text so that it may move."""

    path: str  # relative to the baseline file
    source: str


class Entry(NamedTuple):
    """An accepted finding."""

    code: str
    steps: tuple[Step, ...]  # the calls that it needs, outermost first, and then its own line
    near: tuple[str, ...]  # the landmarks of those lines. Version 1 has none, and does not list the calls


def read(file: Path) -> Counter[Entry]:
    entries: Counter[Entry] = Counter()
    try:
        document = json.loads(file.read_bytes())
        if document["version"] not in range(1, VERSION + 1):
            raise BaselineError(
                f"the baseline has version {document['version']}, and the newest that is known is {VERSION}"
            )
        for row in document["findings"]:
            steps = tuple(Step(str(at["path"]), code_of(at["source"])) for at in [*row.get("from", ()), row])
            entries[Entry(str(row["code"]), steps, tuple(row.get("near", "").split()))] += row["count"]
    except FileNotFoundError:
        raise BaselineError("no such baseline; create it with --write-baseline") from None
    except OSError as error:
        raise BaselineError(f"cannot read the baseline: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BaselineError(f"the baseline is not valid JSON: {error}") from None
    except (AttributeError, KeyError, TypeError):
        raise BaselineError("this is not a shapecheck baseline") from None
    return entries


def write(file: Path, entries: Counter[Entry]) -> None:
    rows = [_row(entry, entries[entry]) for entry in sorted(entries, key=lambda e: (e.steps[::-1], e))]
    text = dumps({"version": VERSION, "findings": rows}) + "\n"
    if failure := Change(str(file), file.read_bytes() if file.exists() else b"", text.encode()).save():
        raise BaselineError(f"the baseline {failure.message}")


def _row(entry: Entry, count: int) -> dict[str, Any]:
    *callers, own = entry.steps
    row = {
        "path": own.path,
        "code": entry.code,
        "source": own.source,
        "from": [step._asdict() for step in callers],
        "near": " ".join(entry.near),
        "count": count,
    }
    return {key: value for key, value in row.items() if value or key == "source"}
