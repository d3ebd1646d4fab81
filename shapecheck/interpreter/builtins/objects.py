"""`object`, `type`, `super`, descriptors and exceptions."""

from __future__ import annotations

from ...dims import Undecided
from ..modules import scopes
from ..objects import attributes, classes, kinds
from ..operations import conditions, dicts, iteration
from ..state import types
from ..state.heap import MISSING
from ..state.types import OBJECT, PROPERTY, TYPE
from ..state.values import Bound, Class, Descriptor, Instance, List, Native, Super, Unknown, Value, certain
from ..state.world import throw, world
from .define import builtin, raw_method, takes_spread

scopes.BUILTINS.update(
    types.EXCEPTIONS, object=OBJECT, type=TYPE, NotImplemented=NotImplemented, Ellipsis=...
)


@raw_method(OBJECT, "__new__")
@takes_spread
def _new_object(cls: Value, /, *args: Value, **kwargs: Value) -> Value:
    return classes.new_instance(cls) if type(cls) is Class else Unknown("an instance of an unknown class")


@raw_method(OBJECT, "__init__")
@takes_spread
def _nothing(*args: Value, **kwargs: Value) -> None:
    return None


OBJECT.slots["__init_subclass__"] = Descriptor("classmethod", Native("object.__init_subclass__", _nothing))


@raw_method(OBJECT, "__getattribute__")
def _get(instance: Value, name: Value) -> Value:
    if type(instance) is not Instance or type(name) is not str:
        raise Undecided("an attribute of unknown name")
    value = attributes.plain_lookup(instance, name)
    if value is MISSING:
        throw("AttributeError", name)
    return certain(value)


@raw_method(OBJECT, "__setattr__")
def _set(instance: Value, name: Value, value: Value) -> None:
    if type(instance) is Instance and type(name) is str:
        attributes.plain_store(instance, name, value)
    elif type(instance) is Class and type(name) is str and not instance.builtin:
        instance.write(name, value)
    else:
        attributes.store_unknown(instance, value)


@raw_method(OBJECT, "__delattr__")
def _delete(instance: Value, name: Value) -> None:
    _set(instance, name, MISSING)


@raw_method(types.EXCEPTIONS["BaseException"], "__init__")
@takes_spread
def _init_exception(exception: Value, /, *args: Value, **kwargs: Value) -> None:
    attributes.set_attribute(exception, "args", args)


@raw_method(TYPE, "__new__")
def _new_class(meta: Value, name: Value, bases: Value, namespace: Value, /, **kwargs: Value) -> Value:
    entries = dicts.as_dict(namespace)
    cls = classes.make_class(
        meta if type(meta) is Class and meta is not TYPE else None,
        name if type(name) is str else "?",
        iteration.items(bases),
        {key: certain(value) for key, value in entries.entries.items() if type(key) is str},
        kwargs,
    )
    cls.opaque |= entries.open
    return cls


@raw_method(TYPE, "__call__")
@takes_spread
def _call_class(cls: Value, /, *args: Value, **kwargs: Value) -> Value:
    return (
        classes.construct(cls, args, kwargs) if type(cls) is Class else Unknown("a call of an unknown class")
    )


@raw_method(TYPE, "__subclasses__")
def _subclasses(cls: Value) -> Value:
    return Unknown("the subclasses of a class")


@raw_method(TYPE, "mro")
def _mro(cls: Class) -> List:
    return List(cls.mro)


@raw_method(TYPE, "__instancecheck__")
def _instance_check(cls: Class, value: Value) -> Value:
    return conditions.of_answer(kinds.is_subclass(kinds.type_of(value), cls))


def _type(first: Value, /, *rest: Value, **kwargs: Value) -> Value:
    if rest and len(rest) != 2:
        throw("TypeError")
    return _new_class(TYPE, first, *rest, **kwargs) if rest else kinds.type_of(first)


TYPE.construct = _type


@builtin("super")
def _super(cls: Value = None, receiver: Value = None) -> Value:
    if cls is None:
        frame = world.frame
        function = frame.function
        scope = frame.scope
        while scope.parent and not (scope.code and scope.code.positional):
            scope = scope.parent
        cls = function and function.owner
        receiver = scope.slots.get(scope.code.positional[0]) if scope.code else None
    return Super(cls, receiver) if type(cls) is Class else Unknown("super() outside a known class")


def _property(fget: Value = None, fset: Value = None, fdel: Value = None, doc: Value = None) -> Descriptor:
    return Descriptor("property", fget, fset)


PROPERTY.construct = _property
types.STATICMETHOD.construct = lambda function: Descriptor("staticmethod", function)
types.CLASSMETHOD.construct = lambda function: Descriptor("classmethod", function)
types.METHOD.construct = lambda function, receiver: Bound(function, receiver)
scopes.BUILTINS.update({cls.name: cls for cls in (PROPERTY, types.STATICMETHOD, types.CLASSMETHOD)})


@raw_method(PROPERTY, "__init__")
def _keep_accessors(
    descriptor: Value, fget: Value = None, fset: Value = None, *others: Value, **named: Value
) -> None:
    """For a subclass, whose own `__get__` calls them."""
    if type(descriptor) is Instance:
        descriptor.write("fget", fget)
        descriptor.write("fset", fset)


@raw_method(PROPERTY, "setter")
def _setter(descriptor: Value, function: Value) -> Value:
    return (
        Descriptor("property", descriptor.function, function)
        if type(descriptor) is Descriptor
        else descriptor
    )


@raw_method(PROPERTY, "deleter")
def _deleter(descriptor: Value, function: Value) -> Value:
    return descriptor


@raw_method(types.FUNCTION, "__get__")
def _bind(function: Value, receiver: Value, cls: Value = None) -> Value:
    return function if receiver is None else Bound(function, receiver)
