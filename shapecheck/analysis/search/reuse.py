"""Making a call once, where a search would make it again: that of a layer, of its class, or of a helper.

It trusts that globals stay as they are. That can cost a guess and no more, as a verdict is run without it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from ...interpreter.api import Args, Class, Code, Function, Instance, Kwargs, Value, journal, spend, world
from ...interpreter.objects import calls
from ...interpreter.state.heap import Mutable
from .outlines import Copier, Outline, Unique
from .walks import Progress, Walks, is_walked

CHEAP = 4  # steps of a helper, which cost no more than looking its result up
MAX_MISSES = 8  # in a row, after which a helper is taken never to repeat itself


class Recollection:
    def __init__(self, result: Value, given: list[Mutable], operations: int, size: int) -> None:
        self.result, self.operations = result, operations
        self.given = given  # the objects among the arguments, to which the result may refer
        self.size = size  # in objects


class Memory:
    def __init__(self) -> None:
        self.working: set[Class] = set()  # those of which some instance has taken a real input
        self.settled: set[object] = set()  # the places whose failure has been proved
        self.options: Counter[Hashable] = Counter()  # how often each was tried with one class of config
        self._calls: dict[Hashable, Recollection] = {}
        self._made_once: set[Hashable] = set()
        self._misses: dict[Code, int] = {}
        self._designs: dict[Hashable, int] = {}
        self._layers: dict[Instance, int | None] = {}
        self._walks = Walks()

    def begin(self) -> None:
        """The layers that are called from here on are those of a new model."""
        self._layers.clear()
        self._walks.begin()

    def call(self, callee: Value, args: Args, kwargs: Kwargs, progress: Progress) -> Value:
        if type(callee) is not Function:
            return self._of_layer(callee, args, kwargs, progress)
        if any(is_walked(arg) for arg in args) or any(is_walked(arg) for arg in kwargs.values()):
            return self._walks.call(callee, args, kwargs, progress)
        if callee.born >= 0 or self._misses.get(callee.code, 0) >= MAX_MISSES:
            return calls.perform(callee, args, kwargs)
        return self._of_helper(callee, args, kwargs, progress)

    def _of_layer(self, callee: Value, args: Args, kwargs: Kwargs, progress: Progress) -> Value:
        outline = Outline()
        key = self._key(callee, args, kwargs, outline)
        if key is None:
            return calls.perform(callee, args, kwargs)
        if known := self._calls.get(key):
            return _replayed(known, key, outline, progress)
        return self._recorded(callee, args, kwargs, key, outline, progress)

    def _of_helper(self, helper: Function, args: Args, kwargs: Kwargs, progress: Progress) -> Value:
        """Most calls that build a whole model never come again, so a result is kept from the second."""
        outline, code, start = Outline(), helper.code, world.steps
        key = self._key(helper, args, kwargs, outline)
        if key is None or outline.has_contents:
            self._misses[code] = self._misses.get(code, 0) + 1
            return calls.perform(helper, args, kwargs)
        if known := self._calls.get(key):
            self._misses[code] = 0
            return _replayed(known, key, outline, progress)
        if key in self._made_once:
            self._misses[code] = self._misses.get(code, 0) + 1
            return self._recorded(helper, args, kwargs, key, outline, progress)
        result = calls.perform(helper, args, kwargs)
        if world.steps - start > CHEAP:
            self._made_once.add(key)
        else:
            self._misses[code] = self._misses.get(code, 0) + 1
        return result

    def _key(self, callee: Value, args: Args, kwargs: Kwargs, outline: Outline) -> Hashable:
        try:
            who = self._design(callee) if type(callee) is Instance else callee
            return who, outline.of(args), outline.of_entries(kwargs)
        except Unique:
            return None

    def _recorded(
        self, callee: Value, args: Args, kwargs: Kwargs, key: Hashable, outline: Outline, progress: Progress
    ) -> Value:
        mark, epoch, start, lost = (
            len(journal.log),
            journal.begin(),
            progress.operations,
            world.excused_findings,
        )
        result = calls.perform(callee, args, kwargs)
        is_pure = all(owner.born >= epoch for owner, _, _ in journal.log[mark:])
        if is_pure and lost == world.excused_findings and not world.excuses:
            copier = Copier(outline.objects, outline.objects)
            try:
                kept = copier.of(result)
            except Unique:
                return result
            self._calls[key] = Recollection(
                kept, outline.objects, progress.operations - start, len(copier.copies)
            )
        return result

    def _design(self, layer: Instance) -> int:
        """A number that layers share if they are alike in every part."""
        if layer not in self._layers:
            self._layers[layer] = None
            outline: Hashable = layer.cls, Outline(self._design).of_entries(layer.slots)
            self._layers[layer] = self._designs.setdefault(outline, len(self._designs))
        if (design := self._layers[layer]) is None:
            raise Unique
        return design


def _replayed(known: Recollection, key: Hashable, outline: Outline, progress: Progress) -> Value:
    world.signature += hash(key)
    spend(known.size >> 3)
    progress.operations += known.operations
    return Copier(known.given, outline.objects).of(known.result)
