"""The interpreter's hooks: where contracts are checked, and where they give a shape to what is unknown."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .. import dims
from ..dims import Dim, Kind, Undecided, facts
from ..interpreter.engine import reporting
from ..interpreter.objects import attributes, free
from ..interpreter.state.arrays import Free
from ..interpreter.state.finder import ModuleFile
from ..interpreter.state.frames import Code, Frame
from ..interpreter.state.host import Contracts
from ..interpreter.state.values import Args, Class, Function, Instance, Native, Unknown, Value
from ..interpreter.state.world import world
from ..syntax import ir
from . import coincidences
from .definitions import Alias, meaning_of
from .hints import Hints
from .matching import Matcher, Mismatch
from .members import Members
from .names import Names
from .signatures import Signature, Signatures, report_faults
from .specs import ListSpec, Spec, UnionSpec, Variable, arrays_in, mentioned_in
from .stubs import Stubs

# What a solo run passes for a parameter with a contract. The array is made on entry, when `self` is at hand.
_AS_DECLARED = Unknown("an argument that its contract describes")
_BROKEN = Unknown(reporting.AFTER_AN_ERROR, was_array=True)


@dataclass
class Watch:
    """The contracts' record of one call."""

    names: Names
    result: Spec | None
    forks: int
    assumptions: int | None = None  # how many had been made when a solo run began


