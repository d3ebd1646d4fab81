"""Python's own classes. Their methods and constructors are filled in by `builtins`."""

import builtins
from typing import Final

from .values import Class

OBJECT: Final = Class("object")
TYPE, INT, FLOAT, COMPLEX, STR, BYTES, TUPLE, LIST, DICT, SET, FROZENSET, RANGE, SLICE = (
    Class(name, (OBJECT,))
    for name in "type int float complex str bytes tuple list dict set frozenset range slice".split()
)
NONE, ELLIPSIS, FUNCTION, METHOD, MODULE, GENERATOR, PROPERTY, STATICMETHOD, CLASSMETHOD = (
    Class(name, (OBJECT,))
    for name in "NoneType ellipsis function method module generator property staticmethod classmethod".split()
)
BOOL = Class("bool", (INT,))

OF_PYTHON_TYPE: dict[type, Class] = {
    int: INT,
    bool: BOOL,
    float: FLOAT,
    complex: COMPLEX,
    str: STR,
    bytes: BYTES,
    tuple: TUPLE,
    list: LIST,
    dict: DICT,
    range: RANGE,
    slice: SLICE,
    type(None): NONE,
    type(...): ELLIPSIS,
}
EXCEPTIONS: dict[str, Class] = {}


def _mirror(real: type) -> Class:
    if real is object:
        return OBJECT
    if real.__name__ not in EXCEPTIONS:
        EXCEPTIONS[real.__name__] = Class(real.__name__, tuple(map(_mirror, real.__bases__)))
    return EXCEPTIONS[real.__name__]


EXCEPTIONS.update(
    {
        name: _mirror(real)
        for name, real in vars(builtins).items()
        if isinstance(real, type) and issubclass(real, BaseException)
    }
)
