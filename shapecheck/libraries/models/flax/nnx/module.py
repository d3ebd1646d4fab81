"""The base classes of NNX."""

import dataclasses

from _shapecheck import unknown

from flax._shapecheck import clone, object_node, objects_of

_ABSENT = object()


class Pytree:
    _as_node = object_node
    _survives_escape = True

    def __init_subclass__(cls, **options):
        pass

    def __class_getitem__(cls, item):
        return cls


Object = Pytree


class Module(Pytree):
    iter_children = unknown("the children of a module")

    def set_attributes(self, *filters, raise_if_not_found=True, graph=None, **attributes):
        for _, module in objects_of(self):
            for name in attributes.keys() & vars(module).keys():
                setattr(module, name, unknown("a filtered attribute") if filters else attributes[name])

    def train(self, **attributes):
        self.set_attributes(deterministic=False, use_running_average=False, **attributes)

    def eval(self, **attributes):
        self.set_attributes(deterministic=True, use_running_average=True, **attributes)

    def iter_modules(self):
        return iter_modules(self)

    def sow(self, variable_type, name, value, reduce_fn=None, init_fn=None):
        setattr(self, name, variable_type(unknown("the values that were sown")))
        return True

    def perturb(self, name, value, variable_type=None):
        return value


def iter_modules(module, /, **options):
    return iter([(path, each) for path, each in objects_of(module) if isinstance(each, Module)])


def view(node, /, *, only=..., raise_if_not_found=True, graph=None, **settings):
    copy = clone(node)
    for _, module in objects_of(copy):
        for name in settings.keys() & vars(module).keys():
            setattr(module, name, settings[name] if only is ... else unknown("a filtered attribute"))
    return copy


def data(value=_ABSENT, /, **options):
    return dataclasses.field(**options) if value is _ABSENT else value


static = data


def dataclass(cls=None, /, **options):
    return dataclasses.dataclass(**options) if cls is None else dataclasses.dataclass(cls, **options)


def display(*nodes):
    pass


def tabulate(obj, *args, **options):
    return unknown("a table")
