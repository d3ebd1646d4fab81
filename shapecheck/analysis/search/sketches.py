"""A run on inputs whose sizes are symbols. It gathers what the model requires, and proposes real inputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import dims
from ...dims import Dim, Poly, Run, Symbol, facts, poly
from ...interpreter import api
from ...interpreter.api import Args, Array, Doubt, Free, Kwargs, Library, Native, Value, journal, world
from ...interpreter.engine import reporting
from ...interpreter.engine.paths import EVERYTHING
from ...interpreter.state.arrays import Use
from ...libraries.shared import lineage
from . import solving
from .probes import Probe, Verdict, here, is_certain
from .recipes import Inputs, Spec, Tensor
from .solving import Assignment, Wanted

BATCH = 2
OPENING = 12  # operations, after which a lone input has met most of what it must fit
MAX_ATOMS = 10
_OTHER_SIZES = (5, 7, 11, 13, 17, 19)
_TAKE_A_SEQUENCE = ("cat", "concat", "concatenate", "stack")


class Palette(NamedTuple):
    """The sizes to prefer, where the model leaves a choice."""

    side: int
    length: int
    edge: int  # of a volume
    turn: int = 0  # which of the other sizes comes first


USUAL = (Palette(224, 64, 64), Palette(256, 197, 96, 1), Palette(384, 49, 32, 2), Palette(96, 50, 128, 3))
SMALL = (Palette(8, 5, 8), Palette(32, 16, 16), Palette(64, 36, 32))


class Sketch(Probe):
    """The first input is an array of a given rank, and the others become whatever their uses make them."""

    def __init__(
        self,
        names: Sequence[str],
        first: int | Tensor,
        library: Library,
        palette: Palette,
        *,
        limit: int | None = None,
    ) -> None:
        super().__init__()
        self.names, self.library, self.palette, self.limit = names, library, palette, limit
        self.axes: tuple[Dim, ...] = (
            first.shape if isinstance(first, Tensor) else tuple(dims.symbol(low=1) for _ in range(first))
        )
        self.dtype = first.dtype if isinstance(first, Tensor) else None
        self.own = [axis.lone for axis in self.axes if isinstance(axis, Poly) and axis.lone]
        self.others = {name: Free(name, (library,)) for name in names[1:]}
        self.wishes: list[tuple[Dim, Dim]] = []  # sizes that broadcast, and so are likely to be equal
        self.watches_batch = bool(self.own)
        self.is_batched = len(self.own) > 1
        self.has_tied_batch = False
        self.has_one_size = False  # only the batch is left open
        self.may_be_a_sequence = True
        self.prefers_channels_last = False
        self.is_misread = False  # the first input is used as a list is
        self.mark = 0
        self.proposals: list[Inputs] = []

    def arguments(self) -> Kwargs:
        """Call this as the run begins."""
        facts.ledger.on_assumption = self._meet
        for free in self.others.values():
            world.facts.write(("is", free, None), False)
        self.first = Array(self.library, self.axes, self.dtype)
        return {self.names[0]: self.first, **self.others}

    def operating(self, operation: Native, args: Args) -> None:
        if self.may_be_a_sequence and args and args[0] is self.first:
            is_item = operation.name.endswith("__getitem__") and type(args[1]) in (int, slice, Poly)
            self.is_misread |= is_item or operation.name.rpartition(".")[2] in _TAKE_A_SEQUENCE
        self.mark = len(journal.log)
        self.watches_batch = self.watches_batch and not self._is_tied()  # by a guard, which is meant

    def operated(self, args: Args, result: Value) -> None:
        super().operated(args, result)
        if self.own and type(dims.resolve(self.axes[0])) is int:
            self.is_batched = self.watches_batch and self._is_tied() and args[0] is not self.first
        if self.watches_batch and self._is_tied():
            self.watches_batch = False
            # What the first layer takes for its channels was no batch.
            is_direct = any(arg is self.first for arg in args[:2])
            is_a_product = type(result) is Array and lineage.operation(result) in lineage.PRODUCTS
            is_unbatched = is_direct and (world.frame.module.is_model or is_a_product or len(self.own) <= 2)
            self.has_tied_batch = not is_unbatched
            if self.has_tied_batch and len(self.own) > 1 and is_certain(reporting.assumptions()):
                journal.undo(self.mark, EVERYTHING)
                self.result.spot, self.result.is_a_tie = here(), True
                self.progress.operations -= 1
                self.stop(Verdict.FAILS)
        is_past_limit = self.limit is not None and self.progress.operations >= self.limit
        if (is_past_limit or _is_unwieldy(result)) and not world.forks:
            self.stop(Verdict.UNSURE)

    def choose(self, doubt: Doubt, safe: bool | None = None) -> bool | Doubt:
        """The way that a usual input goes, if the condition is about the input's sizes."""
        outcome = safe if safe is not None else self._usual_outcome(doubt)
        if outcome is None or not (doubt.if_true or doubt.if_false):
            return doubt
        api.assume(doubt, outcome)
        return outcome

    def stopping(self) -> None:
        facts.ledger.on_assumption = None
        self.has_one_size = all(type(dims.resolve(axis)) is int for axis in self.axes[1:])
        for left, right in self.wishes:
            dims.assume_equal(left, right)
        rest = [size for free in self.others.values() for size in _sizes_in(free)]
        rest += map(dims.resolve, self.axes)
        settled = {*self.own, *map(_standing_for, self.own)}
        symbols = dict.fromkeys(part for size in rest for part in dims.symbols(size) if part not in settled)
        leading = {part for free in self.others.values() if (part := _leading_symbol(free))}
        wanted = [
            Wanted(
                (part,),
                (BATCH,) if part in leading else _OTHER_SIZES[(at + self.palette.turn) % len(_OTHER_SIZES) :],
            )
            for at, part in enumerate(symbols)
        ]
        own = self._wanted()
        assignment = solving.solve([*own, *wanted]) or solving.solve([*wanted, *own])
        if assignment is not None:
            self.proposals = list(self._inputs(assignment))

    def _meet(self, left: Dim, right: Dim) -> None:
        """An axis of the first input is 1 only where something says so. One of a mask may well be."""
        if all(part in self.own for size in (left, right) for part in dims.symbols(dims.resolve(size))):
            dims.assume_equal(left, right)
        else:
            self.wishes.append((left, right))

    def _is_tied(self) -> bool:
        """Whether no axis is left that could be the batch. In a sequence it may be the second."""
        sizes = [dims.resolve(axis) for axis in self.axes]
        symbols = [set(dims.symbols(size)) for size in sizes]
        return all(
            not symbols[at] or any(symbols[at] & other for other in symbols[:at] + symbols[at + 1 :])
            for at in range(2 if len(sizes) in (2, 3) else 1)
        )

    def _wanted(self) -> list[Wanted]:
        own, palette = [_standing_for(symbol) for symbol in self.own], self.palette
        if len(own) < 2:
            return [Wanted((symbol,), (BATCH,)) for symbol in own]
        batch = Wanted((own[0],), (BATCH, 4))
        if len(own) <= 3:
            return [batch, *(Wanted((part,), (palette.length + at,)) for at, part in enumerate(own[1:]))]
        is_channels_last = self.prefers_channels_last or (
            own[-1] in facts.ledger.known and own[1] not in facts.ledger.known
        )
        channels, space = (own[-1], own[1:-1]) if is_channels_last else (own[1], own[2:])
        side = palette.side if len(space) == 2 else palette.edge
        return [batch, Wanted((channels,), (3,)), Wanted(tuple(space), (side, 2 * side))]

    def _usual_outcome(self, doubt: Doubt) -> bool | None:
        assignment = solving.solve(self._wanted()) if self.own and (doubt.if_true or doubt.if_false) else None
        if assignment is None:
            return None
        outcome = bool(doubt.if_true)
        mark, _ = len(journal.log), journal.begin()
        api.assume(doubt, outcome)
        learned = [(key, owner.read(key)) for owner, key, _ in journal.log[mark:] if owner is world.facts]
        journal.undo(mark, EVERYTHING)
        constraints = [constraint for entry in learned if (constraint := solving.constraint_of(*entry))]
        try:
            return outcome == all(each.holds(assignment) for each in constraints) if constraints else None
        except KeyError:
            return None

    def _inputs(self, assignment: Assignment) -> Iterator[Inputs]:
        """One proposal for each number of axes that may lie where the rank of an input is open."""
        seen: list[Inputs] = []
        try:
            first = Tensor(
                tuple(solving.value_of(axis, assignment) for axis in self.axes), self.dtype or "float32"
            )
            for count in (1, 2, len(first.shape), 0, 3):
                others = {
                    name: _spec(free, assignment, first.shape[:count]) for name, free in self.others.items()
                }
                if (inputs := {self.names[0]: first, **others}) not in seen:
                    seen.append(inputs)
                    yield inputs
        except (KeyError, ZeroDivisionError):
            return