class Declarations(Contracts):
    """`begin` says how to read declarations in the next run of an entry point."""

    def __init__(self) -> None:
        self.signatures = Signatures()
        self.stubs = Stubs(self.signatures)
        self.hints = Hints()
        self.begin(hints=False)

    def begin(self, *, hints: bool, narrow: bool = False) -> None:
        """A solo run gives optional parameters their arrays, and leaves the rank of `*batch` open.

        A `narrow` one leaves them out, and takes `*batch` for one axis. `can_narrow` says if that differs.
        """
        self.hints.begin(enabled=hints)
        self.narrow, self.can_narrow = narrow, False
        self.members = Members()

    def argument(self, function: Function, parameter: ir.Parameter, shared: dict[Any, Any]) -> Value:
        code = function.code
        signature = self.signatures.of_function(code)
        spec = signature.parameters.get(parameter.name) if signature else None
        is_optional = parameter.default is not None and function.defaults[parameter.name] is None
        if is_optional and self._may_size_an_input(function, parameter):
            return dims.symbol(parameter.name)
        if is_optional and self.narrow:
            return None
        value: Value
        if spec:
            value = _AS_DECLARED if is_optional or not (parameter.default and _is_open(spec)) else None
        elif parameter.default and not is_optional:
            value = None
        elif signature and not is_optional and Variable(parameter.name) in signature.mentioned:
            value = dims.symbol(parameter.name)
        else:
            value = self.hints.argument(code, parameter, shared)
        self.can_narrow |= is_optional and value is not None
        return value

    def _may_size_an_input(self, function: Function, parameter: ir.Parameter) -> bool:
        """A layer's contract holds however it is built, so names that a default would tie stay apart."""
        cls = function.owner.node if function.owner and function.code.name == "__init__" else None
        if not (cls and parameter.annotation):
            return False
        names = {node.id for node in ir.walk([parameter.annotation]) if isinstance(node, ir.Name)}
        methods = (function.code.module.definitions.get(node.span) for node in cls.body)
        return names - {"Optional", "Union", "typing"} == {"int"} and any(
            method.code.name in ("forward", "__call__") and self.signatures.of_function(method.code)
            for method in methods
            if isinstance(method, Function)
        )

    def field(self, cls: Class, name: str) -> Value:
        spec = self.signatures.of_fields(cls).get(name)
        if spec is None or _is_open(spec):
            return None
        value = self.members.names.value(spec)
        return None if isinstance(value, Unknown) else value

    def enter(self, frame: Frame) -> None:
        assert frame.function
        code = frame.function.code
        self.hints.enter(frame, code)
        signature = self.signatures.of_function(code)
        if _is_solo_entry(frame):
            self._enter_alone(frame, code, signature)
        elif signature and any(value is _AS_DECLARED for value in frame.scope.slots.values()):
            self._enter_alone(frame, code, signature)  # a constructor behind a wrapper
        elif signature:
            self._check_arguments(frame, code, signature)

    def returned(self, frame: Frame, node: ir.Return, value: Value) -> Value:
        watch = frame.watch
        if watch and watch.result and node.value and frame.function and not frame.function.code.is_generator:
            frame.at = node.value.span
            subject = f"the result of {frame.function.code.name}"
            value = _conformed(value, watch.result, _matcher(watch, watch.names.copy()), subject)
        return self.hints.returned(frame, node, value)

    def assigned(self, frame: Frame, node: ir.Assign | ir.AnnAssign, value: Value) -> Value:
        target = node.target if isinstance(node, ir.AnnAssign) else node.targets[0]
        spec = self.signatures.of_statement(node, frame.module) if isinstance(node, ir.AnnAssign) else None
        is_field = spec is None and isinstance(target, ir.Attr)
        if isinstance(target, ir.Attr) and is_field and (function := frame.function) and function.owner:
            fields = self.signatures.of_fields(function.owner)
            spec = fields.get(target.name) if fields and _is_self(target.value, function.code) else None
        if spec is None:
            return self.hints.commented(frame, node, value)
        watch = frame.watch = frame.watch or Watch(Names(frame.scope.slots), None, world.forks)
        if frame.function is None or (is_field and frame.function.code.name != "__init__"):
            names = Names(frame.scope.slots)
        elif frame.loop or world.forks > watch.forks:
            names = watch.names.copy()  # a name first met here may mean another size on another path
        else:
            names = watch.names
        frame.at = node.span
        subject = frame.module.source.excerpt(target.span) if frame.module.source else "the value"
        return _conformed(value, spec, _matcher(watch, names), subject)

    def constructed(self, instance: Instance) -> None:
        matcher = Matcher(Names({"self": instance}))
        for name, spec in self.signatures.of_fields(instance.cls).items():
            held = attributes.get_attribute(instance, name) if instance.payload else instance.slots.get(name)
            value = _conformed(held, spec, matcher, f"field {name} of {instance.cls.name}")
            if value is not held and name in instance.slots:
                instance.write(name, value)
            if value is _BROKEN:
                break

    def coincide(self, operation: Native, args: Args, sizes: list[tuple[Dim, Dim]]) -> None:
        coincidences.warn(operation, args, sizes)

    def takes_a_hint(self) -> bool:
        self.hints.used |= self.hints.enabled
        return self.hints.enabled

    def stub(self, module: str, file: ModuleFile, name: str, value: Value) -> Value:
        return self.stubs.described(module, file, name, value)

    def _enter_alone(self, frame: Frame, code: Code, signature: Signature | None) -> None:
        """Begin a solo run: each name in the parameters' contracts is a size of its own."""
        assert frame.function
        variables, owner = frame.scope.slots, frame.function.owner
        names = Names(dict(variables))
        mentioned = list(signature.mentioned) if signature else []
        if owner and code.name == "__init__":
            self.members.names, self.members.arguments = names, names.variables
            mentioned += mentioned_in(*self.signatures.of_fields(owner).values())
        if owner and code.positional:
            shared = [name for name in mentioned if isinstance(name, str)]
            inputs = mentioned_in(*signature.parameters.values()) if signature else []
            self.members.share(shared, inputs, code.name, variables[code.positional[0]], names)
        result = signature.result if signature else None
        frame.watch = Watch(names, result, world.forks, facts.ledger.assumptions)
        if signature:
            report_faults(signature.faults)
            names.kind, names.one_batch_axis = Kind.DECLARED, self.narrow
            for name, spec in signature.parameters.items():
                if variables[name] is _AS_DECLARED:
                    variables[name] = _made(names, spec)
            names.kind, names.one_batch_axis = Kind.FREE, False
            shapes = [array.axes for spec in signature.parameters.values() for array in arrays_in(spec)]
            names.set_apart(shapes, also=(1,))
            self.can_narrow |= names.has_batch_run
        self._describe_records(code, variables, names)

    def _describe_records(self, code: Code, variables: dict[str, Value], names: Names) -> None:
        """Give a parameter whose class has contracts on its fields the arrays that they describe."""
        for parameter in code.parameters:
            value = variables[parameter.name]
            if type(value) is Free and parameter.annotation:
                cls = meaning_of(parameter.annotation, code.module)
                if isinstance(cls, Alias) and isinstance(cls.node, ir.ClassDef):
                    own = Names()  # two instances need not agree
                    for field, spec in self.signatures.of_body(cls.node, cls.module).items():
                        if not isinstance(spec, UnionSpec):
                            free.store(value, field, _made(own, spec))

    def _check_arguments(self, frame: Frame, code: Code, signature: Signature) -> None:
        report_faults(signature.faults)
        variables = frame.scope.slots
        matcher = Matcher(Names(dict(variables)))
        # What is known binds the names first, so that what is unknown gets its sizes from them.
        vague_last = sorted(
            signature.parameters, key=lambda name: isinstance(variables[name], (Unknown, Free))
        )
        for name in vague_last:
            # The fault is the caller's, and is shown there.
            world.frame = frame.caller if frame.caller and frame.caller.user else frame
            try:
                subject = f"argument {name} of {code.name}"
                value = _conformed(variables[name], signature.parameters[name], matcher, subject)
            finally:
                world.frame = frame
            if value is _BROKEN:
                variables.update(dict.fromkeys(signature.parameters, _BROKEN))
                return
            variables[name] = value
        frame.watch = Watch(matcher.names, signature.result, world.forks)


def _conformed(value: Value, spec: Spec, matcher: Matcher, subject: str) -> Value:
    if getattr(value, "reason", None) == _BROKEN.reason:
        return value
    try:
        return matcher.conform(value, spec)
    except Mismatch as mismatch:
        reporting.report(
            "contract", mismatch.describe(subject), operands=(mismatch.array,), sizes=mismatch.sizes
        )
        return _BROKEN
    except Undecided:
        return value


def _made(names: Names, spec: Spec) -> Value:
    try:
        return names.value(spec)
    except Undecided as undecided:
        return Unknown(str(undecided))


def _matcher(watch: Watch, names: Names) -> Matcher:
    return Matcher(names, exact=watch.assumptions == facts.ledger.assumptions)


def _is_solo_entry(frame: Frame) -> bool:
    caller = frame.caller
    return bool(world.solo and caller and not caller.caller and not caller.function and not world.importing)


def _is_open(spec: Spec) -> bool:
    return isinstance(spec, ListSpec) or (isinstance(spec, UnionSpec) and spec.open)


def _is_self(node: ir.Node, code: Code) -> bool:
    return isinstance(node, ir.Name) and code.positional[:1] == (node.id,)
