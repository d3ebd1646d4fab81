"""A finding that a search has proved, with the few lines that show it on the real library."""

from __future__ import annotations

from dataclasses import replace

from ...libraries.adapters import Driver
from ...report.diagnostic import Diagnostic, Note
from .recipes import Inputs, Made, Spec, Tensor, Trial, parts


def with_witness(diagnostic: Diagnostic, driver: Driver, trial: Trial, inputs: Inputs | None) -> Diagnostic:
    call = spelled(trial.model, driver)
    if inputs is not None:
        first, *rest = inputs.items()
        named = (f"{name}={spelled(spec, driver)}" for name, spec in (*rest, *trial.flags.items()))
        mode = ".eval()" if driver.has_modes and not trial.is_training else ""
        call += f"{mode}({', '.join((spelled(first[1], driver), *named))})"
    made = (spec for _, spec in parts(trial.model) if isinstance(spec, Made))
    imports = dict.fromkeys(f"from {spec.module} import {spec.name}" for spec in made)
    note = Note(f"to see it fail: {call}")
    program = "".join(f"{line}\n" for line in (driver.imports, *imports, call))
    return replace(diagnostic, notes=(*diagnostic.notes, note), witness=program)


def spelled(spec: Spec, driver: Driver) -> str:
    match spec:
        case Tensor(shape, dtype):
            return driver.zeros.format(shape=shape, dtype=dtype)
        case Made(_, name, keywords, positional):
            named = (f"{keyword}={spelled(part, driver)}" for keyword, part in keywords.items())
            return f"{name}({', '.join((*(spelled(part, driver) for part in positional), *named))})"
        case list():
            return f"[{', '.join(spelled(part, driver) for part in spec)}]"
        case tuple():
            return f"({', '.join(spelled(part, driver) for part in spec)}{',' * (len(spec) == 1)})"
    return repr(spec)
