"""How many steps a scenario may take. Steps, unlike seconds, are the same on every machine."""

from __future__ import annotations

from dataclasses import dataclass

OUT_OF_STEPS = "a step budget ran out"


@dataclass(frozen=True)
class Budget:
    """How many steps may be taken in all, and how many in a row with no array operation."""

    steps: int
    patience: int
    # Whether only a layer, or an operation in a file that is being checked, renews the patience.
    is_local: bool = False

    @classmethod
    def of(cls, steps: int) -> Budget:
        return cls(steps, steps)


RUN = Budget.of(400_000)
# With no caller in sight, what does no array work soon seldom does any.
SOLO = Budget(20_000, 1_000, is_local=True)
EXAMPLE = Budget(100_000, 10_000)
TOP_STATEMENT = Budget(RUN.steps, 10_000)  # of a checked module that is no script
IMPORTED_STATEMENT = Budget.of(30_000)
DECORATOR = Budget.of(2_000)  # one that takes longer is rewriting documentation
EAGER_STATEMENTS = 1_500  # at the top level of a script's own modules, which it imports in full
