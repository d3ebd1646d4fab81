"""From a finding to a diagnostic: the place, the call path, and where each size came from."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from .. import dims
from ..dims import Axis, Dim
from ..interpreter.engine.reporting import Finding
from ..interpreter.state.arrays import Array, Free
from ..interpreter.state.frames import Frame, Place
from ..interpreter.state.heap import MISSING
from ..interpreter.state.values import Instance
from ..report.diagnostic import Diagnostic, Fix, Note
from . import fixes, origins, set_sizes
from .origins import arrays_in, location

MAX_EXCERPT = 70


def explain(finding: Finding) -> Diagnostic | None:
    frames = list(_stack(finding.frame))
    user = finding.frame.user
    if finding.place is None and not (user and user.module.source):
        return None
    place = finding.place or _place(user)
    assert place
    operands = list(arrays_in((*finding.args, *finding.kwargs.values())))
    message, fix = _for_layer(finding, operands) or (finding.message, None)
    notes = [
        note for size in finding.sizes for note in _notes_on(size, finding.sizes, operands, place) if note
    ]
    trace = [
        location(at) for frame in reversed(frames) if not frame.module.is_model and (at := _place(frame))
    ]
    return Diagnostic(
        location(place),
        finding.code,
        "error" if finding.is_error else "warning",
        message,
        label=_label(place, user, operands),
        notes=tuple(dict.fromkeys(notes)),
        trace=tuple(trace),
        fix=fix,
        edits=fixes.candidates(finding, place, operands, fix),
        clash=_clash(finding, operands) if finding.is_error else (),
    )


def _clash(finding: Finding, operands: list[Array]) -> tuple[str, ...]:
    """The sizes at fault or, where it is not a matter of sizes, the kinds of the operands."""
    return tuple(map(str, finding.sizes)) or tuple(f"{x.shape.rank}-d {x.dtype}" for x in operands)


def _stack(frame: Frame | None) -> Iterator[Frame]:
    """The frames of the checked program, innermost first."""
    while frame:
        if frame.at and (frame.user or frame.caller):
            yield frame
        frame = frame.caller


def _place(frame: Frame | None) -> Place | None:
    return Place(frame.module.source, frame.at) if frame and frame.module.source else None


def _excerpt(place: Place) -> str:
    text = " ".join(place.source.excerpt(place.span).split())
    return text if len(text) <= MAX_EXCERPT else text[: MAX_EXCERPT - 3] + "..."


def _label(place: Place, user: Frame | None, operands: list[Array]) -> str:
    """The shapes of the variables that the failing expression names."""
    words = re.findall(r"(?<![\w.])[^\W\d]\w*", place.source.excerpt(place.span))
    variables = {word: user.scope.slots.get(word) for word in words} if user else {}
    shown = [f"{name} is {value.shape}" for name, value in variables.items() if type(value) is Array]
    return ", ".join(shown[:3]) or (f"the input is {operands[0].shape}" if operands else "")


def _for_layer(finding: Finding, operands: list[Array]) -> tuple[str, Fix | None] | None:
    """Where a layer's own setting is one of the clashing sizes, say so in the layer's terms."""
    for frame in itertools.takewhile(lambda frame: frame.module.is_model, _stack(finding.frame)):
        layer = frame.scope.slots.get("self")
        if isinstance(layer, Instance) and layer.cls.find("_expects") is not MISSING:
            setting, unit = layer.cls.find("_expects")
            held = layer.slots.get(setting)
            held = held.dim if isinstance(held, Free) else held
            expected = dims.resolve(held) if isinstance(held, int | dims.Poly) else None
            if expected is None or expected not in finding.sizes or len(finding.sizes) != 2:
                return None
            actual = finding.sizes[1 - finding.sizes.index(expected)]
            if not operands or actual != _given(unit, operands):
                return None
            message = f"{_layer_name(layer, frame)} expects {expected} {unit}, but gets {actual}"
            return message, fixes.for_layer(layer, setting, expected, actual, operands[0])
    return None


def _given(unit: str, operands: list[Array]) -> Axis | None:
    """How many features or channels a layer's input has. A kernel's rank tells where the channels are."""
    axes = operands[0].shape.axes
    kernel = operands[1].shape.rank or 0 if len(operands) > 1 else 0
    at = -1 if unit.endswith("features") else 1 - kernel if kernel > 2 else 1
    return axes[at] if -len(axes) <= at < len(axes) else None


def _layer_name(layer: Instance, frame: Frame) -> str:
    """The attribute or variable that holds the layer, or else its class."""
    scope = frame.user.scope.slots if frame.user else {}
    owner = scope.get("self")
    for variables in (owner.slots if type(owner) is Instance else {}, scope):
        for name, value in variables.items():
            if value is layer and name != "self":
                return str(name)
    return layer.cls.name


def _notes_on(
    size: Dim, clashing: tuple[Dim, ...], operands: list[Array], failing: Place
) -> list[Note | None]:
    array = origins.first_with(size, clashing, operands)
    place = (array and array.origin and array.origin.place) or failing
    is_derived = not array or bool(origins.inputs(array))
    in_inputs = set_sizes.notes(size, place.source.excerpt(place.span), is_derived=is_derived)
    return [_origin_note(size, clashing, operands, failing), *in_inputs]


def _origin_note(size: Dim, clashing: tuple[Dim, ...], operands: list[Array], failing: Place) -> Note | None:
    array = origins.first_with(size, clashing, operands)
    if not (array and array.origin and array.origin.place) or str(size) == "?":
        return None
    place, inputs = array.origin.place, origins.inputs(array)
    if (place.source, place.span) == (failing.source, failing.span):
        return None
    if not inputs:
        return Note(f"{size} is set at {{place}}, {_excerpt(place)}", location(place))
    before = inputs[0].shape
    if factors := " * ".join(map(str, origins.flattened_from(array, size))):
        return Note(f"{size} = {factors}, flattened from {before} at {{place}}", location(place))
    return Note(
        f"{size} comes from {before} becoming {array.shape} at {{place}}, {_excerpt(place)}", location(place)
    )
