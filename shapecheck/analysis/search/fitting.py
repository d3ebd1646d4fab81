"""Inputs that fit a model which has been built, or the failure that every input meets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...interpreter.api import Kwargs, Value
from . import sketches
from .probes import Bench, Probe, Result, Verdict
from .recipes import Inputs, Tensor, Trial, first_of, realised
from .sketches import Palette, Sketch
from .subjects import Subject

RANKS = (4, 3, 2, 5, 1)
_ID_RANKS = (2, 1, 3)
LARGEST_BATCH = 1_000  # only a tie asks for more, and no witness could run it
ROOMY = 1 << 25  # elements of one array, beyond which a witness would be slow to run
_DTYPES = ("int64", "bool")


class Fitter:
    def __init__(self, bench: Bench, subject: Subject, trial: Trial, model: Value) -> None:
        self.bench, self.subject, self.trial, self.model = bench, subject, trial, model
        self.takes_one_sample = False  # an input with no batch axis fits, where no batch does
        self.names = (*subject.required, *trial.optional)

    def fit(self, ranks: Iterable[int] = RANKS) -> Result:
        """The first rank that is not seen to fail or, if there is none, the one that gets furthest."""
        ends: list[tuple[Result, Sketch]] = []
        takes_ids = ranks is RANKS and self._takes_ids()
        for rank in _ID_RANKS if takes_ids else ranks:
            result, sketch = self._at_rank(rank)
            if not result.passes:
                ends.append((result, sketch))
            elif not _fits_by_chance(result, sketch, ends):
                return result
            else:
                self.takes_one_sample = rank > 1
        if takes_ids and ends[0][0].fails and ends[0][0].depth >= sketches.OPENING:
            del ends[1:]  # ids come in rows, and another rank would only show the same fault less plainly
        # A rank that a guard refused as far in as another failed may only need other sizes.
        result, sketch = max(
            ends, key=lambda end: (end[0].depth, end[1].is_batched, not end[0].fails, -len(end[1].axes))
        )
        if result is not sketch.result or not result.fails:
            return result
        confirmed = self._best(sketch.proposals)
        if confirmed.fails_like(result):
            return replace(confirmed, is_a_tie=result.is_a_tie)
        return (
            confirmed if confirmed.passes or len(self.names) == 1 else Result(Verdict.REFUSED, result.depth)
        )

    def is_inescapable(self, failure: Result) -> bool:
        """Whether inputs of other sizes meet the same failure, and nothing suggests that some would not."""
        assert failure.inputs
        first = first_of(failure.inputs)
        rank = len(first.shape)
        if (
            failure.is_a_tie
            and rank == 2
            and first.dtype not in _DTYPES
            and failure.code == "matmul"
            and first.shape[0] in failure.sizes
        ):
            return False  # its rows may be the nodes of a fixed graph
        as_ids = {**failure.inputs, self.names[0]: replace(first, dtype=_DTYPES[0])}
        if first.dtype not in _DTYPES and self.run(as_ids).verdict is Verdict.WORKS:
            return False
        sketched, results = [], []
        for palette in sketches.USUAL:
            sketch = self.sketch(rank, palette)
            if failure.is_a_tie and sketch.result.passes:
                return len(self.names) == 1
            sketched.append(sketch.result)
            is_fixed = sketch.has_one_size
            results.append(self._best(sketch.proposals))
            if results[-1].passes or (
                results[-1].depth > failure.depth and not results[-1].fails_like(failure)
            ):
                return False
        alike = [result for result in results if result.fails_like(failure)]
        if any(result.fails_like(failure) for result in sketched):
            return bool(alike) and not self._works_with_a_one(failure.inputs)
        if self._follows_the_batch(failure):
            return True
        # Only concrete runs fail. If just one of the two sizes follows the input, some input may match them.
        if not is_fixed and all(result.inputs == failure.inputs for result in alike):
            return False
        varying = [len(set(column)) > 1 for column in zip(*(result.sizes for result in alike))]
        return len(self.names) == 1 and len(alike) > 1 and len(set(varying)) <= 1

    def plainest(self, failure: Result) -> Result:
        """The same failure on an input that is quick to run, with its finding."""
        assert failure.inputs
        inputs, rank = failure.inputs, len(first_of(failure.inputs).shape)
        for palette in sketches.SMALL if failure.largest > ROOMY or rank == 3 else ():
            smaller = self._best(self.sketch(rank, palette).proposals)
            if smaller.inputs and smaller.fails_like(failure) and smaller.depth >= failure.depth:
                inputs = smaller.inputs
                break
        return replace(self.run(inputs, explains=True), is_a_tie=failure.is_a_tie)

    def run(self, inputs: Inputs, *, explains: bool = False) -> Result:
        def call() -> Value:
            return self.call({name: realised(spec, self.subject.library) for name, spec in inputs.items()})

        probe = Probe(explains=explains)
        probe.result.inputs = inputs
        return self.bench.run(probe, call)

    def sketch(
        self, first: int | Tensor, palette: Palette = sketches.USUAL[0], limit: int | None = None
    ) -> Sketch:
        sketch = Sketch(self.names, first, self.subject.library, palette, limit=limit)
        sketch.may_be_a_sequence = not self.subject.takes_an_array
        sketch.prefers_channels_last = self.subject.driver.channels_last
        if not self.subject.driver.takes_a_batch:
            sketch.watches_batch = sketch.is_batched = False
        self.bench.run(sketch, lambda: self.call(sketch.arguments()))
        return sketch

    def _at_rank(self, rank: int) -> tuple[Result, Sketch]:
        """The result is the sketch's own where that is enough to rule the rank out."""
        result = Result()
        for limit in (sketches.OPENING, None) if len(self.names) == 1 else (None,):
            sketch = self.sketch(rank, limit=limit)
            if limit and sketch.result.passes and not (sketch.proposals or sketch.is_misread):
                continue
            if sketch.is_misread or (sketch.result.passes and not sketch.proposals):
                return Result(), sketch
            if (
                sketch.result.verdict is Verdict.REFUSED
                and result.fails
                and result.depth >= sketch.result.depth
            ):
                break  # it needs a number where the sketch has a symbol
            if result.fails and any(first_of(each).shape[0] > LARGEST_BATCH for each in sketch.proposals[:1]):
                return replace(result, is_a_tie=sketch.result.passes), sketch
            if not sketch.result.passes:
                return sketch.result, sketch
            usual, result = result, self._best(sketch.proposals)
            if result.passes:
                is_a_tie = usual.fails and self._takes_one_batch(result)
                return (replace(usual, is_a_tie=True) if is_a_tie else result), sketch
        # Any other inputs were guessed, and a failure that the sketch did not meet may be the guess's.
        return (result if len(self.names) == 1 else Result()), sketch

    def _takes_one_batch(self, working: Result) -> bool:
        """Whether no axis of a lone input that could be its batch can be any longer."""
        assert working.inputs
        first = first_of(working.inputs)
        shape = first.shape
        longer = ((*shape[:at], shape[at] + 1, *shape[at + 1 :]) for at in range(2 if len(shape) <= 3 else 1))
        return len(shape) > 1 and all(
            self.run({self.names[0]: replace(first, shape=each)}).fails for each in longer
        )

    def _follows_the_batch(self, failure: Result) -> bool:
        """Whether one of the sizes that clash is that of the batch."""
        assert failure.inputs
        first = first_of(failure.inputs)
        if len(self.names) > 1 or len(first.shape) < 3 or first.shape[0] not in failure.sizes:
            return False
        larger = self.run({self.names[0]: replace(first, shape=(first.shape[0] + 1, *first.shape[1:]))})
        expected = tuple(size + (size == first.shape[0]) for size in failure.sizes)
        return larger.fails_like(failure) and larger.sizes == expected

    def _takes_ids(self) -> bool:
        """A table is looked up at any rank, so there the usual one is tried first."""
        sketch = self.sketch(Tensor((sketches.BATCH, 5)), limit=sketches.OPENING)
        return sketch.result.verdict is Verdict.MISTYPED

    def _best(self, proposals: Iterable[Inputs]) -> Result:
        best = Result(Verdict.REFUSED, -1)
        for inputs in proposals:
            result = self._typed(inputs)
            if result.passes:
                return result
            best = max(best, result, key=lambda each: each.depth)
        return best

    def _typed(self, inputs: Inputs) -> Result:
        """Run with floats, and with ids or masks in their place wherever that gets further."""
        result = self.run(inputs)
        while result.verdict is Verdict.MISTYPED and result.inputs:
            others = (
                self.run({**result.inputs, name: replace(spec, dtype=dtype)})
                for name, spec in result.inputs.items()
                if isinstance(spec, Tensor) and spec.dtype not in _DTYPES
                for dtype in _DTYPES
            )
            further = next((other for other in others if _is_further(other, result)), None)
            if further is None:
                break
            result = further
        return result

    def _works_with_a_one(self, inputs: Inputs) -> bool:
        """A sketch takes no axis for 1 unless it must be, though one that broadcasts may be meant to."""
        name, first = self.names[0], first_of(inputs)
        shapes = ((*first.shape[:at], 1, *first.shape[at + 1 :]) for at in range(1, len(first.shape)))
        return any(
            self.run({**inputs, name: replace(first, shape=shape)}).verdict is Verdict.WORKS
            for shape in shapes
        )

    def call(self, inputs: Kwargs) -> Value:
        return self.subject.call(self.model, {**inputs, **self.trial.flags})


def _is_further(result: Result, than: Result) -> bool:
    return result.depth > than.depth or (result.depth == than.depth and result.fails)


def _fits_by_chance(result: Result, sketch: Sketch, ends: list[tuple[Result, Sketch]]) -> bool:
    """Whether an input with no batch axis gets past what stops a batch, as its axes mean other things."""
    failures = [(end, other) for end, other in ends if end.fails and end.depth > 1]
    if len(sketch.axes) == 1:
        return sketch.has_tied_batch and any(end.depth >= result.depth - 1 for end, _ in failures)
    return not sketch.is_batched and any(
        other.is_batched
        and len(other.axes) == len(sketch.axes) + 1
        and end.is_in_a_layer
        and end.sizes
        and not end.is_a_tie
        for end, other in failures
    )
