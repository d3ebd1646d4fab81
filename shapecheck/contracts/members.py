"""Sizes that hold across a class, from its construction in a solo run to the solo runs of its methods."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .. import dims
from ..dims import Dim, Kind, Symbol, facts
from ..dims.poly import as_atom
from ..interpreter.state.arrays import Free
from ..interpreter.state.values import Instance, Value
from .names import Names, size_in
from .specs import Variable

# A helper, or a result, may well mean something else by these than the constructor does.
_VAGUE = re.compile(r".|dim|size|channels|features|length|width|hidden")
_CONFIG = re.compile(r"_?(cfg|config|args|hparams)")


class Members:
    """`names` holds what the contracts of `__init__` and of the fields have bound."""

    def __init__(self) -> None:
        self.names = Names()
        self.arguments: Mapping[str, Value] = {}  # of the constructor

    def share(
        self, mentioned: list[str], inputs: list[str | Variable], method: str, receiver: Value, into: Names
    ) -> None:
        """Bind the names that a method has in common with its class. `inputs` are those of its parameters.

        Only those are independent of the method's other names: what the class calls `dim`, a method
        that does not say `dim` is free to call `d`.
        """
        if method != "__init__":
            for bound in self.names.sizes.values():
                _recast(bound, Kind.FREE)
        for name in mentioned:
            size = self.names.sizes.get(name)
            is_main = method == "__init__" or (method in ("forward", "__call__") and name in inputs)
            if size is None and (is_main or not _VAGUE.fullmatch(name)):
                size = self._integer(name, receiver)
            if size is not None:
                into.sizes[name] = size if method == "__init__" else _recast(size, Kind.DECLARED, name)

    def _integer(self, name: str, receiver: Value) -> Dim | None:
        """The argument, attribute or setting of that name, unless they disagree."""
        places = [self.arguments, receiver.slots if type(receiver) is Instance else {}]
        for place in places[:2]:
            configs = (value for key, value in place.items() if _CONFIG.fullmatch(key))
            places += [
                config.parts if type(config) is Free else getattr(config, "slots", {}) for config in configs
            ]
        sizes = {size_in(place.get(name)) for place in places} - {None}
        size = sizes.pop() if len(sizes) == 1 else None
        return None if isinstance(size, int) and size < 1 else size


def _recast(size: Dim, kind: Kind, name: str = "") -> Dim:
    """Where a size is a lone symbol, put one of another kind in its place for the rest of this run."""
    size = dims.resolve(size)
    atom = as_atom(size)
    if not isinstance(atom, Symbol) or {atom.kind, kind} != {Kind.FREE, Kind.DECLARED}:
        return size
    low, high = dims.bounds(size)
    new = dims.symbol(name or atom.name, kind=kind, low=low, high=high)
    facts.ledger.write(atom, new)
    return new
