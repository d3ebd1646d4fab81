"""Recurrent layers, their cells, and batches of sequences that differ in length."""

from __future__ import annotations

import functools
import math

from .... import rules
from ....dims import Dim, Kind, maximum, symbol, total
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_at_most, require_equal
from ...arguments import Dims, Pile, as_array
from ...shared.indexing import extremes
from ..checks import of_rank, rank_within, require
from ..library import TORCH, Operations
from .common import as_extra, computed, internal, is_vague, ranked, require_shape

sequences = Operations("torch.nn.utils.rnn")


def _states(hx: Value, count: int, name: str, *, batched: bool) -> list[Array | None]:
    """The given state: one tensor, or for an LSTM the hidden state and the cell."""
    if hx is None or is_vague(hx):
        return [None] * count
    if count == 1:
        require(not isinstance(hx, tuple), "layer", f"{name} takes one tensor as its state, but gets a tuple")
        return [as_extra(hx, TORCH)]
    if isinstance(hx, Array) and (hx.shape.rank is None or not batched):
        return [None] * count  # without a batch axis, torch takes the two rows of a tensor for the pair
    parts = (hx,) if isinstance(hx, Array) else api.items(hx)
    require(len(parts) == 2, "layer", f"{name} takes its state as a pair of tensors, but gets {len(parts)}")
    return [as_extra(part, TORCH) for part in parts]


def _checked_input(
    input: Array, weight: Array, ranks: tuple[int, int], states: list[Array | None], name: str
) -> Shape:
    shape, features = input.shape, weight.shape[-1]
    if shape.rank is None and any(state and state.shape.rank == ranks[0] for state in states):
        shape = shape.with_rank(ranks[0]) or shape
    shape = ranked(shape, ranks, "layer", name)
    require_equal(
        shape[-1], features, "layer", lambda: f"{name} expects {features} input features, but gets {shape}"
    )
    return shape


def _next_state(
    input: Array, weight: Array, states: list[Array | None], shapes: list[Shape], name: str
) -> list[Array]:
    for state, shape in zip(states, shapes):
        require_shape(state, shape, "layer", f"the state of {name} for an input of shape {input.shape}")
    return [computed(name, shape, input, weight, *states) for shape in shapes]


@internal.function("recurrent")
def recurrent(
    input: Array,
    hx: Value,
    weight: Array,
    widths: Dims,
    layers: Dim,
    directions: Dim,
    batch_first: Value,
    *,
    name: str,
) -> tuple[Array, Value]:
    """The output and the last state. `widths` holds the features of each tensor of the state."""
    states = _states(hx, len(widths), name, batched=input.shape.rank == 3)
    shape = _checked_input(input, weight, (2, 3), states, name)
    time = len(shape) == 3 and api.truth(batch_first)
    if time is None:
        batch = Shape.unknown(1)
    else:
        require_at_most(1, shape[int(time)], "layer", lambda: f"{name} gets a sequence of no steps, {shape}")
        batch = shape.replace(int(time))[:-1]
    last = _next_state(input, weight, states, [(layers * directions,) + batch + (w,) for w in widths], name)
    return last[0].like(shape[:-1] + (directions * widths[0],)), tuple(last) if len(last) > 1 else last[0]


@internal.function("recurrent_cell")
def recurrent_cell(input: Array, hx: Value, weight: Array, widths: Dims, *, name: str) -> Value:
    states = _states(hx, len(widths), name, batched=input.shape.rank == 2)
    batch = _checked_input(input, weight, (1, 2), states, name)[:-1]
    last = _next_state(input, weight, states, [batch + (width,) for width in widths], name)
    return tuple(last) if len(last) > 1 else last[0]


@sequences.function("pad_sequence")
def pad_sequence(
    sequences: Pile, batch_first: bool = False, padding_value: Value = 0.0, padding_side: Value = "right"
) -> Array:
    require(sequences, "concat", "pad_sequence needs at least one sequence")
    first = sequences[0][0]
    rank_within(first.shape, 1, None, "concat", "pad_sequence")
    for sequence, _ in sequences[1:]:
        rules.broadcast_to(sequence.shape[1:], first.shape[1:], code="concat", leading_ones=True)
    lengths = [sequence.shape[0] for sequence, _ in sequences]
    settled = all(isinstance(length, int) for length in lengths)
    longest = functools.reduce(maximum, lengths) if settled else symbol("longest", kind=Kind.DATA)
    count = total(count for _, count in sequences)
    return first.like(((count, longest) if batch_first else (longest, count)) + first.shape[1:])


@internal.function("pack")
def pack(input: Array, lengths: Value, batch_first: bool) -> tuple[Array, Array, Dim]:
    """The data and the batch sizes of a packed sequence, and how many sequences it holds."""
    shape, given = input.shape, as_array(lengths, TORCH)
    rank_within(shape, 2, None, "layer", "pack_padded_sequence")
    batch, steps = (shape[0], shape[1]) if batch_first else (shape[1], shape[0])
    [count] = of_rank(given.shape, 1, "layer", "the lengths of a packed sequence")
    count = require_equal(
        batch, count, "layer", lambda: f"{shape} holds {batch} sequences, but has {count} lengths"
    )
    if given.device not in (None, "cpu"):
        raise ShapeError(
            "device", f"the lengths of a packed sequence must be on the cpu, but are on {given.device}"
        )
    known = extremes(lengths)
    longest = (
        known[1]
        if known
        else symbol("longest", kind=Kind.DATA, low=1, high=steps if isinstance(steps, int) else math.inf)
    )
    data = input.like((symbol("packed", kind=Kind.DATA, low=1),) + shape[2:])
    return data, Array(TORCH, (longest,), "int64", "cpu"), count
