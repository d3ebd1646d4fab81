"""What is restored has the structure of its target, and the shapes that were saved."""

import jax
from _shapecheck import data, unknown


def from_bytes(target, encoded_bytes):
    if target is None:
        return unknown("a checkpoint")
    return jax.tree.map(lambda leaf: unknown("an array from a checkpoint"), target)


def from_state_dict(target, state, name="."):
    return from_bytes(target, state)


def to_bytes(target):
    return data()


def to_state_dict(target):
    return unknown("a state dict")
