"""A finding that a search has proved, with the few lines that show it on the real library."""

from __future__ import annotations

from dataclasses import replace

from ...libraries.adapters import Driver
from ...report.diagnostic import Diagnostic, Note
from .recipes import Inputs, Made, Spec, Tensor, Trial, parts
from .subjects import Subject, seed


def with_witness(diagnostic: Diagnostic, subject: Subject, trial: Trial, inputs: Inputs | None) -> Diagnostic:
    driver = subject.driver
    call, used = spelled(trial.model, driver), list[Spec]([trial.model])
    if inputs is not None:
        (_, first), *rest = inputs.items()
        positional: list[Spec] = [seed(driver.start[1]), first] if driver.start else [first]
        keywords = {**dict(rest), **subject.supplied, **trial.flags}
        named = (f"{name}={spelled(spec, driver)}" for name, spec in keywords.items())
        call += ".eval()" if driver.has_modes and not trial.is_training else ""
        call += f".{driver.start[0]}" if driver.start else ""
        call += f"({', '.join((*(spelled(spec, driver) for spec in positional), *named))})"
        used += [*positional, *keywords.values()]
    made = (spec for _, spec in parts(used) if isinstance(spec, Made))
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
