"""The IR: nested tuples `(kind, span, *fields)`, which `marshal` can store.

Expressions

    const value              name id                attr value name        index value key
    slice low high step      call func args kwargs  binary op left right   unary op operand
    and left right           or left right          not operand            compare left ((op, right), ...)
    ifexp test then else     tuple|list|set items   dict ((key, value), ...)
    star value               walrus name value      lambda function        await value
    yield value              yieldfrom value        fstring parts          format value conversion spec
    comp kind element ((target, iterable, tests), ...)                     opaque

A `None` key in a dict, or name in `kwargs`, is a `**`. A comprehension's kind is list, set, dict or
generator; a dict's element is a 2-tuple.

Statements

    expr value               assign targets value   augassign target op value
    annassign target annotation value               return value           raise value
    assert test message      del targets            pass | break | continue | text
    if test then else        while test body else   for target iterable body else
    with ((manager, target), ...) body              try body ((type, name, body), ...) else finally
    match subject ((pattern, guard, body), ...)     import ((module, alias), ...)
    from module level ((name, alias), ...)          def function decorators
    class name bases keywords body decorators

Patterns

    p_value value            p_is constant          p_as pattern name      p_or patterns
    p_sequence patterns      p_star name            p_mapping ((key, pattern), ...) rest
    p_class class patterns ((name, pattern), ...)

A function is a plain tuple with the fields of `FunctionCode`.
"""

from typing import Any, NamedTuple, TypeAlias

Span: TypeAlias = int  # a start and an end offset, packed
Node: TypeAlias = tuple[Any, ...]
Block: TypeAlias = tuple[Node, ...]

END = 0xFFFFFFFF  # the bits of a span that hold its end
POSITIONAL_ONLY, POSITIONAL, VARIADIC, KEYWORD_ONLY, KEYWORDS = range(5)


def span(start: int, end: int) -> Span:
    return start << 32 | end


def ends(packed: Span) -> tuple[int, int]:
    return packed >> 32, packed & END


class Parameter(NamedTuple):
    name: str
    kind: int
    default: Node | None
    annotation: Node | None
    span: Span


class FunctionCode(NamedTuple):
    name: str
    span: Span  # of the name
    parameters: tuple[tuple[Any, ...], ...]  # each has the fields of Parameter
    returns: Node | None
    docstring: Span | None
    body: bytes  # a marshalled block, decoded when first called
    local_names: tuple[str, ...]
    global_names: tuple[str, ...]
    nonlocal_names: tuple[str, ...]
    is_generator: bool
    is_async: bool
    modules_used: tuple[str, ...]  # those whose imported names it reads, or a function within it does


class Lowered(NamedTuple):
    """A module. All of it is made of tuples, strings and numbers."""

    body: Block
    # For each top-level statement: the names it binds, those it may change in place, and those it reads.
    effects: tuple[tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]], ...]
    comments: tuple[tuple[int, str], ...]  # offset and text
    imports: tuple[str, ...]  # modules imported anywhere in the file; relative ones keep their dots
    unstable_globals: tuple[str, ...]  # names that some function rebinds or changes in place
    # Attributes assigned anywhere, each with the name of the function that does it ("" at the top level).
    # A name that ends in `[]` had only an item assigned.
    attribute_writes: tuple[tuple[str, str], ...]