def _is_unwieldy(value: Value) -> bool:
    """Padding to a window at each stage nests sizes so deeply that numbers are the better way on."""
    axes = value.shape.axes if type(value) is Array else ()
    return any(type(axis) is Poly and len(axis.support) > MAX_ATOMS for axis in axes)


def _standing_for(symbol: Symbol) -> Symbol:
    """The symbol that has taken another's place, if one has."""
    size = dims.resolve(poly.of_atom(symbol))
    return size.lone if isinstance(size, Poly) and size.lone else symbol


def _items(free: Free) -> list[Free]:
    """The items of a free value that is a sequence."""
    positions = [key for key in free.parts if type(key) is int] if free.used_as is None else []
    count = max((at + 1 if at >= 0 else -at for at in positions), default=0)
    return [free.parts.get(at) or free.parts.get(at - count) or Free("", ()) for at in range(min(count, 8))]


def _sizes_in(free: Free) -> Iterator[Dim]:
    if free.dim is not None:
        yield dims.resolve(free.dim)
    elif free.used_as == "array":
        yield from (axis for axis in free.shape.axes if not isinstance(axis, Run))
    for item in _items(free):
        yield from _sizes_in(item)


def _leading_symbol(free: Free) -> Symbol | None:
    first = free.shape.axes[0] if free.used_as == "array" and free.shape.axes else None
    return first.lone if isinstance(first, Poly) else None


def _spec(free: Free, assignment: Assignment, filling: tuple[int, ...]) -> Spec:
    if free.dim is not None:
        return solving.value_of(free.dim, assignment)
    if items := _items(free):
        return tuple(_spec(item, assignment, filling) for item in items)
    if free.used_as is None and free.uses == {Use.TRUTH}:
        return bool(world.facts.slots.get(("truth", free)))
    sizes = (
        filling if isinstance(axis, Run) else (solving.value_of(axis, assignment),)
        for axis in free.shape.axes
    )
    return Tensor(sum(sizes, ()))
