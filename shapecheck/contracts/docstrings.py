"""The shapes in numpydoc, Google and Sphinx docstrings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .prose import BRACKETED, is_no_pair, parse_shape, shared_by
from .specs import Axes

RESULT = "return"  # no parameter can have this name
MAX_ENTRY = 1500
_HEADING = re.compile(r"^[ \t]*([A-Z]\w+(?: \w+)?)(?::[ \t]*$|[ \t]*\n[ \t]*-{3,}[ \t]*$)", re.MULTILINE)
_PARAMETERS = (
    "Parameters",
    "Other Parameters",
    "Args",
    "Arguments",
    "Keyword Args",
    "Inputs",
    "Input",
    "Shape",
)
_RESULTS = ("Returns", "Return")
_BLOCK = re.compile(r"^([ \t]*)(\S.*(?:\n(?:\1[ \t]+\S.*|[ \t]*$))*)", re.MULTILINE)
_ENTRY = re.compile(r"(?:- |:param )?(?:\w+ (?=\w+:))?`?(\w+(?:, ?\w+)*)`?\s*(?=[:(])")
_CARRIES_ON = re.compile(r"\A.*(?:(?:[\\,]|\b(?:or|of|shape))\s*\n|\n(?:or|of|shape|if)\b|\n[(\[])")
_GROUP = re.compile(BRACKETED)
_QUOTES = r"[\s`$]*(?::math:`|:obj:`)?"
_ARRAY = r"(?:nd)?array(?:[-_ ]?like)?|tensor|matrix|vector"
_LABEL = re.compile(
    rf"(?:(?<![.\w])shaped?(?: of| is| should be| must be|:| ?=)?|(?:{_ARRAY}) of size){_QUOTES}$", re.I
)
_INTRODUCTION = re.compile(rf"(?:^|:|\b(?:{_ARRAY}),?){_QUOTES}$", re.IGNORECASE)
_SAYS_ARRAY = re.compile(_ARRAY, re.IGNORECASE)
# After one of these, a shape is that of a part of the value.
_CONTAINER = re.compile(
    r"\b(?:lists?|tuples?|dict\w*|sequences? of|sequence\[|iterables?|callable|function|pairs? of|each)\b",
    re.I,
)
# With one of these in its sentence, a shape is only one of the forms that the value takes.
_CONDITION = re.compile(r"\b(?:if|when|unless|otherwise|e\.g)\b", re.IGNORECASE)
_OTHER_FORM = re.compile(
    r"\b(?:broadcast\w*|sparse|linear ?operator|scalar|dataframe|pil)\b"
    r"|\b(?:int|float|str|bool|number)`*(?: or\b| ?\||, (?:nd)?array)"
    r"|(?:\bor|\|) `*(?:an? )?(?:int|float|str|bool|number|list|tuple|dict|callable|sequence)\b",
    re.IGNORECASE,
)
_HOLDS_SIZES = re.compile(r"(?:^|_)(?:shape|size|sizes|resolution|dims|axes)$")


class Documented(NamedTuple):
    axes: Axes
    start: int  # of the first shape, within the docstring
    end: int


def documented_shapes(docstring: str) -> dict[str, Documented]:
    """By the name of the parameter, and under `RESULT` where a single value is returned."""
    shapes: dict[str, Documented] = {}
    for heading, blocks in _sections(docstring):
        if heading in _RESULTS and len(blocks) == 1:
            if shape := _shape_in(*blocks[0]):
                shapes[RESULT] = shape
        elif heading in _PARAMETERS or not heading:
            for text, offset in blocks:
                entry = _ENTRY.match(text)
                if entry and (shape := _shape_in(text[entry.end() :], offset + entry.end())):
                    names = (name.strip() for name in entry[1].split(","))
                    shapes.update({name: shape for name in names if not _HOLDS_SIZES.search(name)})
    return shapes


def _sections(docstring: str) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """Each heading with its entries, and where they start. The first line is an entry of its own."""
    body = docstring.rstrip("\"' \n")
    first = body.partition("\n")[0]
    summary = first.lstrip("rRuU").lstrip("\"' ")
    yield "", [(summary, len(first) - len(summary))]
    headings = list(_HEADING.finditer(body, len(first)))
    starts = [("", len(first)), *((heading[1], heading.end()) for heading in headings)]
    for (name, start), end in zip(starts, [*(heading.start() for heading in headings), len(body)]):
        yield name, [(block[2], block.start(2)) for block in _BLOCK.finditer(body, start, end)]


def _shape_in(entry: str, offset: int) -> Documented | None:
    """The shape in what follows a name. A numpydoc type, if it has one, counts before the description."""
    entry = entry[:MAX_ENTRY]
    if not _GROUP.search(entry):
        return None
    header, _, description = entry.partition("\n")
    if (
        header.startswith(": ")
        and _GROUP.search(header)
        and not _CARRIES_ON.search(f"{header}\n{description.strip()}")
    ):
        entry = header
    if _OTHER_FORM.search(entry):
        return None
    found: list[Documented] = []
    for match in _groups(entry):
        if entry.startswith("(", match.end()):  # a link
            continue
        before = " ".join(entry[: match.start()].split())
        labelled = _LABEL.search(before) is not None
        axes = parse_shape(" ".join(match[0].split()), labelled=labelled)
        if axes is None:
            if labelled or (found and before.rstrip("` ").endswith(" or")):
                return None
        elif (
            labelled
            or found
            or (_INTRODUCTION.search(before) and (_SAYS_ARRAY.search(entry) or is_no_pair(axes)))
        ):
            sentence = before.rpartition(". ")[2] + entry[match.end() :].partition(".")[0]
            if _CONTAINER.search(before) or _CONDITION.search(sentence):
                return None
            found.append(Documented(axes, offset + match.start(), offset + match.end()))
        elif len(axes) > 1:
            return None  # it may be a shape, and what follows only another form of the value
    shared = shared_by([shape.axes for shape in found]) if found else None
    return None if shared is None else found[0]._replace(axes=shared)


def _groups(entry: str) -> Iterator[re.Match[str]]:
    """Bracketed text. The brackets round a Google type, as in `x (Tensor[N, 4]):`, are looked into."""
    return _GROUP.finditer(entry, 1 if entry.startswith("(") and _is_type(entry) else 0)


def _is_type(entry: str) -> bool:
    return re.match(r"\([^,()]*(?:tensor|array|shape)", entry, re.IGNORECASE) is not None
