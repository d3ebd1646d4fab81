"""What the models of Lightning need beyond plain Python."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import MISSING, Dict, Frame, Unknown, Value, world
from ..binding import Table

helpers = Table(None, "pytorch_lightning._shapecheck")


@helpers.function("constructor_arguments")
def constructor_arguments(instance: Value) -> Dict:
    """The present values of the parameters of each `__init__` that is building `instance`.

    A subclass's value hides that of its base.
    """
    arguments = Dict()
    frame: Frame | None = world.frame
    while frame:
        code = frame.function.code if frame.function else None
        first = frame.variables.get(code.positional[0]) if code and code.positional else MISSING
        if code and code.name == "__init__" and first is instance:
            for name in (parameter.name for parameter in code.parameters[1:]):
                value = frame.variables.get(name, Unknown("a parameter that was deleted"))
                if name == code.keywords:
                    api.call(api.get_attribute(arguments, "update"), (value,))
                elif name != code.variadic:
                    arguments.put(name, value)
        frame = frame.caller
    return arguments
