"""Which layer feeds which, followed through the operations between them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..analysis.assignments import size_of
from ..interpreter.state.arrays import Free
from ..libraries.shared.observing import Operation, Seen
from ..report.summary import Edge, Node, Sizes


class _Outlet(NamedTuple):
    node: int
    shape: Sizes


def sizes(seen: Seen) -> Sizes:
    """A shape with all that has been learned since. A free value's is settled only by its uses."""
    shape = seen.value.shape if isinstance(seen.value, Free) else seen.shape
    return tuple(map(size_of, shape.axes))


class Dataflow:
    """Layers and operations are given in the order in which they ran."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self._outlets: dict[int, _Outlet] = {}  # where each array last came from
        self._inputs: list[_Outlet] = []

    def add(self, node: Node, inputs: Iterable[Seen], outputs: Iterable[Seen]) -> None:
        number = len(self.nodes)
        self.nodes.append(node)
        self.edges += [Edge(outlet.node, number, outlet.shape, got) for outlet, got in self._feeds(inputs)]
        self._outlets |= {_identity(seen): _Outlet(number, sizes(seen)) for seen in outputs}

    def add_input(self, name: str, array: Seen) -> None:
        self.add(Node("input", name), [], [array])
        self._inputs.append(self._outlets[_identity(array)])

    def operate(self, operation: Operation) -> None:
        """An operation gets a node only where paths meet, as they do at a residual sum."""
        outlets = [outlet for outlet, _ in self._feeds(operation.inputs)]
        if len({outlet.node for outlet in outlets}) > 1:
            title = operation.name.replace("__i", "__").strip("_")  # `+=` is `add` too
            self.add(Node("operation", title), operation.inputs, operation.outputs)
        elif outlets:
            self._outlets |= dict.fromkeys(map(_identity, operation.outputs), outlets[0])

    def _feeds(self, inputs: Iterable[Seen]) -> list[tuple[_Outlet, Sizes]]:
        found = ((self._outlet(seen), sizes(seen)) for seen in inputs)
        return list(dict.fromkeys((outlet, received) for outlet, received in found if outlet))

    def _outlet(self, seen: Seen) -> _Outlet | None:
        outlet = self._outlets.get(_identity(seen))
        # Arithmetic on a free value, such as `x / 255`, is put off until its use, and so is not seen.
        is_derived = isinstance(seen.value, Free) and seen.value.used_as == "array" and len(self._inputs) == 1
        return outlet or (self._inputs[0] if is_derived else None)


def _identity(seen: Seen) -> int:
    """The join of an array after a branch is a new one, but it keeps the origin."""
    return id(getattr(seen.value, "origin", None) or seen.value)
