"""The comments that `annotate` may give an assignment. Each is one that `check` reads back."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..contracts.comments import ShapeComment, find_shape
from ..report.diagnostic import Size
from ..report.wording import shape_text
from ..syntax.annotating import Site

LONGEST_SIZE = 24  # a longer expression tells a reader less than `?` does
_ADDITION = re.compile(r"(?:^|  )# \([^#]*\)$")


def additions(site: Site, shape: Sequence[Size]) -> list[str]:
    """For a line that states no shape: its comment with the shape after it, best first."""
    if _spells_out(site.value, shape):
        return []
    telling = (sizes for sizes in _versions(shape) if any(size not in (None, "...") for size in sizes))
    return _readable([f"{site.comment}  # {shape_text(sizes)}".lstrip() for sizes in telling])


def without_addition(comment: str) -> str:
    """A comment less the shape at its end, if that has the form of an addition."""
    return _ADDITION.sub("", comment) if find_shape(comment) else comment


def corrections(site: Site, stated: ShapeComment, shape: Sequence[Size]) -> list[str]:
    """For a line whose shape is wrong. The best keeps the author's names, and changes only the numbers."""
    versions = [sizes for sizes in _versions(shape) if sizes != ["..."]]
    texts = [shape_text(sizes) for sizes in versions]
    if versions and (mended := _with_numbers(site.comment[stated.start : stated.end], stated, versions[0])):
        texts.insert(0, mended)
    return _readable([site.comment[: stated.start] + text + site.comment[stated.end :] for text in texts])


def _versions(shape: Sequence[Size]) -> list[list[Size]]:
    """With names, and without: a name may mean another size on that line than it did where it was given."""
    named = [_writable(size) for size in shape]
    return [named, [size if isinstance(size, int) or size == "..." else None for size in named]]


def _writable(size: Size) -> Size:
    if not isinstance(size, str):
        return size
    if size.startswith(("...", "*")):
        return "..."
    return size if len(size) <= LONGEST_SIZE and find_shape(f"# (2, {size})") else None


def _readable(comments: list[str]) -> list[str]:
    return [comment for comment in dict.fromkeys(comments) if find_shape(comment)]


def _with_numbers(text: str, stated: ShapeComment, sizes: list[Size]) -> str | None:
    parts = text.split(",")
    if not len(sizes) == len(stated.axes) <= len(parts) or "..." in sizes or text.count("(") > 1:
        return None
    for at, (axis, size) in enumerate(zip(stated.axes, sizes)):
        if isinstance(axis.size, int) and axis.size != size:
            parts[at] = re.sub(r"\d+(?=\D*$)", "?" if size is None else str(size), parts[at])
    return mended if (mended := ",".join(parts)) != text else None


def _spells_out(value: str, shape: Sequence[Size]) -> bool:
    """Whether the code ends by listing the very sizes, as `np.zeros((3, 4), dtype=int)` does."""
    sizes = re.escape(",".join(map(str, shape)).replace(" ", ""))
    return re.search(rf"\([(\[]?{sizes},?[)\]]?(,\w+=[\w.'\"]+)*,?\)$", "".join(value.split())) is not None
