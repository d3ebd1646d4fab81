"""From source text to the IR."""

import gc
import marshal

from .context import Context, Names
from .errors import SourceError
from .limits import check_nesting, on_deep_stack
from .parser import parse
from .statements import flattened, statement
from .stored import Lowered


def lower(text: str) -> Lowered:
    """Lower a module, or raise `SourceError`. Lines end in `\\n`."""
    check_nesting(text)
    collecting = gc.isenabled()
    gc.disable()  # the tree is all live objects, and scanning it doubles the time
    try:
        return on_deep_stack(lambda: _lower(text))
    except SyntaxError as error:
        raise SourceError(f"syntax error: {error.msg}") from None
    except RecursionError:
        raise SourceError("nested too deeply") from None
    except ValueError as error:
        raise SourceError(
            "nested too deeply" if "marshal" in str(error) else f"bad literal: {error}"
        ) from None
    finally:
        if collecting:
            gc.enable()


def _lower(text: str) -> Lowered:
    at = Context(text)
    body, effects = [], []
    waiting = list(flattened(parse(text).body))[::-1]
    while waiting:  # each tree is freed while the processor's cache still holds it
        names = at.names = Names()
        body.append(statement(waiting.pop(), at))
        effects.append((tuple(names.bound), tuple(names.changed), tuple(names.read)))
    marshal.dumps([[[body]]])  # what cannot be stored is refused now, cache or no cache
    return Lowered(
        tuple(body),
        tuple(effects),
        at.finish(),
        tuple(at.imports),
        tuple(at.unstable_globals),
        tuple(at.attribute_writes),
        tuple(at.memos),
    )
