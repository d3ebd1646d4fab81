"""Runs of axes whose number is unknown."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias, final

from . import facts
from .poly import Dim, Kind, Poly, labelled, next_serial, product, symbol

MAX_RANK = 64


@final
class Run:
    """Zero or more axes. Shapes that hold the same run agree on them, and learn about them together."""

    def __init__(self, name: str = "", kind: Kind = Kind.FREE) -> None:
        self.name, self.kind = name, kind
        self.serial = next_serial()
        # Few runs are ever asked for these two, and only then must they be kept in step with the axes.
        self.rank_symbol: Poly | None = None
        self.count_symbol: Poly | None = None
        self.owner: tuple[str, int, int] | None = (
            None  # a variable, and how many of its axes lie on each side
        )

    @classmethod
    def of(cls, variable: str) -> Run:
        """All the axes of a variable, so that a message can call one `x.shape[1]`."""
        run = cls()
        run.owner = (variable, 0, 0) if variable.isidentifier() else None
        return run

    def opened(self, front: int, back: int) -> tuple[tuple[Dim, ...], Run, tuple[Dim, ...]]:
        """New sizes for its first and last axes, and a run for those between."""
        rest = Run()
        if self.owner is None:
            return tuple(symbol() for _ in range(front)), rest, tuple(symbol() for _ in range(back))
        variable, before, after = self.owner
        rest.owner = variable, before + front, after + back
        first, last = range(before, before + front), range(-after - back, -after)
        return (
            tuple(labelled(f"{variable}.shape[{at}]") for at in first),
            rest,
            tuple(labelled(f"{variable}.shape[{at}]") for at in last),
        )

    @property
    def rank(self) -> Poly:
        if self.rank_symbol is None:
            self.rank_symbol = symbol(high=MAX_RANK)
        return self.rank_symbol

    @property
    def count(self) -> Poly:
        if self.count_symbol is None:
            self.count_symbol = symbol()
        return self.count_symbol

    def __repr__(self) -> str:
        return f"*{self.name}" if self.name else "..."


Axis: TypeAlias = Dim | Run


def resolve_axes(axes: Iterable[Axis]) -> tuple[Axis, ...]:
    """The axes with all that has been learned about their sizes and runs put in."""
    resolved: list[Axis] = []
    known = facts.ledger.known
    for axis in axes:
        if type(axis) is int or (type(axis) is Poly and axis.lone and axis.lone not in known):
            resolved.append(axis)
        elif type(axis) is not Run:
            resolved.append(facts.resolve(axis))
        elif axis in known:
            resolved += resolve_axes(known[axis])
        elif (
            axis.rank_symbol is not None
            and isinstance(rank := facts.resolve(axis.rank_symbol), int)
            and 0 <= rank <= MAX_RANK
        ):
            sizes = axis.opened(rank, 0)[0]
            assume_axes(axis, sizes)
            resolved += resolve_axes(sizes)
        else:
            resolved.append(axis)
    return tuple(resolved)


def assume_axes(run: Run, axes: tuple[Axis, ...]) -> None:
    """Learn that `run` consists of `axes`."""
    if run in axes:
        return
    facts.ledger.write(run, axes)
    if run.rank_symbol is not None:
        facts.define(run.rank, rank_of(axes))
    if run.count_symbol is not None:
        facts.define(run.count, count_of(axes))


def rank_of(axes: tuple[Axis, ...]) -> Dim:
    runs = [axis for axis in axes if isinstance(axis, Run)]
    return runs[0].rank + (len(axes) - 1) if runs else len(axes)


def count_of(axes: Iterable[Axis]) -> Dim:
    return product([axis.count if isinstance(axis, Run) else axis for axis in axes])
