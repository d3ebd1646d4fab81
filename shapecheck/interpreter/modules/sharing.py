"""Running an import once for all the files that begin by making it.

What an import does depends only on the imports before it, and on what it is told of the outside. So imports
are kept in a tree, each under the one that came before, with all that it changed. A file that goes down the
same branch is given the same objects. When it ends, its own changes to them are taken back.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from ...syntax.ir import Span
from ..state.finder import CONTENTS, EXCERPT, Answer, Finder, Key, ModuleFile, Question
from ..state.frames import Code, Module, consulted
from ..state.heap import BEFORE_ALL, SHARED, Entry, journal
from ..state.world import world
from .timeline import timeline

MAX_KEPT: Final = 30_000  # statements, past which all are forgotten so as to bound the memory

Asked = tuple[Question[Any, Any], Any, Any]  # with its key and its answer


class Notes:
    """What the world gathers beside the heap."""

    def __init__(self) -> None:
        self.unfound: dict[str, str] = {}
        self.searched: set[tuple[str, str]] = set()
        self.pairings: set[tuple[Module, Span]] = set()
        self.codes: set[Code] = set()
        self.missing_names = 0

    def swap(self) -> None:
        self.unfound, world.unfound = world.unfound, self.unfound
        self.searched, world.searched = world.searched, self.searched
        self.pairings, world.pairings = world.pairings, self.pairings
        self.codes, consulted.codes = consulted.codes, self.codes
        self.missing_names, world.missing_names = world.missing_names, self.missing_names

    def hand_over(self) -> None:
        world.unfound.update(self.unfound)
        world.searched.update(self.searched)
        world.pairings.update(self.pairings)
        consulted.codes.update(self.codes)
        world.missing_names += self.missing_names


class Import:
    """One module's run from the top, with all that it imported in turn."""

    def __init__(self) -> None:
        self.allowance = self.spent = 0  # of the statements that may be run in full
        self.found: dict[str, Module | None] = {}
        self.asked: list[Asked] = []
        self.loaded: dict[Module, Module] = {}  # each with a copy of itself, as it was left
        self.writes: list[Entry] = []  # with the values that they left
        self.notes = Notes()
        self.next: dict[tuple[str, bool], Import] = {}

    def has_the_same_allowance(self) -> bool:
        least, most = sorted([self.allowance, world.eager_statements])
        return least == most or least > self.spent or most <= 0


class _Listener:
    def __init__(self, finder: Finder, asked: list[Asked]) -> None:
        self.finder, self.asked = finder, asked

    def ask(self, kind: Question[Key, Answer], key: Key) -> Answer:
        answer = self.finder.ask(kind, key)
        self.asked.append((kind, key, answer))
        return answer


class Imports:
    """The tree, which lasts for the process, and how far down it the present file has come."""

    def __init__(self) -> None:
        self._root, self._size = Import(), 0
        self._kept: dict[tuple[str, ModuleFile], Module] = {}
        self._last: Import | None = self._root  # none once the file has left the tree
        self._shared: set[Module] = set()  # those that the imports up to there have loaded
        self._open = 0  # imports that are being recorded
        self._changed: list[Module] = []
        self._found: list[str] = []
        self._statements = 0
        self._is_private = False  # it has seen something of this one file

    @property
    def wants_writes(self) -> bool:
        return bool(self._open or self._kept)

    def kept(self, name: str, file: ModuleFile) -> Module | None:
        """The object that earlier files had for a module, to which their imports refer."""
        return self._kept.get((name, file))

    def note_search(self, name: str) -> None:
        if self._open:
            self._found.append(name)

    def note_change(self, module: Module, *, runs_code: bool = False) -> None:
        if not module.is_model:
            self._changed.append(module)
            self._statements += runs_code
            if runs_code or module in self._shared:
                self._last = None

    def note_private(self) -> None:
        self._is_private |= bool(self._open)

    def forget(self) -> None:
        """Only between files."""
        self._root, self._size, self._kept = Import(), 0, {}
        self._last = self._root

    def rewind(self) -> None:
        """Take back all that this file's imports and scenarios have left in modules and in our models."""
        while journal.lasting:
            owner, key, old = journal.lasting.pop()
            if owner.born >= SHARED:
                owner.store(key, old)
        world.originals.restore()
        for module in world.modules.values():
            if module and self.kept(module.name, module.file) is module:
                module.unload()
        if self._size > MAX_KEPT or timeline.is_running_out:
            self.forget()
        if not self._kept:
            timeline.restart()
        self._last, self._shared, self._changed, self._found = self._root, set(), [], []
        self._is_private = False

    def run(self, module: Module, work: Callable[[], None], find: Callable[[str], Module | None]) -> None:
        """Do the work of importing a module in full, or replay it."""
        last, key = self._last, (module.name, world.names_sizes)
        if last is None or world.on_operation or not self._is_at_rest(module):
            self._last = None
            work()
            return
        done = last.next.get(key)
        if done and self._still_holds(done, find):
            self._replay(done)
        elif done := self._recorded(module, work):
            last.next[key] = done
        self._last = done
        self._shared.update(done.loaded if done else ())

    def _is_at_rest(self, module: Module | None) -> bool:
        """Whether a module is just as the tree says."""
        return module is None or module.is_model or module in self._shared or module.source is None

    def _still_holds(self, done: Import, find: Callable[[str], Module | None]) -> bool:
        return (
            done.has_the_same_allowance()
            and all(find(name) is module and self._is_at_rest(module) for name, module in done.found.items())
            and all(world.finder.ask(kind, key) == answer for kind, key, answer in done.asked)
        )

    def _replay(self, done: Import) -> None:
        for module, copy in done.loaded.items():
            self._changed.append(module.load_like(copy))
        for owner, key, value in done.writes:
            target = world.facts if owner.born == BEFORE_ALL else owner
            entry = target, key, target.read(key)
            world.originals.note([entry])
            journal.lasting.append(entry)
            target.store(key, value)
        done.notes.hand_over()
        world.eager_statements -= done.spent

    def _recorded(self, module: Module, work: Callable[[], None]) -> Import | None:
        """None if what it did holds for this file alone."""
        done, finder, statements = Import(), world.finder, self._statements
        changed, found, written = len(self._changed), len(self._found), len(journal.lasting)
        at_work = [each for each in world.modules.values() if not self._is_at_rest(each)]
        done.allowance, inputs = world.eager_statements, len(world.inputs.recording_reads)
        world.finder = _Listener(finder, done.asked)
        done.notes.swap()
        self._open += 1
        try:
            work()
        finally:
            self._open -= 1
            world.finder = finder
            done.notes.swap()
            done.notes.hand_over()
        done.spent = done.allowance - world.eager_statements
        done.found = {name: world.modules[name] for name in (module.name, *self._found[found:])}
        slots = {(id(owner), key): owner for owner, key, _ in journal.lasting[written:]}
        if (
            self._is_private
            or world.command_line.was_used_by_an_import
            or len(world.inputs.recording_reads) != inputs
            or any(kind is CONTENTS or kind is EXCERPT for kind, _, _ in done.asked)
            or not set(done.found.values()).isdisjoint(at_work)
        ):
            return None
        done.writes = [(owner, key, owner.read(key)) for (_, key), owner in slots.items()]
        for each in set(self._changed[changed:]):
            done.loaded[each] = Module(each.name, each.file, each.overlay).load_like(each)
        for seen in done.found.values():
            if seen and not seen.is_model:
                self._kept[seen.name, seen.file] = seen
        self._size += self._statements - statements if not self._open else 0
        return done


shared: Final = Imports()
