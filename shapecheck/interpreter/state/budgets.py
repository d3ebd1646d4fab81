"""How many steps a file's entry points may take. Steps, unlike seconds, are the same on every machine."""

from __future__ import annotations

import sys
from typing import NamedTuple

OUT_OF_STEPS = "a step budget ran out"


class Budget(NamedTuple):
    """How many steps may be taken in all, and how many in a row with no array operation.

    A function that is run alone has only its `opening` steps to reach the first, unless it names an array
    library and the budget is not frugal.

    A `frugal` budget is not spent on repetition. Only an operation at a new place renews its patience, and
    once that many steps have passed, a class of layer that has been built is not built again.
    """

    steps: int
    patience: int
    opening: int = sys.maxsize
    frugal: bool = False

    @classmethod
    def of(cls, steps: int) -> Budget:
        return cls(steps, steps)


RUN = Budget.of(400_000)
IMPORTED_STATEMENT = Budget.of(30_000)
DECORATOR = Budget.of(2_000)  # one that takes longer is rewriting documentation
FRUGAL_DETOUR = 3  # steps given back for a layer that is not built, so that a run gets past a stack of them


class Plan(NamedTuple):
    """The budgets of one kind of file."""

    statement: Budget  # at its top level
    table: Budget  # an assignment at the top level of a project module that it imports
    solo: Budget


SCRIPT = Plan(RUN, IMPORTED_STATEMENT, Budget(20_000, 5_000))
# A package has thousands of definitions, and most of those that do no array work soon never do any.
PACKAGE = Plan(Budget(100_000, 400), IMPORTED_STATEMENT, Budget(2_500, 200, opening=60))
# A file of registered model builders has long tables of settings, and models too deep to build in full.
ZOO = Plan(Budget(100_000, 10), Budget(30_000, 100), Budget(2_500, 170, opening=40, frugal=True))
