"""Statements and expressions."""

from . import arguments, assignment, definitions, displays, guards, handlers, loops, matching, statements

__all__ = [
    "arguments",
    "assignment",
    "definitions",
    "displays",
    "guards",
    "handlers",
    "loops",
    "matching",
    "statements",
]
