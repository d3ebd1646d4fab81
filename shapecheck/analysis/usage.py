"""What the project does with a file's definitions. A solo run may assume only what that leaves true."""

from __future__ import annotations

import functools
from dataclasses import replace

from ..interpreter.state.finder import SOURCE, USERS
from ..interpreter.state.frames import consulted
from ..interpreter.state.world import world
from ..syntax.source import Source
from ..syntax.uses import Usage, borrowed_by
from .definitions import definitions

MAX_USERS = 12


NO_USAGE = Usage()


def usage_of(source: Source, module: str, definition: str) -> Usage:
    """From the file itself, and from the nearest others that name the definition or its module."""
    paths = world.finder.ask(USERS, (source.path, (definition, module.rpartition(".")[2])))
    others = [other for path in paths[:MAX_USERS] if (other := world.finder.ask(SOURCE, path))]
    consulted.uses.update(others)
    elsewhere = tuple(other for other in others if not _has_its_own(other, definition))
    is_imported = any(definition in borrowed_by(user) and _may_import(user, module) for user in elsewhere)
    return replace(_usage_in(source, elsewhere), is_imported=is_imported)


@functools.lru_cache(maxsize=8)
def _usage_in(source: Source, elsewhere: tuple[Source, ...]) -> Usage:
    usage = Usage(elsewhere=list(elsewhere))
    for user in (source, *elsewhere):
        usage.read(user.body)
    return usage


def _has_its_own(source: Source, name: str) -> bool:
    """Whether a file defines the name itself, and means nothing else by it."""
    return name in _defined_by(source) and name not in borrowed_by(source)


@functools.lru_cache(maxsize=128)
def _defined_by(source: Source) -> frozenset[str]:
    return frozenset(each.name for each in definitions(source))


def _may_import(source: Source, module: str) -> bool:
    package = module.partition(".")[0]
    return any(name.partition(".")[0] in ("", package) for name in source.lowered.imports)
