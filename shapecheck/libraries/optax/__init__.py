"""Optax: adding one tree to another, and picking logits. The rest of it is under `models/optax`."""

from __future__ import annotations

import contextlib

from ... import rules
from ...dims import Undecided
from ...interpreter.api import Array, Unknown, Value
from ...rules.broadcasting import broadcast_pair
from ...rules.require import require_rank
from ..binding import Table
from ..jax.library import JAX, new
from ..jax.trees import Walk, is_guess

optax = Table(JAX, "optax._shapecheck")

UNCHANGED = Unknown("no change")


@optax.function("updated")
def updated(tree: Value, changes: Value = UNCHANGED, mine: str = "", theirs: str = "") -> Value:
    """A tree with others added to its arrays. Where a change is None or not known, the shape stays."""

    def visit(leaf: Value, change: Value) -> Value:
        if not isinstance(leaf, Array):
            return leaf
        if not isinstance(change, Array) or is_guess(change) or is_guess(leaf):
            return _like(leaf, leaf.shape)
        message = f"{mine} has an array of shape {leaf.shape} where {theirs} has {change.shape}"
        return _like(leaf, broadcast_pair(leaf.shape, change.shape, "broadcast", lambda: message))

    walk = Walk(visit, (mine, theirs), lambda value: value is None, opaque=lambda value, change: value)
    with contextlib.suppress(Undecided):
        return walk.over(tree, changes)
    return tree


@optax.function("picked")
def picked(logits: Array, labels: Array, axis: int) -> Array:
    """The logit of each label. The two may broadcast, but only at one rank."""
    examples, given = logits.shape.replace(axis), labels.shape
    message = f"logits of shape {logits.shape} need integer labels of shape {examples}, but get {given}"
    if examples.rank is not None:
        given = require_rank(given, examples.rank, "loss", lambda: message)
    return logits.like(broadcast_pair(examples, given, "loss", lambda: message))


def _like(leaf: Array, shape: rules.Shape) -> Array:
    made = new(shape, leaf.dtype)
    made.role = leaf.role
    if shape == leaf.shape:
        made.origin = leaf.origin  # so that a note still says where a parameter got its size
    return made
